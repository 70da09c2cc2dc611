"""Our own emblems and type icons."""

from collections.abc import Callable
from functools import partial

from ...render import BLACK, WHITE, Box, Node, serif_bold
from ...rules.adania.cards import ICON_NAMES, Faction
from ..kit.drawings import drawing
from ..kit.reuse import movable
from ..style import FINE, MEDIUM, Style
from .palette import Palette

SHIELD = "M8 10 Q30 12 50 2 Q70 12 92 10 V48 Q92 82 50 99 Q8 82 8 48 Z"
DART = "M2 10 H66 L99 50 L66 90 H2 L17 50 Z"
HEART = "M50 94 C20 70 3 52 3 33 C3 6 40 2 50 28 C60 2 97 6 97 33 C97 52 80 70 50 94 Z"


@movable
def _solid(box: Box, name: str, dark: str, light: str) -> Node:
    return drawing(box, f"adania/{name}", colors={BLACK: dark, WHITE: light})


def emblem(box: Box, faction: Faction, dark: str, light: str, style: Style) -> Node:
    """A faction without an emblem bears its initial."""
    if faction.emblem:
        return _solid(box, f"emblems/{faction.emblem}", dark, light)
    name = faction.name.upper().removeprefix("THE ")
    initial = next((letter for letter in name if letter.isalnum()), "?")
    return style.centered(initial, box.center, serif_bold(max(6, box.height * 2.9), dark))


def type_icon(box: Box, card_type: str, dark: str, light: str) -> Node:
    return _solid(box, f"icons/{card_type}", dark, light)


def text_icons(dark: str) -> dict[str, Callable[[Box], Node]]:
    """What a card's text may show in its line."""
    return {n: partial(_solid, name=f"icons/{n}", dark=dark, light=WHITE) for n in ICON_NAMES}


def sword(box: Box, colors: Palette) -> Node:
    """Upright, with its point at the top."""
    outline = MEDIUM if box.width > 20 else FINE
    return drawing(box, "adania/sword", colors=colors.for_drawings, unit=outline.width)
