"""Our own terrain and scoring icons."""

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
from ..kit.drawings import Stock, drawing, left_out
from ..style import FAINT, FINE, HAIR, MEDIUM, Style

Icon = Callable[[Box, Style], Node]
_RUINS_TONE = "#b09a6c"


def _outline(box: Box) -> float:
    return (MEDIUM if box.width > 9 else FINE if box.width > 3.4 else HAIR).width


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
    stock: dict[str, Stock] = {"coin": lambda place, _: coin(place, style)}
    return drawing(box, "cartographers/mountain", style, unit=_outline(box), stock=stock)


def ruins(box: Box, style: Style) -> Node:
    """Faint, since players draw over it."""
    faded = {} if style.colored else {_RUINS_TONE: FAINT}
    stock = {} if box.width > 8 else {"detail": left_out}
    return drawing(box, "cartographers/ruins", style, colors=faded, stock=stock)


def wasteland(box: Box, style: Style) -> Node:
    patch = box.inset(box.width * 0.1)
    return Group(
        rect(patch, fill=style.wash("sand")), hatch(rect(patch), HAIR, 0.9), rect(patch, FINE)
    )


def _drawn(name: str) -> Icon:
    return lambda box, style: drawing(box, f"cartographers/{name}", style, unit=_outline(box))


forest = _drawn("forest")
village = _drawn("village")
farm = _drawn("farm")
water = _drawn("water")
monster = _drawn("monster")
hourglass = _drawn("hourglass")
hero = _drawn("hero")
destroyed = _drawn("destroyed")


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


peak = _drawn("peak")
"""A mountain for a space too small to show its coin."""
DRAWN: dict[str, Icon] = {
    "forest": forest,
    "village": village,
    "farm": farm,
    "water": water,
    "monster": monster,
}
TERRAINS = DRAWN | {"mountain": mountain, "ruins": ruins, "wasteland": wasteland}
OF_HEROES = {"hero": hero, "destroyed": destroyed}
MARKS = DRAWN | OF_HEROES
"""All that a player may draw."""
HUES = {
    "forest": "green",
    "village": "red",
    "farm": "gold",
    "water": "blue",
    "monster": "purple",
    "hero": "orange",
    "destroyed": "grey",
}


def in_text(style: Style) -> dict[str, Callable[[Box], Node]]:
    """What a designer's text may name in braces."""
    named = TERRAINS | {"mountain": peak, "coin": coin, "time": hourglass}
    drawn = {name: partial(icon, style=style) for name, icon in named.items()}
    return {**drawn, "star": partial(star, color=BLACK)}
