"""A game as it was played: the map at each season's end, and perhaps every move."""

from typing import NamedTuple

from .spaces import Space
from .world import Map


class SeasonEnd(NamedTuple):
    season: str
    drawn: tuple[str, ...]
    """The whole map, with the symbols of `drawn_map.SYMBOLS` among its own."""
    coins: int = 0
    """Earned from shapes since the game began. The mountains' coins show on the map."""
    spent: int = 0
    """Paid for skills since the game began. They score no more."""


class Move(NamedTuple):
    season: str
    card: str
    terrain: str = ""
    """A key of `drawn_map.SYMBOLS`."""
    spaces: tuple[Space, ...] = ()
    """There are none for a ruins card, or for an ambush that fits nowhere."""


class PlayedGame(NamedTuple):
    start: Map
    """With the edicts and the ambushes, if they are known."""
    seasons: tuple[SeasonEnd, ...] = ()
    moves: tuple[Move, ...] = ()

    @property
    def last_drawn(self) -> tuple[str, ...]:
        return self.seasons[-1].drawn if self.seasons else self.start.grid
