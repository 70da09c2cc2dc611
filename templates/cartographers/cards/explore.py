"""An explore card: its time, the terrains to choose from, and its shapes."""

from functools import partial

from ....render import FILL, Box, Group, Node, bold, line, rect, sans
from ....rules.cartographers.solo_cards import ExploreCard, Shape
from ....rules.cartographers.spaces import span_of
from ...job import Job
from ...kit.card_text import CardText
from ...style import FINE, HAIR, Style
from .. import icons, words
from .frame import framed, shape_in


def explore_face(box: Box, bleed: float, card: ExploreCard, job: Job) -> Node:
    style = job.style
    frame, body, unit = framed(box, bleed, style.tr("Explore"), card.name, "gold", style)
    ruins = style.tr("Turn one more card. Its shape must cover ruins.") if card.is_ruins else ""
    text = job.rich("\n".join(filter(None, (ruins, card.text))), icons.in_text(style))
    said = CardText(style, text, size=9 * unit)
    top, rest = body.split_rows(max(6.4, 13 * unit), FILL, gap=2 * unit)
    tall = said.room_for_ornament(rest.inset(0, 0.6), rest.height, rest.height * 0.36)
    picture, below = rest.split_rows(tall, FILL, gap=0.6)
    drawn = partial(_shapes, card=card, unit=unit, style=style)
    return Group(
        frame,
        _time_and_terrains(top, card, unit, style),
        icons.ruins(picture.square(), style) if card.is_ruins else drawn(picture),
        said.draw(below) if text else None,
    )


def _time_and_terrains(box: Box, card: ExploreCard, unit: float, style: Style) -> Group:
    clock, choices = box.split_columns(9.5 * unit, FILL, gap=1.5 * unit)
    glass, time = clock.split_rows(FILL, FILL)
    count = len(card.terrains)
    width = min(choices.width, 17 * unit * count)
    places = Box.around(choices.center, width, choices.height).columns(count) if count else []
    return Group(
        icons.hourglass(glass.square(), style),
        style.centered(str(card.time), time.center, bold(max(7, 14 * unit))),
        line(clock.at(1, 0), clock.at(1, 1), HAIR) if count else None,
        *(_terrain(*one, unit, style) for one in zip(places, card.terrains, strict=True)),
        line(box.at(0, 1.06), box.at(1, 1.06), HAIR),
    )


def _terrain(box: Box, name: str, unit: float, style: Style) -> Group:
    label, font = style.tr(words.TERRAINS[name]), sans(max(6, 7.5 * unit))
    sign, below = box.inset(0.3, 0).split_rows(FILL, max(2.4, 3 * unit), gap=0.4)
    tile = sign.square()
    return Group(
        rect(tile, FINE, style.wash(icons.HUES[name])),
        icons.DRAWN[name](tile.inset(tile.width * 0.12), style),
        # The sheet's legend names the signs too, so a crowded card can do without.
        style.fit(label, below, font, "center")
        if style.width(label, font) < box.width - 1
        else None,
    )


def _shapes(box: Box, card: ExploreCard, unit: float, style: Style) -> Group:
    """Side by side, with spaces of one size."""
    spans = [span_of(shape.spaces) for shape in card.shapes]
    coin = 6 * unit if any(shape.coin for shape in card.shapes) else 0
    gap = 6 * unit
    side = min(
        10 * unit,
        (box.width - gap * (len(spans) - 1) - 1) / sum(span.columns for span in spans),
        (box.height - coin - 1) / max(span.rows for span in spans),
    )
    widths = [span.columns * side for span in spans]
    row = Box.around(box.center, sum(widths) + gap * (len(spans) - 1), box.height)
    places = row.split_columns(*widths, gap=gap)
    between = [(place.right + gap / 2, place.center[1] - coin / 2) for place in places[:-1]]

    def drawn(place: Box, shape: Shape, rows: int) -> Group:
        room = Box.around(place.center, place.width, rows * side + coin)
        spaces, below = room.split_rows(FILL, coin)
        return Group(
            shape_in(spaces, shape.spaces, side, "paper", None, style),
            icons.coin(Box.around(below.at(0.5, 0.6), coin * 0.75), style) if shape.coin else None,
        )

    return Group(
        *(drawn(*one) for one in zip(places, card.shapes, (s.rows for s in spans), strict=True)),
        *(style.centered(style.tr("or"), at, sans(max(6, 7.5 * unit))) for at in between),
    )
