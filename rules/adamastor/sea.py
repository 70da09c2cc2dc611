"""A line of map cards, joined into one sea that is quick to search."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache

from .maps import (
    CLOUD,
    DESTINATION,
    LAND,
    OPEN_SEA,
    START,
    TERRAIN_NAMES,
    Cell,
    MapCard,
    around,
    cell_name,
    cell_named,
    entry_cost,
    joined,
)

_COSTS = {
    terrain: tuple(entry_cost(terrain, heading) for heading in range(6))
    for terrain in TERRAIN_NAMES
    if terrain != LAND
}
_WITHOUT_START = {START: OPEN_SEA, START + CLOUD: OPEN_SEA + CLOUD}
_SPACE_NAME = re.compile(r"([1-9][0-9]{0,5})-([A-Za-z][1-9][0-9]?)")


class Sea:
    """A space is a number, counted down each column in turn, so adding a card renumbers none."""

    def __init__(self, cards: Sequence[MapCard]) -> None:
        self.cards = cards
        self.rows = max(card.height for card in cards)
        self.edges: list[int] = []
        """The last column of each card."""
        tokens: list[str] = []
        for card in cards:
            # Only a draft has cards of different heights.
            filled = (*card.rows, *[(LAND,) * card.width] * (self.rows - card.height))
            own: list[str] = [token for column in zip(*filled, strict=True) for token in column]
            if tokens:
                own = [_WITHOUT_START.get(token, token) for token in own]
                own[: self.rows] = map(joined, tokens[-self.rows :], own)
            tokens[-self.rows :] = own
            self.edges.append(len(tokens) // self.rows - 1)
        self.columns = self.edges[-1] + 1
        self.terrain = [token.rstrip(CLOUD) for token in tokens]
        self.clouded = [CLOUD in token for token in tokens]

    @cached_property
    def exits(self) -> list[list[tuple[int, int]]]:
        """For each space, the spaces one step on and what they cost in calm weather."""
        costs = [_COSTS.get(terrain) for terrain in self.terrain]
        return [
            [(to, cost[heading]) for to, heading in near if (cost := costs[to])] if own else []
            for own, near in zip(costs, _neighbours(self.columns, self.rows), strict=True)
        ]

    @cached_property
    def starts(self) -> list[int]:
        """The fixed starts of the first card, or else its left edge."""
        fixed = sorted(map(self.space, self.cards[0].cells_of(START)))
        return fixed or self._water_in_column(0)

    @cached_property
    def destinations(self) -> list[int]:
        return [space for space, terrain in enumerate(self.terrain) if terrain == DESTINATION]

    @property
    def right_edge(self) -> list[int]:
        return self._water_in_column(self.columns - 1)

    @property
    def goals(self) -> list[int]:
        """The destinations, or else the right edge. There are none if a join covers every D."""
        if self.destinations or self.cards[-1].cells_of(DESTINATION):
            return self.destinations
        return self.right_edge

    def _water_in_column(self, column: int) -> list[int]:
        spaces = range(column * self.rows, (column + 1) * self.rows)
        return [space for space in spaces if self.terrain[space] != LAND]

    def space(self, cell: Cell) -> int:
        return cell[0] * self.rows + cell[1]

    def cell(self, space: int) -> Cell:
        return divmod(space, self.rows)

    def first_column(self, card: int) -> int:
        return self.edges[card - 1] if card else 0

    def on_card(self, space: int) -> tuple[int, Cell]:
        """The card's index and the cell on it. A joined space belongs to the left card."""
        column, row = self.cell(space)
        card = bisect_left(self.edges, column)
        return card, (column - self.first_column(card), row)

    def name(self, space: int) -> str:
        """2-B3 is on the second card, in row B and column 3."""
        card, cell = self.on_card(space)
        return f"{card + 1}-{cell_name(cell)}"

    def named(self, name: str) -> int | None:
        match = _SPACE_NAME.fullmatch(name)
        if match is None or int(match[1]) > len(self.cards):
            return None
        card, (column, row) = int(match[1]) - 1, cell_named(match[2])
        if column >= self.cards[card].width or row >= self.rows:
            return None
        return self.space((self.first_column(card) + column, row))


@lru_cache(maxsize=32)
def _neighbours(columns: int, rows: int) -> list[list[tuple[int, int]]]:
    """For each space, those beside it and their headings."""
    return [
        [
            (across * rows + down, heading)
            for heading, (across, down) in enumerate(around((column, row)))
            if 0 <= across < columns and 0 <= down < rows
        ]
        for column in range(columns)
        for row in range(rows)
    ]
