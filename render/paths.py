"""Paths, and the drawing verbs that make them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from .geometry import NUDGE, Box, Matrix, Point

# How far along the tangents a cubic curve's handles sit to trace a quarter circle.
_KAPPA = 0.5522847498
BLACK = "#000000"
WHITE = "#ffffff"
Segment = tuple[str, tuple[Point, ...]]
"""M (move), L (line), C (cubic curve) or Z (close), with its points."""


class Pen(NamedTuple):
    width: float
    color: str = BLACK
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    segments: tuple[Segment, ...]
    pen: Pen | None = None
    fill: str | None = None
    sharp: bool = False

    @property
    def bounds(self) -> Box:
        return Box.holding([point for _, points in self.segments for point in points])

    def transformed(self, matrix: Matrix) -> "Path":
        """The same path with its points moved. The pen keeps its width."""
        return Path(_moved(self.segments, matrix), self.pen, self.fill, self.sharp)

    def spelled(self, forms: Mapping[str, str]) -> str:
        """`forms` has a %-format for each verb. One long format is far quicker than many short."""
        form = "".join([forms[verb] for verb, _ in self.segments])
        return form % tuple(
            [n + NUDGE for _, points in self.segments for point in points for n in point]
        )


def _moved(segments: Iterable[Segment], matrix: Matrix) -> tuple[Segment, ...]:
    """`Matrix.apply` is written out here, since a page has some ten thousand points."""
    a, b, c, d, e, f = map(float, matrix)
    moved: list[Segment] = []
    for verb, points in segments:
        if verb == "C":
            (x, y), (u, v), (p, q) = points
            points = (
                (a * x + c * y + e, b * x + d * y + f),
                (a * u + c * v + e, b * u + d * v + f),
                (a * p + c * q + e, b * p + d * q + f),
            )
        elif points:
            ((x, y),) = points
            points = ((a * x + c * y + e, b * x + d * y + f),)
        moved.append((verb, points))
    return tuple(moved)


def line(start: Point, end: Point, pen: Pen) -> Path:
    return Path((("M", (start,)), ("L", (end,))), pen)


def lines(pairs: Iterable[tuple[Point, Point]], pen: Pen) -> Path:
    return Path(tuple([step for a, b in pairs for step in (("M", (a,)), ("L", (b,)))]), pen)


def polyline(points: Sequence[Point], pen: Pen | None = None) -> Path:
    return Path((("M", (points[0],)), *[("L", (point,)) for point in points[1:]]), pen)


def polygon(points: Sequence[Point], pen: Pen | None = None, fill: str | None = None) -> Path:
    return Path((*polyline(points).segments, ("Z", ())), pen, fill)


def rect(box: Box, pen: Pen | None = None, fill: str | None = None, radius: float = 0) -> Path:
    if not radius:
        a, b, c, d = box.corners
        return Path(
            (("M", (a,)), ("L", (b,)), ("L", (c,)), ("L", (d,)), ("Z", ())), pen, fill, True
        )
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    near = radius * (1 - _KAPPA)
    segments = (
        ("M", ((x, y + radius),)),
        ("C", ((x, y + near), (x + near, y), (x + radius, y))),
        ("L", ((right - radius, y),)),
        ("C", ((right - near, y), (right, y + near), (right, y + radius))),
        ("L", ((right, bottom - radius),)),
        ("C", ((right, bottom - near), (right - near, bottom), (right - radius, bottom))),
        ("L", ((x + radius, bottom),)),
        ("C", ((x + near, bottom), (x, bottom - near), (x, bottom - radius))),
        ("Z", ()),
    )
    return Path(segments, pen, fill)


def circle(center: Point, radius: float, pen: Pen | None = None, fill: str | None = None) -> Path:
    return rect(Box.around(center, 2 * radius), pen, fill, radius)


def sketch(box: Box, outline: str, pen: Pen | None = None, fill: str | None = None) -> Path:
    """SVG path data (absolute M L H V Q C Z) on a 100 × 100 square, stretched over the box."""
    placing = Matrix(box.width / 100, 0, 0, box.height / 100, box.x, box.y)
    return Path(_moved(parse_outline(outline), placing), pen, fill)


@lru_cache(maxsize=1024)
def parse_outline(outline: str) -> tuple[Segment, ...]:
    segments: list[Segment] = []
    here = start = (0.0, 0.0)
    for verb, figures in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        values = [float(figure) for figure in re.findall(r"-?\d*\.?\d+", figures)]
        if verb not in "MLHVQCZ":
            raise ValueError(f"path data may use M L H V Q C Z only, not {verb}")
        if verb == "Z":
            segments.append(("Z", ()))
            here = start
            continue
        if verb in "HV":
            values = [values[0], here[1]] if verb == "H" else [here[0], values[0]]
        points: list[Point] = list(zip(values[::2], values[1::2], strict=True))
        step = {"Q": 2, "C": 3}.get(verb, 1)
        for index in range(0, len(points), step):
            part = tuple(points[index : index + step])
            if verb == "Q":
                part = (_two_thirds(here, part[0]), _two_thirds(part[1], part[0]), part[1])
            moves = verb == "M" and not index
            segments.append(("M" if moves else "C" if step > 1 else "L", part))
            here = part[-1]
            start = here if moves else start
    return tuple(segments)


def _two_thirds(start: Point, end: Point) -> Point:
    return (start[0] + 2 * end[0]) / 3, (start[1] + 2 * end[1]) / 3
