"""Cards on paper: as many as fit, with crop marks and backs that meet their fronts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .five_up import COUNT, five_up
from .geometry import FILL, Box, Matrix, Point, Size
from .marks import CAPTION_HEIGHT, FOLD_LINE, MARK, MarginWords, advice_strip, caption_strip
from .papers import Backs, Printing
from .paths import lines, rect
from .pieces import Card, CardSide, Deck, DoesNotFit, Page, Poster
from .shapes import Group, Node
from .tiling import poster_pages
from .typesetting import Typesetter

_MARK_GAP = 0.4
_SHORTEST_MARK = 0.9
_LONGEST_MARK = 4
_INNER_MARK = 1.5
_MARK_ROOM = _MARK_GAP + _SHORTEST_MARK
_CAPTION_ROOM = CAPTION_HEIGHT + 0.2


class Grid(NamedTuple):
    """Slots centred on a page, which is what lets a mirrored back meet its front."""

    page: Size
    slot: Size
    columns: int
    rows: int
    turned: bool
    gap: float
    edge: float

    @property
    def box(self) -> Box:
        width = (self.slot.width + self.gap) * self.columns - self.gap
        height = (self.slot.height + self.gap) * self.rows - self.gap
        return Box.around(self.page.box().center, width, height)

    @property
    def slots(self) -> list[Box]:
        rows = self.box.rows(self.rows, self.gap)
        return [slot for row in rows for slot in row.columns(self.columns, self.gap)]

    @property
    def has_words_below(self) -> bool:
        """If not, they run up the sides."""
        return self.box.y >= self.edge + _MARK_ROOM + _CAPTION_ROOM - 1e-6

    @property
    def reach(self) -> Box:
        """What is left for cards and marks."""
        reserved = (0, _CAPTION_ROOM) if self.has_words_below else (_CAPTION_ROOM, 0)
        return self.page.box().inset(self.edge).inset(*reserved)


def card_side(card: Card, side: CardSide, bleed: float, clip: Box | None = None) -> Group:
    """One side with its top left corner at the origin, kept within its bleed."""
    box = card.size.box()
    return Group(side(box, bleed), clip=rect(clip or box.inset(-bleed)), name=f'"{card.name}"')


def deck_pages(
    deck: Deck, printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterator[Page]:
    backs = printing.backs or deck.backs
    advice = re.split(r"(?<=\.) ", f"{words.cutting[backs]} {deck.cutting}".strip())
    by_size: dict[Size, list[Card]] = {}
    for card in list(deck.cards) * printing.copies:
        by_size.setdefault(card.size, []).append(card)
    for size, cards in by_size.items():
        cut = Size(size.width * (2 if backs == "fold" else 1), size.height)
        grid = _best_grid(printing, cut, backs)
        if grid is None:
            for card in cards:
                yield from poster_pages(_as_poster(card, deck, backs), printing, typesetter, words)
            continue
        if backs == "fold" and (block := _block_for_five(deck, grid, printing)):
            sides = five_up(cards, block.box, lambda card, side: card_side(card, side, 0))
            margins = _margins(block, deck.caption, advice, typesetter)
            yield Page(block.page, Group(sides, margins), deck.part)
            continue
        margins = _margins(grid, deck.caption, advice, typesetter)
        per_page = grid.columns * grid.rows
        for start in range(0, len(cards), per_page):
            hand = cards[start : start + per_page]
            if backs != "only":
                fronts = _fronts(hand, grid, backs, printing.bleed)
                yield Page(grid.page, Group(fronts, margins), deck.part)
            if backs in ("duplex", "only"):
                shown = Group(_backs(hand, grid, printing), margins if backs == "only" else None)
                yield Page(grid.page, shown, deck.part)


def _block_for_five(deck: Deck, pairs: Grid, printing: Printing) -> Grid | None:
    """A grid of 3 × 3, if that saves the deck a page."""
    sizes = {card.size for card in deck.cards}
    is_plain = printing.copies == 1 and not printing.bleed and not printing.gap and len(sizes) == 1
    if not (
        deck.starts_face_up and is_plain and pairs.columns * pairs.rows < len(deck.cards) == COUNT
    ):
        return None
    block = Grid(printing.paper, sizes.pop(), 3, 3, False, 0, printing.edge)
    return block if block.box.x >= block.reach.x and block.box.y >= block.reach.y else None


def _best_grid(printing: Printing, cut: Size, backs: Backs) -> Grid | None:
    paper, gap, edge = printing.paper, printing.gap, printing.edge
    slot = cut.box().inset(-printing.bleed).size
    # Printers turn a landscape page either way, and backs that are printed later would miss.
    sideways = (paper.turned(), slot, False) if backs == "fold" else (paper, slot.turned(), True)

    def count(length: float, room: float, each: float) -> int:
        return max(0, int((length - 2 * (edge + room) + gap + 1e-6) / (each + gap)))

    # Marks give up their room outside the cards only if more cards fit for it.
    wide = _MARK_ROOM + _CAPTION_ROOM
    grids = [
        Grid(
            page,
            size,
            count(page.width, across, size.width),
            count(page.height, down, size.height),
            turned,
            gap,
            edge,
        )
        for narrow in (_MARK_ROOM, 0)
        for page, size, turned in ((paper, slot, False), sideways)
        for across, down in ((narrow, wide), (wide, narrow))
    ]
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    return best if best.columns * best.rows else None


def _front(card: Card, backs: Backs, bleed: float) -> tuple[Node, Size]:
    if backs != "fold":
        return card_side(card, card.face, bleed), card.size
    width, height = card.size
    face_room = Box(-bleed, -bleed, width + bleed, height + 2 * bleed)
    back = card_side(card, card.back, bleed, face_room.moved(bleed, 0))
    pair = Group(
        card_side(card, card.face, bleed, face_room),
        Group(back, transform=Matrix.move(width, 0)),
        lines([((width, 0), (width, height))], FOLD_LINE),
    )
    return pair, Size(2 * width, height)


def _placed(content: Node, size: Size, center: Point, degrees: float) -> Group:
    corner = Box.around(center, *size)
    placing = Matrix.move(corner.x, corner.y).then(Matrix.turn(degrees, center))
    return Group(content, transform=placing)


def _fronts(cards: Sequence[Card], grid: Grid, backs: Backs, bleed: float) -> Group:
    slots = grid.slots[: len(cards)]
    faces = [
        _placed(*_front(card, backs, bleed), slot.center, 90 * grid.turned)
        for card, slot in zip(cards, slots, strict=True)
    ]
    return Group(*faces, _crop_marks(slots, bleed, grid.reach))


def _margins(grid: Grid, caption: str, advice: list[str], typesetter: Typesetter) -> Group:
    """How to cut, and opposite it the caption."""
    page = grid.page if grid.has_words_below else grid.page.turned()
    frame = page.box().inset(max(10, grid.edge), grid.edge)
    above, _, below = frame.split_rows(CAPTION_HEIGHT, FILL, CAPTION_HEIGHT)
    return Group(
        advice_strip(above, advice, typesetter),
        caption_strip(below, caption, typesetter),
        transform=None if grid.has_words_below else Matrix(0, -1, 1, 0, 0, grid.page.height),
    )


def _crop_marks(slots: Sequence[Box], bleed: float, reach: Box) -> Node:
    block = Box.holding(corner for slot in slots for corner in slot.corners)
    cuts = [corner for slot in slots for corner in slot.inset(bleed).corners]
    marks: list[tuple[Point, Point]] = []
    for x in sorted({round(x, 4) for x, _ in cuts}):
        for ends in (_mark(block.y, reach.y, -1), _mark(block.bottom, reach.bottom, 1)):
            marks.append(((x, ends[0]), (x, ends[1])))
    for y in sorted({round(y, 4) for _, y in cuts}):
        for ends in (_mark(block.x, reach.x, -1), _mark(block.right, reach.right, 1)):
            marks.append(((ends[0], y), (ends[1], y)))
    return lines(marks, MARK)


def _mark(block: float, limit: float, outwards: int) -> tuple[float, float]:
    """Where it starts and ends. With no room outside, it lies on the cut, which removes it."""
    room = (limit - block) * outwards
    if room < _MARK_ROOM - 1e-4:
        return block - outwards * _INNER_MARK, limit
    return block + outwards * _MARK_GAP, block + outwards * min(room, _MARK_GAP + _LONGEST_MARK)


def _backs(cards: Sequence[Card], grid: Grid, printing: Printing) -> Group:
    slots = [slot._replace(x=grid.page.width - slot.right) for slot in grid.slots[: len(cards)]]
    bleed = printing.bleed
    sides = [
        _placed(card_side(card, card.back, bleed), card.size, slot.center, -90 * grid.turned)
        for card, slot in zip(cards, slots, strict=True)
    ]
    flip = Matrix.turn(180 if printing.flip == "short" else 0, grid.page.box().center)
    shifted = Group(
        *sides,
        _crop_marks(slots, bleed, grid.reach),
        transform=flip.then(Matrix.move(*printing.back_offset)),
    )
    return Group(shifted, clip=rect(grid.page.box().inset(grid.edge - 0.2)))


def _as_poster(card: Card, deck: Deck, backs: Backs) -> Poster:
    if backs in ("duplex", "only"):
        raise DoesNotFit(
            '"{name}" is larger than the paper, so it cannot be printed duplex', name=card.name
        )
    content, cut = _front(card, backs, 0)
    return Poster(deck.part, cut, Group(content, rect(cut.box(), MARK)), deck.caption)
