"""A starting map, with the cards that it is played with."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from .packs.pack import NO_PACK, Pack
from .spaces import Extent, Space

MOUNTAINS = 5
RUINS = 6
WASTELAND = 7
COINS = 14
SMALLEST_SIDE = 5
LARGEST_SIDE = 26
_FREE_BITS = str.maketrans(".RMW", "1100")


class Terrain(StrEnum):
    EMPTY = "."
    MOUNTAIN = "M"
    RUINS = "R"
    WASTELAND = "W"


class Map(NamedTuple):
    grid: tuple[str, ...]
    by_the_dice: bool = False
    """Tabula Rasa's rules hold."""
    edicts: tuple[str, ...] = ()
    ambushes: tuple[str, ...] = ()
    rolls: tuple[int, ...] = ()
    blank: bool = False
    """The players roll the map themselves."""
    card_order: tuple[tuple[str, ...], ...] = ()
    """For each season, the names of the cards that are turned, ambushes among them."""
    solo: bool = False
    special_rule: str = ""
    pack: Pack = NO_PACK
    """The cards that are not from the box. `packs.box.box_of` finds any card by its name."""

    @property
    def extent(self) -> Extent:
        return Extent(len(self.grid[0]), len(self.grid))

    def spaces(self, *terrains: Terrain) -> list[Space]:
        columns = len(self.grid[0])
        found = re.finditer(f"[{''.join(terrains)}]", "".join(self.grid))
        return [Space(*divmod(match.start(), columns)) for match in found]

    def free_spaces(self) -> list[Space]:
        """Ruins are drawn over, so they are free."""
        return self.spaces(Terrain.EMPTY, Terrain.RUINS)

    def is_one_free_area(self) -> bool:
        """Floods the map as one integer, a bit a space, which is far quicker than `regions`."""
        stride = len(self.grid[0]) + 1
        free = int("0".join(self.grid).translate(_FREE_BITS), 2)
        reached, before = free & -free, 0
        while reached != before:
            before = reached
            reached |= free & (reached << 1 | reached >> 1 | reached << stride | reached >> stride)
        return reached == free != 0

    def adjacent_pairs(self, terrain: Terrain) -> Iterator[tuple[Space, Space]]:
        """In reading order of the second, which lies below or right of the first."""
        for space in self.spaces(terrain):
            row, column = space
            if row and self.grid[row - 1][column] == terrain:
                yield Space(row - 1, column), space
            if column and self.grid[row][column - 1] == terrain:
                yield Space(row, column - 1), space


def grid_of(extent: Extent, features: Mapping[Terrain, Iterable[Space]]) -> tuple[str, ...]:
    rows = [[Terrain.EMPTY.value] * extent.columns for _ in range(extent.rows)]
    for terrain, spaces in features.items():
        for row, column in spaces:
            rows[row][column] = terrain.value
    return tuple(map("".join, rows))
