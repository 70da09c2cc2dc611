"""A ship standing in to a coast, in the manner of a copper engraving: all shading is line."""

import math
from collections.abc import Iterator, Sequence

from ...render import (
    BLACK,
    WHITE,
    Box,
    Group,
    Matrix,
    Node,
    Path,
    Pen,
    Point,
    circle,
    hatch,
    lines,
    polygon,
    polyline,
    rect,
)
from ...render.geometry import toward
from ...render.paths import parse_outline
from ..kit.reuse import stamped
from ..style import FINE, HAIR, MEDIUM, Style
from . import icons
from .coasts import COASTS, Coast

_PLATE = Box(0, 0, 160, 120)
_HORIZON = 76
_SUN = (96, 50)
_BURIN = Pen(0.09)
_CLOUDS = (
    "M-2 24 Q0 15 8 17 Q10 8 19 11 Q25 4 32 12 Q40 10 41 18 Q50 17 52 24 Q26 27 -2 24 Z",
    "M100 20 Q103 13 110 15 Q113 6 122 9 Q128 2 136 9 Q145 6 147 14 Q157 11 162 20 H100 Z",
)
_CURLS = (
    "M8 17 Q13 17 15 21 M32 12 Q28 14 28 18 M41 18 Q37 18 35 22 M110 15 Q115 15 117 19 "
    "M136 9 Q132 11 132 15 M147 14 Q143 14 141 18"
)
_GULLS = "M84 22 Q86 19.5 88 22.5 Q90 19.5 92.5 21.5 M76 29 Q77.5 27 79 29.4 Q80.5 27 82.5 28.6"
_HULL = (
    "M10 72 L23 73 L24 78 L33 79 L34 83 Q52 86 66 82 L67 78 L77 77 L78 81 L84 80 Q78 86 74 99 "
    "Q46 104 18 99 Q12 88 10 72 Z"
)
_WALES = "M11.5 80 Q20 84 34 86 Q56 89 79 84.5 M14 91 Q46 98 76.5 91.5 M15 93 Q46 100 76 93.5"
_MASTS = ((26, 79, 33, 0.72), (46, 85, 14, 1.0), (65, 82, 23, 0.84))
"""Each one's place, foot, top and breadth of sail."""


def _path(outline: str, pen: Pen | None = None, fill: str | None = None) -> Path:
    return Path(parse_outline(outline), pen, fill)


def _scatter(number: int) -> float:
    """From 0 to 1, with no pattern that the eye finds."""
    return number * number * 0.3819660113 % 1


def seascape(window: Box, terrain: Sequence[str], style: Style) -> Node:
    coast = next((name for name in terrain if name in COASTS), "island")
    scale = window.width / _PLATE.width
    return Group(_plate(coast, style), transform=Matrix(scale, 0, 0, scale, window.x, window.y))


