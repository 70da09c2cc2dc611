"""The setup sheet: the table as it starts, the steps, and the rules of a round."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...render import FILL, WHITE, Box, Group, Node, bold, rect, serif_bold
from ...rules import counted, listed
from ...rules.adamastor.cards import NUMBERS, PlayerDeck
from ...rules.adamastor.maps import START
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Deal, Setup
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.ornaments import compass_rose
from ..kit.pages import SQUEEZABLE, PageKit
from ..style import FINE, HAIR, MEDIUM, Style
from . import sea_icons as icons
from . import sheet_sections as sections
from .hexes import USUAL_CARD, Hexes, grid_height
from .sea_chart import SeaChart

_MOST_CARDS_SHOWN = 6
_ROOMY = 150


def setup_sheet(area: Box, setup: Setup, deck: PlayerDeck | None, job: Job) -> list[Node]:
    """`deck` is given where the sheet speaks for one deck: its cards, or its winning moves."""
    cost = setup.cost_in_words()
    aside = cost if area.width >= _ROOMY else cost.removeprefix("the ").replace(" costs", ":")
    page = PageKit(job, "Adamastor", job.name or setup.title, aside.capitalize(), least_type=7.5)
    return page.pages(area, partial(_content, setup=setup, deck=deck), SQUEEZABLE)


def _content(wide: Column, setup: Setup, deck: PlayerDeck | None) -> list[Band]:
    column, style, deal = wide.divided(2 if wide.width >= _ROOMY else 1), wide.style, setup.deal
    table = wide.picture(wide.width * 0.205, partial(_table, setup=setup, style=style))
    return [
        wide.band(table if wide.width >= 125 else []),
        column.band(
            column.section(style.tr("Set the table"), column.steps(list(_steps(setup)))),
            sections.stacking(column, deal.order) if sorted(deal.order) == list(NUMBERS) else [],
            _promise(column, deck) if setup.proof and deck else [],
            sections.costs(column),
            sections.each_round(column, deal),
            sections.events(column),
            sections.at_sea(column),
            sections.weather(column, deck) if deck else [],
        ),
    ]


def _promise(column: Column, deck: PlayerDeck) -> list[Strip]:
    words = column.style.tr(
        "The proof holds for the deck {name} in this stacked order, and for no other deck "
        "or shuffle. It was found with every card known, so it may be hard to find at the table. "
        "To see it, run tablesetter adamastor replay on this setup’s file.",
        name=deck.name,
    )
    return column.section(column.style.tr("This deal can be won"), column.paragraph(words))


def _steps(setup: Setup) -> Iterator[str]:
    deal, first = setup.deal, setup.cards[0]
    places = [label.text for label in first.labels if label.cell in first.cells_of(START)]
    ship = f"the ship at {places[0]}" if places else "the ship"
    start = ship if first.cells_of(START) else "any half space of sea on its left edge"
    yield (
        f"Lay the {counted(len(setup.cards), 'map card')} face down from left to right, in the "
        f"order on their backs. Turn up the first, and put the pawn on {start}."
    )
    yield (
        "Stack the 40 player cards as shown below, to play the same game as your friends. "
        "The quick way: shuffle, and take what comes in place of these numbers."
    )
    yield f"Turn up 3 cards as the adventure row, highest on the left: {listed(deal.row)}."
    if deal.preview:
        yield f"Less Luck: lay the next card, {deal.preview}, face up beside the deck."
    if len(deal.hands) == 2:
        one, two = map(listed, deal.hands)
        yield f"Player 1 draws {one}; player 2 draws {two}. Player {deal.captain} is captain."
    else:
        yield f"Draw your hand: {listed(n for hand in deal.hands for n in hand)}."
    yield f"The other {len(deal.deck)} cards are the deck. Keep 5 cubes near to count actions."


def _table(box: Box, setup: Setup, style: Style) -> Group:
    """What the players see before their first move."""
    voyage, cards = box.split_columns(FILL, box.height * 1.4, gap=5)
    return Group(_voyage(voyage, setup, style), _deal(cards, setup.deal, style))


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
    parts = [chart.framed() if is_legible else _face_down(open_box, "1", first.type, style)]
    for number, (slot, card) in enumerate(zip(slots, hidden, strict=True), 2):
        is_more = number == _MOST_CARDS_SHOWN < len(setup.cards)
        parts.append(_face_down(slot, f"{number}+" if is_more else str(number), card.type, style))
    return Group(*parts)


def _face_down(box: Box, number: str, card_type: str, style: Style) -> Group:
    emblem, words = box.inset(1.6).split_rows(FILL, box.height * 0.2)
    mark = emblem.square().inset(emblem.width * 0.1)
    is_last = card_type == "destination"
    return Group(
        rect(box, MEDIUM, style.wash("gold" if is_last else "blue"), radius=1.2),
        rect(box.inset(1.1), HAIR, style.wash("paper")),
        icons.fort(mark.inset(mark.width * 0.1), style) if is_last else None,
        icons.ship(mark, style) if card_type == "historical" else None,
        compass_rose(mark.center, mark.width / 2, style) if card_type == "regular" else None,
        style.fit(number, words, serif_bold(13), "center", "top"),
    )


def _deal(box: Box, deal: Deal, style: Style) -> Group:
    top, bottom = box.rows(2, gap=1.5)
    (row, beside_row), (hand, _) = (
        line_up.split_columns(FILL, top.width * 0.23, gap=3) for line_up in (top, bottom)
    )
    groups = [(row, "Adventure row", deal.row)]
    if deal.preview:
        groups.append((beside_row, "Preview", (deal.preview,)))
    if len(deal.hands) == 2:
        groups += zip(bottom.columns(2, gap=3), ("Player 1", "Player 2"), deal.hands, strict=True)
    else:
        groups += [(hand, "Your hand", held) for held in deal.hands[:1]]
    pile = None if deal.preview else _pile(beside_row, style)
    return Group(*(_numbered_cards(*group, style) for group in groups), pile)


def _pile(box: Box, style: Style) -> Group:
    words, room = box.split_rows(3.2, FILL, gap=0.6)
    top = Box(room.x, room.y, room.width - 1, room.height - 1)
    return Group(
        style.fit("Deck", words, bold(8, style.shade("paper"))),
        *(rect(top.moved(n, n), FINE, style.wash("gold"), radius=1) for n in (1, 0.5, 0)),
        icons.ship(top.inset(1).square(), style),
    )


def _numbered_cards(box: Box, label: str, numbers: Sequence[int], style: Style) -> Group:
    words, line_up = box.split_rows(3.2, FILL, gap=0.6)
    parts: list[Node] = [style.fit(label, words, bold(8, style.shade("paper")), max_lines=1)]
    for slot, number in zip(
        line_up.columns(max(1, len(numbers[:3])), gap=1.2), numbers, strict=False
    ):
        card = slot._replace(height=min(slot.height, slot.width * 1.4))
        parts += [
            rect(card, FINE, style.wash("gold"), radius=1),
            rect(card.inset(0.7), HAIR, WHITE, radius=0.5),
            style.centered(str(number), card.center, serif_bold(min(16, card.width * 1.45))),
        ]
    return Group(*parts)
