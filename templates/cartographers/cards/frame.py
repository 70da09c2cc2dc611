"""What all of these cards share: the ground, the heading, the notice, a shape and a back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....render import (
    FILL,
    Box,
    Group,
    Node,
    Pen,
    as_name,
    bold,
    circle,
    hatch,
    rect,
    sans,
    serif_bold,
)
from ....rules.cartographers.spaces import Space, span_of
from ...kit.ornaments import card_ground
from ...style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from ..icons import Icon
from ..terrain_grid import region_outline, rulings


class Frame(NamedTuple):
    drawn: Group
    body: Box
    unit: float
    """1 on a poker card."""


def framed(box: Box, bleed: float, sort: str, name: str, hue: str, style: Style) -> Frame:
    inner = box.inset(5.5 if min(box.size) > 50 else 4.5)
    unit = min(inner.height / 77, inner.width / 42)
    kicker, title, body, notice = inner.split_rows(
        max(2.2, 3 * unit), 10 * unit, FILL, 2.2, gap=1.2 * unit
    )
    drawn = Group(
        card_ground(box, bleed, style.wash(hue), style.wash("paper")),
        style.fit(sort.upper(), kicker, bold(7.5 * unit, style.shade(hue), 0.25), "center"),
        style.fit(as_name(name), title, serif_bold(15 * unit), "center"),
        style.fit(style.tr("Unofficial fan card"), notice, sans(6, QUIET), "center"),
    )
    return Frame(drawn, body, unit)


def shape_in(
    box: Box, spaces: Sequence[Space], largest: float, hue: str, icon: Icon | None, style: Style
) -> Group:
    """`largest` is the most that a space's side may be."""
    columns, rows = span = span_of(spaces)
    side = min(largest, box.width / columns, box.height / rows)
    grid = Box.around(box.center, side * columns, side * rows)
    boxes = [Box(grid.x + c * side, grid.y + r * side, side, side) for r, c in spaces]
    dotted = Pen(0.15, FAINT, (0.5, 0.8))
    return Group(
        rulings(grid, span, dotted),
        rect(grid, dotted),
        *(rect(own, HAIR, style.wash(hue)) for own in boxes),
        *(
            icon(own.inset(side * 0.14), style) if icon else hatch(rect(own), HAIR, 1.2)
            for own in boxes
        ),
        region_outline(spaces, (grid.x, grid.y), side)._replace(pen=Pen(0.5)),
    )


def back(box: Box, bleed: float, hue: str, emblem: Callable[[Box], Node], style: Style) -> Node:
    field = box.inset(4.8)
    radius = min(field.size) * 0.36
    return Group(
        card_ground(box, bleed, style.wash(hue), style.wash("paper")),
        hatch(rect(field), Pen(0.12, FAINT), 3.2, 45),
        hatch(rect(field), Pen(0.12, FAINT), 3.2, -45),
        rect(field, HAIR),
        circle(field.center, radius, MEDIUM, style.wash("paper")),
        circle(field.center, radius - 1, FINE),
        emblem(Box.around(field.center, radius * 1.2)),
    )
