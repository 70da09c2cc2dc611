"""Shorelines: hexagons of land made into a coast, ringed with an engraver's water lines."""

from collections.abc import Collection, Sequence

from ....render import Group, Path, Pen, Point
from ....render.geometry import toward
from ....render.paths import Segment
from ....rules.adamastor.maps import Cell, around
from ...style import Style
from .hexes import Hexes, wobble

_WATER_LINES = ((2.3, 0.07), (1.35, 0.09), (0.6, 0.12))
"""How far out each lies, and its weight."""


def coastline(land: Collection[Cell], hexes: Hexes, key: object) -> Path:
    onward: dict[tuple[Cell, int], None] = {
        (cell, heading): None
        for cell in sorted(land)
        for heading, near in enumerate(around(cell))
        if near not in land
    }
    segments: list[Segment] = []
    while onward:
        cell, heading = next(iter(onward))
        ring: list[Point] = []
        while (cell, heading) in onward:
            del onward[cell, heading]
            ring.append(hexes.corners(cell)[heading])
            # The shore turns round this hexagon's corner, unless land lies beyond it.
            ahead = around(cell)[(heading + 1) % 6]
            cell, heading = (
                (ahead, (heading - 1) % 6) if ahead in land else (cell, (heading + 1) % 6)
            )
        segments += _smooth(_roughened(_blunted(ring), 0.26, 2, key))
    return Path(tuple(segments))


def islet(center: Point, radius: float, key: object) -> Path:
    reaches = (radius * (1 + 0.17 * wobble(key, n)) for n in range(9))
    ring = [toward((0, 0), 40 * n, reach) for n, reach in enumerate(reaches)]
    wide = [(center[0] + x * 1.14, center[1] + y * 0.88) for x, y in ring]
    return Path(tuple(_smooth(_roughened(wide, 0.24, 2, key))))


def water_lines(shore: Path, unit: float, style: Style, count: int = 3) -> Group:
    """Each line is what shows of a broad dark stroke under a slightly narrower pale one."""
    return Group(
        *(
            shore._replace(pen=Pen(2 * (reach * unit + extra), color))
            for reach, weight in _WATER_LINES[-count:]
            for extra, color in ((weight, style.shade("sea")), (0, style.wash("blue")))
        )
    )


def _between(first: Point, second: Point, share: float) -> Point:
    return first[0] + (second[0] - first[0]) * share, first[1] + (second[1] - first[1]) * share


def _sides(ring: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(ring, [*ring[1:], ring[0]], strict=True))


def _blunted(ring: Sequence[Point]) -> list[Point]:
    return [_between(a, b, share) for a, b in _sides(ring) for share in (0.25, 0.75)]


def _roughened(ring: list[Point], amount: float, times: int, key: object) -> list[Point]:
    for depth in range(times):
        finer: list[Point] = []
        for index, (a, b) in enumerate(_sides(ring)):
            (x, y), push = _between(a, b, 0.5), amount * wobble(key, depth, index)
            finer += [a, (x + (b[1] - a[1]) * push, y - (b[0] - a[0]) * push)]
        ring = finer
    return ring


def _smooth(ring: Sequence[Point]) -> list[Segment]:
    middles = [_between(a, b, 0.5) for a, b in _sides(ring)]
    curves: list[Segment] = [
        (
            "C",
            (
                _between(middles[n - 1], point, 2 / 3),
                _between(middles[n], point, 2 / 3),
                middles[n],
            ),
        )
        for n, point in enumerate(ring)
    ]
    return [("M", (middles[-1],)), *curves, ("Z", ())]
