"""The icons of the player cards. Each fills a square box."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ...render import BLACK, WHITE, Box, Group, circle, lines, serif_bold, sketch
from ...render.geometry import toward
from ...rules.adamastor.cards import BLACK_CLOUD, PLAIN_CLOUD, SUN, THREATS, PlayerCard
from ..style import Style
from .sea_icons import CLOUD_SHAPE, black_cloud, pen_for


def _sun(box: Box, style: Style) -> Group:
    reach = box.width / 2
    rays = (
        (toward(box.center, 30 * n, reach * 0.66), toward(box.center, 30 * n, reach * 0.95))
        for n in range(12)
    )
    return Group(
        lines(rays, pen_for(box, 0.04, style.shade("gold"))),
        circle(box.center, reach * 0.48, pen_for(box, 0.04), style.wash("gold")),
    )


def _cloud(box: Box, _: Style) -> Group:
    return Group(sketch(box.moved(0, box.height * 0.04), CLOUD_SHAPE, pen_for(box, 0.045), WHITE))


def _unrest(box: Box, style: Style) -> Group:
    """Crossed cutlasses."""
    ink = style.shade("red")
    blades = (
        "M30 62 C52 44 70 26 92 4 C92 30 66 54 38 70 Z M70 62 C48 44 30 26 8 4 C8 30 34 54 62 70 Z"
    )
    hilts = "M34 67 L12 91 M21 58 L43 80 M66 67 L88 91 M79 58 L57 80"
    return Group(sketch(box, blades, fill=ink), sketch(box, hilts, pen_for(box, 0.09, ink)))


def _disease(box: Box, style: Style) -> Group:
    """A skull."""
    ink = style.shade("green")
    skull = "M50 6 C96 6 98 58 74 70 V92 H26 V70 C2 58 4 6 50 6 Z"
    return Group(
        sketch(box, skull, pen_for(box, 0.06, ink), style.wash("green")),
        *(circle(box.at(x, 0.46), box.width * 0.115, fill=ink) for x in (0.34, 0.66)),
        sketch(box, "M50 57 L57 70 H43 Z", fill=ink),
        sketch(box, "M42 79 V92 M58 79 V92", pen_for(box, 0.05, ink)),
    )


def _fatigue(box: Box, style: Style) -> Group:
    """An hourglass that has run out."""
    ink = style.shade("purple")
    glass = "M27 9 C27 38 45 42 45 50 C45 58 27 62 27 91 H73 C73 62 55 58 55 50 C55 42 73 38 73 9 Z"
    return Group(
        sketch(box, glass, pen_for(box, 0.05, ink), style.wash("purple")),
        sketch(box, "M28 91 C29 76 40 72 50 64 C60 72 71 76 72 91 Z", fill=ink),
        sketch(box, "M19 8 H81 M19 92 H81", pen_for(box, 0.1, ink)),
    )


def _motivation(box: Box, style: Style) -> Group:
    """A flag in the wind."""
    ink = style.shade("blue")
    flag = "M22 12 C44 0 58 26 92 14 L76 38 L92 58 C58 70 44 44 22 56 Z"
    return Group(
        sketch(box, flag, pen_for(box, 0.05, ink), ink),
        sketch(box, "M20 6 V96", pen_for(box, 0.08, ink)),
    )


def _wheel(box: Box, style: Style) -> Group:
    """A ship's wheel, with room for a figure at its hub."""
    ink, reach = style.shade("sand"), box.width / 2
    handles = ((box.center, toward(box.center, 22.5 + 45 * n, reach * 0.96)) for n in range(8))
    return Group(
        lines(handles, pen_for(box, 0.08, ink)),
        circle(box.center, reach * 0.7, pen_for(box, 0.05, ink), WHITE),
        circle(box.center, reach * 0.58, pen_for(box, 0.012, BLACK), style.wash("paper")),
    )


ICONS: dict[str, Callable[[Box, Style], Group]] = {
    SUN: _sun,
    PLAIN_CLOUD: _cloud,
    BLACK_CLOUD: lambda box, _: black_cloud(box.moved(0, -box.height * 0.08)),
    "unrest": _unrest,
    "disease": _disease,
    "fatigue": _fatigue,
    "motivation": _motivation,
    "navigation": _wheel,
}


def event_icons(box: Box, names: Sequence[str], style: Style) -> Group:
    """One icon, or three in a triangle, in a square box."""
    if len(names) == 1:
        return ICONS[names[0]](box.inset(box.width * 0.1), style)
    spots = (box.at(0.5, 0.24), box.at(0.23, 0.76), box.at(0.77, 0.76))
    slots = (Box.around(spot, box.width * 0.5) for spot in spots)
    return Group(*(ICONS[name](slot, style) for name, slot in zip(names, slots, strict=True)))


def text_icons(style: Style) -> dict[str, Callable[[Box], Group]]:
    """For `Job.rich`: the icons that may stand in a line of text."""

    def draw(name: str, box: Box) -> Group:
        return ICONS[name](box, style)

    return {name: partial(draw, name) for name in ICONS}


def wheel(box: Box, value: int, style: Style) -> Group:
    figure = style.centered(str(value), box.center, serif_bold(max(6, box.width * 1.42)))
    return Group(_wheel(box, style), figure)


def counted_icons(card: PlayerCard) -> list[str]:
    """Those that the events count while the card is in the row."""
    counts = zip((*THREATS, "motivation"), (*card.threats, card.motivation), strict=True)
    return [name for name, count in counts for _ in range(count)]


def icon_grid(box: Box, names: Sequence[str], largest: float, style: Style) -> Group:
    """From the top of the box, in as many columns as leave the icons largest."""

    def step(columns: int) -> float:
        return min(largest, box.width / columns, box.height / math.ceil(len(names) / columns))

    if not names:
        return Group()
    columns = max(range(1, len(names) + 1), key=step)
    side = step(columns)
    first = Box(box.center[0] - side * columns / 2, box.y, side, side).inset(side * 0.06)
    slots = (first.moved(n % columns * side, n // columns * side) for n in range(len(names)))
    return Group(*(ICONS[name](slot, style) for name, slot in zip(names, slots, strict=True)))
