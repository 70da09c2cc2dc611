"""What the web app's screen for an organiser needs to know of a club night."""

from ...rules.cartographers.club.results import Entrant, Night
from ...rules.cartographers.club.standings import doubts, standings_of
from ...rules.cartographers.event import Event
from ...schemas import Document
from ...schemas.cartographers.club.answers import standings_data
from ...templates.cartographers.club.answers import headline


def of_event(event: Event) -> Document:
    return {
        "rounds": len(event.rounds),
        "players": [{"name": name, "games": {}} for name in event.players],
        "tables": [one.tables for one in event.rounds],
    }


def of_results(night: Night) -> Document:
    players = [{"name": one.name, "games": _games(one)} for one in night.entrants]
    return {"rounds": night.rounds, "players": players, "tables": []}


def _games(entrant: Entrant) -> dict[int, list[str]]:
    """A loss to monsters that is given for the whole night goes with the first game."""
    losses = [result.monsters for result in entrant.results]
    if entrant.night_monsters is not None:
        losses = [0 if index else entrant.night_monsters for index in range(len(losses))]
    return {
        result.round: [str(result.score), "" if lost is None else str(lost)]
        for result, lost in zip(entrant.results, losses, strict=True)
    }


def standings_now(night: Night) -> Document:
    standings = standings_of([night])
    return standings_data(standings) | {
        "verdict": headline(standings),
        "remarks": [*doubts(standings)],
    }
