"""What `standings` and `reseat` say."""

from collections.abc import Iterator

from ....rules import listed, phrase, phrase_n
from ....rules.answers import GAP, Block, Items, Table
from ....rules.cartographers.club.standings import Outing, Standing, Standings
from ....rules.cartographers.event import Event
from ..answers import verdict

_NOT_PLAYED = "–"


def headline(standings: Standings) -> str:
    if not standings.places:
        return phrase("There are no scores yet.")
    return verdict(standings.places, standings.is_over)


def standings_answer(standings: Standings) -> Iterator[Block]:
    if not standings.places:
        yield headline(standings)
        return
    if standings.is_league:
        parts = [night.name for night in standings.nights]
    else:
        numbers = range(1, standings.nights[0].rounds + 1)
        parts = [phrase("Round {number}", number=number) for number in numbers]
    head = [phrase("Place"), phrase("Player"), *parts, phrase("Total"), phrase("Lost to monsters")]
    rows = [
        [str(place), one.name, *_parts(standings, one), str(one.total), str(one.monsters)]
        for place, one in standings.places
    ]
    yield from (Table(head, rows, "><>"), GAP, headline(standings))
    if standings.is_league:
        yield phrase("Each night gives a player’s place, and their total in brackets.")
    if any(len(one.counted) < len(one.nights) for _, one in standings.places):
        yield phrase("A night with a × does not count.")


def _parts(standings: Standings, player: Standing) -> list[str]:
    if standings.is_league:
        return [_outing(player.nights.get(index)) for index in range(len(standings.nights))]
    played, numbers = player.nights[0].entrant.by_round(), range(1, standings.nights[0].rounds + 1)
    return [str(played[number].score) if number in played else _NOT_PLAYED for number in numbers]


def _outing(outing: Outing | None) -> str:
    if outing is None:
        return _NOT_PLAYED
    return f"{outing.place} ({outing.entrant.total})" + ("" if outing.counts else " ×")


def changes_answer(event: Event) -> Iterator[Block]:
    """What the last reseating changed."""
    assert event.reseating is not None
    for number, movers in event.reseating.new_sheets.items():
        one = event.rounds[number - 1]
        lines = [
            phrase("{name} goes to table {table}.", name=name, table=one.table_of(name))
            for name in movers
        ]
        caption = phrase("Round {number}", number=number)
        yield Items(caption, lines or [phrase("Nobody changes tables.")])
    if gone := event.reseating.dropped:
        yield phrase_n(
            "{names} has no seat from round {number} on.",
            "{names} have no seats from round {number} on.",
            len(gone),
            names=listed(gone),
            number=event.reseating.from_round,
        )
