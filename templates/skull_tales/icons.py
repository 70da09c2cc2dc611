"""Our own icons, on a 100 × 100 square, and the tiles, tokens and dice that bear them."""

from ...render import BLACK, WHITE, Box, Group, Node, bold, circle, rect, sketch
from ...rules.skull_tales.tiles import TERRAIN_OF
from ..style import FINE, HAIR, MEDIUM, Style

# Each terrain's hue, its filled outline and its details.
_TERRAINS = {
    "island": (
        "sand",
        "M12 84 Q50 56 88 84 Z M54 28 Q36 8 18 30 Q36 20 54 28 Z M54 28 Q70 6 88 28 Q70 20 54 28 Z "
        "M54 28 Q32 28 28 52 Q38 36 54 28 Z M54 28 Q76 30 78 52 Q68 36 54 28 Z",
        "M46 70 Q46 46 54 28 Q52 48 53 70 "
        "M4 93 Q15 87 27 93 Q38 99 50 93 Q62 87 73 93 Q85 99 96 93",
    ),
    "cave": (
        "stone",
        "M4 88 L12 50 L26 38 L34 18 L58 12 L74 30 L86 42 L96 88 H74 L70 56 L64 48 L60 62 L54 42 "
        "L47 58 L42 44 L32 54 L26 88 Z",
        "M26 88 H74 M34 18 L40 30 M74 30 L66 36 M12 50 L20 58 M86 42 L80 56",
    ),
    "temple": (
        "gold",
        "M4 88 V72 H15 V56 H26 V40 H37 V16 H63 V40 H74 V56 H85 V72 H96 V88 Z",
        "M33 16 H67 M46 40 V27 H54 V40 M37 40 H63 M43 40 L38 88 M57 40 L62 88 M42 52 H58 "
        "M41 64 H59 M39 76 H61 M15 72 H39 M61 72 H85 M26 56 H41 M59 56 H74",
    ),
    "village": (
        "red",
        "M10 88 V46 H4 L32 16 L60 46 H54 V88 Z M54 88 V56 H60 V46 H86 L97 62 H91 V88 Z",
        "M25 88 V64 H39 V88 M10 46 H54 M54 62 H91 M67 70 H78 V79 H67 Z M28 33 H36 V40 H28 Z",
    ),
    "special": (
        "blue",
        "M46 26 H54 V80 Q72 78 79 63 L72 62 L88 48 L92 69 L86 66 Q76 88 50 95 Q24 88 14 66 L8 69 "
        "L12 48 L28 62 L21 63 Q28 78 46 80 Z M30 33 H70 V40 H30 Z",
        "M50 26 C37 26 37 7 50 7 C63 7 63 26 50 26",
    ),
    "feat": (
        "orange",
        "M50 4 Q54 26 70 40 Q72 32 76 28 Q92 56 80 76 Q70 93 50 93 Q30 93 20 76 Q10 56 28 36 "
        "Q28 46 34 50 Q32 24 50 4 Z",
        "M50 93 Q30 80 44 62 Q48 58 50 50 Q54 62 60 68 Q68 84 50 93",
    ),
    "swamp": (
        "green",
        "M45 14 Q50 4 55 14 V40 Q50 48 45 40 Z M20 34 Q23 24 29 32 L34 54 Q31 63 25 56 Z "
        "M72 28 Q79 20 81 30 L76 52 Q70 59 67 50 Z",
        "M50 44 V84 M30 59 L38 84 M71 55 L63 84 M28 84 Q20 68 8 64 M72 84 Q82 68 94 66 "
        "M10 84 H90 M24 93 H46 M56 93 H78",
    ),
    "mountain": (
        "grey",
        "M3 88 L38 14 L58 56 L70 38 L97 88 Z",
        "M26 40 L33 47 L39 38 L45 47 L50 39 M58 56 L70 88 M62 50 L70 56 L77 51",
    ),
}
# Each hazard tile has a picture of its own, in place of its family's.
_HAZARDS = {
    "g1": (
        "M4 56 Q50 84 96 56 V66 Q50 94 4 66 Z",
        "M4 90 V16 M96 90 V16 M4 22 Q50 62 96 22 M22 35 V75 M41 41 V80 M59 41 V80 M78 35 V75",
    ),
    "g2": (
        "M4 70 C4 44 96 44 96 70 C96 98 4 98 4 70 Z",
        "M20 70 C20 56 80 56 80 70 C80 86 30 86 34 72 C38 66 62 66 62 73 M50 68 V32 M50 36 L36 22 "
        "M50 32 L44 12 M50 32 L54 10 M50 34 L64 16",
    ),
    "g3": (
        "M12 54 Q2 36 22 32 Q26 10 48 16 Q66 6 74 28 Q98 28 88 54 Z",
        "M4 66 H60 M70 66 H96 M14 78 H34 M44 78 H88 M6 90 H70",
    ),
    "g4": (
        "M8 94 L36 70 H64 L92 94 Z",
        "M50 70 V6 M45 70 Q44 16 22 14 Q10 16 8 34 M55 70 Q56 16 78 14 Q90 16 92 34 "
        "M40 66 Q34 38 20 50 M60 66 Q66 38 80 50",
    ),
    "g6": (
        "M3 26 H22 V80 H78 V26 H97 V94 H3 Z",
        "M34 30 L66 70 M66 30 L34 70 M55 68 L66 59 M45 68 L34 59",
    ),
    "g7": (
        "M4 16 H48 Q68 16 68 40 V78 H36 V46 Q36 36 26 36 H4 Z",
        "M10 26 H36 Q47 26 47 44 V70 M57 36 V72 M6 88 Q17 78 28 88 Q39 98 50 88 Q61 78 72 88 "
        "Q83 98 94 88",
    ),
}
_ABILITIES = {
    "spectral": (
        "M16 94 V42 C16 -6 84 -6 84 42 V94 L72 82 L61 94 L50 82 L39 94 L28 82 Z",
        "M38 34 V46 M62 34 V46 M44 62 Q50 52 56 62 Q50 70 44 62",
    ),
    "antagonist": (
        "M10 14 Q50 26 90 14 Q96 76 50 96 Q4 76 10 14 Z",
        "M24 36 L42 48 H26 Z M76 36 L58 48 H74 Z M34 74 Q50 60 66 74",
    ),
    "large": (
        "M50 14 C98 14 98 86 50 86 C2 86 2 14 50 14 Z",
        "M4 4 H96 V96 H4 Z M50 4 V96 M4 50 H96",
    ),
    "frenzied": (
        "M50 4 C111 4 111 96 50 96 C-11 96 -11 4 50 4 Z",
        "M50 50 Q60 44 62 54 Q60 68 44 64 Q28 56 36 38 Q50 22 68 34 Q84 52 70 72",
    ),
}
_SKULL = "M50 6 Q88 6 88 44 Q88 62 72 68 V90 H28 V68 Q12 62 12 44 Q12 6 50 6 Z"
_SOCKETS = (
    "M24 44 Q24 33 34 34 Q45 35 43 46 Q41 56 32 55 Q24 54 24 44 Z "
    "M76 44 Q76 33 66 34 Q55 35 57 46 Q59 56 68 55 Q76 54 76 44 Z M50 54 L56 67 H44 Z"
)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which of a die's nine places, in reading order, each face fills."""


