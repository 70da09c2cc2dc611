"""The 4 × 4 sea, and how warships sail and shoot on it."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

SIDE = 4
_STRAIGHT = ((-1, 0), (0, -1), (0, 1), (1, 0))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Knot(NamedTuple):
    """Rows are lettered from the top, and columns are numbered from the left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"

    def turned(self, quarters: int) -> "Knot":
        """Where it lies once the sea is turned clockwise."""
        knot = self
        for _ in range(quarters):
            knot = Knot(knot.column, SIDE - 1 - knot.row)
        return knot


KNOTS = {str(Knot(r, c)): Knot(r, c) for r in range(SIDE) for c in range(SIDE)}
CORNERS = tuple(KNOTS["A1"].turned(quarters) for quarters in range(4))
"""In clockwise order."""


class Warship(NamedTuple):
    type: str
    speed: int
    sails_diagonally: bool = False
    cannon_discount: int = 0


WARSHIPS = {
    ship.type: ship
    for ship in (
        Warship("carrier", 3),
        Warship("runner", 3, sails_diagonally=True),
        Warship("leviathan", 2, cannon_discount=1),
        Warship("breacher", 3),
    )
}


def sailing_range(ship: Warship, start: Knot, reefs: Collection[Knot] = ()) -> list[Knot]:
    """Where one Sail action can end. Other ships are never in the way."""
    headings = _STRAIGHT + (_DIAGONAL if ship.sails_diagonally else ())
    return sorted(_spread(start, headings, reefs, ship.speed) - {start})


def cannon_cost(ship: Warship, start: Knot, target: Knot) -> int:
    """Reefs do not block a shot."""
    distance = abs(start.row - target.row) + abs(start.column - target.column)
    return max(0, distance - ship.cannon_discount)


def cut_off(start: Knot, reefs: Collection[Knot]) -> list[Knot]:
    """The open knots that a ship without diagonal steps can never reach."""
    reached = _spread(start, _STRAIGHT, reefs, len(KNOTS))
    return [knot for knot in KNOTS.values() if knot not in reached and knot not in reefs]


def _spread(
    start: Knot, headings: tuple[tuple[int, int], ...], reefs: Collection[Knot], steps: int
) -> set[Knot]:
    reached, front = {start}, {start}
    for _ in range(steps):
        front = {near for knot in front for near in _beside(knot, headings) if near not in reefs}
        front -= reached
        reached |= front
    return reached


def _beside(knot: Knot, headings: tuple[tuple[int, int], ...]) -> Iterator[Knot]:
    for down, across in headings:
        if 0 <= knot.row + down < SIDE and 0 <= knot.column + across < SIDE:
            yield Knot(knot.row + down, knot.column + across)


REEF = "#"


def chart_lines(mark: Callable[[Knot], str]) -> list[str]:
    """The sea for a terminal, with one character on each knot."""
    rows = [[Knot(row, column) for column in range(SIDE)] for row in range(SIDE)]
    numbers = "  ".join([" ", *(str(knot)[1] for knot in rows[0])])
    return [numbers, *("  ".join([str(row[0])[0], *map(mark, row)]) for row in rows)]
