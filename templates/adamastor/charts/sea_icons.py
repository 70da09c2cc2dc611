"""What is drawn on the sea. Each icon fills a square box."""

from ....render import WHITE, Box, Group, Matrix
from ...kit.drawings import drawing
from ...kit.reuse import movable
from ...style import THEMES, Style


@movable
def current(box: Box, heading: int, style: Style) -> Group:
    """It points up before it is turned."""
    arrow = drawing(box, "adamastor/sea/current", style)
    return Group(arrow, transform=Matrix.turn(60 * heading, box.center))


@movable
def black_cloud(box: Box, halo: str = WHITE) -> Group:
    return drawing(box, "adamastor/icons/black-cloud", colors={THEMES["color"]["sea"][0]: halo})


@movable
def fog(box: Box, style: Style) -> Group:
    return drawing(box, "adamastor/sea/fog", style)


@movable
def waves(box: Box, style: Style) -> Group:
    return drawing(box, "adamastor/sea/waves", style)


@movable
def palm(box: Box, style: Style) -> Group:
    return drawing(box, "adamastor/sea/palm", style)


@movable
def hills(box: Box, style: Style) -> Group:
    return drawing(box, "adamastor/sea/hills", style)


@movable
def anchor(box: Box, style: Style) -> Group:
    """A landing space."""
    return drawing(box, "adamastor/sea/anchor", style)


@movable
def fort(box: Box, style: Style) -> Group:
    return drawing(box, "adamastor/sea/fort", style, unit=min(0.45, box.width * 0.03))


@movable
def ship(box: Box, style: Style) -> Group:
    """A carrack that sails to the right."""
    return drawing(box, "adamastor/sea/ship", style, unit=min(0.35, max(0.15, box.width * 0.014)))
