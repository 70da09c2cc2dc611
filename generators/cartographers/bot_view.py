"""What the bot notices about a map, before it thinks of any one edict."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ...rules.cartographers.boards import Bits, Board


@dataclass(slots=True)
class Outlook:
    """What is worked out once a turn, for all the drawings that are compared."""

    landings: list[list[Bits]]
    """For each ambush not yet met, the first few places where it now fits."""
    threat: int
    """The chance in twelfths that any one of them is in the deck."""
    squares: list[list[Bits]]
    """For Lost Barony: of each side that is worth a try, the squares that are most nearly full."""
    smallest_square: int


@dataclass(slots=True)
class View:
    outlook: Outlook
    forest: Bits
    village: Bits
    farm: Bits
    water: Bits
    monster: Bits
    coins: int
    empty: Bits
    open1: Bits
    """The spaces, filled or not, with at least one empty neighbour. Likewise up to four."""
    open2: Bits
    open3: Bits
    open4: Bits
    roomy: Bits
    """The empty spaces in an area of four or more, where a shape may yet fit."""
    cramped: Bits
    """The other empty spaces."""


class Concern(NamedTuple):
    """Something that scores. The weights of its two lists are in `bot_weights`."""

    measures: Callable[[Board, View], tuple[int, ...]]
    """Its points as the map stands, and then the counts that foretell more."""
    hints: Callable[[Board, View], tuple[Bits, ...]]
    """Sets of spaces that may be good or bad to draw on."""


def look(board: Board, outlook: Outlook, empty: Bits, drawn: list[Bits], coins: int) -> View:
    stride = board.stride
    west, east, north, south = empty << 1, empty >> 1, empty << stride, empty >> stride
    across, both_across = west | east, west & east
    upright, both_upright = north | south, north & south
    open2 = across & upright | both_across | both_upright
    open3 = both_across & upright | both_upright & across
    links = empty & open2
    core = links & (open3 | links << 1 | links >> 1 | links << stride | links >> stride)
    roomy = empty & (core | core << 1 | core >> 1 | core << stride | core >> stride)
    return View(
        outlook, drawn[0], drawn[1], drawn[2], drawn[3], drawn[4], coins, empty,
        across | upright, open2, open3, both_across & both_upright, roomy, empty ^ roomy,
    )  # fmt: skip


def blocks(board: Board, bits: Bits) -> Bits:
    """The top left space of each 2 × 2 block among these."""
    pairs = bits & bits >> 1
    return pairs & pairs >> board.stride


def pair_count(board: Board, bits: Bits) -> int:
    """How many sides these spaces share."""
    return (bits & bits >> 1).bit_count() + (bits & bits >> board.stride).bit_count()


def bend_count(board: Board, bits: Bits, empty: Bits) -> int:
    """How many pairs of these touch at a corner, with an empty space to join them by."""
    below, empty_below = bits >> board.stride, empty >> board.stride
    falling = bits & below >> 1 & (empty >> 1 | empty_below)
    rising = bits >> 1 & below & (empty | empty_below >> 1)
    return falling.bit_count() + rising.bit_count()
