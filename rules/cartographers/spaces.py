"""The geometry of a map's spaces."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

SIDE = 11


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


def span_of(spaces: Sequence[Space]) -> Extent:
    """Of a shape that is moved up and left as far as it goes."""
    rows, columns = zip(Space(0, 0), *spaces, strict=True)
    return Extent(max(columns) + 1, max(rows) + 1)


def shape_rows(spaces: Sequence[Space]) -> list[str]:
    """With X for a space and . for a gap."""
    columns, rows = map(range, span_of(spaces) if spaces else (0, 0))
    return ["".join("X" if (r, c) in spaces else "." for c in columns) for r in rows]
