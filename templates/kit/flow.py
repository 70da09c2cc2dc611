"""Pours strips of content down columns and across pages."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...render import Box, DoesNotFit, Group, Node

GUTTER = 6.0
Draw = Callable[[Box], Node]


class Strip(NamedTuple):
    """A line, a row or a picture that is never cut. It is drawn only once it has its place."""

    height: float
    draw: Draw
    gap: float = 0
    """The space above it, unless it tops a column."""
    glued: bool = False
    """Whether it stays with the next."""
    header: "Strip | None" = None
    """What is repeated above it if it tops a column."""
    ruled: bool = False
    """Whether its top edge is a line."""

    def glued_on(self) -> "Strip":
        return Strip(self.height, self.draw, self.gap, True, self.header, self.ruled)

    def below(self, gap: float) -> "Strip":
        return Strip(self.height, self.draw, gap, self.glued, self.header, self.ruled)


class Band(NamedTuple):
    strips: Sequence[Strip]
    columns: int = 1


class Poured(NamedTuple):
    pages: list[list[tuple[list[Strip], Box]]]
    """Each page's columns, for `stack`."""
    left: Box
    """What is still free on the last page."""


def blank(_: Box) -> Node:
    return Group()


def joined(parts: Iterable[Sequence[Strip]]) -> list[Strip]:
    return [strip for part in parts for strip in part]


def height_of(strips: Sequence[Strip]) -> float:
    return sum([strip.gap + strip.height for strip in strips]) - (strips[0].gap if strips else 0)


def together(*parts: Sequence[Strip], most: float = 75) -> list[Strip]:
    """A block that is kept whole up to `most` mm, and else keeps its first lines together."""
    strips = joined(parts)
    kept = len(strips) - 1 if height_of(strips) <= most else min(3, len(strips) - 1)
    return [strip.glued_on() for strip in strips[:kept]] + strips[kept:]


def spaced(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    return [strips[0].below(gap), *strips[1:]] if strips else []


def led_by(mark: Draw, strips: Sequence[Strip]) -> list[Strip]:
    """The strips, with a mark drawn in the box of the first."""
    if not strips:
        return []

    def draw(box: Box) -> Node:
        return Group(strips[0].draw(box), mark(box))

    return [strips[0]._replace(draw=draw), *strips[1:]]


def stack(strips: Sequence[Strip], box: Box) -> Group:
    """Draws the strips from the top of the box down."""
    nodes: list[Node] = []
    y = box.y - (strips[0].gap if strips else 0)
    for strip in strips:
        nodes.append(strip.draw(Box(box.x, y + strip.gap, box.width, strip.height)))
        y += strip.gap + strip.height
    return Group(*nodes)


def pour(bands: Sequence[Band], first: Box, later: Box) -> Poured:
    pages: list[list[tuple[list[Strip], Box]]] = [[]]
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
                if column and height_of(column) > room.height + 1e-6:
                    raise DoesNotFit("a part of the page would be taller than the page")
                if column:
                    pages[-1].append((column, box))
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
