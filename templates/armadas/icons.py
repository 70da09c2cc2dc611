"""Our own ships and sea marks, each drawn on a 100 × 100 square."""

from collections.abc import Callable
from typing import NamedTuple

from ...render import WHITE, Box, Group, Node, Pen, circle, hatch, rect, sketch
from ..style import FAINT, FINE, HAIR, MEDIUM, Style

Icon = Callable[[Box, Style], Node]


class _Ship(NamedTuple):
    hue: str
    rigging: str
    sails: str
    seams: str
    hull: str
    planks: str
    solid: str
    """Flags, gun ports and rams, which keep a small ship recognisable."""


def _square_sail(x: float, top: float, bottom: float, half: float) -> str:
    middle, foot = (top + bottom) / 2, half + 1.5
    return (
        f"M{x - half} {top} H{x + half} Q{x + half + 5} {middle} {x + foot} {bottom} "
        f"Q{x} {bottom - 4} {x - foot} {bottom} Q{x - half + 3} {middle} {x - half} {top} Z "
    )


def _ports(y: float, *xs: float) -> str:
    return "".join(f"M{x} {y} H{x + 4.4} V{y + 4.4} H{x} Z " for x in xs)


_SHIPS = {
    "carrier": _Ship(
        "gold",
        "M34 68 V8 M66 68 V14 M86 64 L98 56 M66 16 L96 57 M34 10 L8 60",
        _square_sail(34, 16, 29, 9) + _square_sail(34, 32, 52, 12.5)
        + _square_sail(66, 22, 33, 8) + _square_sail(66, 36, 54, 11),
        "M31 34 Q34 42 31 49 M39 34 Q42 42 39 49 M63 38 Q66 45 63 51 M70 38 Q73 45 70 51",
        "M38 57 H49 V69 H38 Z M49 59 H59 V69 H49 Z M26 60 H36 V69 H26 Z "
        "M6 59 H21 L23 67 Q52 72 78 66 L80 62 H91 Q90 80 77 87 H21 Q8 80 6 59 Z",
        "M38 57 L49 68 M49 57 L38 68 M49 59 L59 68 M59 59 L49 68 M26 64 H36 "
        "M9 70 Q50 80 89 70 M13 78 Q50 86 85 78",
        "M34 7 L45 10 L34 13 Z M66 13 L76 16 L66 19 Z",
    ),
    "runner": _Ship(
        "green",
        "M50 77 L44 4 M82 75 L98 70",
        "M42 12 Q36 44 9 67 Q28 65 47 70 Z M47 12 Q78 34 95 68 Q74 62 54 69 Q57 40 47 12 Z",
        "M42 24 Q39 48 22 65 M43 38 Q42 54 35 66 M52 22 Q66 42 68 64 M56 23 Q74 42 81 64",
        "M10 75 Q50 79 89 73 Q80 84 68 87 H28 Q16 85 10 75 Z",
        "M16 80 Q50 84 83 79",
        "M44 3 Q34 2 24 7 Q35 6 44.5 9 Z",
    ),
    "leviathan": _Ship(
        "blue",
        "M27 52 V14 M52 56 V4 M75 54 V17 M88 52 L99 42 M75 19 L97 44",
        _square_sail(27, 22, 39, 7.5) + _square_sail(52, 12, 25, 8)
        + _square_sail(52, 28, 49, 11.5) + _square_sail(76, 26, 44, 7),
        "M49 30 Q52 38 49 46 M56 30 Q59 38 56 46",
        "M3 42 H18 V48 H30 V55 H74 V50 H92 Q92 76 80 87 H18 Q6 72 3 42 Z",
        "M5 55 H30 M74 55 H91 M9 68.5 H89 M14 80 H85",
        _ports(60, 15, 26, 37, 48, 59, 70, 81) + _ports(72, 20, 31, 42, 53, 64, 75)
        + _ports(47, 8) + "M52 3 L64 6 L52 9 Z M27 13 L36 16 L27 19 Z M75 16 L84 19 L75 22 Z",
    ),
    "breacher": _Ship(
        "red",
        "M43 68 V10 M20 20 H66 M43 12 L76 62",
        _square_sail(43, 21, 58, 20),
        "M33 21 Q37 40 32 56 M43 21 Q48 40 43 56 M53 21 Q58 40 54 56",
        "M9 46 Q1 50 4 64 Q7 84 22 87 H78 V72 Q84 62 81 52 Q76 66 66 68 H24 Q9 66 9 46 Z",
        "M7 72 H78 M26 76 L19 91 M36 76 L29 91 M46 76 L39 91 M56 76 L49 91 M66 76 L59 91",
        "M76 70 L100 79 L76 87 Z M43 9 L56 12.5 L43 16 Z",
    ),
}  # fmt: skip
_ANCHOR = (
    "M47 22 H53 L54 80 Q72 78 79 63 L72 62 L88 48 L91 69 L85 66 Q76 88 50 95 "
    "Q24 88 15 66 L9 69 L12 48 L28 62 L21 63 Q28 78 46 80 Z"
)
_STOCK = "M29 29 H71 V36 H29 Z"
_FLAGS = (
    ("red", "M0 0 H100 L0 100 Z"),
    ("blue", "M38 0 H62 V36 H100 V64 H62 V100 H38 V64 H0 V36 H38 Z"),
    ("gold", "M0 0 H50 V50 H0 Z M50 50 H100 V100 H50 Z"),
    ("green", "M50 8 L90 50 L50 92 L10 50 Z"),
)


