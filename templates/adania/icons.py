"""Our own emblems and type icons, each drawn on a 100 × 100 square."""

from collections.abc import Callable
from functools import partial

from ...render import WHITE, Box, Group, Node, Pen, serif_bold, sketch
from ...rules.adania.cards import Faction
from ..style import FINE, HAIR, MEDIUM, Style
from .palette import Palette

SHIELD = "M8 10 Q30 12 50 2 Q70 12 92 10 V48 Q92 82 50 99 Q8 82 8 48 Z"
DART = "M2 10 H66 L99 50 L66 90 H2 L17 50 Z"
HEART = "M50 94 C20 70 3 52 3 33 C3 6 40 2 50 28 C60 2 97 6 97 33 C97 52 80 70 50 94 Z"


def _dot(x: float, y: float, radius: float) -> str:
    near = radius * 4 / 3
    return (
        f"M{x - radius} {y} C{x - radius} {y - near} {x + radius} {y - near} {x + radius} {y} "
        f"C{x + radius} {y + near} {x - radius} {y + near} {x - radius} {y} Z "
    )


# A solid shape, then the lines and the spots that are left light within it.
_EMBLEMS = {
    "crown": (
        "M18 80 L9 32 L32 52 L50 20 L68 52 L91 32 L82 80 Z"
        + _dot(9, 28, 6) + _dot(50, 15, 6.5) + _dot(91, 28, 6),
        "M17 69 H83",
        "M50 43 L56 53 L50 63 L44 53 Z",
    ),
    "leaf": (
        "M50 2 Q60 18 72 30 Q88 50 74 68 Q66 78 53 81 V98 H47 V81 Q34 78 26 68 Q12 50 28 30 "
        "Q40 18 50 2 Z",
        "M50 20 V80 M50 42 L37 31 M50 42 L63 31 M50 57 L30 43 M50 57 L70 43 M50 71 L31 59 "
        "M50 71 L69 59",
        "",
    ),
    "axe": (
        "M46 12 L50 2 L54 12 V30 Q70 28 78 10 Q108 40 78 70 Q70 52 54 50 V97 H46 V50 "
        "Q30 52 22 70 Q-8 40 22 10 Q30 28 46 30 Z",
        "M79 22 Q92 40 79 58 M21 22 Q8 40 21 58 M45 30 V50 M55 30 V50",
        "",
    ),
    "toadstool": (
        "M5 56 C6 -4 94 -4 95 56 Q50 64 5 56 Z M40 64 H60 Q60 78 67 89 Q50 96 33 89 Q40 78 40 64 Z",
        "",
        _dot(50, 26, 7.5) + _dot(27, 42, 6.5) + _dot(72, 41, 7) + _dot(49, 48, 4),
    ),
    "star": (
        "M50 1 L58 31 L77 23 L69 42 L99 50 L69 58 L77 77 L58 69 L50 99 L42 69 L23 77 L31 58 L1 50 "
        "L31 42 L23 23 L42 31 Z",
        "",
        _dot(50, 50, 9),
    ),
    "anvil": (
        "M2 30 H30 V24 H94 V38 Q70 42 68 56 Q68 68 84 72 V82 H66 Q56 74 46 82 H28 V72 "
        "Q44 68 44 56 Q44 50 34 49 Q12 46 2 30 Z",
        "M34 33 H94",
        "",
    ),
    "moon": (
        "M60 6 C-10 4 -10 96 60 94 Q80 92 90 76 C30 92 16 22 60 6 Z "
        "M72 24 L76 38 L90 42 L76 46 L72 60 L68 46 L54 42 L68 38 Z",
        "",
        "",
    ),
    "flame": (
        "M48 2 Q74 20 66 46 Q76 42 76 30 Q94 56 80 80 Q70 96 50 96 Q28 96 19 78 Q10 58 28 34 "
        "Q28 46 36 48 Q52 28 48 2 Z",
        "",
        "M50 54 Q70 74 58 86 Q50 91 42 86 Q32 76 50 54 Z",
    ),
    "wave": (
        "M4 82 Q16 74 22 50 Q32 12 64 14 Q90 18 90 44 Q78 30 66 40 Q56 54 68 68 Q80 80 96 82 Z",
        "M24 76 Q33 62 36 48 Q44 26 66 24 M44 76 Q45 66 47 56",
        "",
    ),
    "skull": (
        "M28 72 C-6 52 14 6 50 6 C86 6 106 52 72 72 V90 Q50 96 28 90 Z",
        "M39 80 V94 M50 80 V95 M61 80 V94",
        _dot(34, 47, 10.5) + _dot(66, 47, 10.5) + "M50 58 L56 71 H44 Z",
    ),
}  # fmt: skip
_TYPES = {
    "unit": (
        "M18 90 V46 C18 4 82 4 82 46 V90 L57 80 V58 H72 V45 H28 V58 H43 V80 Z "
        "M44 16 L50 1 L56 16 Z",
        "M50 18 V38",
        "",
    ),
    "spell": (
        "M50 2 Q54 40 92 50 Q54 60 50 98 Q46 60 8 50 Q46 40 50 2 Z"
        + _dot(80, 20, 7) + _dot(20, 80, 7),
        "",
        "",
    ),
    "item": (
        "M36 4 H64 V14 H59 V36 C102 52 88 96 50 96 C12 96 -2 52 41 36 V14 H36 Z",
        "M22 62 Q36 54 50 62 Q64 70 78 62",
        _dot(42, 78, 4.5) + _dot(58, 83, 3),
    ),
}  # fmt: skip


