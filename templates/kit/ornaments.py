"""Small drawings that belong to no game: frames, a card's ground, and places to write."""

from ...render import WHITE, Box, Group, Node, Pen, Point, circle, line, polygon, rect, serif
from ...render.geometry import toward
from ..style import BOLD, FINE, HAIR, Style
from .reuse import stamped


def double_frame(box: Box, gap: float, fill: str, pen: Pen = BOLD, radius: float = 0) -> Group:
    """With no gap, there is no inner line."""
    inner = rect(box.inset(gap), HAIR._replace(color=pen.color), radius=max(0, radius - gap))
    return Group(rect(box, pen, fill, radius), inner if gap else None)


@stamped
def card_ground(
    box: Box,
    bleed: float,
    tint: str,
    field: str,
    *,
    pen: Pen = BOLD,
    margin: float = 3,
    gap: float = 0.8,
    radius: float = 0,
) -> Group:
    """A tint that runs out to the bleed, and a framed field `margin` inside the card's edge."""
    frame = double_frame(box.inset(margin), gap, field, pen, radius)
    return Group(rect(box.inset(-bleed), fill=tint), frame)


def neatline(inner: Box, columns: int, rows: int, band: float, style: Style) -> Group:
    """A chart's border around `inner`: a narrow band, barred at every second space."""
    outer = inner.inset(-band)
    strips = (
        Box(inner.x, outer.y, inner.width, band).columns(columns),
        Box(inner.x, inner.bottom, inner.width, band).columns(columns),
        Box(outer.x, inner.y, band, inner.height).rows(rows),
        Box(inner.right, inner.y, band, inner.height).rows(rows),
    )
    return Group(
        *(rect(bar, fill=style.shade("paper")) for strip in strips for bar in strip[::2]),
        rect(outer, FINE),
        rect(inner, FINE),
    )


def compass_rose(center: Point, radius: float, style: Style) -> Group:
    return _rose(radius, style).at(*center)


@stamped
def _rose(radius: float, style: Style) -> Group:
    center = (0, 0)
    parts: list[Node] = [
        circle(center, radius * 0.76, HAIR, style.wash("gold")),
        circle(center, radius * 0.66, HAIR, WHITE),
    ]
    for first, reach, waist in ((45, 0.62, 0.16), (0, 1, 0.2)):
        for degrees in range(first, 360, 90):
            tip = toward(center, degrees, radius * reach)
            for side, fill in ((-45, WHITE), (45, style.shade("paper"))):
                parts.append(
                    polygon(
                        [center, tip, toward(center, degrees + side, radius * waist)], HAIR, fill
                    )
                )
    return Group(*parts)


def tick_box(box: Box) -> Node:
    return rect(box, FINE, WHITE, radius=box.width / 8)


def write_in_line(box: Box, label: str, style: Style, size: float = 9) -> Group:
    """A label, and a line to write on that runs to the end of the box."""
    font = serif(size)
    start = box.x + style.width(label, font) + 1.2
    return Group(
        style.label(label, (box.x, box.bottom - 0.5), font),
        line((start, box.bottom - 0.3), (box.right, box.bottom - 0.3), HAIR),
    )
