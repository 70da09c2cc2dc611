"""The page of charts that says whether a set is fair."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from string import ascii_uppercase

from ...render import Box, Node, Piece, Size, as_name
from ...rules.adania.balance import MARCH, Roster, Unit, betters_of, figure, record
from ...rules.adania.cards import LIFE, TOP_SPEED
from ..job import Job
from ..kit.chart import Shading, bar_cell
from ..kit.column import Column
from ..kit.flow import Band, Strip, joined, together
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.table import Cell, table
from .balance_charts import Tag, fight_grid, scatter, tag_size
from .words import set_name, type_mix

_HUES = ("green", "orange", "blue", "gold", "purple", "stone")
_Amount = Fraction | int | None


def balance_pieces(rosters: Sequence[Roster], job: Job) -> list[Piece]:
    style = job.style
    aside = style.trn("{n} set", "{n} sets", len(rosters))
    page = PageKit(job, "Adania", style.tr("The Balance of Power"), aside, Size(120, 150))
    return [page.sheet("balance", partial(_content, rosters=rosters), SQUEEZABLE[3:])]


def _content(wide: Column, rosters: Sequence[Roster]) -> list[Band]:
    tr = wide.style.tr
    letters = {
        roster: Tag(ascii_uppercase[n], _HUES[n % len(_HUES)]) for n, roster in enumerate(rosters)
    }
    tags = {
        unit: Tag(f"{letter.text}{number}", letter.hue)
        for roster, letter in letters.items()
        for number, unit in enumerate(roster.units, 1)
    }
    caveat = tr("Card text is not counted: this is arithmetic on strength and speed alone.")
    opening = wide.band(wide.paragraph(caveat, wide.bold), _sets(wide, letters))
    if not tags:
        return [opening]
    hatched = tr("A unit in the hatched area wins in one hit.")
    fights = tr(
        "Read along a row. A figure is the strength that the unit keeps after beating the one "
        "above. At = both fall, and at a blank it loses."
    )
    return [
        opening,
        wide.band(
            wide.section(tr("Strength against speed"), scatter(wide, tags), wide.remark(hatched)),
            _race(wide, tags),
            together(
                wide.section(tr("Who beats whom"), wide.remark(fights), fight_grid(wide, tags)),
                most=130,
            ),
            _bettered(wide, tags),
        ),
    ]


def _tagged(column: Column, tag: Tag, name: str, note: str = "") -> Cell:
    width = tag_size(column)[0]

    def mark(box: Box) -> Node:
        return tag.draw(box._replace(width=width), column)

    return Cell(as_name(name), mark=mark, mark_width=width + 1.5, note=note)


def _bars(
    column: Column, amounts: Sequence[_Amount], hue: str, share: float, full: int
) -> list[Cell]:
    """Each figure, after a bar that is whole at `full`, or at the largest if that is more."""
    top, width = max(full, *(amount or 0 for amount in amounts)), column.width * share
    return [
        bar_cell(column, figure(n), float(Fraction(n or 0) / top), Shading(hue), width)
        for n in amounts
    ]


def _sets(column: Column, letters: Mapping[Roster, Tag]) -> list[Strip]:
    style, tr, rosters = column.style, column.style.tr, list(letters)
    names = [
        _tagged(column, tag, set_name(one.name, style), type_mix(one.cards, style))
        for one, tag in letters.items()
    ]
    fields = {
        tr("Set"): names,
        tr("Strength"): _bars(column, [one.mean_strength for one in rosters], "gold", 0.12, 10),
        tr("Speed"): _bars(column, [one.mean_speed for one in rosters], "blue", 0.12, TOP_SPEED),
        tr("Damage a turn"): _bars(column, [r.mean_damage_a_turn for r in rosters], "red", 0.12, 5),
        tr("Units to win"): [Cell(figure(one.fewest_hits)) for one in rosters],
    }
    key = tr(
        "The bars are the means of a set’s units. The last column is the fewest of them that "
        "win with one hit each."
    )
    means = table(column, list(fields), list(zip(*fields.values(), strict=True)), [0])
    if len(rosters) == 1:
        return column.section(tr("The set"), means, column.remark(key))
    has_foes = any(one.meets(rosters[0]) for one in rosters)
    if any(one.draft_of is not None for one in rosters):
        key += " " + tr("Drafts of one set do not fight each other.")
    fights = _head_to_head(column, letters) if has_foes else []
    return column.section(tr("Set beside set"), means, column.remark(key), fights)


def _head_to_head(column: Column, letters: Mapping[Roster, Tag]) -> list[Strip]:
    style = column.style

    def score(one: Roster, other: Roster) -> Cell:
        fights = record(one.units, other.units)
        face = "bold" if fights.wins > fights.losses else "sans"
        return Cell("–".join(map(str, fights)), face) if one.meets(other) else Cell()

    def some(foes: Sequence[Roster]) -> list[Strip]:
        headings = [style.tr("Against {set}", set=letters[foe].text) for foe in foes]
        rows = [
            [_tagged(column, tag, set_name(one.name, style)), *(score(one, foe) for foe in foes)]
            for one, tag in letters.items()
        ]
        return table(
            column, [style.tr("Fights won–tied–lost, unit against unit"), *headings], rows, [0]
        )

    rosters = list(letters)
    return joined(some(rosters[n : n + 6]) for n in range(0, len(rosters), 6))


def _race(column: Column, tags: Mapping[Unit, Tag]) -> list[Strip]:
    tr, units = column.style.tr, list(tags)
    fields = {
        tr("Unit"): [_tagged(column, tag, unit.name) for unit, tag in tags.items()],
        tr("STR"): [Cell(str(unit.strength), "bold") for unit in units],
        tr("Speed"): [Cell(str(unit.speed), "bold") for unit in units],
        tr("Turns to cross"): _bars(column, [unit.turns for unit in units], "blue", 0.11, MARCH),
        tr("Damage a turn"): _bars(column, [unit.damage_a_turn for unit in units], "red", 0.18, 5),
        tr("Hits to win"): _bars(column, [unit.hits_to_win for unit in units], "gold", 0.13, 5),
    }
    key = tr(
        "A unit crosses {spaces} spaces of an empty lane, and then deals twice its strength. "
        "A player has {life} life. A dash means never.",
        spaces=MARCH,
        life=LIFE,
    )
    rows = table(column, list(fields), list(zip(*fields.values(), strict=True)), [0])
    return column.section(tr("The race to the far side"), rows, column.remark(key))


def _bettered(wide: Column, tags: Mapping[Unit, Tag]) -> list[Strip]:
    style, tr, units = wide.style, wide.style.tr, list(tags)
    rows = [
        [
            _tagged(wide, tag, unit.name, "" if unit.has_text else tr("It has no text.")),
            Cell(
                style.listed((f"{as_name(one.name)} ({tags[one].text})" for one in better), most=4)
            ),
        ]
        for unit, tag in tags.items()
        if (better := betters_of(unit, units))
    ]
    key = tr(
        "Another unit is no weaker, no slower, and ahead in one of the two. Only a card’s text "
        "can make up for that."
    )
    lead = wide.remark(key if rows else tr("No unit is simply bettered by another."))
    rest = table(wide, [tr("Unit"), tr("Bettered by")], rows, [1])
    return wide.section(tr("Simply bettered"), lead, rest)
