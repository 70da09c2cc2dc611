"""Pours strips of content down columns and across pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...render import Box, Group, Matrix, Node

GUTTER = 6.0


class Strip(NamedTuple):
    """A line, a row or a picture that is never cut. It is drawn from (0, 0)."""

    height: float
    node: Node | None
    gap: float = 0
    """The space above it, unless it tops a column."""
    glued: bool = False
    """Whether it stays with the next."""
    header: "Strip | None" = None
    """What is repeated above it if it tops a column."""
    ruled: bool = False
    """Whether its top edge is a line."""


class Band(NamedTuple):
    strips: Sequence[Strip]
    columns: int = 1


class Poured(NamedTuple):
    pages: list[list[Node]]
    left: Box
    """What is still free on the last page."""


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def together(*parts: Sequence[Strip], most: float = 75) -> list[Strip]:
    """A block that is kept whole up to `most` mm, and else keeps its first lines together."""
    strips = [strip for part in parts for strip in part]
    kept = len(strips) - 1 if height_of(strips) <= most else min(3, len(strips) - 1)
    return [strip._replace(glued=True) for strip in strips[:kept]] + strips[kept:]


def spaced(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    return [strip._replace(gap=gap) for strip in strips[:1]] + list(strips[1:])


def pour(bands: Sequence[Band], first: Box, later: Box) -> Poured:
    pages: list[list[Node]] = [[]]
    room = first
    for strips, columns in bands:
        start = 0
        while start < len(strips):
            is_fresh = not pages[-1]
            room = room if is_fresh else _below(room, strips[start].gap)
            ends = _ends(strips, start, columns, room.height, is_fresh)
            if ends[-1] == len(strips) and columns > 1:
                ends = _levelled(strips, start, columns, room.height) or ends
            used = 0.0
            for box, end in zip(room.columns(columns, GUTTER), ends, strict=True):
                column = _column(strips, start, end)
                pages[-1] += _stacked(column, box)
                used, start = max(used, height_of(column)), end
            room = _below(room, used)
            if start < len(strips):
                pages.append([])
                room = later
    return Poured(pages, room)


def _below(box: Box, used: float) -> Box:
    return Box(box.x, box.y + used, box.width, box.height - used)


def _column(strips: Sequence[Strip], start: int, end: int) -> list[Strip]:
    header = strips[start].header if start < end else None
    return [*filter(None, [header]), *strips[start:end]]


def _stacked(strips: Sequence[Strip], box: Box) -> list[Node]:
    nodes: list[Node] = []
    y = box.y - (strips[0].gap if strips else 0)
    for strip in strips:
        nodes.append(Group(strip.node, transform=Matrix.move(box.x, y + strip.gap)))
        y += strip.gap + strip.height
    return nodes


def _ends(
    strips: Sequence[Strip], start: int, columns: int, height: float, force: bool
) -> list[int]:
    ends: list[int] = []
    for _ in range(columns):
        ends.append(start := _end(strips, start, height, force))
    return ends


def _end(strips: Sequence[Strip], start: int, height: float, force: bool) -> int:
    """Where a column of this height stops. With `force`, glue gives way before it stays empty."""
    if start == len(strips):
        return start
    used = height_of(_column(strips, start, start + 1)) - strips[start].height - strips[start].gap
    last_break = start
    for index in range(start, len(strips)):
        used += strips[index].gap + strips[index].height
        if used > height:
            return max(index, start + 1) if force and last_break == start else last_break
        if not strips[index].glued:
            last_break = index + 1
    return len(strips)


def _levelled(strips: Sequence[Strip], start: int, columns: int, height: float) -> list[int] | None:
    """The ends of the shortest columns that hold all that is left."""
    low, high, best = 0.0, height, None
    for _ in range(9):
        middle = high if best is None else (low + high) / 2
        ends = _ends(strips, start, columns, middle, force=False)
        if ends[-1] == len(strips):
            high, best = middle, ends
        else:
            low = middle
    return best


def largest_that_fits(lay_out: Callable[[float], Poured], scales: Sequence[float]) -> Poured:
    """Of these scales, smallest first, the largest that needs no more pages than the smallest."""
    best = lay_out(scales[0])
    low, high = 0, len(scales)
    while high - low > 1 and len(best.pages) <= 3:
        middle = (low + high) // 2
        tried = lay_out(scales[middle])
        if len(tried.pages) <= len(best.pages):
            low, best = middle, tried
        else:
            high = middle
    return best
