"""The solo game: what may be drawn for a card, where an ambush lands, and a game's course."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .. import Refusal, option_name, phrase, quoted
from .ambush import Ambush
from .boards import Bits, Board, Placement, placements
from .components import Season
from .drawn_map import SYMBOLS
from .packs.box import box_of
from .played import Move, PlayedGame, SeasonEnd
from .solo_cards import (
    DRAWN_TERRAINS,
    AmbushCard,
    Card,
    ExploreCard,
    Shape,
    key_of,
    time_of,
)
from .spaces import Extent, Space
from .world import COINS, Map

T = TypeVar("T")
_ONE_SPACE = Shape((Space(0, 0),))
_CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")


class Position(NamedTuple):
    empty: Bits
    drawn: tuple[Bits, ...] = (0,) * len(DRAWN_TERRAINS)
    """In the order of `DRAWN_TERRAINS`."""
    coins: int = 0
    """Those from shapes."""

    def after(self, drawing: "DrawnShape") -> "Position":
        drawn = list(self.drawn)
        drawn[DRAWN_TERRAINS.index(drawing.terrain)] |= drawing.spaces
        return Position(self.empty ^ drawing.spaces, tuple(drawn), self.coins + drawing.coin)


class DrawnShape(NamedTuple):
    terrain: str
    spaces: Bits
    coin: bool = False


class Choice(NamedTuple):
    """One shape: any of these terrains may be drawn at any of these places."""

    terrains: tuple[str, ...]
    places: list[Placement]
    coin: bool


class Turn(NamedTuple):
    """All that a player knows when a card is turned up."""

    position: Position
    choices: list[Choice]
    season: int
    turned: tuple[Card, ...]
    """This season's cards so far, with the one to be drawn last."""
    ambushes_met: tuple[AmbushCard, ...]
    seasons: tuple[Season, ...]

    @property
    def time_left(self) -> int:
        """In this season, once the card is drawn."""
        return max(0, self.seasons[self.season].time - time_of(self.turned))


def choices(board: Board, empty: Bits, card: ExploreCard, on_ruins: bool) -> list[Choice]:
    """What may be drawn for a card. There is nothing only when the map is full."""
    filled = board.whole ^ empty

    def fitting(shapes: Sequence[Shape], terrains: tuple[str, ...], cover: Bits) -> list[Choice]:
        found: list[Choice] = []
        for shape in shapes:
            everywhere = placements(board.extent, shape.spaces)
            if places := [at for at in everywhere if not at.spaces & filled and at.spaces & cover]:
                found.append(Choice(terrains, places, shape.coin))
        return found

    if on_ruins:
        whole_shapes = fitting(card.shapes, card.terrains, board.ruins)
        return whole_shapes or fitting([_ONE_SPACE], DRAWN_TERRAINS, empty)
    return fitting(card.shapes, card.terrains, empty) or fitting([_ONE_SPACE], card.terrains, empty)


def _ring(top: int, left: int, bottom: int, right: int, ambush: Ambush) -> Iterator[Space]:
    """Once round a rectangle. One that is a single row or column is walked there and back."""
    corners = [Space(top, left), Space(top, right), Space(bottom, right), Space(bottom, left)]
    first, way = _CORNERS.index(ambush.corner), 1 if ambush.clockwise else -1
    row, column = corners[first]
    yield Space(row, column)
    for leg in range(1, 5):
        goal = corners[(first + way * leg) % 4]
        while (row, column) != goal:
            row += (goal.row > row) - (goal.row < row)
            column += (goal.column > column) - (goal.column < column)
            yield Space(row, column)


@lru_cache(maxsize=64)
def ambush_walk(extent: Extent, ambush: Ambush) -> tuple[Bits, ...]:
    """Every place that a solo ambush tries, in order: its box follows ring after ring."""
    stride = extent.columns + 1
    shape = sum(1 << row * stride + column for row, column in ambush.monsters)
    width, height = ambush.span
    bottom, right = extent.rows - height, extent.columns - width
    tried = (
        shape << row * stride + column
        for depth in range(min(bottom, right) // 2 + 1)
        for row, column in _ring(depth, depth, bottom - depth, right - depth, ambush)
    )
    return tuple(dict.fromkeys(tried))


def landing(board: Board, empty: Bits, ambush: Ambush) -> Bits:
    """Where an ambush is drawn, or no spaces if it fits nowhere."""
    return next((at for at in ambush_walk(board.extent, ambush) if at & empty == at), 0)


def picture(board: Board, position: Position) -> tuple[str, ...]:
    """The map's rows with everything drawn so far."""
    rows = [list(row) for row in board.grid]
    for terrain, bits in zip(DRAWN_TERRAINS, position.drawn, strict=True):
        for row, column in board.spaces(bits):
            rows[row][column] = SYMBOLS[terrain]
    return tuple(map("".join, rows))


def playable(world: Map) -> Map:
    """The same map with its cards named as we name them. Refuses cards that we cannot play."""
    if world.blank:
        raise Refusal(
            phrase("a blank sheet has no map to play on; roll one, or draw it in the file")
        )
    box = box_of(world.pack)
    edicts, ambushes = (
        _known(world.edicts, box.scoring_card),
        _known(world.ambushes, box.ambush_named),
    )
    return world._replace(
        edicts=tuple(card.name for card in edicts), ambushes=tuple(map(key_of, ambushes))
    )


def _known(names: Sequence[str], find: Callable[[str], T | None]) -> list[T]:
    found: list[T] = []
    for name in names:
        if (card := find(name)) is None:
            raise Refusal(
                phrase(
                    "the bot does not know the card {name}; give the file that has it as {option}",
                    name=quoted(name),
                    option=option_name("pack"),
                ),
                "pack",
            )
        found.append(card)
    return found


def play(board: Board, world: Map, player: Callable[[Turn], DrawnShape]) -> PlayedGame:
    """Plays the map's card order. The player is shown one `Turn` at a time, and picks a choice."""
    position, met, box = Position(board.free), (), box_of(world.pack)
    moves: list[Move] = []
    ends: list[SeasonEnd] = []
    for number, (season, names) in enumerate(zip(box.seasons, world.card_order, strict=True)):
        cards = tuple(_known(names, box.card_named))
        on_ruins = False
        for count, card in enumerate(cards, 1):
            drawing = None
            if isinstance(card, AmbushCard):
                met = (*met, card)
                drawing = DrawnShape("monster", landing(board, position.empty, card.ambush))
            elif card.is_ruins:
                on_ruins = True
            elif position.empty:
                allowed = choices(board, position.empty, card, on_ruins)
                drawing = player(Turn(position, allowed, number, cards[:count], met, box.seasons))
                on_ruins = False
            move = Move(season.name, key_of(card))
            if drawing and drawing.spaces:
                position = position.after(drawing)
                move = move._replace(terrain=drawing.terrain, spaces=board.spaces(drawing.spaces))
            moves.append(move)
        ends.append(SeasonEnd(season.name, picture(board, position), min(COINS, position.coins)))
    return PlayedGame(world, tuple(ends), tuple(moves))
