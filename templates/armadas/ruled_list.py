"""Cards in ruled columns, one a line, for the registration sheet and the card list."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...render import FILL, Box, Group, Node, bold, line, sans, serif_bold
from ...rules import quoted
from ...rules.armadas.deck import DECK_SIZE, GAMBITS
from ..furniture import footer, masthead, tick_box
from ..job import Job
from ..style import FAINT, FINE, HAIR, QUIET, Style
from . import icons

_LEAST_ROW = 3.6
_FEWEST_LINES = 20
_WIDTH_FOR_TWO_COLUMNS = 120
_RULING = HAIR._replace(color=FAINT)


class Row(NamedTuple):
    name: str
    gambit: str | None
    remark: str
    copies: int | None = None
    section: str = "Card"
    """The heading that it stands under."""


class Band(NamedTuple):
    """Something above or below the cards, which is told the page's type size."""

    height: float
    """In type sizes."""
    draw: Callable[[Box, float], Node]


class RuledList(NamedTuple):
    title: str
    aside: str
    rows: Sequence[Row]
    above: Sequence[Band] = ()
    below: Sequence[Band] = ()


_Column = list[Row | str]
"""Rows under their headings."""


def list_pages(area: Box, listing: RuledList, job: Job) -> list[Node]:
    size = max(6, min(13, area.width / 21, area.height / 28))
    rest, foot = footer(area, job)
    above, below = (
        [band.height * size for band in side] for side in (listing.above, listing.below)
    )
    top, *boxes = rest.split_rows(size * 1.8, *above, FILL, *below, gap=size * 0.3)
    body = boxes.pop(len(above))
    bands = zip([*listing.above, *listing.below], boxes, strict=True)
    around = [band.draw(box, size) for band, box in bands]
    places = body.columns(1 + (area.width >= _WIDTH_FOR_TWO_COLUMNS), gap=size * 0.6)
    most = max(2, min(DECK_SIZE // 2 + 1, int(body.height / _LEAST_ROW)))
    columns = _levelled(listing.rows, most, len(places))
    lines = max([min(most, _FEWEST_LINES), *map(len, columns)])
    ruling = _Ruling(listing.rows, lines, job.style, size)
    count = max(1, math.ceil(len(columns) / len(places)))
    columns += [[]] * len(places)
    pages: list[Node] = []
    for page in range(count):
        aside = " · ".join(filter(None, (listing.aside, f"{page + 1} of {count}" * (count > 1))))
        filled = map(ruling.column, places, columns[page * len(places) :][: len(places)])
        head = masthead(top, "Armadas", listing.title, job.style, aside)
        pages.append(Group(head, *around, *filled, foot))
    return pages


def _poured(rows: Sequence[Row], lines: int) -> list[_Column]:
    """Each column starts with a heading, and none ends with one."""
    columns: list[_Column] = []
    section = None
    for row in rows:
        added = [row] if row.section == section else [row.section, row]
        if columns and len(columns[-1]) + len(added) <= lines:
            columns[-1] += added
        else:
            columns.append([row.section, row])
        section = row.section
    return columns


def _levelled(rows: Sequence[Row], most: int, per_page: int) -> list[_Column]:
    """The shortest columns that take no more pages than the longest."""
    allowed = math.ceil(len(_poured(rows, most)) / per_page) * per_page
    tries = (_poured(rows, lines) for lines in range(2, most + 1))
    return next(columns for columns in tries if len(columns) <= allowed)


class _Ruling:
    """Draws columns, leaving out the cells that no row fills."""

    def __init__(self, rows: Sequence[Row], lines: int, style: Style, size: float) -> None:
        self._has_copies = any(row.copies is not None for row in rows)
        self._has_gambits = any(row.gambit for row in rows)
        self._has_traits = any(row.remark for row in rows)
        self._lines, self._style, self._size = lines, style, size

    def column(self, box: Box, entries: _Column) -> Group:
        ruled = box.rows(self._lines)
        underlined = ruled[: max(len(entries), self._lines - 1)]
        return Group(
            *(line(row.at(0, 1), row.at(1, 1), _RULING) for row in underlined),
            *(
                self._heading(row, entry) if isinstance(entry, str) else self._entry(row, entry)
                for row, entry in zip(ruled, entries, strict=False)
            ),
        )

    def _cells(self, box: Box) -> list[Box]:
        """For the copies, the gambit, the words and the tick."""
        gap, mark = self._size * 0.16, min(box.height * 0.55, self._size * 0.33)
        copies, gambit = (self._size * 0.65 + gap) * self._has_copies, mark * self._has_gambits
        cells = box.split_columns(copies, gambit, gap * self._has_gambits, FILL, gap, mark)
        return [cells[0], cells[1], cells[3], cells[5]]

    def _heading(self, box: Box, section: str) -> Group:
        style, shade = self._style, self._style.shade("paper")
        small = bold(max(6, self._size * 0.78), shade)
        copies, _, words, _ = self._cells(box.split_rows(FILL, box.height * 0.15)[0])
        return Group(
            style.fit("Qty" * self._has_copies, copies, small, "center", "bottom"),
            style.fit(section, words, serif_bold(self._size * 1.2, shade), valign="bottom"),
            style.fit("Traits" * self._has_traits, words, small, "right", "bottom"),
            line(box.at(0, 1), box.at(1, 1), FINE),
        )

    def _entry(self, box: Box, row: Row) -> Group:
        style, size = self._style, self._size
        copies, gambit, words, tick = self._cells(box)
        remark_font = sans(max(6, size * 0.8), QUIET)
        remark_width = min(words.width * 0.45, style.width(row.remark, remark_font) + 0.1)
        name, remark = words.split_columns(FILL, remark_width, gap=1)
        return Group(
            style.fit(str(row.copies), copies, bold(size), "center") if self._has_copies else None,
            icons.gambit(gambit.square(), row.gambit, style) if self._has_gambits else None,
            style.fit(row.name, name, sans(size)),
            style.fit(row.remark, remark, remark_font, "right"),
            tick_box(tick.center, tick.width),
            name=f"the line of {quoted(row.name)}",
        )


def gambit_key(box: Box, labels: dict[str | None, str], style: Style, size: float) -> Group:
    parts: list[Node] = []
    for cell, (gambit, label) in zip(box.columns(len(GAMBITS) + 1), labels.items(), strict=False):
        mark, words = cell.split_columns(size * 0.33, FILL, gap=size * 0.1)
        parts += [icons.gambit(mark.square(), gambit, style), style.fit(label, words, sans(size))]
    return Group(*parts)
