"""Sizes, boxes and transforms, in millimetres."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
INCH = 25.4
POINT = INCH / 72
FILL = math.inf
"""In a split: an equal share of whatever the fixed parts leave."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(center: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return Box(center[0] - width / 2, center[1] - height / 2, width, height)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.width * across, self.y + self.height * down

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def square(self) -> "Box":
        """The largest centred square."""
        return Box.around(self.center, min(self.width, self.height))

    def split_rows(self, *heights: float, gap: float = 0) -> list["Box"]:
        spans = _spans(self.y, self.height, heights, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def split_columns(self, *widths: float, gap: float = 0) -> list["Box"]:
        spans = _spans(self.x, self.width, widths, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.split_rows(*[FILL] * count, gap=gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.split_columns(*[FILL] * count, gap=gap)


def _spans(start: float, length: float, parts: tuple[float, ...], gap: float) -> list[Point]:
    fixed = sum(part for part in parts if part != FILL) + gap * (len(parts) - 1)
    share = max(0, length - fixed) / (parts.count(FILL) or 1)
    spans: list[Point] = []
    for part in parts:
        size = share if part == FILL else part
        spans.append((start, size))
        start += size + gap
    return spans


class Matrix(NamedTuple):
    """An affine transform, in the order that SVG and PDF both use."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @staticmethod
    def move(across: float, down: float) -> "Matrix":
        return Matrix(1, 0, 0, 1, across, down)

    @staticmethod
    def turn(degrees: float, about: Point = (0, 0)) -> "Matrix":
        """Clockwise, as seen on the page."""
        cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
        x, y = about
        return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    def then(self, outer: "Matrix") -> "Matrix":
        linear = outer._replace(e=0, f=0)
        return Matrix(
            *linear.apply((self.a, self.b)),
            *linear.apply((self.c, self.d)),
            *outer.apply((self.e, self.f)),
        )

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


def toward(point: Point, degrees: float, distance: float) -> Point:
    """Degrees run clockwise from north."""
    angle = math.radians(degrees)
    return point[0] + math.sin(angle) * distance, point[1] - math.cos(angle) * distance


NUDGE = 1e-10
"""Added before a number is spelled. Python's versions and processors differ in a float's last
digits, which must not decide whether 198.7065 is rounded up or down."""


def number(value: float, places: int = 3) -> str:
    """The shortest spelling of a coordinate, for both vector formats."""
    text = f"{value + NUDGE:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: tuple[float, ...], places: int = 3) -> str:
    """Each as `number` spells it, with spaces between."""
    return shortened(f"%.{places}f " * len(values) % tuple([n + NUDGE for n in values]), places)[
        :-1
    ]


def shortened(text: str, places: int) -> str:
    """Drops the idle zeros of numbers that all have so many places, and a space after them."""
    for _ in range(places):
        text = text.replace("0 ", " ")
    return text.replace(". ", " ").replace("-0 ", "0 ")
