"""The facts of the explore and ambush cards, which calling a game and playing it solo need."""

from collections.abc import Iterable
from typing import NamedTuple

from .ambush import Ambush
from .spaces import Space

DRAWN_TERRAINS = ("forest", "village", "farm", "water", "monster")


class Shape(NamedTuple):
    spaces: tuple[Space, ...]
    """Moved up and left as far as they go."""
    coin: bool = False


class ExploreCard(NamedTuple):
    number: int | None
    """A pack's cards have none."""
    name: str
    time: int
    terrains: tuple[str, ...] = ()
    shapes: tuple[Shape, ...] = ()
    text: str = ""

    @property
    def is_ruins(self) -> bool:
        return not self.shapes


class AmbushCard(NamedTuple):
    number: int | None
    """The expansion's numbers are not known to us."""
    key: str
    """What a generated document calls it: its name, or "New 1" to "New 4"."""
    ambush: Ambush

    @property
    def name(self) -> str:
        return self.ambush.name

    @property
    def time(self) -> int:
        return 0


Card = ExploreCard | AmbushCard
CardOrder = tuple[tuple[Card, ...], ...]
"""For each season, the cards that are turned up, in order."""


def _spaces(picture: str) -> tuple[Space, ...]:
    rows = enumerate(picture.split("/"))
    return tuple(Space(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "#")


def _explore(number: int, name: str, time: int, terrains: str, *pictures: str) -> ExploreCard:
    """Of two shapes, the first has the coin."""
    shapes = tuple(Shape(_spaces(picture), picture != pictures[-1]) for picture in pictures)
    return ExploreCard(number, name, time, tuple(terrains.split()), shapes)


EXPLORE_CARDS = (
    ExploreCard(5, "Temple Ruins", 0),
    ExploreCard(6, "Outpost Ruins", 0),
    _explore(7, "Great River", 1, "water", "###", "..#/.##/##."),
    _explore(8, "Farmland", 1, "farm", "##", ".#./###/.#."),
    _explore(9, "Hamlet", 1, "village", "#./##", "###/##."),
    _explore(10, "Forgotten Forest", 1, "forest", "#./.#", "#./##/.#"),
    _explore(11, "Hinterland Stream", 2, "farm water", "###/#../#.."),
    _explore(12, "Homestead", 2, "village farm", "#./##/#."),
    _explore(13, "Orchard", 2, "forest farm", "###/..#"),
    _explore(14, "Treetop Village", 2, "forest village", "..##/###."),
    _explore(15, "Marshlands", 2, "forest water", "#../###/#.."),
    _explore(16, "Fishing Village", 2, "village water", "####"),
    ExploreCard(17, "Rift Lands", 0, DRAWN_TERRAINS, (Shape(_spaces("#")),)),
)


def _ambush(label: int | str, name: str, picture: str, direction: str, corner: str) -> AmbushCard:
    ambush = Ambush(name, _spaces(picture), direction == "clockwise", corner)
    if isinstance(label, int):
        return AmbushCard(label, name, ambush)
    return AmbushCard(None, label, ambush)


AMBUSH_CARDS = (
    _ambush(1, "Goblin Attack", "#../.#./..#", "counterclockwise", "bottom-right"),
    _ambush(2, "Bugbear Assault", "#.#/#.#", "clockwise", "top-right"),
    _ambush(3, "Kobold Onslaught", "#./##/#.", "clockwise", "bottom-left"),
    _ambush(4, "Gnoll Raid", "##/#./##", "counterclockwise", "top-left"),
    _ambush("New 1", "Flayer Incursion", "#./##", "counterclockwise", "top-right"),
    _ambush("New 2", "Insectoid Invasion", ".#/##/#.", "clockwise", "top-left"),
    _ambush("New 3", "Ratman Strike", "###", "clockwise", "bottom-right"),
    _ambush("New 4", "Ogre Charge", "##/##", "counterclockwise", "bottom-left"),
)
BASE_AMBUSHES = AMBUSH_CARDS[:4]


def key_of(card: Card) -> str:
    """What a generated document calls the card."""
    return card.key if isinstance(card, AmbushCard) else card.name


def time_of(cards: Iterable[Card]) -> int:
    return sum(card.time for card in cards)
