"""A ruled table as strips. Its cells wrap, and its headings are repeated in each column."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...render import Box, Font, Group, Node, Prose, line, rect, sans
from ...render.fonts import FaceName
from ...rules import phrase, quoted
from ..style import FINE, HAIR, MEDIUM, QUIET
from .column import Column
from .flow import Draw, Strip, joined, led_by
from .ornaments import tick_box

_LINES_A_STRIP = 6
"""A taller row may be parted between columns."""
_Line = tuple[Prose, Font]


class Cell(NamedTuple):
    """A mark is drawn in a box of its own before the text, and a note in small type below it."""

    text: Prose = ""
    face: FaceName = "sans"
    quiet: bool = False
    mark: Draw | None = None
    mark_width: float = 0
    note: Prose = ""


def with_icon(column: Column, icon: Draw, cell: Cell, scale: float = 0.85) -> Cell:
    """The cell, led by an icon that is `scale` lines tall."""
    side = column.leading * scale

    def mark(box: Box) -> Node:
        return icon(Box.around((box.x + side / 2, box.center[1]), side))

    return cell._replace(mark=mark, mark_width=side + (1.7 if cell.text else 0))


def tickable(column: Column, text: Prose = "", face: FaceName = "sans") -> Cell:
    return with_icon(column, tick_box, Cell(text, face))


def table(
    column: Column,
    headings: Sequence[str],
    rows: Sequence[Sequence[Cell]],
    stretch: Sequence[int],
    least_height: float = 0,
) -> list[Strip]:
    """Spare width goes to the columns in `stretch`, which come out equal where they can."""
    if not rows:
        return []
    head = [Cell(text, "bold") for text in headings]
    widths = _widths(column, [head, *rows], stretch)
    header = _row(column, head, widths, 0, is_head=True) if any(headings) else []
    strips = joined(_row(column, row, widths, least_height) for row in rows)
    if len(header) == 1:
        strips = [strip._replace(header=header[0]) for strip in strips]
    first, *others = led_by(lambda box: line(box.at(0, 0), box.at(1, 0), MEDIUM), header + strips)
    return [first._replace(gap=1.6 * column.scale, ruled=True), *others]


def _texts(column: Column, cell: Cell) -> list[_Line]:
    font = Font(cell.face, column.size, QUIET) if cell.quiet else Font(cell.face, column.size)
    return (
        [(cell.text, font), (cell.note, sans(column.small))] if cell.note else [(cell.text, font)]
    )


def _widths(column: Column, rows: Sequence[Sequence[Cell]], stretch: Sequence[int]) -> list[float]:
    def needed(cell: Cell) -> float:
        words = max(column.style.width(text[:200], font) for text, font in _texts(column, cell))
        return words + cell.mark_width + 3.2 * column.scale

    wanted = [max(map(needed, cells)) for cells in zip(*rows, strict=True)]
    # Narrow columns get what they want, and the others share what is left.
    widths, left = list(wanted), column.width
    order = sorted(range(len(wanted)), key=lambda n: (n in stretch, wanted[n]))
    for done, index in enumerate(order):
        widths[index] = min(wanted[index], left / (len(order) - done))
        left -= widths[index]
    shared = left + sum(widths[index] for index in stretch)
    for done, index in enumerate(sorted(stretch, key=lambda n: -widths[n])):
        widths[index] = max(widths[index], shared / (len(stretch) - done))
        shared -= widths[index]
    return widths


def _row(
    column: Column,
    cells: Sequence[Cell],
    widths: Sequence[float],
    least: float,
    is_head: bool = False,
) -> list[Strip]:
    style, leading = column.style, column.leading
    side, above = 1.5 * column.scale, (0.55 if is_head else 0.75) * column.scale
    wrapped = [
        [
            (row, font)
            for text, font in _texts(column, cell)
            for row in style.wrap(text, width - 2 * side - cell.mark_width, font)
        ]
        for cell, width in zip(cells, widths, strict=True)
    ]
    depth = max(1, *map(len, wrapped))
    label = next((text for cell in cells if any(map(str.isalpha, text := str(cell.text)))), "")

    def draw(start: int, box: Box) -> Node:
        parts: list[Node] = []
        if is_head and style.colored:
            parts.append(rect(box, fill=style.wash("sand")))
        for cell, lines, slot in zip(cells, wrapped, box.split_columns(*widths), strict=True):
            some = lines[start : start + _LINES_A_STRIP]
            top = above if depth > _LINES_A_STRIP else (box.height - len(some) * leading) / 2
            for n, (text, font) in enumerate(some):
                place = Box(slot.x, slot.y + top + n * leading, slot.width, leading)
                parts.append(column.line(text, font, side + cell.mark_width, place))
            if cell.mark and start == 0:
                parts.append(cell.mark(Box(slot.x + side, slot.y, cell.mark_width, slot.height)))
            if slot.x > box.x:
                parts.append(line(slot.at(0, 0), slot.at(0, 1), HAIR))
        if start + _LINES_A_STRIP >= depth:
            parts.append(line(box.at(0, 1), box.at(1, 1), FINE if is_head else HAIR))
        return Group(*parts, name=phrase("the line of {name}", name=quoted(label)) if label else "")

    return [
        Strip(
            max(least, min(_LINES_A_STRIP, depth - start) * leading + 2 * above),
            partial(draw, start),
            glued=is_head,
        )
        for start in range(0, depth, _LINES_A_STRIP)
    ]
