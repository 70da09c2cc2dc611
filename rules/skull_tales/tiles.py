"""The tiles. Each has a Tile Token of the same name, which is a different thing."""

from collections.abc import Iterable
from itertools import groupby

FAMILIES = {
    "island": ("i", 16),
    "cave": ("c", 6),
    "temple": ("t", 7),
    "village": ("v", 4),
    "special": ("s", 7),
    "feat": ("g", 7),
    "swamp": ("p", 6),
    "mountain": ("m", 3),
}
TERRAIN_OF = {
    f"{letter}{number}": terrain
    for terrain, (letter, size) in FAMILIES.items()
    for number in range(1, size + 1)
}
TILES = tuple(TERRAIN_OF)


def family(terrain: str) -> tuple[str, ...]:
    return tuple(tile for tile in TILES if TERRAIN_OF[tile] == terrain)


def in_box_order(tiles: Iterable[str]) -> tuple[str, ...]:
    wanted = set(tiles)
    return tuple(tile for tile in TILES if tile in wanted)


def runs(tiles: Iterable[str]) -> list[str]:
    """The tiles in their given order, with three or more in a row written as i1-i3."""
    words: list[str] = []
    for _, run in groupby(enumerate(tiles), lambda pair: (pair[1][0], int(pair[1][1:]) - pair[0])):
        names = [tile for _, tile in run]
        words += [f"{names[0]}-{names[-1]}"] if len(names) > 2 else names
    return words
