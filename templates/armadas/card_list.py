"""A card list to tick off: the captains, the warships, then the other cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...render import Box, Node, Piece
from ...rules import name_key
from ...rules.armadas.card_list import KnownCard
from ...rules.armadas.deck import GAMBITS
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Draw, Strip, spaced
from ..kit.legend import Key, legend_grid
from ..kit.pages import PageKit
from ..kit.table import Cell, table, tickable, with_icon
from ..language import msg
from ..style import Style
from . import icons
from .words import GAMBIT_NAMES, ship_name

_SECTIONS = {"captain": msg("Captains"), "warship": msg("Warships"), "card": msg("Cards")}


class Row(NamedTuple):
    name: str
    gambit: str | None
    remark: str
    copies: int | None = None


def card_list_pieces(cards: tuple[KnownCard, ...], job: Job) -> list[Piece]:
    style, by_name = job.style, sorted(cards, key=lambda card: name_key(card.name))

    def section(column: Column, role: str) -> list[Strip]:
        rows = [Row(c.name, c.gambit, _remark(c, style)) for c in by_name if c.role == role]
        return spaced(3 * column.scale, card_table(column, style.tr(_SECTIONS[role]), rows))

    def content(wide: Column) -> list[Band]:
        half = wide.divided()
        names: dict[str | None, str] = {g: style.tr(GAMBIT_NAMES[g]) for g in GAMBITS}
        draw = partial(gambit_key, labels=names, style=style, size=wide.size)
        key = wide.picture(wide.size * 0.65, draw) if any(card.gambit for card in cards) else []
        return [wide.band(key), half.band(*(section(half, role) for role in _SECTIONS))]

    count = style.trn("{n:,} card", "{n:,} cards", len(cards))
    page = PageKit(job, "Armadas", job.name or style.tr("Card list"), count)
    return [page.sheet("list", content)]


def card_table(column: Column, title: str, rows: Sequence[Row]) -> list[Strip]:
    """One card a line, leaving out the cells that no row fills."""
    style, has_gambits = column.style, any(row.gambit for row in rows)

    def name(row: Row) -> Cell:
        cell = Cell(row.name)
        return with_icon(column, _gambit(row.gambit, style), cell) if has_gambits else cell

    fields = [(title, [name(row) for row in rows])]
    if any(row.remark for row in rows):
        fields.append((style.tr("Traits"), [Cell(row.remark, quiet=True) for row in rows]))
    if has_copies := any(row.copies is not None for row in rows):
        fields.insert(0, (style.tr("Qty"), [Cell(str(row.copies), "bold") for row in rows]))
    fields.append(("", [tickable(column) for _ in rows]))
    cells = list(zip(*(cells for _, cells in fields), strict=True))
    return table(column, [heading for heading, _ in fields], cells, [1 if has_copies else 0])


def gambit_key(box: Box, labels: Mapping[str | None, str], style: Style, size: float) -> Node:
    keys = [Key(_gambit(gambit, style), label) for gambit, label in labels.items()]
    return legend_grid(box, keys, style, size, len(GAMBITS) + 1, size * 0.33)


def _gambit(gambit: str | None, style: Style) -> Draw:
    return lambda box: icons.gambit(box, gambit, style)


def _remark(card: KnownCard, style: Style) -> str:
    return ", ".join(card.traits) or ship_name(card.warship_type, style)
