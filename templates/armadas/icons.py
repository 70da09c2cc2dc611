"""Our own ships and sea marks."""

from collections.abc import Callable

from ...render import Box, Group, Node, Pen, circle, rect, sketch
from ..kit.drawings import drawing
from ..style import FAINT, FINE, HAIR, MEDIUM, THEMES, Style

Icon = Callable[[Box, Style], Node]


def _icon(name: str, is_faint: bool = False) -> Icon:
    def draw(box: Box, style: Style) -> Node:
        faded = {THEMES["color"]["sea"][1]: FAINT} if is_faint and not style.colored else {}
        outline = MEDIUM if box.width > 16 else FINE
        return drawing(box, f"armadas/{name}", style, colors=faded, unit=outline.width)

    return draw


sloop = _icon("ships/sloop")
"""A ship of none of the four types, for a seat that names none."""
waves = _icon("waves", is_faint=True)
"""Faint, since tokens and cards go on top."""
faint_anchor = _icon("faint-anchor", is_faint=True)
"""Marks a starting corner, and is never taken for a ship that is still there."""
reef = _icon("reef")
anchor = _icon("anchor")
helm = _icon("helm")
cards = _icon("cards")
tide = _icon("tide")
cannon = _icon("cannon")
cutlasses = _icon("cutlasses")
pennant = _icon("pennant")
wreck = _icon("wreck")
hourglass = _icon("hourglass")
bell = _icon("bell")
heart = _icon("heart")
bolt = _icon("bolt")


def warship(box: Box, ship_type: str, style: Style) -> Node:
    return _icon(f"ships/{ship_type}")(box, style)


def signal_flag(box: Box, corner: int, style: Style) -> Node:
    """Each corner has a pattern of its own, which ties a seat to its token without colour."""
    return _icon(f"flags/corner-{corner + 1}")(box, style)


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


def _swell(y: float, start: float, end: float, length: float, height: float) -> str:
    crests = range(round((end - start) / length))
    arcs = (
        f"Q{start + length * (n + 0.5)} {y + height} {start + length * (n + 1)} {y}" for n in crests
    )
    return f"M{start} {y} {' '.join(arcs)} "