@stamped
def _plate(coast: str, style: Style) -> Node:
    scenery = (_sky(style), _sea(style), _coast(COASTS[coast], style))
    return Group(*scenery, _ship(style), *_swell(style))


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
    clouds = [_path(outline, FINE, WHITE) for outline in _CLOUDS]
    return Group(
        rect(_PLATE._replace(height=_HORIZON), fill=style.wash("paper")),
        lines(ruled, _BURIN),
        lines(rays, HAIR),
        circle(_SUN, 9, FINE, style.wash("gold")),
        circle(_SUN, 8.2, _BURIN),
        *clouds,
        _path(_CURLS, HAIR),
        _path(_GULLS, MEDIUM),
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
        ripples.append(_path(" ".join(outline), Pen(0.09 + 0.11 * nearness)))
    water = Box(0, _HORIZON, 160, 120 - _HORIZON)
    return Group(rect(water, HAIR, style.wash("sea")), *ripples)


def _coast(coast: Coast, style: Style) -> Node:
    parts: list[Node] = []
    for hue, outline, shadow, details in coast:
        parts.append(_path(outline, FINE, style.wash(hue) if hue else BLACK))
        parts += [hatch(_path(shadow), HAIR, 0.6, -62)] if shadow else []
        parts += [_path(details, FINE)] if details else []
    return Group(*parts)


def _ship(style: Style) -> Node:
    hull = _path(_HULL, MEDIUM, style.wash("sand"))
    ports = (Box(24 + 7 * n, 88.6 + 1.7 * math.sin(n * 0.5), 2.4, 2.2) for n in range(7))
    windows = (Box(13 + 3 * n, 75 + 0.3 * n, 1.7, 2.6) for n in range(3))
    stays = [((26, 35), (46, 26)), ((46, 16), (65, 25)), ((65, 25), (97, 69)), ((26, 35), (10, 72))]
    jib = _path("M67 34 Q84 50 94 69 Q84 66 76 71 Q77 52 67 34 Z", FINE, WHITE)
    return Group(
        lines(stays, HAIR),
        _path("M76 81 L98 68.5", Pen(0.6)),
        jib,
        hatch(_path("M67 34 Q81 52 81 68.4 Q78 69 76 71 Q77 52 67 34 Z"), _BURIN, 0.6, 70),
        *(node for mast in _MASTS for node in _mast(*mast)),
        icons.flag(Box(44.1, 5, 12, 10)),
        _path("M26 33 Q31 31 37 34 Q31 34 26 36 Z M65 23 Q70 21 77 24 Q70 24 65 26 Z", fill=BLACK),
        hull,
        hatch(hull, _BURIN, 0.9, 3),
        hatch(_path("M15 93 Q46 100 76 93.5 L74 99 Q46 104 18 99 Z"), HAIR, 0.5, 55),
        _path(_WALES, MEDIUM),
        *(rect(box, fill=BLACK) for box in (*ports, *windows)),
        _path("M10 72 L8 68 M6.6 68 H9.4 V64.6 L8 63 L6.6 64.6 Z", FINE, style.wash("gold")),
    )


def _mast(x: float, foot: float, top: float, breadth: float) -> Iterator[Node]:
    height = foot - top
    masthead = (x, top + height * 0.45)
    yield lines([(masthead, (x - 2 - 1.6 * n, foot + 1)) for n in range(5)], HAIR)
    yield lines([((x, foot + 2), (x, top))], Pen(0.6))
    for start, end, half in ((0.56, 0.86, 12.5), (0.29, 0.53, 10), (0.09, 0.26, 7)):
        yield _sail(x, top + height * start, top + height * end, half * breadth)


def _sail(x: float, head: float, foot: float, half: float) -> Node:
    """It bellies to the right, so its left side is in shade."""
    belly = (foot - head) * 0.3

    def seam(across: float) -> list[Point]:
        """From the yard down, at a place from -1 to 1 across the cloth."""
        lift = (1 - across**2) * belly * 0.55
        return [
            (
                x + across * half * (0.84 + 0.16 * down) + belly * down * (2.6 - 2.1 * down),
                head + across * 0.8 + (foot - lift - head) * down,
            )
            for down in (n / 10 for n in range(11))
        ]

    hem = [seam(n / 5)[-1] for n in range(-4, 5)]
    shading = (seam(-1 + 1.9 * (n / 15) ** 2.2) for n in range(1, 16))
    return Group(
        polygon([*seam(-1), *hem, *reversed(seam(1))], FINE, WHITE),
        *(polyline(points, _BURIN) for points in shading),
        lines([((x - half, head - 0.95), (x + half, head + 0.95))], Pen(0.5)),
    )


def _swell(style: Style) -> Iterator[Node]:
    """Rows of breaking waves, the first of which hides the keel."""
    for row, (y, width, start, count) in enumerate(
        ((101, 11, 9, 7), (109, 17, -8, 5), (117, 21, -14, 9))
    ):
        for x in (start + n * width for n in range(count)):
            crest = Matrix(width / 100, 0, 0, width / 100, x, y - _scatter(int(x) + row))
            wave = "M-8 22 Q28 18 44 -14 Q58 -36 80 -24 Q62 -20 68 -2 Q78 20 112 22"
            grain = "M12 22 Q40 14 52 -14 M30 22 Q50 12 57 -8 M48 22 Q58 14 62 2"
            yield _path(wave, Pen(0.26), style.wash("blue")).transformed(crest)
            yield _path(grain, HAIR).transformed(crest)
