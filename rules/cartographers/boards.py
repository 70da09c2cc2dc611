"""A map as whole numbers, one bit a space, which is what makes thousands of games affordable.

Each row has a spare bit after it, so that a step to the side never lands in another row.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from .spaces import Extent, Space
from .world import Terrain

Bits = int
"""A set of spaces."""


class Cluster(NamedTuple):
    spaces: Bits
    rim: Bits
    """The spaces beside it, and maybe some bits off the map."""
    size: int


NO_CLUSTER = Cluster(spaces=0, rim=0, size=0)


class Placement(NamedTuple):
    spaces: Bits
    indices: tuple[int, ...]


class Board:
    """What never changes in a game. It remembers clusters, so make one for each game."""

    def __init__(self, grid: Sequence[str]) -> None:
        self.grid = tuple(grid)
        self.extent = Extent(len(grid[0]), len(grid))
        self.width, self.height = self.extent
        self.stride = stride = self.width + 1
        self.top = (1 << self.width) - 1
        self.left = sum(1 << row * stride for row in range(self.height))
        self.whole = self.top * self.left
        self.rows = [self.top << row * stride for row in range(self.height)]
        self.columns = [self.left << column for column in range(self.width)]
        self.ring = self.top | self.left | self.rows[-1] | self.columns[-1]
        self.diagonals = [
            self.bits(Space(self.height - length + step, step) for step in range(length))
            for length in range(1, min(self.extent) + 1)
        ]
        self.mountains = self._marked(Terrain.MOUNTAIN)
        self.ruins = self._marked(Terrain.RUINS)
        self.free = self._marked(Terrain.EMPTY) | self.ruins
        self.mountain_sides = self.beside(self.mountains) & self.free
        self.ruins_sides = self.beside(self.ruins) & self.free
        self._indices: dict[Bits, list[int]] = {}
        self.peaks = self.singly(self.mountains)
        self._folds = [stride << power for power in range((self.height - 1).bit_length())]
        self._clusters: dict[Bits, list[Cluster]] = {}

    def _marked(self, terrain: Terrain) -> Bits:
        marks = " ".join(self.grid)
        return sum(1 << index for index, mark in enumerate(marks) if mark == terrain.value)

    def bits(self, spaces: Iterable[Space]) -> Bits:
        return sum(1 << row * self.stride + column for row, column in spaces)

    def singly(self, bits: Bits) -> list[Bits]:
        return [1 << index for index in self.indices(bits)]

    def indices(self, bits: Bits) -> list[int]:
        """The number of each space's bit, in reading order."""
        found = self._indices.get(bits)
        if found is None:
            digits = reversed(f"{bits:b}")
            found = self._indices[bits] = [at for at, digit in enumerate(digits) if digit == "1"]
        return found

    def spaces(self, bits: Bits) -> tuple[Space, ...]:
        """In reading order."""
        return tuple(Space(*divmod(index, self.stride)) for index in self.indices(bits))

    def beside(self, bits: Bits) -> Bits:
        """Every space that shares a side with one of these, and maybe some bits off the map."""
        stride = self.stride
        return bits << 1 | bits >> 1 | bits << stride | bits >> stride

    def rows_of(self, bits: Bits) -> Bits:
        """The whole of each row that holds one of these."""
        # Adding a full row overflows into the spare bit, unless the row held nothing.
        first_spaces = (bits + self.whole) >> self.width & self.left
        return first_spaces * self.top  # Repeats the top row's pattern at each of them.

    def columns_of(self, bits: Bits) -> Bits:
        """The whole of each column that holds one of these."""
        for step in self._folds:  # Folds the map upwards, until the top row has it all.
            bits |= bits >> step
        return (bits & self.top) * self.left

    def clusters(self, bits: Bits) -> list[Cluster]:
        """In the reading order of their first spaces."""
        found = self._clusters.get(bits)
        if found is None:
            found = self._clusters[bits] = []
            stride = self.stride
            while bits:
                spaces, before = bits & -bits, 0  # The first space that is left.
                rim = 0
                while spaces != before:
                    before = spaces
                    rim = spaces << 1 | spaces >> 1 | spaces << stride | spaces >> stride
                    spaces |= rim & bits
                found.append(Cluster(spaces, rim & ~spaces, spaces.bit_count()))
                bits ^= spaces
        return found


def turnings(shape: Iterable[Space]) -> list[tuple[Space, ...]]:
    """Every different way to turn and mirror a shape, each moved up and left."""
    found: set[tuple[Space, ...]] = set()
    spaces: list[Space] = list(shape)
    for _side in range(2):
        for _quarter in range(4):
            spaces = [Space(column, -row) for row, column in spaces]
            top, left = min(row for row, _ in spaces), min(column for _, column in spaces)
            found.add(tuple(sorted(Space(row - top, column - left) for row, column in spaces)))
        spaces = [Space(row, -column) for row, column in spaces]
    return sorted(found)


@lru_cache(maxsize=64)
def placements(extent: Extent, shape: tuple[Space, ...]) -> tuple[Placement, ...]:
    """Everywhere that a shape can lie on an empty map, in every turning."""
    found: list[Placement] = []
    stride = extent.columns + 1
    for turned in turnings(shape):
        height, width = (max(axis) + 1 for axis in zip(*turned, strict=True))
        for top in range(extent.rows - height + 1):
            for left in range(extent.columns - width + 1):
                indices = tuple((top + row) * stride + left + column for row, column in turned)
                found.append(Placement(sum(1 << index for index in indices), indices))
    return tuple(found)


@lru_cache(maxsize=64)
def squares(extent: Extent, side: int) -> tuple[Bits, ...]:
    shape = tuple(Extent(side, side).spaces())
    return tuple(placement.spaces for placement in placements.__wrapped__(extent, shape))
