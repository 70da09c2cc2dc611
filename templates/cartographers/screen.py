"""A map's spaces one by one, for a screen to paint with."""

from ...render import Box, Group, Node, Size, hatch, rect
from ...rules.cartographers.drawn_map import TERRAIN_NAMES
from ..style import HAIR, Style
from . import icons

TILE = Size(12, 12)
_PRINTED = {"M": icons.mountain, "R": icons.ruins}
_DRAWN = {mark: (icons.MARKS[name], icons.HUES[name]) for mark, name in TERRAIN_NAMES.items()}
SYMBOLS = (*_PRINTED, "W", *_DRAWN)


def tile(symbol: str, style: Style) -> Node:
    box = TILE.box()
    if symbol in _PRINTED:
        return _PRINTED[symbol](box, style)
    if symbol not in _DRAWN:
        return Group(rect(box, fill=style.wash("sand")), hatch(rect(box), HAIR, 1.2))
    icon, hue = _DRAWN[symbol]
    return Group(rect(box, fill=style.wash(hue)), icon(Box.around(box.center, 9.2), style))
