"""A map, and the geometry of its spaces."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

SIDE = 11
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


class Space(NamedTuple):
    """Counted from 0; shown as players name it, such as C4."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{row_letter(self.row)}{self.column + 1}"

    def sides(self) -> tuple["Space", ...]:
        """Up, left, right and down, whether or not they are on the map."""
        row, col = self
        return Space(row - 1, col), Space(row, col - 1), Space(row, col + 1), Space(row + 1, col)


def row_letter(row: int) -> str:
    return chr(ord("A") + row)


def space_named(name: str) -> Space:
    """For a name such as C4."""
    return Space(ord(name[0].upper()) - ord("A"), int(name[1:]) - 1)


class Extent(NamedTuple):
    columns: int = SIDE
    rows: int = SIDE

    def __str__(self) -> str:
        return f"{self.columns} × {self.rows}"

    def spaces(self) -> list[Space]:
        return [Space(row, column) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, space: Space) -> bool:
        return 0 <= space.row < self.rows and 0 <= space.column < self.columns

    def on_edge(self, space: Space) -> bool:
        return space.row in (0, self.rows - 1) or space.column in (0, self.columns - 1)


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


def regions(spaces: Collection[Space]) -> list[list[Space]]:
    """The groups that connect by their sides, largest first, each in reading order."""
    left: set[tuple[int, int]] = set(spaces)
    found: list[list[Space]] = []
    for start in spaces:
        if start in left:
            left.remove(start)
            region: list[tuple[int, int]] = [start]
            for row, col in region:
                for side in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)):
                    if side in left:
                        left.remove(side)
                        region.append(side)
            found.append(list(map(Space._make, sorted(region))))
    return sorted(found, key=len, reverse=True)
