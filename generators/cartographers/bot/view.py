"""What the bot notices about a map, before it thinks of any one edict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ....rules.cartographers.boards import Bits, Board
from ....rules.cartographers.packs.matching import Layers, layers_of
from ....rules.cartographers.packs.rule import Rule
from ....rules.cartographers.solo import Position
from ....rules.cartographers.solo_cards import DRAWN_TERRAINS

CRAMPED_WORK = 6
"""A space that no shape can reach is as hard to fill as this many more."""
Measures = dict[str, int]
"""By name: "points" as the map stands, and the counts that foretell more."""
Hints = dict[str, Bits]
"""By name: sets of spaces that may be good or bad to draw on."""


class Hint(NamedTuple):
    """One that holds for some terrains only, or that counts several times."""

    name: str
    spaces: Bits
    terrains: tuple[str, ...] = DRAWN_TERRAINS
    times: int = 1


@dataclass(slots=True, kw_only=True)
class Outlook:
    """What is worked out once a turn, for all the moves that are compared."""

    landings: Sequence[Sequence[Bits]] = ()
    """For each ambush not yet met, the first few places where it now fits."""
    threat: int = 0
    """The chance in twelfths that any one of them is in the deck."""
    squares: Sequence[Sequence[Bits]] = ()
    """For Lost Barony: of each side that is worth a try, the squares that are most nearly full."""
    smallest_square: int = 0
    likely: dict[Rule, list[Bits]] = field(default_factory=dict[Rule, list[Bits]])
    """For each rule about squares, those that are most nearly complete."""


class View:
    """A position, with the sets of spaces that many features ask about."""

    def __init__(self, board: Board, position: Position, outlook: Outlook) -> None:
        self.board, self.position, self.outlook = board, position, outlook
        self.coins = position.coins
        self.forest, self.village, self.farm, self.water, self.monster = position.drawn
        self.empty = empty = position.empty
        west, east = empty << 1, empty >> 1
        north, south = empty << board.stride, empty >> board.stride
        across, both_across = west | east, west & east
        upright, both_upright = north | south, north & south
        self.open1: Bits = across | upright
        """The spaces, filled or not, with at least one empty neighbour. Likewise up to four."""
        self.open2: Bits = across & upright | both_across | both_upright
        self.open3: Bits = both_across & upright | both_upright & across
        self.open4: Bits = both_across & both_upright
        # An area of four has a space with three empty neighbours, or two in a row with two each.
        links = empty & self.open2
        core = links & (self.open3 | board.beside(links))
        self.roomy: Bits = empty & (core | board.beside(core))
        """The empty spaces in an area of four or more, where a shape may yet fit."""
        self.cramped: Bits = empty ^ self.roomy

    @cached_property
    def layers(self) -> Layers:
        """The spaces by the names that a rule uses."""
        return layers_of(self.board, dict(zip(DRAWN_TERRAINS, self.position.drawn, strict=True)))


class Features(NamedTuple):
    """What the bot sees of one thing that scores. Its measures always have the same names."""

    measures: Callable[[Board, View], Measures]
    hints: Callable[[Board, View], Hints | Iterator[Hint]]
    look_ahead: Callable[[Board, View], None] | None = None
    """Adds to the view's outlook, at the start of a turn."""

    def listed_hints(self, board: Board, view: View) -> list[Hint]:
        hints = self.hints(board, view)
        return [Hint(*named) for named in hints.items()] if isinstance(hints, dict) else [*hints]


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
