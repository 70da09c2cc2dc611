"""What a unit's two figures come to. It is exact arithmetic, and card text is not counted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from .. import phrase
from ..drafts import are_drafts, paired
from .cards import DAMAGE_A_STRENGTH, LIFE, GameCard

CAVEAT = phrase("Card text is not counted: this is arithmetic on strength and speed alone.")
MARCH = 4
"""The spaces from one's own Reinforcement Area to past the Enemy Frontline."""


class Unit(NamedTuple):
    set: str
    name: str
    strength: int
    speed: int
    has_text: bool = False
    draft_of: str | None = None

    @property
    def turns(self) -> int | None:
        """Moves up an empty lane, after the turn in which it is played. None if it never moves."""
        return -(-MARCH // self.speed) if self.speed else None

    @property
    def damage(self) -> int:
        return DAMAGE_A_STRENGTH * self.strength

    @property
    def damage_a_turn(self) -> Fraction:
        return Fraction(self.damage, self.turns) if self.turns else Fraction(0)

    @property
    def hits_to_win(self) -> int | None:
        return -(-LIFE // self.damage) if self.damage and self.speed else None

    def meets(self, other: "Unit") -> bool:
        """It never meets itself, nor a unit of another draft of its set."""
        is_one_family = self.draft_of is not None and self.draft_of == other.draft_of
        return self != other and (self.set == other.set or not is_one_family)

    def left_after(self, other: "Unit") -> int:
        """Its strength after they fight; 0 if it falls."""
        return max(0, self.strength - other.strength)

    def betters(self, other: "Unit") -> bool:
        is_no_worse = self.strength >= other.strength and self.speed >= other.speed
        return is_no_worse and (self.strength, self.speed) != (other.strength, other.speed)


class Record(NamedTuple):
    """How every pairing of some units with some others ends."""

    wins: int
    ties: int
    losses: int


class Roster(NamedTuple):
    """A set under a name that no other set in the comparison has."""

    name: str
    cards: tuple[GameCard, ...]
    draft_of: str | None = None
    """The name of the first draft, if the comparison has several of this set."""

    def meets(self, other: "Roster") -> bool:
        return self != other and (self.draft_of is None or self.draft_of != other.draft_of)

    @property
    def units(self) -> list[Unit]:
        return [
            Unit(
                set=self.name,
                name=card.name,
                strength=card.strength or 0,
                speed=card.speed or 0,
                has_text=bool(card.text.strip()),
                draft_of=self.draft_of,
            )
            for card in self.cards
            if card.type == "unit"
        ]

    @property
    def mean_strength(self) -> Fraction | None:
        return _mean([unit.strength for unit in self.units])

    @property
    def mean_speed(self) -> Fraction | None:
        return _mean([unit.speed for unit in self.units])

    @property
    def mean_damage_a_turn(self) -> Fraction | None:
        return _mean([unit.damage_a_turn for unit in self.units])

    @property
    def fewest_hits(self) -> int | None:
        """The fewest of its different units that win by arriving once each; None if all cannot."""
        blows = sorted((unit.damage for unit in self.units if unit.speed), reverse=True)
        return next((n for n in range(1, len(blows) + 1) if sum(blows[:n]) >= LIFE), None)


def rosters_of(sets: Mapping[str, tuple[GameCard, ...]]) -> list[Roster]:
    entries = {name: [{"name": card.name} for card in cards] for name, cards in sets.items()}
    firsts: dict[str, str] = {}
    for name in sets:
        earlier = (
            first for one, first in firsts.items() if are_drafts(entries[one], entries[name])
        )
        firsts[name] = next(earlier, name)
    sizes = Counter(firsts.values())
    return [Roster(name, sets[name], f if sizes[f] > 1 else None) for name, f in firsts.items()]


def successions(rosters: Sequence[Roster]) -> list[tuple[Roster, Roster]]:
    """Each draft that a later one follows, with that one."""
    families = dict.fromkeys(one.draft_of for one in rosters if one.draft_of is not None)
    drafts = ([one for one in rosters if one.draft_of == family] for family in families)
    return [pair for series in drafts for pair in pairwise(series)]


def changed_units(old: Roster, new: Roster) -> list[tuple[Unit, Unit]]:
    """Each unit whose figures changed, as it was and as it is."""
    before, after = (
        [
            {k: v for k, v in card._asdict().items() if v != ""}
            for card in one.cards
            if card.type == "unit"
        ]
        for one in (old, new)
    )
    pairs = ((old.units[was], new.units[now]) for now, was in sorted(paired(before, after).items()))
    return [(a, b) for a, b in pairs if (a.strength, a.speed) != (b.strength, b.speed)]


def units_of(rosters: Sequence[Roster]) -> list[Unit]:
    return [unit for roster in rosters for unit in roster.units]


def record(ours: Sequence[Unit], theirs: Sequence[Unit]) -> Record:
    margins = [
        one.strength - other.strength for one in ours for other in theirs if one.meets(other)
    ]
    return Record(sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins))


def record_against_rest(roster: Roster, rosters: Sequence[Roster]) -> Record:
    return record(roster.units, units_of([other for other in rosters if other != roster]))


def betters_of(unit: Unit, units: Sequence[Unit]) -> list[Unit]:
    """Those of its own set come first, since they compete for the same place in a deck."""
    betters = (one for one in units if one.meets(unit) and one.betters(unit))
    return sorted(betters, key=lambda one: one.set != unit.set)


def figure(value: Fraction | int | None) -> str:
    """To two decimals at most, with no float between."""
    if value is None:
        return "–"
    whole, hundredths = divmod(int(value * 100 + Fraction(1, 2)), 100)
    return f"{whole}.{hundredths:02}".rstrip("0").removesuffix(".")


def _mean(values: Sequence[Fraction | int]) -> Fraction | None:
    return Fraction(sum(values), len(values)) if values else None
