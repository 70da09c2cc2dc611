"""The icons of the player cards. Each fills a square box."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ....render import Box, Group, serif_bold
from ....rules.adamastor.cards import BLACK_CLOUD, PLAIN_CLOUD, SUN, THREATS, PlayerCard
from ...kit.drawings import drawing
from ...style import Style
from ..charts.sea_icons import black_cloud


def _icon(name: str) -> Callable[[Box, Style], Group]:
    return lambda box, style: drawing(box, f"adamastor/icons/{name}", style)


ICONS: dict[str, Callable[[Box, Style], Group]] = {
    SUN: _icon("sun"),
    PLAIN_CLOUD: _icon("cloud"),
    BLACK_CLOUD: lambda box, _: black_cloud(box.moved(0, -box.height * 0.08)),
    **{name: _icon(name) for name in (*THREATS, "motivation")},
    "navigation": _icon("wheel"),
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
    return Group(ICONS["navigation"](box, style), figure)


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
