"""Our own terrain and scoring icons, each drawn on a 100 × 100 square."""

from collections.abc import Callable
from functools import partial

from ...render import (
    BLACK,
    WHITE,
    Box,
    Group,
    Matrix,
    Node,
    Pen,
    circle,
    hatch,
    polygon,
    rect,
    sketch,
)
from ...render.geometry import toward
from ..style import FAINT, FINE, HAIR, MEDIUM, Style

Icon = Callable[[Box, Style], Node]


def _pens(box: Box) -> tuple[Pen, Pen]:
    """For an outline and for its details."""
    return (MEDIUM if box.width > 9 else FINE if box.width > 3.4 else HAIR), HAIR


def coin(box: Box, style: Style) -> Node:
    """White, since it is still to be earned. Its square hole tells it from a zero."""
    radius, ink = min(box.size) / 2, style.shade("gold")
    fine = HAIR._replace(color=ink)
    return Group(
        circle(box.center, radius, FINE._replace(color=ink), WHITE),
        sketch(
            Box.around(box.center, radius * (0.8 if radius > 2 else 1)),
            "M50 0 L100 50 L50 100 L0 50 Z",
            fine,
        ),
    )


def mountain(box: Box, style: Style) -> Node:
    outline, detail = _pens(box)
    range_ = "M6 86 L21 50 L27 56 L35 37 L39 39 L50 11 L60 33 L64 35 L70 51 L77 43 L94 86"
    shadow = (
        "M50 11 L60 33 L64 35 L70 51 L68 62 L76 86 L58 86 L51 58 L55 46 L48 33 Z "
        "M77 43 L94 86 L84 86 L77 64 L79 57 Z M21 50 L27 56 L32 72 L24 64 Z"
    )
    ridges = "M50 11 L48 33 L55 46 L51 58 L58 86 M70 51 L68 62 L76 86 M27 56 L32 72"
    snow = "M39 39 L43 44 L48 33" if box.width > 9 else "M39 39 L48 33"
    medal = Box.around(box.at(0.5, 0.76), box.width * 0.3)
    return Group(
        sketch(box, range_ + " Z", fill=style.wash("stone")),
        hatch(sketch(box, shadow), detail, max(0.42, box.width / 30), 62),
        sketch(box, f"{ridges} {snow}", detail),
        sketch(box, range_ + " Q72 89 50 86 Q28 89 6 86", outline),
        circle(medal.center, medal.width * 0.62, fill=WHITE),
        coin(medal, style),
    )


def ruins(box: Box, style: Style) -> Node:
    """Faint, since players draw over it."""
    tone = "#b09a6c" if style.colored else FAINT
    outline, detail = Pen(FINE.width, tone), Pen(HAIR.width, tone)
    stones = (
        "M14 80 H86 V86 H14 Z M20 75 H38 V80 H20 Z M43 75 H61 V80 H43 Z M66 75 H82 V80 H66 Z "
        "M23 32 H35 V75 H23 Z M46 32 H58 V75 H46 Z M68 75 V56 L72 59 L75 51 L80 55 V75 Z "
        "M20 27 H38 V32 H20 Z M43 27 H61 V32 H43 Z M16 17 H62 L59 21 L67 23 L65 27 H16 Z"
    )
    flutes = (
        "M27 37 V70 M31 37 V70 M50 37 V70 M54 37 V70 M72 63 V71 M76 61 V71 M39 17 L41 22 L39 27"
    )
    return Group(
        sketch(box, stones, outline, style.wash("paper")),
        sketch(box, flutes, detail) if box.width > 8 else None,
    )


def wasteland(box: Box, style: Style) -> Node:
    patch = box.inset(box.width * 0.1)
    return Group(
        rect(patch, fill=style.wash("sand")), hatch(rect(patch), HAIR, 0.9), rect(patch, FINE)
    )


def _drawn(outline: str, hue: str, details: str = "") -> Icon:
    def draw(box: Box, style: Style) -> Node:
        pen = _pens(box)[0]
        shape = sketch(box, outline, pen, style.wash(hue))
        return Group(shape, sketch(box, details, pen) if details else None)

    return draw


forest = _drawn(
    "M50 8 L68 34 H60 L77 56 H66 L84 78 H16 L34 56 H23 L40 34 H32 Z", "green", "M50 78 V93"
)
village = _drawn("M20 48 V88 H80 V48 H90 L50 12 L10 48 Z", "red", "M42 88 V62 H58 V88 M20 48 H80")
farm = _drawn(
    "M50 6 Q62 20 50 34 Q38 20 50 6 Z M50 54 Q50 34 72 30 Q72 50 50 54 Z "
    "M50 54 Q50 34 28 30 Q28 50 50 54 Z M50 76 Q50 56 74 52 Q74 72 50 76 Z "
    "M50 76 Q50 56 26 52 Q26 72 50 76 Z",
    "gold",
    "M50 34 V94",
)
monster = _drawn(
    "M30 32 Q14 26 14 8 Q24 20 40 23 Q50 20 60 23 Q76 20 86 8 Q86 26 70 32 "
    "Q82 46 78 64 Q72 92 50 92 Q28 92 22 64 Q18 46 30 32 Z",
    "purple",
    "M32 46 L44 54 L34 56 Z M68 46 L56 54 L66 56 Z M35 72 L42 78 L50 71 L58 78 L65 72",
)
hourglass = _drawn(
    "M28 8 Q28 38 47 50 Q28 62 28 92 H72 Q72 62 53 50 Q72 38 72 8 Z", "gold", "M20 8 H80 M20 92 H80"
)


def water(box: Box, style: Style) -> Node:
    waves = " ".join(
        f"M8 {y} Q22 {y - 16} 36 {y} Q50 {y + 16} 64 {y} Q78 {y - 16} 92 {y}" for y in (28, 52, 76)
    )
    return sketch(box, waves, _pens(box)[0]._replace(color=style.shade("blue")))


def star(box: Box, color: str) -> Node:
    reaches = (box.width * (0.2 if n % 2 else 0.5) for n in range(10))
    return polygon([toward(box.center, 36 * n, r) for n, r in enumerate(reaches)], fill=color)


def route(box: Box, corner: str, clockwise: bool) -> Node:
    """A map with a solo ambush's corner, and an arrow along the edge that it sets out on."""
    turns = ("top-left", "top-right", "bottom-right", "bottom-left").index(corner)
    across = Matrix() if clockwise else Matrix(0, 1, 1, 0, box.x - box.y, box.y - box.x)
    return Group(
        rect(box, FINE, WHITE),
        sketch(box, "M0 0 H34 V34 H0 Z M66 5 L92 19 L66 33 Z", fill=BLACK),
        sketch(box, "M34 19 H68", Pen(box.width / 14)),
        transform=across.then(Matrix.turn(90 * turns, box.center)),
    )


peak = _drawn("M6 86 L36 14 L56 56 L68 38 L94 86 Z", "stone", "M36 14 L32 50 L42 86")
"""A mountain for a space too small to show its coin."""
DRAWN: dict[str, Icon] = {
    "forest": forest,
    "village": village,
    "farm": farm,
    "water": water,
    "monster": monster,
}
TERRAINS = DRAWN | {"mountain": mountain, "ruins": ruins, "wasteland": wasteland}


def in_text(style: Style) -> dict[str, Callable[[Box], Node]]:
    """What a designer's text may name in braces."""
    named = TERRAINS | {"mountain": peak, "coin": coin, "time": hourglass}
    drawn = {name: partial(icon, style=style) for name, icon in named.items()}
    return {**drawn, "star": partial(star, color=BLACK)}
