"""What `balance` says."""

from collections.abc import Iterator, Sequence

from ...rules import in_a_row, listed, msg, phrase, phrase_n
from ...rules.adania.balance import (
    CAVEAT,
    MARCH,
    Record,
    Roster,
    Unit,
    betters_of,
    changed_units,
    figure,
    record,
    record_against_rest,
    successions,
    units_of,
)
from ...rules.adania.cards import LIFE, type_counts
from ...rules.answers import GAP, Block, Items, Table

_NAMES_SHOWN = 4


def balance_answer(rosters: Sequence[Roster]) -> list[Block]:
    units = units_of(rosters)
    blocks: list[Block] = [CAVEAT]
    for roster in rosters:
        blocks += [GAP, *_set(roster, units)]
    drafts = successions(rosters)
    current = [one for one in rosters if all(one != old for old, _ in drafts)]
    if latest := units_of(current):
        blocks += [GAP, *_key(), GAP, _ladder(latest), GAP, _bettered(latest)]
    if len(current) > 1:
        blocks += [GAP, _side_by_side(rosters), GAP, _head_to_head(rosters)]
    for old, new in drafts:
        title = phrase(
            "{old} and {new} are drafts of one set, so they do not fight each other.",
            old=old.name,
            new=new.name,
        )
        blocks += [GAP, title, *movement_answer(old, new)]
    return blocks


def movement_answer(old: Roster, new: Roster) -> list[Block]:
    before, after = _set_figures(old), _set_figures(new)
    rows = [[label, before[label], now] for label, now in after.items() if before[label] != now]
    for was, now in changed_units(old, new):
        figures = _unit_figures(was)
        rows += [
            [in_a_row([_one_line(now.name), label], ": "), figures[label], value]
            for label, value in _unit_figures(now).items()
            if figures[label] != value
        ]
    if not rows:
        return [phrase("The balance has not moved. Card text is not counted.")]
    title = phrase("How the balance moved. Card text is not counted.")
    return [Table(["", phrase("Before"), phrase("Now")], rows, "<>", title, indented=True)]


def _set_figures(roster: Roster) -> dict[str, str]:
    counts, units = type_counts(roster.cards), roster.units
    figures = {
        phrase("Units"): counts["unit"],
        phrase("Spells"): counts["spell"],
        phrase("Items"): counts["item"],
        phrase("Mean strength"): roster.mean_strength,
        phrase("Mean speed"): roster.mean_speed,
        phrase("Mean damage a turn"): roster.mean_damage_a_turn,
        phrase("Units to win"): roster.fewest_hits,
        phrase("Units that win in one hit"): sum(unit.hits_to_win == 1 for unit in units),
        phrase("Units simply bettered"): sum(bool(betters_of(unit, units)) for unit in units),
    }
    return {label: figure(value) for label, value in figures.items()}


def _unit_figures(unit: Unit) -> dict[str, str]:
    return {
        phrase("damage"): figure(unit.damage),
        phrase("turns to cross"): figure(unit.turns),
        phrase("damage a turn"): figure(unit.damage_a_turn),
        phrase("hits to win"): figure(unit.hits_to_win),
    }


def _one_line(name: str) -> str:
    return " ".join(name.split())


def _score(fights: Record) -> str:
    return "-".join(map(str, fights))


def _set(roster: Roster, units: Sequence[Unit]) -> Iterator[Block]:
    counts = type_counts(roster.cards)
    mix = [
        phrase_n("{n} unit", "{n} units", counts["unit"]),
        phrase_n("{n} spell", "{n} spells", counts["spell"]),
        phrase_n("{n} item", "{n} items", counts["item"]),
    ]
    title = in_a_row([roster.name, listed(mix)], ": ")
    head = [
        *(phrase("Unit"), phrase("Strength"), phrase("Speed"), phrase("Turns")),
        *(phrase("Damage"), phrase("A turn"), phrase("Hits"), phrase("Fights")),
    ]
    rows = [
        [
            _one_line(unit.name),
            *map(figure, (unit.strength, unit.speed, unit.turns, unit.damage)),
            *map(figure, (unit.damage_a_turn, unit.hits_to_win)),
            _score(record([unit], units)),
        ]
        for unit in roster.units
    ]
    yield Table(head, rows, "<>", title, indented=True) if rows else title
    if names := [_one_line(unit.name) for unit in roster.units if unit.hits_to_win == 1]:
        yield Items("", [phrase("{unit} wins in one hit.", unit=name) for name in names])


def _key() -> Iterator[str]:
    yield phrase(
        "Turns: moves to cross the {spaces} spaces to the far side, up an empty lane. "
        "Damage: twice the strength.",
        spaces=MARCH,
    )
    yield phrase(
        "Hits: arrivals that take all {life} life. Fights: won-tied-lost against each other unit.",
        life=LIFE,
    )


def _title(unit: Unit, units: Sequence[Unit]) -> str:
    has_namesake = sum(other.name == unit.name for other in units) > 1
    return _one_line(f"{unit.name} [{unit.set}]" if has_namesake else unit.name)


def _ladder(units: Sequence[Unit]) -> Table:
    rungs = [
        [f"{strength:>3}", ", ".join(_title(u, units) for u in units if u.strength == strength)]
        for strength in sorted({unit.strength for unit in units}, reverse=True)
    ]
    title = phrase("Who beats whom: each beats all below it, and equals both fall.")
    return Table((), rungs, "><", title, indented=True)


def _bettered(units: Sequence[Unit]) -> Block:
    lines: list[str] = []
    for unit in units:
        if better := betters_of(unit, units):
            names = listed((_title(one, units) for one in better), most=_NAMES_SHOWN)
            if unit.has_text:
                line = msg("{unit}, by {others}; its text may make up for it.")
            else:
                line = msg("{unit}, by {others}; it has no text.")
            lines.append(phrase(line, unit=_title(unit, units), others=names))
    title = phrase(
        "Simply bettered: another unit is no weaker, no slower, and ahead in one of the two."
    )
    return Items(title, lines) if lines else phrase("No unit is simply bettered by another.")


def _side_by_side(rosters: Sequence[Roster]) -> Table:
    head = [
        *(phrase("Set"), phrase("Strength"), phrase("Speed")),
        *(phrase("Damage a turn"), phrase("Units to win"), phrase("Fights")),
    ]
    rows = [
        [
            one.name,
            *map(figure, (one.mean_strength, one.mean_speed, one.mean_damage_a_turn)),
            figure(one.fewest_hits),
            _score(record_against_rest(one, rosters)),
        ]
        for one in rosters
    ]
    title = phrase(
        "Side by side: the means of each set's units, and the fewest that win with a hit each."
    )
    return Table(head, rows, "<>", title, indented=True)


def _head_to_head(rosters: Sequence[Roster]) -> Table:
    rows = [
        [one.name, *(_score(record(one.units, o.units)) if o.meets(one) else "" for o in rosters)]
        for one in rosters
    ]
    title = phrase("Every unit of the row's set against every unit of the column's: won-tied-lost.")
    return Table(["", *(one.name for one in rosters)], rows, "<>", title, indented=True)
