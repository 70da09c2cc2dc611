"""The balance of some sets: as data, and as text."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...formats.readings import Document
from ...formats.text_table import text_table
from ...rules import listed
from ...rules.adania.balance import (
    MARCH,
    Record,
    Roster,
    Unit,
    betters_of,
    figure,
    record,
    record_against_rest,
    units_of,
)
from ...rules.adania.cards import LIFE, mix_of, type_counts

_CAVEAT = "Card text is not counted: this is arithmetic on strength and speed alone."
_KEY = (
    f"Turns: moves to cross the {MARCH} spaces to the far side, up an empty lane. Damage: twice "
    f"the\nstrength. Hits: arrivals that take all {LIFE} life. Fights: won-tied-lost against each "
    "other unit."
)
_NAMES_SHOWN = 4


def balance_data(rosters: Sequence[Roster]) -> Document:
    units = units_of(rosters)
    return {
        "card_text_counted": False,
        "note": _CAVEAT,
        "life": LIFE,
        "spaces_to_cross": MARCH,
        "sets": [_set_data(roster, rosters) for roster in rosters],
        "units": [_unit_data(unit, units) for unit in units],
    }


def _number(value: Fraction | None) -> float | int | None:
    if value is None:
        return None
    # A float would lose whole units of a very large strength.
    return round(value) if value.denominator == 1 or value > 2**53 else round(float(value), 4)


def _set_data(roster: Roster, rosters: Sequence[Roster]) -> Document:
    return {
        "name": roster.name,
        **{f"{card_type}s": count for card_type, count in type_counts(roster.cards).items()},
        "mean_strength": _number(roster.mean_strength),
        "mean_speed": _number(roster.mean_speed),
        "mean_damage_a_turn": _number(roster.mean_damage_a_turn),
        "fewest_units_to_win": roster.fewest_hits,
        "against": [
            {"set": other.name, **record(roster.units, other.units)._asdict()}
            for other in rosters
            if other != roster
        ],
    }


def _unit_data(unit: Unit, units: Sequence[Unit]) -> Document:
    def named(other: Unit) -> Document:
        return {"set": other.set, "name": other.name}

    others = [other for other in units if other != unit]
    return {
        **unit._asdict(),
        "turns_to_far_side": unit.turns,
        "damage": unit.damage,
        "damage_a_turn": _number(unit.damage_a_turn),
        "hits_to_win": unit.hits_to_win,
        "beats": [named(o) | {"strength_left": n} for o in others if (n := unit.left_after(o))],
        "ties": [named(other) for other in others if other.strength == unit.strength],
        "loses_to": [named(other) for other in others if other.left_after(unit)],
        "bettered_by": [named(other) for other in betters_of(unit, units)],
    }


def balance_text(rosters: Sequence[Roster]) -> str:
    units = units_of(rosters)
    parts = [_CAVEAT, *(_set_text(roster, units) for roster in rosters)]
    if units:
        parts += [_KEY, _ladder(units), "\n".join(_bettered(units))]
    if len(rosters) > 1:
        parts += [_side_by_side(rosters), _head_to_head(rosters)]
    return "\n\n".join(parts)


def _table(rows: Sequence[Sequence[str]]) -> str:
    named = [(f"  {_one_line(name)}", *cells) for name, *cells in rows]
    return text_table(named, of_figures=True)


def _one_line(name: str) -> str:
    return " ".join(name.split())


def _score(fights: Record) -> str:
    return "-".join(map(str, fights))


def _set_text(roster: Roster, units: Sequence[Unit]) -> str:
    head = ["Unit", "Strength", "Speed", "Turns", "Damage", "A turn", "Hits", "Fights"]
    rows = [
        [
            unit.name,
            *map(figure, (unit.strength, unit.speed, unit.turns, unit.damage)),
            *map(figure, (unit.damage_a_turn, unit.hits_to_win)),
            _score(record([unit], units)),
        ]
        for unit in roster.units
    ]
    lines = [f"{roster.name}: {mix_of(roster.cards)}", *([_table([head, *rows])] if rows else [])]
    lines += [f"  {_one_line(u.name)} wins in one hit." for u in roster.units if u.hits_to_win == 1]
    return "\n".join(lines)


def _title(unit: Unit, units: Sequence[Unit]) -> str:
    has_namesake = sum(other.name == unit.name for other in units) > 1
    return _one_line(f"{unit.name} [{unit.set}]" if has_namesake else unit.name)


def _ladder(units: Sequence[Unit]) -> str:
    strengths = sorted({unit.strength for unit in units}, reverse=True)
    rungs = (
        f"  {strength:>3}  {', '.join(_title(u, units) for u in units if u.strength == strength)}"
        for strength in strengths
    )
    return "\n".join(["Who beats whom: each beats all below it, and equals both fall.", *rungs])


def _bettered(units: Sequence[Unit]) -> Iterator[str]:
    found = [(unit, better) for unit in units if (better := betters_of(unit, units))]
    if not found:
        yield "No unit is simply bettered by another."
        return
    yield "Simply bettered: another unit is no weaker, no slower, and ahead in one of the two."
    for unit, better in found:
        names = listed((_title(one, units) for one in better), most=_NAMES_SHOWN)
        excuse = "its text may make up for it" if unit.has_text else "it has no text"
        yield f"  {_title(unit, units)}, by {names}; {excuse}."


def _side_by_side(rosters: Sequence[Roster]) -> str:
    head = ["Set", "Strength", "Speed", "Damage a turn", "Units to win", "Fights"]
    rows = [
        [
            one.name,
            *map(figure, (one.mean_strength, one.mean_speed, one.mean_damage_a_turn)),
            figure(one.fewest_hits),
            _score(record_against_rest(one, rosters)),
        ]
        for one in rosters
    ]
    title = "Side by side: the means of each set's units, and the fewest that win with a hit each."
    return f"{title}\n{_table([head, *rows])}"


def _head_to_head(rosters: Sequence[Roster]) -> str:
    rows = [
        [one.name, *("" if o == one else _score(record(one.units, o.units)) for o in rosters)]
        for one in rosters
    ]
    title = "Every unit of the row's set against every unit of the column's: won-tied-lost."
    return f"{title}\n{_table([['', *(one.name for one in rosters)], *rows])}"