def _pen(box: Box) -> Pen:
    return MEDIUM if box.width > 16 else FINE


def _swell(y: float, start: float, end: float, length: float, height: float) -> str:
    crests = range(round((end - start) / length))
    arcs = (
        f"Q{start + length * (n + 0.5)} {y + height} {start + length * (n + 1)} {y}" for n in crests
    )
    return f"M{start} {y} {' '.join(arcs)} "


def warship(box: Box, ship_type: str, style: Style) -> Node:
    ship, pen = _SHIPS[ship_type], _pen(box)
    water = _swell(85, 2, 98, 12, 7)
    return Group(
        sketch(box, ship.rigging, FINE),
        sketch(box, ship.sails, pen, style.wash(ship.hue)),
        sketch(box, ship.seams, HAIR),
        sketch(box, ship.hull, pen, style.wash("sand")),
        sketch(box, water + "V91 H2 Z", fill=style.wash("sea")),
        sketch(box, ship.planks, HAIR),
        sketch(box, ship.solid, fill=style.shade(ship.hue)),
        sketch(box, water, pen._replace(color=style.shade("blue"))),
        sketch(box, _swell(93, 20, 80, 12, 6), HAIR._replace(color=style.shade("blue"))),
    )


def sloop(box: Box, style: Style) -> Node:
    """A ship of none of the four types, for a seat that names none."""
    hull, water = "M12 68 H90 Q84 82 72 87 H28 Q16 82 12 68 Z", _swell(85, 2, 98, 12, 7)
    return Group(
        sketch(box, "M52 68 V10 M52 12 L88 68", FINE),
        sketch(box, "M49 24 L28 16 Q26 42 16 62 H49 Z", _pen(box), WHITE),
        sketch(box, "M56 26 Q72 44 80 63 H57 Q60 44 56 26 Z", _pen(box), WHITE),
        sketch(box, hull, _pen(box), style.wash("sand")),
        sketch(box, water + "V91 H2 Z", fill=style.wash("sea")),
        sketch(box, water, _pen(box)._replace(color=style.shade("blue"))),
    )


def waves(box: Box, style: Style) -> Node:
    """Faint, since tokens and cards go on top."""
    marks = _swell(40, 22, 58, 12, 8) + _swell(54, 40, 88, 12, 8) + _swell(68, 14, 50, 12, 8)
    return sketch(box, marks, Pen(FINE.width, style.shade("sea") if style.colored else FAINT))


