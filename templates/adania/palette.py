"""A faction's colour as the tints that a card is printed in."""

from typing import NamedTuple

from ...render import BLACK, WHITE
from ..style import Style

_LIGHTEST_SHADE = 0.4
"""White letters stay legible on a colour no lighter than this."""


class Palette(NamedTuple):
    shade: str = BLACK
    """For lines, and for solid shapes."""
    tint: str = WHITE
    wash: str = WHITE
    paper: str = WHITE
    metal: str = WHITE


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def _mixed(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def palette_of(color: str, style: Style) -> Palette:
    if not style.colored:
        return Palette()
    red, green, blue = _channels(color)
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    shade = _mixed(color, BLACK, 1 - _LIGHTEST_SHADE / max(_LIGHTEST_SHADE, lightness))
    tints = (_mixed(color, WHITE, 0.55), _mixed(color, WHITE, 0.84))
    return Palette(shade, *tints, style.wash("paper"), style.wash("gold"))
