"""What a unit's two figures come to. It is exact arithmetic, and card text is not counted."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .. import phrase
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

    @property
    def units(self) -> list[Unit]:
        return [
            Unit(self.name, card.name, card.strength or 0, card.speed or 0, bool(card.text.strip()))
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


def units_of(rosters: Sequence[Roster]) -> list[Unit]:
    return [unit for roster in rosters for unit in roster.units]


def record(ours: Sequence[Unit], theirs: Sequence[Unit]) -> Record:
    margins = [one.strength - other.strength for one in ours for other in theirs if one != other]
    return Record(sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins))


def record_against_rest(roster: Roster, rosters: Sequence[Roster]) -> Record:
    return record(roster.units, units_of([other for other in rosters if other != roster]))


def betters_of(unit: Unit, units: Sequence[Unit]) -> list[Unit]:
    """Those of its own set come first, since they compete for the same place in a deck."""
    return sorted((one for one in units if one.betters(unit)), key=lambda one: one.set != unit.set)


def figure(value: Fraction | int | None) -> str:
    """To two decimals at most, with no float between."""
    if value is None:
        return "–"
    whole, hundredths = divmod(int(value * 100 + Fraction(1, 2)), 100)
    return f"{whole}.{hundredths:02}".rstrip("0").removesuffix(".")


def _mean(values: Sequence[Fraction | int]) -> Fraction | None:
    return Fraction(sum(values), len(values)) if values else None
