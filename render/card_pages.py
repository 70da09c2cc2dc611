"""Cards on paper: as many as fit, with crop marks and backs that meet their fronts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .geometry import Box, Matrix, Point, Size
from .marks import CAPTION_HEIGHT, FOLD_LINE, MARK, caption_strip
from .papers import EDGE, Backs, Printing
from .paths import lines, rect
from .pieces import Card, CardSide, Deck, DoesNotFit, Page, Poster
from .shapes import Group, Node
from .tiling import poster_pages
from .typesetting import Typesetter

_MARK_GAP = 0.4
_SHORTEST_MARK = 0.9
_LONGEST_MARK = 4
_MARK_MARGIN = EDGE + _MARK_GAP + _SHORTEST_MARK
_CAPTION_MARGIN = _MARK_MARGIN + CAPTION_HEIGHT + 0.2


class Grid(NamedTuple):
    """Slots centred on a page, which is what lets a mirrored back meet its front."""

    page: Size
    slot: Size
    columns: int
    rows: int
    turned: bool

    @property
    def box(self) -> Box:
        width, height = self.slot.width * self.columns, self.slot.height * self.rows
        return Box.around(self.page.box().center, width, height)

    @property
    def slots(self) -> list[Box]:
        return [slot for row in self.box.rows(self.rows) for slot in row.columns(self.columns)]


def card_side(card: Card, side: CardSide, bleed: float, clip: Box | None = None) -> Group:
    """One side with its top left corner at the origin, kept within its bleed."""
    box = card.size.box()
    return Group(side(box, bleed), clip=rect(clip or box.inset(-bleed)), name=f'"{card.name}"')


def deck_pages(deck: Deck, printing: Printing, typesetter: Typesetter) -> Iterator[Page]:
    backs = printing.backs or deck.backs
    by_size: dict[Size, list[Card]] = {}
    for card in list(deck.cards) * printing.copies:
        by_size.setdefault(card.size, []).append(card)
    for size, cards in by_size.items():
        cut = Size(size.width * (2 if backs == "fold" else 1), size.height)
        grid = _best_grid(printing, cut, backs)
        if grid is None:
            for card in cards:
                yield from _tiled_card(card, cut, deck, printing, typesetter)
            continue
        per_page = grid.columns * grid.rows
        for start in range(0, len(cards), per_page):
            hand = cards[start : start + per_page]
            yield Page(grid.page, _fronts(hand, grid, deck, printing, typesetter), deck.part)
            if backs == "duplex":
                yield Page(grid.page, _backs(hand, grid, printing), deck.part)


def _best_grid(printing: Printing, cut: Size, backs: Backs) -> Grid | None:
    paper = printing.paper
    slot = cut.box().inset(-printing.bleed).size
    # Printers turn a landscape page either way, which would scramble the back offset.
    sideways = (paper, slot.turned(), True) if backs == "duplex" else (paper.turned(), slot, False)
    grids = [
        Grid(
            page,
            size,
            int((page.width - 2 * across + 1e-6) / size.width),
            int((page.height - 2 * down + 1e-6) / size.height),
            turned,
        )
        for page, size, turned in ((paper, slot, False), sideways)
        for across, down in ((_MARK_MARGIN, _CAPTION_MARGIN), (_CAPTION_MARGIN, _MARK_MARGIN))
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


def _fronts(
    cards: Sequence[Card], grid: Grid, deck: Deck, printing: Printing, typesetter: Typesetter
) -> Group:
    backs = printing.backs or deck.backs
    slots = grid.slots[: len(cards)]
    faces = [
        _placed(*_front(card, backs, printing.bleed), slot.center, 90 * grid.turned)
        for card, slot in zip(cards, slots, strict=True)
    ]
    caption_below = grid.box.y >= _CAPTION_MARGIN - 1e-6
    reserved = EDGE + CAPTION_HEIGHT + 0.2
    reach = grid.page.box().inset(*((EDGE, reserved) if caption_below else (reserved, EDGE)))
    marks = _crop_marks(slots, printing.bleed, reach)
    return Group(*faces, marks, _caption(grid.page, caption_below, deck.caption, typesetter))


def _caption(page: Size, below: bool, caption: str, typesetter: Typesetter) -> Group:
    frame = (page if below else page.turned()).box().inset(10, EDGE)
    strip = Box(frame.x, frame.bottom - CAPTION_HEIGHT, frame.width, CAPTION_HEIGHT)
    up_the_side = None if below else Matrix(0, -1, 1, 0, 0, page.height)
    return Group(caption_strip(strip, caption, typesetter), transform=up_the_side)


def _crop_marks(slots: Sequence[Box], bleed: float, reach: Box) -> Node:
    block = Box.holding(corner for slot in slots for corner in slot.corners).inset(-_MARK_GAP)
    outer = block.inset(-_LONGEST_MARK)
    cuts = [corner for slot in slots for corner in slot.inset(bleed).corners]
    marks: list[tuple[Point, Point]] = []
    for x in sorted({round(x, 4) for x, _ in cuts}):
        marks.append(((x, block.y), (x, max(outer.y, reach.y))))
        marks.append(((x, block.bottom), (x, min(outer.bottom, reach.bottom))))
    for y in sorted({round(y, 4) for _, y in cuts}):
        marks.append(((block.x, y), (max(outer.x, reach.x), y)))
        marks.append(((block.right, y), (min(outer.right, reach.right), y)))
    return lines(marks, MARK)


def _backs(cards: Sequence[Card], grid: Grid, printing: Printing) -> Group:
    mirrored = [(grid.page.width - slot.center[0], slot.center[1]) for slot in grid.slots]
    sides = [
        _placed(card_side(card, card.back, printing.bleed), card.size, center, -90 * grid.turned)
        for card, center in zip(cards, mirrored, strict=False)
    ]
    flip = Matrix.turn(180 if printing.flip == "short" else 0, grid.page.box().center)
    shifted = Group(*sides, transform=flip.then(Matrix.move(*printing.back_offset)))
    return Group(shifted, clip=rect(grid.page.box().inset(6)))


def _tiled_card(
    card: Card, cut: Size, deck: Deck, printing: Printing, typesetter: Typesetter
) -> Iterator[Page]:
    backs = printing.backs or deck.backs
    if backs == "duplex":
        raise DoesNotFit(f'"{card.name}" is larger than the paper, so it cannot be printed duplex')
    content = Group(_front(card, backs, 0)[0], rect(cut.box(), MARK))
    return poster_pages(Poster(deck.part, cut, content, deck.caption), printing.paper, typesetter)
