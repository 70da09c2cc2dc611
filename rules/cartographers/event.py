"""A club night: the same rounds at every table, and who sits where."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from .. import (
    Finding,
    did_you_mean,
    error,
    fold,
    listed,
    phrase,
    phrase_n,
    quoted,
    repeats,
    warning,
)
from .components import EDICT_LETTERS
from .map_checks import check_map
from .world import Map

Table = tuple[str, ...]
"""Its players, clockwise."""
_NOTHING: Mapping[str, Any] = {}


class Round(NamedTuple):
    world: Map
    tables: tuple[Table, ...]

    def seats(self) -> dict[str, int]:
        """Each player's table, from 1, by their folded name."""
        return {fold(name): n for n, table in enumerate(self.tables, 1) for name in table}

    def table_of(self, name: str) -> int | None:
        return self.seats().get(fold(name))


class Reseating(NamedTuple):
    """What changed when people last came or left."""

    from_round: int
    added: tuple[str, ...]
    dropped: tuple[str, ...]
    new_sheets: Mapping[int, tuple[str, ...]]
    """For each round from then on, those whose table is new."""


class Event(NamedTuple):
    players: tuple[str, ...]
    rounds: tuple[Round, ...]
    absent: Mapping[str, tuple[int, ...]] = _NOTHING
    """The rounds that a player is not there for."""
    reseating: Reseating | None = None
    recipe: Mapping[str, Any] = _NOTHING
    """The seed and the options that it was first made from. It may have been edited since."""

    def repeated_meetings(self) -> int:
        """How often two players share a table who have shared one before."""
        tables = (table for one in self.rounds for table in one.tables)
        met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
        return met.total() - len(met)


def check_event(event: Event) -> Iterator[Finding]:
    for index in sorted(repeats(map(fold, event.players))):
        message = phrase("two players are called {player}", player=quoted(event.players[index]))
        yield error("duplicate-name", message, ("players", index), phrase("Add an initial to one."))
    for index, one in enumerate(event.rounds):
        if len(one.world.edicts) not in (0, len(EDICT_LETTERS)):
            message = phrase_n(
                "round {number} has {n:,} edict",
                "round {number} has {n:,} edicts",
                len(one.world.edicts),
                number=index + 1,
            )
            hint = phrase("Name four scoring cards, for A to D, or none.")
            yield error("edict-count", message, ("rounds", index, "edicts"), hint)
        for finding in (*check_map(one.world), *_seating_faults(event, one, index + 1)):
            yield finding._replace(at=("rounds", index, *finding.at))


def _seating_faults(event: Event, one: Round, number: int) -> Iterator[Finding]:
    known, seated = set(map(fold, event.players)), set[str]()
    for index, table in enumerate(one.tables):
        for place, name in enumerate(table):
            at = ("tables", index, "players", place)
            if fold(name) not in known:
                message = phrase(
                    "{name} is not a player{guess}",
                    name=quoted(name),
                    guess=did_you_mean(name, event.players),
                )
                yield error("seat-unknown", message, at, phrase('List everyone under "players".'))
            elif fold(name) in seated and len(known) == len(event.players):
                yield error(
                    "seated-twice",
                    phrase(
                        "{name} has two seats in round {number}", name=quoted(name), number=number
                    ),
                    at,
                )
            seated.add(fold(name))
    away = {fold(name) for name, numbers in event.absent.items() if number in numbers}
    accounted = seated | away
    if standing := [name for name in event.players if fold(name) not in accounted]:
        message = phrase(
            "round {number} has no seat for {names}",
            number=number,
            names=listed(map(quoted, standing), most=6),
        )
        yield warning(
            "not-seated", message, ("tables",), phrase("No seat means no sheet for that round.")
        )
