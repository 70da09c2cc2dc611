"""A ship standing in to a coast, in the manner of a copper engraving: all shading is line."""

import math
from collections.abc import Sequence

from ....render import Box, Group, Matrix, Node, Path, Pen, Point, circle, lines, rect
from ....render.geometry import toward
from ....render.paths import parse_outline
from ...kit.drawings import drawing
from ...kit.reuse import stamped
from ...style import FINE, HAIR, Style

_PLATE = Box(0, 0, 160, 120)
_HORIZON = 76
_SUN = (96, 50)
_BURIN = Pen(0.09)
_COASTS = ("island", "mountain", "cave", "temple", "village", "swamp")


def _scatter(number: int) -> float:
    """From 0 to 1, with no pattern that the eye finds."""
    return number * number * 0.3819660113 % 1


def seascape(window: Box, terrain: Sequence[str], style: Style) -> Node:
    coast = next((name for name in terrain if name in _COASTS), "island")
    scale = window.width / _PLATE.width
    return Group(_plate(coast, style), transform=Matrix(scale, 0, 0, scale, window.x, window.y))


@stamped
def _plate(coast: str, style: Style) -> Node:
    clouds, land, ship = (
        drawing(_PLATE, f"skull_tales/seascape/{name}", style) for name in ("clouds", coast, "ship")
    )
    return Group(_sky(style), clouds, _sea(style), land, ship)


def _sky(style: Style) -> Node:
    levels = [_HORIZON * (n / 46) ** 1.35 for n in range(46)]
    rays = [
        (toward(_SUN, turn, 10.5), toward(_SUN, turn, 15 + turn % 12)) for turn in range(0, 360, 6)
    ]
    ruled: list[tuple[Point, Point]] = []
    for number, y in enumerate(levels):
        # The ruling stops short of the sun, raggedly, and leaves it a glow.
        glow = math.sqrt(max(0, 25**2 - (y - _SUN[1]) ** 2))
        gap = glow + 5 * _scatter(number)
        spans = ((0, _SUN[0] - gap), (_SUN[0] + gap, 160)) if glow else ((0, 160),)
        ruled += [((left, y), (right, y)) for left, right in spans]
    return Group(
        rect(_PLATE._replace(height=_HORIZON), fill=style.wash("paper")),
        lines(ruled, _BURIN),
        lines(rays, HAIR),
        circle(_SUN, 9, FINE, style.wash("gold")),
        circle(_SUN, 8.2, _BURIN),
    )


def _sea(style: Style) -> Node:
    """The ripples grow toward the viewer, and part where the sun lies on the water."""
    ripples: list[Node] = []
    for row in range(1, 27):
        nearness = row / 26
        y, length = _HORIZON + 44 * nearness**1.6, 3 + 9 * nearness
        outline: list[str] = []
        for step in range(-1, int(160 / length) + 1):
            x = (step + _scatter(row)) * length
            if (
                abs(x + length / 2 - _SUN[0])
                > (4 + 12 * nearness) * _scatter(row * 31 + step) * 1.4
            ):
                dip = f"{x + length / 2:.2f} {y + 2 * nearness:.2f}"
                outline.append(f"M{x:.2f} {y:.2f} Q{dip} {x + length:.2f} {y:.2f}")
        ripples.append(Path(parse_outline(" ".join(outline)), Pen(0.09 + 0.11 * nearness)))
    water = Box(0, _HORIZON, 160, 120 - _HORIZON)
    return Group(rect(water, HAIR, style.wash("sea")), *ripples)
