"""The reference cards: weather, costs and events. A small size takes more of them."""

from collections.abc import Callable, Sequence
from functools import partial

from ...render import FILL, Box, Card, DoesNotFit, Group, Node, line, serif_bold
from ...render.pieces import CardSide
from ...render.typesetting import SMALLEST_TYPE
from ...rules import option_name, phrase
from ...rules.adamastor.cards import PlayerDeck
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip, height_of, pour, spaced, stack
from ..kit.ornaments import card_ground
from ..kit.shrink import largest_that_fits, type_sizes
from ..style import FINE, MEDIUM, Style
from .charts import legend
from .rules_text import FIRST_LINE

_Content = Callable[[Column], list[Strip]]
_TWO_KEYS_FROM = 48


def reference_cards(deck: PlayerDeck, job: Job) -> list[Card]:
    """Each has the next one's face as its back, so that one lying either way up is of use."""
    style, body = job.style, _areas(job.card_size.box())[1]

    def weather(column: Column) -> list[Strip]:
        note = column.remark(style.tr(FIRST_LINE))
        return column.picture(height_of(note), partial(stack, note)) + legend.weather_lines(
            column, deck
        )

    def costs(column: Column) -> list[Strip]:
        across = 2 if column.width >= _TWO_KEYS_FROM else 1
        keys = Column(style, column.width, max(SMALLEST_TYPE, column.size * 0.78))
        return spaced(1.6, legend.costs(keys, across, max(3.3, column.size * 0.42)))

    def both(column: Column) -> list[Strip]:
        return weather(column) + costs(column)

    topics: list[tuple[str, str, _Content]] = [("weather", style.tr("Weather and costs"), both)]
    if _type_size(body, both, style) is None:
        topics = [("weather", style.tr("Weather"), weather), ("costs", style.tr("Costs"), costs)]
    topics.append(("events", style.tr("Events, in order"), legend.events))
    sides: dict[str, CardSide] = {}
    for name, title, content in topics:
        count = len(_poured(body, content, style))
        for index in range(count):
            heading = f"{title} {index + 1}/{count}" if count > 1 else title
            side = partial(_side, title=heading, content=content, index=index, style=style)
            sides[f"{name}-{index + 1}" if index else name] = partial(side, planned=body)
    faces = list(sides.values())
    return [
        Card(name, job.card_size, face, back, keeps_back=True)
        for name, face, back in zip(sides, faces, [*faces[1:], faces[0]], strict=True)
    ]


def _areas(box: Box) -> list[Box]:
    """The title's, and the body's."""
    is_roomy = min(box.size) >= 50
    return box.inset(4.6 if is_roomy else 3.3).split_rows(5 if is_roomy else 3.6, FILL, gap=1)


def _type_size(body: Box, content: _Content, style: Style) -> float | None:
    return largest_that_fits(
        type_sizes(max(7.5, min(12, body.width / 6))),
        lambda size: height_of(content(Column(style, body.width, size))) <= body.height,
    )


def _poured(body: Box, content: _Content, style: Style) -> list[Sequence[Strip]]:
    column = Column(style, body.width, _type_size(body, content, style) or SMALLEST_TYPE)
    try:
        return [page[0][0] for page in pour([Band(content(column))], body, body).pages]
    except DoesNotFit:
        raise DoesNotFit(
            phrase("the reference cards need a larger {option}", option=option_name("card_size"))
        ) from None


def _side(
    box: Box, bleed: float, title: str, content: _Content, index: int, planned: Box, style: Style
) -> Node:
    head, body = _areas(box)
    # The cards were counted for the planned body, so a side keeps to it.
    body = Box.around(body.center, *planned.size)
    strips = _poured(body, content, style)[index]
    spare = min(3, (body.height - height_of(strips)) / len(strips))
    tint, paper = style.wash("stone"), style.wash("paper")
    return Group(
        card_ground(box, bleed, tint, paper, pen=MEDIUM, margin=head.x - box.x - 1.4, gap=0),
        style.fit(title, head.inset(0, 0.2), serif_bold(12), "center", max_lines=1),
        line(head.at(0, 1), head.at(1, 1), FINE),
        stack([strip._replace(height=strip.height + spare) for strip in strips], body),
    )
