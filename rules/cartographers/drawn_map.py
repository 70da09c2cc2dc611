"""A map with a player's drawings on it, as the sets of spaces that scoring asks about."""

from collections.abc import Iterable, Sequence

from .. import msg
from .spaces import Space, regions
from .world import Map, Terrain

SYMBOLS = {
    msg("forest"): "T",
    msg("village"): "V",
    msg("farm"): "F",
    msg("water"): "S",
    msg("monster"): "X",
    msg("hero"): "H",
    msg("destroyed"): "D",
}
"""What a player draws, and how a file writes it. The last two are from Heroes."""
TERRAIN_NAMES = {symbol: name for name, symbol in SYMBOLS.items()}
Spaces = frozenset[Space]


class DrawnMap:
    """The starting map gives the size, the mountains, the wasteland and the ruins."""

    def __init__(self, start: Map, drawn: Sequence[str]) -> None:
        self.grid, self.extent = start.grid, start.extent
        self.mountains = frozenset(start.spaces(Terrain.MOUNTAIN))
        self.ruins = frozenset(start.spaces(Terrain.RUINS))
        free = frozenset(start.free_spaces())
        self.drawings = {
            space: TERRAIN_NAMES[symbol]
            for row, symbols in enumerate(drawn)
            for column, symbol in enumerate(symbols)
            if symbol in TERRAIN_NAMES and (space := Space(row, column)) in free
        }
        """Each space that is drawn on, with its terrain's name, in reading order."""
        self.empty = free.difference(self.drawings)
        self.drawn = {
            name: frozenset(space for space, own in self.drawings.items() if own == name)
            for name in SYMBOLS
        }
        self.forests, self.villages, self.farms, self.waters, self.monsters, self.heroes, _ = (
            self.drawn.values()
        )

    def enclosed(self, spaces: Spaces) -> Spaces:
        """Those with no empty neighbour. The map's edge counts as filled."""
        return spaces - beside(self.empty)

    def is_filled(self, spaces: Iterable[Space]) -> bool:
        return self.empty.isdisjoint(spaces)


def beside(spaces: Iterable[Space]) -> Spaces:
    """All that share a side with one of these, on the map or off it."""
    return frozenset(side for space in spaces for side in space.sides())


def clusters(spaces: Spaces) -> list[Spaces]:
    """Largest first, and then in reading order."""
    return [frozenset(region) for region in regions(sorted(spaces))]
