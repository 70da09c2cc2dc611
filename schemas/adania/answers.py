"""The balance of some sets, as the data that `-f json` prints."""

from collections.abc import Sequence
from fractions import Fraction

from ...formats.readings import Document
from ...rules.adania.balance import (
    CAVEAT,
    MARCH,
    Roster,
    Unit,
    betters_of,
    changed_units,
    record,
    successions,
    units_of,
)
from ...rules.adania.cards import LIFE, type_counts


def balance_data(rosters: Sequence[Roster]) -> Document:
    units = units_of(rosters)
    return {
        "card_text_counted": False,
        "note": str(CAVEAT),
        "life": LIFE,
        "spaces_to_cross": MARCH,
        "sets": [_set_data(roster, rosters) for roster in rosters],
        "units": [_unit_data(unit, units) for unit in units],
        "drafts": [movement_data(*pair) for pair in successions(rosters)],
    }


def movement_data(old: Roster, new: Roster) -> Document:
    """How the figures moved from one draft to the next."""
    return {
        "old": _set_figures(old),
        "new": _set_figures(new),
        "units": [
            {"name": now.name, "old": _unit_figures(was), "new": _unit_figures(now)}
            for was, now in changed_units(old, new)
        ],
    }


def _number(value: Fraction | None) -> float | int | None:
    if value is None:
        return None
    # A float would lose whole units of a very large strength.
    return round(value) if value.denominator == 1 or value > 2**53 else round(float(value), 4)


def _set_figures(roster: Roster) -> Document:
    return {
        "name": roster.name,
        **{f"{card_type}s": count for card_type, count in type_counts(roster.cards).items()},
        "mean_strength": _number(roster.mean_strength),
        "mean_speed": _number(roster.mean_speed),
        "mean_damage_a_turn": _number(roster.mean_damage_a_turn),
        "fewest_units_to_win": roster.fewest_hits,
    }


def _unit_figures(unit: Unit) -> Document:
    return {
        "strength": unit.strength,
        "speed": unit.speed,
        "turns_to_far_side": unit.turns,
        "damage": unit.damage,
        "damage_a_turn": _number(unit.damage_a_turn),
        "hits_to_win": unit.hits_to_win,
    }


def _set_data(roster: Roster, rosters: Sequence[Roster]) -> Document:
    return {
        **_set_figures(roster),
        "against": [
            {"set": other.name, **record(roster.units, other.units)._asdict()}
            for other in rosters
            if other.meets(roster)
        ],
    }


def _unit_data(unit: Unit, units: Sequence[Unit]) -> Document:
    def named(other: Unit) -> Document:
        return {"set": other.set, "name": other.name}

    others = [other for other in units if other.meets(unit)]
    return {
        **unit._asdict(),
        **_unit_figures(unit),
        "beats": [named(o) | {"strength_left": n} for o in others if (n := unit.left_after(o))],
        "ties": [named(other) for other in others if other.strength == unit.strength],
        "loses_to": [named(other) for other in others if other.left_after(unit)],
        "bettered_by": [named(other) for other in betters_of(unit, units)],
    }