def reef(box: Box, style: Style) -> Node:
    rocks = (
        "M8 76 L15 57 L22 53 L28 63 L35 37 L43 31 L48 14 L57 25 L63 50 L69 44 L76 39 L83 58 "
        "L88 62 L93 76 Z"
    )
    shadows = (
        "M48 14 L57 25 L63 50 L68 76 H53 L47 52 L51 38 Z M76 39 L83 58 L88 62 L93 76 H79 L74 57 Z "
        "M22 53 L28 63 L32 76 H23 Z"
    )
    surf = _swell(75, 2, 98, 12, 7)
    return Group(
        sketch(box, rocks, _pen(box), style.wash("stone")),
        hatch(sketch(box, shadows, HAIR), HAIR, max(0.45, box.width / 45), 62),
        sketch(
            box,
            "M48 14 L51 38 L47 52 L53 76 M63 50 L68 76 M76 39 L74 57 L79 76 M28 63 L32 76",
            HAIR,
        ),
        sketch(box, surf + "V81 H2 Z", fill=style.wash("sea")),
        sketch(box, surf + _swell(85, 20, 80, 12, 6), FINE._replace(color=style.shade("blue"))),
    )


def anchor(box: Box, style: Style) -> Node:
    return Group(
        circle(box.at(0.5, 0.14), box.width * 0.085, _pen(box)),
        sketch(box, _ANCHOR, _pen(box), style.wash("stone")),
        sketch(box, _STOCK, _pen(box), style.wash("sand")),
    )


def helm(box: Box, style: Style) -> Node:
    spokes = "M50 4 V96 M4 50 H96 M18 18 L82 82 M82 18 L18 82"
    return Group(
        circle(box.center, box.width * 0.34, FINE, style.wash("sand")),
        circle(box.center, box.width * 0.25, FINE, WHITE),
        sketch(box, spokes, MEDIUM),
        circle(box.center, box.width * 0.09, FINE, style.wash("gold")),
    )


def cards(box: Box, style: Style) -> Node:
    return Group(
        sketch(box, "M8 24 L48 12 L66 76 L26 88 Z", FINE, WHITE),
        sketch(box, "M42 14 H90 V86 H42 Z", FINE, style.wash("gold")),
        sketch(box, "M66 36 V64 M53 50 H79", MEDIUM),
    )


def tide(box: Box, style: Style) -> Node:
    wave = "M4 84 Q20 76 26 50 Q36 14 66 16 Q88 20 88 42 Q76 30 64 40 Q54 54 66 70 Q78 82 96 84 Z"
    return Group(
        sketch(box, wave, FINE, style.wash("blue")),
        sketch(box, "M26 78 Q36 64 39 48 Q46 28 66 26 M44 78 Q47 68 48 56", HAIR),
    )


def cannon(box: Box, style: Style) -> Node:
    barrel = "M14 46 L86 20 L85 16 L92 14 L99 37 L92 39 L91 35 L24 72 Q6 74 6 60 Q6 50 14 46 Z"
    return Group(
        sketch(box, barrel, FINE, style.wash("stone")),
        circle(box.at(0.42, 0.68), box.width * 0.22, MEDIUM, style.wash("sand")),
        sketch(box, "M42 46 V90 M20 68 H64 M27 53 L57 83 M57 53 L27 83", HAIR),
    )


def cutlasses(box: Box, style: Style) -> Node:
    return Group(
        sketch(box, "M24 70 Q58 40 88 6 Q84 44 30 77 Z", FINE, style.wash("stone")),
        sketch(box, "M76 70 Q42 40 12 6 Q16 44 70 77 Z", FINE, style.wash("stone")),
        sketch(box, "M17 63 L37 85 M27 74 L11 90 M83 63 L63 85 M73 74 L89 90", MEDIUM),
    )


def pennant(box: Box, style: Style) -> Node:
    flag = "M22 10 Q42 4 58 14 Q74 22 94 18 L76 36 L92 54 Q72 58 56 50 Q40 42 22 50 Z"
    return Group(sketch(box, flag, fill=style.shade("red")), sketch(box, "M22 6 V94", MEDIUM))


