"""Who is ahead after one night, or after several."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from ... import listed, phrase, phrase_n, quoted
from ..ranking import merit, ranked
from .results import Entrant, Night, better_spelling, person

_MOST_LIKE_NAMES = 10


class Outing(NamedTuple):
    """One player's night."""

    place: int
    entrant: Entrant
    counts: bool = True
    """Whether it is among the player's best, if only those count."""


class Standing(NamedTuple):
    name: str
    nights: Mapping[int, Outing]
    """By the night's index, for those that the player came to."""

    @property
    def counted(self) -> list[Entrant]:
        return [outing.entrant for outing in self.nights.values() if outing.counts]

    @property
    def total(self) -> int:
        return sum(entrant.total for entrant in self.counted)

    @property
    def monsters(self) -> int:
        return sum(entrant.monsters for entrant in self.counted)

    @property
    def games(self) -> int:
        return sum(len(entrant.results) for entrant in self.counted)


class Standings(NamedTuple):
    nights: Sequence[Night]
    best: int | None
    places: Sequence[tuple[int, Standing]]
    """Best first. Somebody who has not played has no place."""
    waiting: Sequence[str]
    """Those who are listed, and have no score yet."""

    @property
    def is_league(self) -> bool:
        return len(self.nights) > 1

    @property
    def is_over(self) -> bool:
        """One night, whose last round has a score from everyone who played the round before."""
        night = self.nights[0]
        played = [entrant.by_round() for entrant in night.entrants]
        last = sum(night.rounds in rounds for rounds in played)
        before = sum(night.rounds - 1 in rounds for rounds in played)
        return not self.is_league and last >= max(1, before)

    def history(self) -> dict[str, list[int | None]]:
        """Each player's place in the league as it stood after each night."""
        tables = (
            standings_of(self.nights[:count], self.best).places
            for count in range(1, len(self.nights) + 1)
        )
        places = [{person(one.name): place for place, one in table} for table in tables]
        return {one.name: [own.get(person(one.name)) for own in places] for _, one in self.places}


def standings_of(nights: Sequence[Night], best: int | None = None) -> Standings:
    names: dict[str, str] = {}
    outings: dict[str, dict[int, Outing]] = defaultdict(dict)
    for index, night in enumerate(nights):
        for entrant in night.entrants:
            key, name = person(entrant.name), " ".join(entrant.name.split())
            names[key] = better_spelling(names.get(key, name), name)
        for place, entrant in ranked(one for one in night.entrants if one.results):
            outings[person(entrant.name)][index] = Outing(place, entrant)
    players = (Standing(names[key], _best_of(outings[key], best)) for key in sorted(outings))
    waiting = [name for key, name in names.items() if key not in outings]
    return Standings(nights, best, ranked(players), waiting)


def _best_of(outings: dict[int, Outing], best: int | None) -> dict[int, Outing]:
    counted = sorted(outings, key=lambda index: merit(outings[index].entrant))[:best]
    return {index: one._replace(counts=index in counted) for index, one in outings.items()}


def doubts(standings: Standings) -> Iterator[str]:
    """What an organiser should look at before pinning the standings up."""
    names = [*(one.name for _, one in standings.places), *standings.waiting]
    for first, second in _a_letter_apart(names)[:_MOST_LIKE_NAMES]:
        yield phrase(
            "{first} and {second} are a letter apart, and count as two players. "
            "If they are one, spell the name the same everywhere.",
            first=quoted(first),
            second=quoted(second),
        )
    for first, second in combinations(standings.nights, 2):
        if first.entrants == second.entrants and any(one.results for one in first.entrants):
            yield phrase(
                "{first} and {second} hold the same scores, and both count.",
                first=quoted(first.name),
                second=quoted(second.name),
            )
    for _, group in groupby((one for _, one in standings.places), lambda one: one.total):
        tied = list(group)
        lacking = [one.name for one in tied if any(own.lacks_monsters for own in one.counted)]
        if lacking and tied[1:]:
            yield phrase(
                "{names} have the same total, and the loss to monsters decides. "
                "Some of it is not given for {lacking}, and counts as none.",
                names=listed(one.name for one in tied),
                lacking=listed(lacking),
            )
    if standings.places and standings.waiting:
        yield phrase_n(
            "{names} has no score yet, and so no place.",
            "{names} have no scores yet, and so no places.",
            len(standings.waiting),
            names=listed(standings.waiting),
        )


def _a_letter_apart(names: Iterable[str]) -> list[tuple[str, str]]:
    """One letter more, one letter different, or two swapped. Player 1 and Player 2 are meant."""
    spelt = {person(name): name for name in names}
    with_a_gap: dict[tuple[str, str], list[str]] = defaultdict(list)
    pairs: set[tuple[str, ...]] = set()
    for key in spelt:
        for at in (at for at, letter in enumerate(key) if not letter.isdigit()):
            before, after = key[:at], key[at + 1 :]
            swapped = before + after[:1] + key[at] + after[1:]
            like = [*with_a_gap[before, after][:_MOST_LIKE_NAMES], before + after, swapped]
            pairs |= {tuple(sorted((key, other))) for other in like if other in spelt}
            with_a_gap[before, after].append(key)
    return [(spelt[first], spelt[second]) for first, second in sorted(pairs) if first != second]
