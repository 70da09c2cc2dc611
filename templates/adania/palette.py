"""A faction's colour as the tints that a card is printed in."""

from typing import NamedTuple

from ...render import BLACK, WHITE
from ..style import Style, mixed

_LIGHTEST_SHADE = 0.4
"""White letters stay legible on a colour no lighter than this."""


class Palette(NamedTuple):
    shade: str = BLACK
    """For lines, and for solid shapes."""
    tint: str = WHITE
    wash: str = WHITE
    paper: str = WHITE
    metal: str = WHITE

    @property
    def for_drawings(self) -> dict[str, str]:
        return dict(zip(_AS_DRAWN, self, strict=True))


_AS_DRAWN = Palette("#5b3a1e", "#c9a98a", "#efe3d6", "#fbf5e6", "#f8e3a1")
"""The colours in the engravings' files, which a faction's own replace."""


def palette_of(color: str, style: Style) -> Palette:
    if not style.colored:
        return Palette()
    red, green, blue = bytes.fromhex(color[1:])
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    shade = mixed(color, BLACK, 1 - _LIGHTEST_SHADE / max(_LIGHTEST_SHADE, lightness))
    tints = (mixed(color, WHITE, 0.55), mixed(color, WHITE, 0.84))
    return Palette(shade, *tints, style.wash("paper"), style.wash("gold"))
