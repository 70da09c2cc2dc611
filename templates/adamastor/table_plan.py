"""A picture of the table as the game starts. It shows nothing that is hidden."""

from collections.abc import Sequence

from ...render import FILL, WHITE, Box, Group, Node, bold, rect, serif_bold
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Deal, Setup
from ..kit.ornaments import compass_rose
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from .charts import sea_icons as icons
from .charts.hexes import USUAL_CARD, Hexes, grid_height
from .charts.map_cards import HUES
from .charts.map_marks import start_marks
from .charts.sea_chart import SeaChart

_MOST_CARDS_SHOWN = 6
_GAP = 1.2
_PLACE = HAIR._replace(color=QUIET, dash=(0.8, 0.8))


def table_plan(box: Box, setup: Setup, style: Style, with_numbers: bool) -> Group:
    voyage, cards = box.split_columns(
        FILL, box.height * (2.5 if setup.deal.hands[1:] else 2.2), gap=5
    )
    return Group(_voyage(voyage, setup, style), _deal(cards, setup.deal, with_numbers, style))


def _deal(box: Box, deal: Deal, with_numbers: bool, style: Style) -> Group:
    tr = style.tr
    (row, deck, discards), (hands, traumas, skills) = (
        line_up.split_columns(box.width * 0.6, FILL, FILL, gap=3)
        for line_up in box.rows(2, gap=1.2)
    )
    row, preview = row.columns(2, gap=3) if deal.hands[1:] else row.split_columns(FILL, 13, gap=2)
    groups = [(row, tr("Adventure row"), deal.row)]
    if deal.preview:
        groups.append((preview, tr("Preview"), (deal.preview,)))
    if len(deal.hands) == 2:
        for number, (slot, held) in enumerate(
            zip(hands.columns(2, gap=3), deal.hands, strict=True), 1
        ):
            groups.append((slot, tr("Player {number}", number=number), held))
    else:
        groups += [(hands._replace(width=row.width), tr("Your hand"), h) for h in deal.hands[:1]]
    width = (row.width - 2 * _GAP) / 3
    places = ((discards, tr("Discards")), (traumas, tr("Traumas")), (skills, tr("Skills")))
    parts: list[Node] = [
        _numbered_cards(slot, name, [str(n) if with_numbers else "" for n in cards], width, style)
        for slot, name, cards in groups
    ]
    for slot, name in places:
        card, label = _place(slot, name, width, style)
        parts += [label, rect(card, _PLACE, radius=1)]
    top, label = _place(deck, tr("Deck"), width, style)
    pile = (rect(top.moved(n, 0), FINE, style.wash("gold"), radius=1) for n in (1, 0.5, 0))
    return Group(*parts, label, *pile, icons.ship(top.inset(0.6).square(), style))


def _place(box: Box, name: str, width: float, style: Style) -> tuple[Box, Group]:
    """Where the first card lies, and the name above it."""
    words, room = box.split_rows(3, FILL, gap=0.4)
    label = style.fit(name, words, bold(7.5, style.shade("paper")), max_lines=1)
    return Box(room.x, room.y, width, min(room.height, width * 1.4)), label


def _numbered_cards(
    box: Box, name: str, numbers: Sequence[str], width: float, style: Style
) -> Group:
    first, label = _place(box, name, width, style)
    parts: list[Node | None] = [label]
    for index, number in enumerate(numbers[:3]):
        card = first.moved(index * (width + _GAP), 0)
        parts += [
            rect(card, FINE, style.wash("gold"), radius=1),
            rect(card.inset(0.6), HAIR, WHITE, radius=0.5),
            style.centered(number, card.center, serif_bold(max(6, min(15, width * 1.45))))
            if number
            else None,
        ]
    return Group(*parts)


def _voyage(box: Box, setup: Setup, style: Style) -> Group:
    first, hidden = setup.cards[0], setup.cards[1:_MOST_CARDS_SHOWN]
    shape = USUAL_CARD.width / USUAL_CARD.height
    width = min(box.height * shape, (box.width - 1.5 * len(hidden)) / (len(hidden) + 1))
    box = Box.around(box.center, box.width, width / shape)
    open_box, *slots = box.split_columns(*[width] * (len(hidden) + 1), gap=1.5)
    radius = min(
        width / max(2, first.width - 1) / 1.5,
        box.height / (grid_height(first.height, 1) + 0.3),
    )
    hexes = Hexes.within(open_box, first.height, radius)
    # Below this, an island's numeral would be larger than its space.
    is_legible = radius > 3.1
    chart = SeaChart(Sea([first]), hexes, style)
    shown = Group(chart.framed(), start_marks(chart))
    parts = [shown if is_legible else _face_down(open_box, "1", first.type, style)]
    for number, (slot, card) in enumerate(zip(slots, hidden, strict=True), 2):
        is_more = number == _MOST_CARDS_SHOWN < len(setup.cards)
        parts.append(_face_down(slot, f"{number}+" if is_more else str(number), card.type, style))
    return Group(*parts)


def _face_down(box: Box, number: str, card_type: str, style: Style) -> Group:
    emblem, words = box.inset(1.6).split_rows(FILL, box.height * 0.2)
    mark = emblem.square().inset(emblem.width * 0.1)
    is_last = card_type == "destination"
    return Group(
        rect(box, MEDIUM, style.wash(HUES[card_type]), radius=1.2),
        rect(box.inset(1.1), HAIR, style.wash("paper")),
        icons.fort(mark.inset(mark.width * 0.1), style) if is_last else None,
        icons.ship(mark, style) if card_type == "historical" else None,
        compass_rose(mark.center, mark.width / 2, style) if card_type == "regular" else None,
        style.fit(number, words, serif_bold(13), "center", "top"),
    )