def ability(box: Box, name: str, style: Style) -> Node:
    return _outlined(box, style.wash("purple"), *_ABILITIES[name])


def _outlined(box: Box, fill: str, outline: str, details: str) -> Node:
    return Group(sketch(box, outline, FINE, fill), sketch(box, details, FINE))


def tile(box: Box, name: str, style: Style) -> Node:
    """Tiles are square, and tokens round."""
    side = box.width
    hue, *usual = _TERRAINS[TERRAIN_OF[name]]
    outline, details = _HAZARDS.get(name, usual)
    return Group(
        rect(box, MEDIUM, style.wash("paper")),
        rect(box.inset(side * 0.045), HAIR),
        _outlined(Box.around(box.at(0.5, 0.385), side * 0.54), style.wash(hue), outline, details),
        style.centered(name, box.at(0.5, 0.8), bold(max(6, side * 0.62))),
    )


def token(box: Box, name: str, style: Style) -> Node:
    """Without a name, it lies face down."""
    radius = min(box.size) / 2
    hue = _TERRAINS[TERRAIN_OF[name]][0] if name else "paper"
    return Group(
        circle(box.center, radius, MEDIUM, style.wash(hue)),
        circle(box.center, radius * 0.84, HAIR) if radius > 2.9 else None,
        style.centered(name or "?", box.center, bold(max(6, radius * 2.25))),
    )


def die(box: Box, face: int) -> Node:
    pips = ((0.27 + int(n) % 3 * 0.23, 0.27 + int(n) // 3 * 0.23) for n in _PIPS[face])
    dots = (circle(box.at(*pip), box.width * 0.085, fill=BLACK) for pip in pips)
    return Group(rect(box, FINE, WHITE, box.width * 0.18), *dots)


def skull(box: Box) -> Node:
    return Group(
        sketch(box, _SKULL, FINE, WHITE),
        sketch(box, _SOCKETS, fill=BLACK),
        sketch(box, "M39 90 V77 M50 90 V77 M61 90 V77", HAIR),
    )


def flag(box: Box) -> Node:
    cloth = "M16 8 Q34 0 54 8 Q74 16 96 8 V62 Q74 70 54 62 Q34 54 16 62 Z"
    return Group(
        sketch(box, cloth, FINE, BLACK),
        sketch(box, "M16 2 V100", MEDIUM),
        sketch(box, "M40 22 L72 50 M72 23 L40 47", MEDIUM._replace(color=WHITE)),
    )


def harder(box: Box, style: Style) -> Node:
    arrow = "M50 6 L92 54 H67 V94 H33 V54 H8 Z"
    return sketch(box, arrow, MEDIUM, style.wash("red"))


def event(box: Box, style: Style) -> Node:
    star = "M50 2 L61 39 L98 50 L61 61 L50 98 L39 61 L2 50 L39 39 Z"
    return sketch(box, star, MEDIUM, style.wash("gold"))
