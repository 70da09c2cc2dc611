"""The standings, as the data that `-f json` prints."""

from ....formats.readings import Document
from ....rules.cartographers.club.standings import Outing, Standing, Standings


def standings_data(standings: Standings) -> Document:
    return {
        "standings": [
            {"place": place, "name": one.name, "total": one.total, "monsters": one.monsters}
            | {"games": one.games}
            | _parts(standings, one)
            for place, one in standings.places
        ],
        "nights": [night.name for night in standings.nights],
        "without_scores": list(standings.waiting),
    }


def _parts(standings: Standings, player: Standing) -> Document:
    if standings.is_league:
        return {"nights": [_outing(player.nights.get(n)) for n in range(len(standings.nights))]}
    played, numbers = player.nights[0].entrant.by_round(), range(1, standings.nights[0].rounds + 1)
    return {"rounds": [played[number].score if number in played else None for number in numbers]}


def _outing(outing: Outing | None) -> Document | None:
    if outing is None:
        return None
    place, entrant, counts = outing
    return {"place": place, "total": entrant.total, "monsters": entrant.monsters, "counts": counts}
