"""Tracks of numbered spaces, and rows of pictures."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from ...render import Box, Group, Node, circle, line, lines, rect, serif_bold
from ..style import FINE, HAIR, MEDIUM, Style
from .column import Column
from .flow import Draw, Strip

_NARROWEST_SPACE = 5.4


def icon_rows(column: Column, icons: Sequence[Draw], side: float, gap: float) -> list[Strip]:
    def draw(row: Sequence[Draw], box: Box) -> Node:
        slots = box.split_columns(*(side for _ in row), gap=gap)
        return Group(*(icon(slot.inset(0.2)) for icon, slot in zip(row, slots, strict=True)))

    across = max(1, int((column.width + gap) / (side + gap) + 1e-6))
    starts = range(0, len(icons), across)
    return [Strip(side, partial(draw, icons[n : n + across]), gap) for n in starts]


def track(
    column: Column, spaces: Sequence[int], marks: Mapping[int, Sequence[Draw]]
) -> list[Strip]:
    """Boxed spaces in even rows, each with its marks below its number."""
    rows = math.ceil(len(spaces) / max(1, min(21, int(column.width / _NARROWEST_SPACE))))
    across = math.ceil(len(spaces) / rows)
    style, width, head = column.style, column.width / across, column.leading + 0.8
    side = max(4.7, min(width - 1.6, 7.2 * column.scale))

    def space(number: int, cell: Box) -> Node:
        own, top = marks.get(number, ()), cell._replace(height=head)
        first = Box(cell.center[0] - side / 2, top.bottom + 0.8, side, side)
        return Group(
            rect(top, fill=style.wash("gold" if own else "sea")) if style.colored else None,
            style.centered(str(number), top.center, column.bold if own else column.font),
            *(mark(first.moved(0, n * (side + 0.7))) for n, mark in enumerate(own)),
        )

    def draw(row: Sequence[int], box: Box) -> Node:
        box = box._replace(width=width * len(row))
        cells = box.columns(len(row))
        return Group(
            *map(space, row, cells),
            lines(((cell.at(0, 0), cell.at(0, 1)) for cell in cells), FINE),
            line((box.x, box.y + head), (box.right, box.y + head), HAIR),
            rect(box, MEDIUM),
        )

    def strip(row: Sequence[int]) -> Strip:
        deep = max(1, *(len(marks.get(number, ())) for number in row))
        return Strip(head + deep * (side + 0.7) + 0.9, partial(draw, row), 1.2)

    return [strip(spaces[n : n + across]) for n in range(0, len(spaces), across)]


def ring_track(box: Box, last: int, rows: int, hue: str, style: Style) -> Group:
    """Rings from 1 to `last`, for a counter. Every fifth is doubled, for counting at a glance."""
    parts: list[Node] = []
    spaces = (space for slot in box.columns(math.ceil(last / rows)) for space in slot.rows(rows))
    for number, space in zip(range(1, last + 1), spaces, strict=False):
        radius = min(space.width * 0.47, space.height / 2 - 0.2)
        is_fifth = number % 5 == 0
        parts.append(circle(space.center, radius, MEDIUM if is_fifth else FINE, style.wash(hue)))
        if is_fifth:
            parts.append(circle(space.center, radius * 0.85, HAIR))
        parts.append(style.centered(str(number), space.center, serif_bold(max(6, radius * 2.4))))
    return Group(*parts)
