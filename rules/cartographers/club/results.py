"""One night's scores, as its organiser keeps them."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ... import Finding, error, phrase, quoted, repeats


class Result(NamedTuple):
    """One player's game."""

    round: int
    score: int
    monsters: int | None = None
    """What was lost to them, if it was written down."""


class Entrant(NamedTuple):
    name: str
    results: tuple[Result, ...]
    """A round that was not played has none."""
    night_monsters: int | None = None
    """One figure for the whole night, in place of one a round."""

    @property
    def total(self) -> int:
        return sum(result.score for result in self.results)

    @property
    def monsters(self) -> int:
        if self.night_monsters is not None:
            return self.night_monsters
        return sum(result.monsters or 0 for result in self.results)

    @property
    def lacks_monsters(self) -> bool:
        return self.night_monsters is None and any(one.monsters is None for one in self.results)

    def by_round(self) -> Mapping[int, Result]:
        return {result.round: result for result in self.results}


class Night(NamedTuple):
    name: str
    rounds: int
    entrants: tuple[Entrant, ...]


def person(name: str) -> str:
    """What is the same in a name, whatever its case and spacing."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return "".join(plain.split())


def better_spelling(first: str, later: str) -> str:
    """The first stays, unless it is all in one case and the later one is not."""
    is_careless = first.islower() or first.isupper()
    return later if is_careless and not (later.islower() or later.isupper()) else first


def check_night(night: Night) -> Iterator[Finding]:
    for index in sorted(repeats(person(one.name) for one in night.entrants)):
        message = phrase("two players are called {name}", name=quoted(night.entrants[index].name))
        hint = phrase("Add an initial to one, or put all of this player’s scores in one row.")
        yield error("duplicate-name", message, ("players", index, "name"), hint)
    for index, entrant in enumerate(night.entrants):
        for place in sorted(repeats(result.round for result in entrant.results)):
            message = phrase(
                "{name} has two scores in round {number}",
                name=quoted(entrant.name),
                number=entrant.results[place].round,
            )
            hint = phrase(
                "If these are two people, add an initial to one. If they are two nights, "
                "give each night a file or a sheet of its own."
            )
            yield error("scored-twice", message, ("players", index, "results", place), hint)