_MARKS = {
    "strength": (SHIELD, "", ""),
    "speed": (DART, "", "M36 28 H50 L68 50 L50 72 H36 L54 50 Z"),
    "life": (HEART, "", ""),
    "damage": (
        "M50 0 L60 28 L86 12 L73 40 L100 50 L73 60 L86 88 L60 72 L50 100 L40 72 L14 88 L27 60 "
        "L0 50 L27 40 L14 12 L40 28 Z",
        "",
        "",
    ),
    "lane": ("M50 0 L78 30 H60 V70 H78 L50 100 L22 70 H40 V30 H22 Z", "", ""),
    "row": ("M0 50 L30 22 V40 H70 V22 L100 50 L70 78 V60 H30 V78 Z", "", ""),
    "card": ("M18 4 H82 V96 H18 Z", "", "M50 26 L68 50 L50 74 L32 50 Z"),
}  # fmt: skip


def _solid(box: Box, parts: tuple[str, str, str], dark: str, light: str) -> Node:
    shape, strokes, spots = parts
    return Group(
        sketch(box, shape, fill=dark),
        sketch(box, strokes, Pen(box.width * 0.04, light)),
        sketch(box, spots, fill=light),
    )


def emblem(box: Box, faction: Faction, dark: str, light: str, style: Style) -> Node:
    """A faction without an emblem bears its initial."""
    if faction.emblem:
        return _solid(box, _EMBLEMS[faction.emblem], dark, light)
    name = faction.name.upper().removeprefix("THE ")
    initial = next((letter for letter in name if letter.isalnum()), "?")
    return style.centered(initial, box.center, serif_bold(max(6, box.height * 2.9), dark))


def type_icon(box: Box, card_type: str, dark: str, light: str) -> Node:
    return _solid(box, _TYPES[card_type], dark, light)


def text_icons(dark: str) -> dict[str, Callable[[Box], Node]]:
    """What a card's text may show in its line."""
    shapes = _MARKS | _TYPES
    return {n: partial(_solid, parts=parts, dark=dark, light=WHITE) for n, parts in shapes.items()}


def sword(box: Box, colors: Palette) -> Node:
    """Upright, with its point at the top."""
    pen = (MEDIUM if box.width > 20 else FINE)._replace(color=colors.shade)
    guard = "M40 81 Q50 84 60 81 L60 84.5 Q50 87 40 84.5 Z"
    return Group(
        sketch(box, "M50 0 L53.5 8 V83 H46.5 V8 Z", pen, colors.paper),
        sketch(box, "M50 7 V82", HAIR._replace(color=colors.shade)),
        sketch(box, "M48.4 85 H51.6 V95 H48.4 Z", pen, colors.shade),
        sketch(box, guard + _dot(50, 97, 3), pen, colors.metal),
    )
