"""The two sides of the reference card: the weather with the costs, and the events."""

from ...render import FILL, Box, Group, Node, bold, circle, line, sans, serif_bold
from ...rules.adamastor.cards import PlayerDeck
from ..kit.ornaments import card_ground
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from .card_icons import event_icons
from .legend import cost_legend
from .rules_text import EVENTS, ROUND, event_trigger, weather_condition, weather_effect

_RULE = HAIR._replace(color=FAINT)
_ROOMY = 70


def _titled(box: Box, bleed: float, title: str, footnote: str, style: Style) -> tuple[Box, Group]:
    head, body, foot = box.inset(4.6, 4.2).split_rows(5, FILL, 2.4, gap=0.8)
    return body, Group(
        card_ground(box, bleed, style.wash("blue"), style.wash("paper"), pen=MEDIUM, gap=0),
        style.fit(title, head, serif_bold(12), "center"),
        line(head.at(0, 1), head.at(1, 1), FINE),
        style.fit(footnote, foot, sans(6, QUIET), "center"),
    )


def weather_side(box: Box, bleed: float, deck: PlayerDeck, style: Style) -> Node:
    body, frame = _titled(box, bleed, "Weather", "Unofficial fan card", style)
    has_costs = body.height - 7.5 * len(deck.weather) > 24 and body.width > 45
    table, costs = body.split_rows(FILL, 27 if has_costs else 0)
    note, lines = table.split_rows(3, FILL)
    parts: list[Node] = [
        frame,
        style.fit("The first line that applies counts.", note, sans(6.5, QUIET), "center"),
    ]
    for weather, row in zip(deck.weather, lines.rows(len(deck.weather)), strict=True):
        cube, words = row.inset(0, 0.3).split_columns(min(6.5, row.height - 1), FILL, gap=1.8)
        upper, lower = words.rows(2)
        condition, effect = weather_condition(weather), weather_effect(weather)
        name = f"{weather.name}: {condition}"
        if style.width(name, bold(7)) > upper.width:
            name, effect = weather.name, f"{condition}: {effect}"
        parts += [
            circle(cube.center, cube.width / 2, FINE, style.wash("gold")),
            style.fit(name, upper, bold(8.5), valign="bottom", max_lines=1),
            style.fit(effect, lower, sans(8.5), valign="top", max_lines=1),
            line(row.at(0, 1), row.at(1, 1), _RULE),
        ]
    if has_costs:
        parts.append(cost_legend(costs.inset(0, 0.4), 2, min(4.2, body.width / 13), 6.5, style))
    return Group(*parts)


def events_side(box: Box, bleed: float, style: Style) -> Node:
    order = " · ".join(name for name, _ in ROUND)
    body, frame = _titled(box, bleed, "Events", order if box.width > 50 else "", style)
    mark_size = min(8.5, body.width * 0.16)
    width = body.width - mark_size - 1.8
    size = 8 if body.height > _ROOMY and body.width > 50 else 6
    needs = [style.height(text, width, sans(size)) + size * 0.42 for *_, text in EVENTS]
    rows = body.split_rows(*(need + (body.height - sum(needs)) / len(needs) for need in needs))
    parts: list[Node] = [frame]
    for (name, least, icons, text), row, need in zip(EVENTS, rows, needs, strict=True):
        mark, words = row.split_columns(mark_size, FILL, gap=1.8)
        top, bottom = Box.around(words.center, words.width, need).split_rows(size * 0.42, FILL)
        trigger = event_trigger(least, icons) if size > 6 else f"{least}+"
        parts += [
            event_icons(mark.square(), icons, style),
            style.fit(f"{name}: {trigger}", top, bold(size), valign="top", max_lines=1),
            style.fit(text, bottom, sans(size), valign="top"),
            line(row.at(0, 1), row.at(1, 1), _RULE),
        ]
    return Group(*parts)