def wreck(box: Box, style: Style) -> Node:
    hull = "M14 76 L58 34 Q74 26 84 14 Q94 46 66 76 Z"
    water = _swell(74, 2, 98, 24, 14)
    return Group(
        sketch(box, "M42 50 L14 18 M12 38 L34 18", MEDIUM),
        sketch(box, hull, FINE, style.wash("sand")),
        sketch(box, "M36 76 L84 30", HAIR),
        sketch(box, water + "V86 H2 Z", fill=WHITE),
        sketch(box, water + _swell(88, 26, 74, 24, 12), FINE._replace(color=style.shade("blue"))),
    )


def hourglass(box: Box, style: Style) -> Node:
    glass = "M27 12 Q27 40 46 50 Q27 60 27 88 H73 Q73 60 54 50 Q73 40 73 12 Z"
    sand = "M35 30 H65 Q60 42 50 48 Q40 42 35 30 Z M30 87 Q50 60 70 87 Z"
    return Group(
        sketch(box, glass, FINE, WHITE),
        sketch(box, sand, fill=style.shade("gold")),
        sketch(box, "M18 5 H82 V13 H18 Z M18 87 H82 V95 H18 Z", FINE, style.wash("sand")),
    )


def bell(box: Box, style: Style) -> Node:
    """The initiative."""
    body = "M12 78 Q28 68 28 44 Q28 16 50 16 Q72 16 72 44 Q72 68 88 78 V83 H12 Z"
    return Group(
        circle(box.at(0.5, 0.1), box.width * 0.07, _pen(box)),
        circle(box.at(0.5, 0.86), box.width * 0.09, fill=style.shade("gold")),
        sketch(box, body, _pen(box), style.wash("gold")),
        sketch(box, "M22 69 H78 M29 36 H71 M38 42 Q38 56 33 64", HAIR),
    )


def heart(box: Box, style: Style) -> Node:
    """Health."""
    shape = "M50 92 C-22 44 20 -12 50 28 C80 -12 122 44 50 92 Z"
    return sketch(box, shape, fill=style.shade("red"))


def bolt(box: Box, style: Style) -> Node:
    """Stress."""
    return sketch(box, "M62 2 L18 56 H45 L36 98 L82 40 H54 Z", fill=style.shade("purple"))


def signal_flag(box: Box, corner: int, style: Style) -> Node:
    """Each corner has a pattern of its own, which ties a seat to its token without colour."""
    hue, pattern = _FLAGS[corner]
    return Group(
        rect(box, fill=style.wash(hue)),
        sketch(box, pattern, fill=style.shade(hue)),
        rect(box, FINE),
    )


def faint_anchor(box: Box, style: Style) -> Node:
    """Marks a starting corner, and is never taken for a ship that is still there."""
    pen = Pen(FINE.width, style.shade("sea") if style.colored else FAINT)
    return Group(
        circle(box.at(0.5, 0.14), box.width * 0.085, pen),
        sketch(box, _ANCHOR, pen),
        sketch(box, _STOCK, pen, style.wash("sea")),
    )


def gambit(box: Box, value: str | None, style: Style) -> Node:
    """Each value has a shape of its own, so that it shows without colour."""
    if value is None:
        return sketch(box, "M30 50 H70", HAIR)
    if value == "green":
        return circle(box.center, box.width * 0.42, FINE, style.wash("green"))
    if value == "yellow":
        return sketch(box, "M50 8 L96 88 H4 Z", FINE, style.wash("gold"))
    return rect(box.inset(box.width * 0.12), FINE, style.shade("purple"))


def open_water(box: Box, style: Style) -> Node:
    """Rows of swell that fill a box of any shape."""
    rows = range(int(box.height / 3) + 1)
    swell = "".join(_swell(row * 3, -3 * (row % 2), box.width + 6, 6, 2.6) for row in rows)
    pen = Pen(HAIR.width, style.shade("sea") if style.colored else FAINT)
    return Group(sketch(Box(box.x, box.y, 100, 100), swell, pen), clip=rect(box))
