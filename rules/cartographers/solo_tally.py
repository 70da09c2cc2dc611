"""What many solo games on one map add up to, beside the same deals on side A."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import NamedTuple

from .packs.box import box_of
from .world import Map

FEWEST_FOR_AN_INTERVAL = 10
Interval = tuple[float, float]


class Outcome(NamedTuple):
    """One game's points."""

    total: int
    edicts: dict[str, int]
    """Over both of each card's seasons."""
    coins: int
    monsters: int
    no_room: int
    """The cards whose shapes did not fit, so that one space or none was drawn."""
    unaimed: Mapping[str, int] = {}
    """For each card of the pack, its points in all four seasons of a game played without it."""


class Sample:
    """Whole numbers, kept as counts, so that their order cannot change a figure."""

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()

    def add(self, value: int) -> None:
        self.counts[value] += 1

    @property
    def size(self) -> int:
        return self.counts.total()

    def _sum(self, power: int) -> int:
        return sum(value**power * count for value, count in self.counts.items())

    @property
    def mean(self) -> float:
        return self._sum(1) / self.size

    @property
    def deviation(self) -> float | None:
        if (size := self.size) < 2:
            return None
        return math.sqrt((size * self._sum(2) - self._sum(1) ** 2) / (size * (size - 1)))

    def percentile(self, percent: int) -> int:
        """The least value that at least this share of the sample does not exceed."""
        wanted = max(1, -(-self.size * percent // 100))
        return sorted(self.counts.elements())[wanted - 1]

    def interval(self, among: int = 1) -> Interval | None:
        """Of the mean. With `among`, that many such intervals all hold 95% of the time."""
        if self.size < FEWEST_FOR_AN_INTERVAL:
            return None
        error = (self.deviation or 0) / math.sqrt(self.size)
        margin = student_t(1 - 0.025 / among, self.size - 1) * error
        return self.mean - margin, self.mean + margin


def student_t(probability: float, freedom: int) -> float:
    """The quantile, by the Cornish-Fisher series: within 0.2% from 9 degrees of freedom up."""
    z = NormalDist().inv_cdf(probability)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


@dataclass
class Compared:
    """One figure on this map and on side A, game by game."""

    here: Sample = field(default_factory=Sample)
    side_a: Sample = field(default_factory=Sample)
    difference: Sample = field(default_factory=Sample)

    def add(self, here: int, side_a: int) -> None:
        self.here.add(here)
        self.side_a.add(side_a)
        self.difference.add(here - side_a)


class EdictResult(NamedTuple):
    name: str
    points: Compared
    interval: Interval | None
    """Of the difference, widened for the number of edicts that are compared."""

    @property
    def verdict(self) -> str | None:
        """None unless the games show a difference."""
        low, high = self.interval or (0, 0)
        return "favoured" if low > 0 else "starved" if high < 0 else None


@dataclass
class Playtest:
    world: Map
    """With the edicts and the ambushes, if every game had the same."""
    name: str
    seed: str
    is_side_a: bool
    total: Compared = field(default_factory=Compared)
    coins: Compared = field(default_factory=Compared)
    monsters: Compared = field(default_factory=Compared)
    no_room: Compared = field(default_factory=Compared)
    edicts: dict[str, Compared] = field(default_factory=dict[str, Compared])
    unaimed: dict[str, Sample] = field(default_factory=dict[str, Sample])

    def add(self, here: Outcome, side_a: Outcome) -> None:
        self.total.add(here.total, side_a.total)
        self.coins.add(here.coins, side_a.coins)
        self.monsters.add(here.monsters, side_a.monsters)
        self.no_room.add(here.no_room, side_a.no_room)
        for name, points in here.edicts.items():
            self.edicts.setdefault(name, Compared()).add(points, side_a.edicts[name])
        for name, points in side_a.unaimed.items():
            self.unaimed.setdefault(name, Sample()).add(points)

    @property
    def games(self) -> int:
        return self.total.here.size

    def edicts_judged(self, verdict: str) -> list[str]:
        """The greatest difference first."""
        found = [edict for edict in self.edict_results() if edict.verdict == verdict]
        found.sort(key=lambda edict: -abs(edict.points.difference.mean))
        return [edict.name for edict in found]

    def edict_results(self) -> Iterator[EdictResult]:
        """In the order of the cards' numbers, and then of the pack."""
        order = {name: n for n, name in enumerate(box_of(self.world.pack).scoring_cards)}
        for name in sorted(self.edicts, key=lambda name: (order.get(name, -1), name)):
            points = self.edicts[name]
            yield EdictResult(name, points, points.difference.interval(len(self.edicts)))
