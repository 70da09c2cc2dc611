"""Our own icons, and the tiles, tokens and dice that bear them."""

from ...render import BLACK, WHITE, Box, Group, Node, bold, circle, rect
from ...rules.skull_tales.tiles import TERRAIN_OF
from ..kit.drawings import drawing
from ..style import FINE, HAIR, MEDIUM, Style

_HUES = {
    "island": "sand", "cave": "stone", "temple": "gold", "village": "red", "special": "blue",
    "feat": "orange", "swamp": "green", "mountain": "grey",
}  # fmt: skip
_HAZARDS = ("g1", "g2", "g3", "g4", "g6", "g7")
"""Each has a picture of its own, in place of its family's."""
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which of a die's nine places, in reading order, each face fills."""


def ability(box: Box, name: str, style: Style) -> Node:
    return drawing(box, f"skull_tales/abilities/{name}", style)


def tile(box: Box, name: str, style: Style) -> Node:
    """Tiles are square, and tokens round."""
    side = box.width
    picture = f"skull_tales/terrains/{name if name in _HAZARDS else TERRAIN_OF[name]}"
    return Group(
        rect(box, MEDIUM, style.wash("paper")),
        rect(box.inset(side * 0.045), HAIR),
        drawing(Box.around(box.at(0.5, 0.385), side * 0.54), picture, style),
        style.centered(name, box.at(0.5, 0.8), bold(max(6, side * 0.62))),
    )


def token(box: Box, name: str, style: Style) -> Node:
    """Without a name, it lies face down."""
    radius = min(box.size) / 2
    hue = _HUES[TERRAIN_OF[name]] if name else "paper"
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
    return drawing(box, "skull_tales/skull")


def flag(box: Box) -> Node:
    return drawing(box, "skull_tales/flag")


def harder(box: Box, style: Style) -> Node:
    return drawing(box, "skull_tales/harder", style)


def event(box: Box, style: Style) -> Node:
    return drawing(box, "skull_tales/event", style)
