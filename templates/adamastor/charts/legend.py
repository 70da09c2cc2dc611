"""The keys that the sheet, the chart and the reference cards share: costs, weather and events."""

from collections.abc import Sequence
from functools import partial

from ....render import (
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Pen,
    Point,
    Size,
    as_name,
    bold,
    circle,
    line,
    sans,
)
from ....rules.adamastor.cards import BLACK_CLOUD, SUN, PlayerDeck, Weather
from ...kit.column import Column
from ...kit.flow import Strip, height_of, joined, spaced, stack, together
from ...style import FAINT, HAIR, Style
from ..deck.card_icons import ICONS, event_icons
from ..deck.deck_words import weather_effect, weather_name
from ..rules_text import COSTS, EVENTS
from .sea_chart import legend_hex

_RULE = HAIR._replace(color=FAINT)


def badge(center: Point, figure: object, radius: float, ink: str, style: Style) -> Group:
    font = bold(max(6, radius * 4.1), WHITE)
    return Group(
        circle(center, radius, Pen(0.3, WHITE), ink), style.centered(str(figure), center, font)
    )


def costs(column: Column, across: int, radius: float) -> list[Strip]:
    style, narrow = column.style, Column(column.style, column.width, column.size).divided(across)

    def space(token: str, cost: str, box: Box) -> Node:
        center, reach = (box.x + radius, box.center[1]), max(1.6, radius * 0.42)
        corner = (box.right - reach, box.bottom - reach)
        price = badge(corner, cost, reach, style.shade("red"), style) if cost else None
        return Group(legend_hex(token, center, radius, style), price)

    size = Size(radius * 2.3, radius * 1.75)
    keys = [
        narrow.beside(partial(space, token, cost), size, (style.tr(name), narrow.font))
        for token, cost, name in COSTS
    ]
    return together(narrow.abreast(keys, gap=0.8 * column.scale))


def weather_lines(column: Column, deck: PlayerDeck, least: float = 0) -> list[Strip]:
    """Each line's least icons, its name and its effect."""
    style = column.style
    both = any(weather.suns and weather.black_clouds for weather in deck.weather)
    side = column.leading * 1.35
    indent = side * (3.8 if both else 1.9) + 1.5

    def entry(weather: Weather) -> Strip:
        effect = spaced(0, column.paragraph(weather_effect(weather, style), None, indent))
        name, depth = (
            as_name(weather_name(weather, deck, style)),
            column.leading + height_of(effect),
        )

        def draw(box: Box) -> Node:
            icons, words = box.split_columns(indent - 1.5, FILL, gap=1.5)
            head = Box(words.x, box.center[1] - depth / 2, words.width, column.leading)
            return Group(
                _condition(Box.around(icons.center, icons.width, side), weather, column),
                style.fit(name, head, column.bold, max_lines=1),
                stack(effect, box._replace(y=head.bottom)),
                line(box.at(0, 1), box.at(1, 1), _RULE),
            )

        return Strip(max(least, depth + 0.8 * column.scale), draw)

    return list(map(entry, deck.weather))


def _condition(box: Box, weather: Weather, column: Column) -> Group:
    style = column.style
    needs = [pair for pair in ((weather.suns, SUN), (weather.black_clouds, BLACK_CLOUD)) if pair[0]]
    if not needs:
        return style.fit(style.tr("any other"), box.inset(0, -0.9), sans(column.small), "center")
    parts: list[Node] = []
    for (count, icon), slot in zip(needs, box.columns(len(needs)), strict=True):
        figure, mark = Box.around(slot.center, box.height * 1.85, box.height).split_columns(
            FILL, box.height
        )
        least = f"{count}+" if count < 3 else str(count)
        parts += [style.centered(least, figure.center, column.bold), ICONS[icon](mark, style)]
    return Group(*parts)


def events(column: Column) -> list[Strip]:
    style, side = column.style, max(5.5, column.size * 0.85)

    def icon(names: Sequence[str], box: Box) -> Node:
        return event_icons(box, names, style)

    return joined(
        column.beside(
            partial(icon, icons),
            Size(side, side),
            (style.tr(when), column.bold),
            (style.tr(what), column.font),
        )
        for icons, when, what in EVENTS
    )
