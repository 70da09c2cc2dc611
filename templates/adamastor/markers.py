"""A card of markers to cut apart: the fleet, the weather, the captain and the actions."""

from functools import partial

from ...render import FILL, Box, Card, Group, Node, bold, circle, rect, sketch
from ...render.marks import CUT_LINE
from ...rules.adamastor.cards import PlayerDeck
from ..job import Job
from ..kit.flow import Draw
from ..kit.ornaments import compass_rose
from ..style import FINE, MEDIUM, Style
from .charts import sea_icons

_HAT = "M4 62 Q26 58 32 34 Q50 20 68 34 Q74 58 96 62 Q72 80 50 66 Q28 80 4 62 Z"
_POINTER = "M8 40 H54 V22 L94 50 L54 78 V60 H8 Z"


def marker_card(deck: PlayerDeck, players: int, job: Job) -> Card:
    style = job.style
    most = max(weather.actions for weather in deck.weather)
    most += any(card.skill == "extra-action" for card in deck.cards)
    markers: list[tuple[str, Draw]] = [
        (style.tr("Fleet"), partial(sea_icons.ship, style=style)),
        (style.tr("Weather"), lambda box: sketch(box, _POINTER, MEDIUM, style.wash("blue"))),
    ]
    if players > 1:
        markers.append(
            (style.tr("Captain"), lambda box: sketch(box, _HAT, fill=style.shade("red")))
        )
    count = 9 if len(markers) + most <= 9 else 12
    markers += [(style.tr("Action"), partial(_action, style=style))] * (count - len(markers))
    side = partial(_side, markers=markers, style=style)
    return Card("markers", job.card_size, side, partial(side, is_back=True), keeps_back=True)


def _action(box: Box, style: Style) -> Node:
    return Group(
        circle(box.center, box.width * 0.48, FINE, style.wash("gold")),
        compass_rose(box.center, box.width * 0.42, style),
    )


def _side(
    box: Box, bleed: float, markers: list[tuple[str, Draw]], style: Style, is_back: bool = False
) -> Node:
    """The back is a mirror of the face, so that each marker is alike on both sides."""
    rows = len(markers) // 3
    step = min((box.width - 4) / 3, (box.height - 4) / rows, max(12, box.width * 0.27))
    block = Box.around(box.center, 3 * step, rows * step)
    tiles = (tile for row in block.rows(rows) for tile in row.columns(3)[:: -1 if is_back else 1])
    parts: list[Node] = [rect(box.inset(-bleed), fill=style.wash("paper"))]
    for (name, icon), tile in zip(markers, tiles, strict=True):
        mark, words = tile.inset(0.3, 0.8).split_rows(FILL, max(2.3, step * 0.17), gap=0.3)
        parts += [
            rect(tile, CUT_LINE),
            icon(mark.square()),
            style.fit(name, words, bold(7.5), "center", max_lines=1),
        ]
    return Group(*parts)
