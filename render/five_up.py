"""Five folding cards on one page, where pairs side by side would leave one for the next.

The first card is never turned over, so it needs no back, and nine sides make a block of 3 × 3.
"""

from collections.abc import Callable, Sequence

from .geometry import Box, Matrix, Point
from .marks import FOLD_LINE, MARK
from .paths import line, rect
from .pieces import Card, CardSide
from .shapes import Group, Node

COUNT = 5


def five_up(cards: Sequence[Card], block: Box, draw: Callable[[Card, CardSide], Node]) -> Group:
    """Three pairs fold at the side, and the last at its foot. Each piece has a line to cut on."""
    slots = [row.columns(3) for row in block.rows(3)]
    first, *middle, last = cards

    def side(card: Card, which: CardSide, slot: Box, degrees: float = 0) -> Node:
        placing = Matrix.move(slot.x, slot.y).then(Matrix.turn(degrees, slot.center))
        return Group(draw(card, which), transform=placing)

    sides = [side(first, first.face, slots[0][0])]
    pieces: list[tuple[Box, Box]] = [(slots[0][0], slots[0][0]), (slots[1][0], slots[2][0])]
    folds: list[tuple[Point, Point]] = [(slots[1][0].at(0, 1), slots[1][0].at(1, 1))]
    for card, (_, face, back) in zip(middle, slots, strict=True):
        sides += [side(card, card.face, face), side(card, card.back, back)]
        pieces.append((face, back))
        folds.append((back.at(0, 0), back.at(0, 1)))
    sides += [side(last, last.face, slots[1][0]), side(last, last.back, slots[2][0], 180)]
    return Group(
        *sides,
        *(rect(Box.holding([*one.corners, *other.corners]), MARK) for one, other in pieces),
        *(line(*ends, FOLD_LINE) for ends in folds),
    )
