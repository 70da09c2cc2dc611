"""Map cards: a chart on the face, and a back that gives nothing away."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from ...render import (
    FILL,
    Box,
    Card,
    Deck,
    Group,
    Node,
    Pen,
    bold,
    circle,
    italic,
    lines,
    rect,
    sans,
    serif_bold,
)
from ...render.geometry import toward
from ...render.pieces import CardSide
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.sea import Sea
from ..job import Job
from ..kit.ornaments import card_ground, compass_rose
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import sea_icons as icons
from .hexes import Hexes, printed_size, radius_for
from .sea_chart import SeaChart

_HUES = {"regular": "blue", "destination": "gold", "historical": "green"}


def voyage_deck(cards: Sequence[MapCard], job: Job) -> Deck:
    backs = [
        partial(_back, card_type=card.type, place=(place, len(cards)), job=job)
        for place, card in enumerate(cards, 1)
    ]
    return _deck(cards, backs, job, "Adamastor voyage")


def pack_deck(cards: Sequence[MapCard], job: Job) -> Deck:
    """Cards of one type have the same back, so that they can be shuffled."""

    @cache
    def back_of(card_type: str) -> CardSide:
        return partial(_back, card_type=card_type, place=None, job=job)

    return _deck(cards, [back_of(card.type) for card in cards], job, "Adamastor maps")


def _deck(cards: Sequence[MapCard], backs: Sequence[CardSide], job: Job, subject: str) -> Deck:
    usual = job.card_size
    face = partial(_face, radius=radius_for(usual), style=job.style)
    printed = [
        Card(card.id, printed_size(card, usual), partial(face, card=card), back)
        for card, back in zip(cards, backs, strict=True)
    ]
    return Deck("cards", printed, job.caption(job.name or subject), "fold")


def _face(box: Box, bleed: float, card: MapCard, radius: float, style: Style) -> Node:
    sea, hexes = Sea([card]), Hexes.within(box, card.height, radius)
    return Group(
        rect(box.inset(-bleed), fill=style.wash("paper")),
        SeaChart(sea, hexes, style, bleed).drawn(),
        *cartouches(sea, hexes, style),
    )


def cartouches(sea: Sea, hexes: Hexes, style: Style) -> Iterator[Group]:
    """Each card's name and id, in the gaps above its lowered columns."""
    for index, card in enumerate(sea.cards):
        first = sea.first_column(index)
        tag = f"{card.type.upper()}\n{card.id}" if hexes.unit > 0.85 else card.id
        texts = [(card.width - 2, "" if card.blank else tag, bold(6))]
        if card.width > 3 and (card.name or card.blank) and hexes.unit > 0.85:
            texts.append((1, card.name, italic(7.5)))
        for column, text, font in texts:
            width = 16 * hexes.unit
            # The gap is just deep enough for a third line of the smallest type.
            is_long = len(style.wrap(text, width - 2, font._replace(size=6))) > 2
            depth = (8.4 if is_long else 6.7) * hexes.unit
            plate = Box(hexes.center((first + column, 0))[0] - width / 2, hexes.top, width, depth)
            yield Group(
                rect(plate, Pen(0.2, style.shade("paper")), style.wash("paper")),
                rect(plate.inset(0.45), Pen(0.08, style.shade("paper"))),
                style.fit(text, plate.inset(1, 0.55), font, "center"),
                name=f'"{card.id}"',
            )


def card_back_ground(
    box: Box, bleed: float, hue: str, rose: tuple[float, float], style: Style
) -> Group:
    """A frame, and rhumb lines that spread from a point."""
    field = box.inset(4.3)
    rays = ((rose, toward(rose, 11.25 * n, box.width + box.height)) for n in range(32))
    return Group(
        card_ground(box, bleed, style.wash(hue), style.wash("paper"), margin=3.2, gap=1.1),
        Group(lines(rays, Pen(0.1, FAINT)), clip=rect(field)),
    )


def _back(box: Box, bleed: float, card_type: str, place: tuple[int, int] | None, job: Job) -> Node:
    style, hue = job.style, _HUES[card_type]
    inner = Box.around(box.center, min(box.width - 12, 46), min(box.height - 14, 72))
    head, middle, foot = inner.split_rows(10.5, FILL, 15 if place else 8.5, gap=2)
    radius = min(middle.size) / 2 - 0.5
    title, kind = head.inset(1, 0.9).split_rows(FILL, 2.6)
    credit = "\n".join(filter(None, (job.credit if place else "", "Unofficial fan card")))
    tracking = 0.2 if inner.width > 25 else 0
    order, small_print = foot.inset(1, 0.9).split_rows(5.5 if place else 0, FILL)
    return Group(
        card_back_ground(box, bleed, hue, middle.center, style),
        *(rect(plate, FINE, style.wash("paper")) for plate in (head, foot)),
        style.fit("Adamastor", title, serif_bold(15), "center", max_lines=1),
        style.fit(card_type.upper(), kind, bold(7, style.shade(hue), tracking), "center"),
        circle(middle.center, radius, MEDIUM, style.wash(hue)),
        circle(middle.center, radius - 0.9, HAIR),
        _emblem(card_type, Box.around(middle.center, radius * 1.4), style),
        style.fit("{} of {}".format(*place), order, serif_bold(14), "center") if place else None,
        style.fit(credit, small_print, sans(6.5, QUIET), "center"),
    )


def _emblem(card_type: str, box: Box, style: Style) -> Node:
    if card_type == "regular":
        return compass_rose(box.center, box.width * 0.62, style)
    if card_type == "destination":
        return icons.fort(box.inset(box.width * 0.07).moved(0, -box.height * 0.06), style)
    return icons.ship(box, style)
