"""Map cards: a chart on the face, and a back that gives nothing away."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from ....render import (
    FILL,
    Box,
    Card,
    Deck,
    Font,
    Group,
    Node,
    Pen,
    Prose,
    as_name,
    bold,
    circle,
    italic,
    lines,
    polygon,
    rect,
    sans,
    serif_bold,
)
from ....render.geometry import toward
from ....render.pieces import CardSide
from ....rules.adamastor.maps import MapCard
from ....rules.adamastor.sea import Sea
from ...job import Job
from ...kit.ornaments import card_ground, compass_rose
from ...kit.reuse import stamped
from ...language import msg
from ...style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import sea_icons as icons
from .hexes import Hexes, printed_size, radius_for
from .map_marks import space_names, start_marks
from .sea_chart import SeaChart, plated

_LETTERED = 0.85
HUES = {"regular": "blue", "destination": "blue", "historical": "green"}
"""Gold is kept for the player cards."""
_TYPES = {
    "regular": msg("Regular"),
    "destination": msg("Destination"),
    "historical": msg("Historical"),
}


def voyage_deck(cards: Sequence[MapCard], job: Job) -> Deck:
    backs = [
        partial(_back, card_type=card.type, place=(place, len(cards)), job=job)
        for place, card in enumerate(cards, 1)
    ]
    return _deck(cards, backs, job, job.style.tr("Adamastor voyage"), is_voyage=True)


def pack_deck(cards: Sequence[MapCard], job: Job) -> Deck:
    """Cards of one type have the same back, so that they can be shuffled."""

    @cache
    def back_of(card_type: str) -> CardSide:
        return partial(_back, card_type=card_type, place=None, job=job)

    backs = [back_of(card.type) for card in cards]
    return _deck(cards, backs, job, job.style.tr("Adamastor maps"), is_voyage=False)


def _deck(
    cards: Sequence[MapCard], backs: Sequence[CardSide], job: Job, subject: str, is_voyage: bool
) -> Deck:
    usual = job.card_size
    face = partial(_face, radius=radius_for(usual), style=job.style)
    printed = [
        Card(
            card.id,
            printed_size(card, usual),
            partial(face, card=card, place=place if is_voyage else None),
            back,
            keeps_back=True,
        )
        for place, (card, back) in enumerate(zip(cards, backs, strict=True), 1)
    ]
    caption, title = job.caption(job.name or subject), job.style.tr("Map cards")
    rings = job.style.tr("Dotted rings are the starts, on whichever card comes first.")
    has_rings = not is_voyage and any(card.type == "regular" and not card.blank for card in cards)
    secret = job.style.tr("Only card 1 should be seen, so let someone else do this if you can.")
    advice = secret if is_voyage else rings if has_rings else ""
    return Deck("cards", printed, caption, "fold", title, advice, is_voyage, secret=is_voyage)


def _face(
    box: Box, bleed: float, card: MapCard, place: int | None, radius: float, style: Style
) -> Node:
    """A card of a pack has no place yet, so any regular one may come first."""
    sea, hexes = Sea([card]), Hexes.within(box, card.height, radius)
    chart = SeaChart(sea, hexes, style, bleed)
    may_be_first = place == 1 or (place is None and card.type == "regular")
    return Group(
        rect(box.inset(-bleed), fill=style.wash("paper")),
        chart.drawn(),
        *cartouches(sea, hexes, style, place),
        space_names(chart, has_left_edge=may_be_first),
        start_marks(chart, is_first=place == 1) if may_be_first else None,
    )


def cartouches(sea: Sea, hexes: Hexes, style: Style, place: int | None = None) -> Iterator[Group]:
    """Each card's name and id, in the gaps above its lowered columns."""
    is_roomy = hexes.unit > _LETTERED
    for index, card in enumerate(sea.cards):
        first = sea.first_column(index)
        kind = style.tr("Card {number}", number=place) if place else style.tr(_TYPES[card.type])
        # An id is printed only where it tells cards apart: D1 is also the name of a space.
        tags = [kind] if place or card.blank or card.id == card.name else [kind, card.id]
        tag = "\n".join(tags) if is_roomy else str(place or card.id)
        texts: list[tuple[int, Prose, Font]] = [(card.width - 2, tag, bold(6.5))]
        # A small card has no room for a name, which is only ornament.
        if card.width > 3 and is_roomy and (card.name or card.blank):
            texts.append((1, as_name(card.name), italic(7.5)))
        for column, text, font in texts:
            yield Group(_cartouche(first + column, text, font, hexes, style), name=f'"{card.id}"')


def _cartouche(column: int, text: Prose, font: Font, hexes: Hexes, style: Style) -> Group:
    """The gap narrows downwards, so a text of more lines has shorter ones."""
    unit, corners = hexes.unit, hexes.corners((column, -1))
    gap = polygon(corners[2:], Pen(0.2, style.shade("sea")), style.wash("paper"))
    if style.height(text, 16 * unit, font) < 3:
        drop, width, depth = 1.4, 16, 3
    elif style.height(text, 14.6 * unit, font._replace(size=6)) < 5.6 * unit:
        drop, width, depth = 0.9, 14.6, 5.6
    else:
        drop, width, depth = 0.4, 14, 7.8
    middle = hexes.center((column, 0))[0]
    box = Box(
        middle - width * unit / 2, hexes.top + drop * unit, width * unit, max(2.2, depth * unit)
    )
    # The border's ruling stays around the words, so that nobody takes the gap for a space.
    return plated(style.fit(text, box, font, "center", "top"), style) if text else Group(gap)


@stamped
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
    style, hue = job.style, HUES[card_type]
    inner = Box.around(box.center, min(box.width - 12, 46), min(box.height - 10, 72))
    is_small = inner.height < 40
    heights = (8, FILL, 13 if place else 6.5) if is_small else (10.5, FILL, 15 if place else 8.5)
    head, middle, foot = inner.split_rows(*heights, gap=0.5 if is_small else 2)
    radius = min(middle.size) / 2 - 0.5
    title, kind = head.inset(1, 0.9).split_rows(FILL, 2.6)
    credit = "\n".join(filter(None, (job.credit if place else "", style.tr("Unofficial fan card"))))
    which = style.tr("{place} of {count}", place=place[0], count=place[1]) if place else ""
    tracking = 0.2 if inner.width > 25 else 0
    order, small_print = foot.inset(1, 0.9).split_rows(
        (4 if is_small else 5.5) if place else 0, FILL
    )
    return Group(
        card_back_ground(box, bleed, hue, middle.center, style),
        *(rect(plate, FINE, style.wash("paper")) for plate in (head, foot)),
        style.fit("Adamastor", title, serif_bold(15), "center", max_lines=1),
        style.fit(
            style.tr(_TYPES[card_type]).upper(), kind, bold(7, style.shade(hue), tracking), "center"
        ),
        circle(middle.center, radius, MEDIUM, style.wash(hue)),
        circle(middle.center, radius - 0.9, HAIR),
        _emblem(card_type, Box.around(middle.center, radius * 1.4), style),
        style.fit(which, order, serif_bold(14), "center"),
        style.fit(credit, small_print, sans(6.5, QUIET), "center"),
    )


def _emblem(card_type: str, box: Box, style: Style) -> Node:
    if card_type == "regular":
        return compass_rose(box.center, box.width * 0.62, style)
    if card_type == "destination":
        return icons.fort(box.inset(box.width * 0.07).moved(0, -box.height * 0.06), style)
    return icons.ship(box, style)
