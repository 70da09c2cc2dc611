"""Cards without paper: one image each, and Tabletop Simulator's deck sheets."""

import math
from collections.abc import Iterator, Sequence

from .card_pages import card_side
from .geometry import Matrix, Size
from .letters import as_name
from .pieces import Card, CardSide, Deck, Page, TableImage
from .shapes import Group

_TTS_COLUMNS = 10
_TTS_ROWS = 7
_TTS_PIXELS = 4096


def single_pages(deck: Deck, bleed: float) -> Iterator[Page]:
    def page(card: Card, side: CardSide, name: str) -> Page:
        content = Group(card_side(card, side, bleed), transform=Matrix.move(bleed, bleed))
        trim = card.size.box().moved(bleed, bleed)
        return Page(trim.inset(-bleed).size, content, f"{deck.part}-{name}", trim=trim)

    one_back = _share_a_back(deck.cards)
    for index, card in enumerate(deck.cards, 1):
        yield page(card, card.face, f"{index:02}-{card.name}")
        if not one_back:
            yield page(card, card.back, f"{index:02}-{card.name}-back")
    if one_back:
        yield page(deck.cards[0], deck.cards[0].back, "back")


def tts_pages(deck: Deck) -> Iterator[Page]:
    """The part's name gives the three numbers that the game's import dialog asks for."""
    # The game shows a sheet's last slot in place of a hidden card, so that slot holds a back.
    per_sheet = _TTS_COLUMNS * _TTS_ROWS - 1
    by_size: dict[Size, list[Card]] = {}
    for card in deck.cards:
        by_size.setdefault(card.size, []).append(card)
    hands = [
        cards[start : start + per_sheet]
        for cards in by_size.values()
        for start in range(0, len(cards), per_sheet)
    ]
    for index, cards in enumerate(hands, 1):
        slots = len(cards) + 1
        columns = min(_TTS_COLUMNS, max(2, math.ceil(math.sqrt(slots * 1.4))))
        rows = max(2, math.ceil(slots / columns))
        name = f"{deck.part}-tts{index}-{columns}x{rows}-{len(cards)}-cards"
        names = tuple(as_name(card.name) for card in cards)
        image = TableImage("faces", deck.title, names, columns, rows, cards[0].size)
        yield _on_table(_sheet(cards, [card.face for card in cards], columns, rows, name), image)
        if _share_a_back(cards):
            back = Page(cards[0].size, card_side(cards[0], cards[0].back, 0), f"{name}-back")
            yield _on_table(back, TableImage("back"))
        else:
            backs = _sheet(cards, [card.back for card in cards], columns, rows, f"{name}-backs")
            yield _on_table(backs, TableImage("backs"))


def as_board(page: Page, title: str) -> Page:
    return _on_table(page, TableImage("board", title))


def _on_table(page: Page, image: TableImage) -> Page:
    return page._replace(max_pixels=_TTS_PIXELS, is_rgb=True, on_table=image)


def _share_a_back(cards: Sequence[Card]) -> bool:
    return len({(card.back, card.size) for card in cards}) == 1


def _sheet(
    cards: Sequence[Card], sides: Sequence[CardSide], columns: int, rows: int, name: str
) -> Page:
    width, height = cards[0].size
    slots = dict(enumerate(zip(cards, sides, strict=True)))
    slots[columns * rows - 1] = (cards[0], cards[0].back)
    placed = (
        Group(
            card_side(card, side, 0),
            transform=Matrix.move(index % columns * width, index // columns * height),
        )
        for index, (card, side) in slots.items()
    )
    return Page(Size(columns * width, rows * height), Group(*placed), name)
