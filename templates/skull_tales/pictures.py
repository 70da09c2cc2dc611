"""The pictured parts of a page: rows of tiles and tokens, and the track of the Pirate Flag."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...render import Box, Group, Node, bold, lines, rect, sans
from ..style import FINE, HAIR, MEDIUM
from . import icons
from .compositor import Compositor
from .flow import Strip

Mark = Callable[[Box], Node]
_NARROWEST_SPACE = 5.4


def _in_rows(setter: Compositor, marks: Sequence[Mark], size: float, gap: float) -> list[Strip]:
    across = max(1, int((setter.width + gap) / (size + gap) + 1e-6))
    strips: list[Strip] = []
    for start in range(0, len(marks), across):
        row = enumerate(marks[start : start + across])
        drawn = (mark(Box(n * (size + gap), 0, size, size).inset(0.2)) for n, mark in row)
        strips.append(Strip(size, Group(*drawn), gap))
    return strips


def tile_row(setter: Compositor, tiles: Sequence[str]) -> list[Strip]:
    """Up to six stay in one row."""
    gap, across = 1.4 * setter.scale, max(1, min(len(tiles), 6))
    size = max(9.5, min(16 * setter.scale, (setter.width + gap) / across - gap))
    marks = [partial(icons.tile, name=tile, style=setter.style) for tile in tiles]
    return _in_rows(setter, marks, size, gap)


def token_row(setter: Compositor, tokens: Sequence[str]) -> list[Strip]:
    marks = [partial(icons.token, name=token, style=setter.style) for token in tokens]
    return _in_rows(setter, marks, max(5.6, 7.4 * setter.scale), 0.8 * setter.scale)


def track(setter: Compositor, start: int, marks: Mapping[int, Sequence[Mark]]) -> list[Strip]:
    """The spaces from the flag's start down to 0, each with its marks below its number."""
    spaces = range(start, -1, -1)
    rows = math.ceil(len(spaces) / max(1, min(21, int(setter.width / _NARROWEST_SPACE))))
    across = math.ceil(len(spaces) / rows)
    width = setter.width / across
    size = max(4.7, min(width - 1.6, 7.2 * setter.scale))
    shown = {**marks, start: [icons.flag, *marks.get(start, ())]}
    shown[0] = [*marks.get(0, ()), icons.skull]
    strips: list[Strip] = []
    for first in range(0, len(spaces), across):
        row = spaces[first : first + across]
        deep = max(1, *(len(shown.get(space, ())) for space in row))
        head = setter.leading + 0.8
        box = Box(0, 0, width * len(row), head + deep * (size + 0.7) + 0.9)
        cells = box.columns(len(row))
        parts = [
            _space(setter, cell, head, size, space, shown.get(space, ()))
            for space, cell in zip(row, cells, strict=True)
        ]
        dividers = lines(((cell.at(0, 0), cell.at(0, 1)) for cell in cells), FINE)
        under_numbers = lines([((0, head), (box.right, head))], HAIR)
        drawn = Group(*parts, dividers, under_numbers, rect(box, MEDIUM))
        strips.append(Strip(box.height, drawn, 1.2))
    return strips


def _space(
    setter: Compositor, cell: Box, head: float, size: float, space: int, marks: Sequence[Mark]
) -> Node:
    style, top = setter.style, cell._replace(height=head)
    font = bold(setter.size) if marks else sans(setter.size)
    centers = (
        (cell.center[0], head + 0.8 + size / 2 + n * (size + 0.7)) for n in range(len(marks))
    )
    return Group(
        rect(top, fill=style.wash("gold" if marks else "sea")) if style.colored else None,
        style.centered(str(space), top.center, font),
        *(mark(Box.around(center, size)) for mark, center in zip(marks, centers, strict=True)),
    )
