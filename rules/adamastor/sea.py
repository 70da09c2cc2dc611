"""A line of map cards, joined into one sea that is quick to search."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain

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

_NO_ENTRY = (0,) * 6
ENTRY_COSTS = {
    terrain: tuple(entry_cost(terrain, heading) for heading in range(6))
    for terrain in TERRAIN_NAMES
} | {LAND: _NO_ENTRY}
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
            own = _tokens(card.rows, self.rows, is_first=not tokens)
            if tokens:
                tokens[-self.rows :] = map(_joined, tokens[-self.rows :], own)
                own = own[self.rows :]
            tokens += own
            self.edges.append(len(tokens) // self.rows - 1)
        self.columns = self.edges[-1] + 1
        self.terrain = [token.rstrip(CLOUD) for token in tokens]
        self.clouded = [CLOUD in token for token in tokens]
        self.costs = [ENTRY_COSTS.get(terrain, _NO_ENTRY) for terrain in self.terrain]
        """For each space, what entering it on each heading costs in calm weather. Land has 0."""
        self.neighbours = _neighbours(self.columns, self.rows)
        """For each space, those beside it and their headings, land included."""

    def exits_from(self, space: int) -> list[tuple[int, int]]:
        """The spaces one step on, and what they cost in calm weather."""
        costs = self.costs
        beside = self.neighbours[space] if costs[space][0] else ()
        return [(to, cost) for to, heading in beside if (cost := costs[to][heading])]

    def step_cost(self, here: int, there: int) -> int:
        """In calm weather, or 0 if `there` is not a sea space beside `here`."""
        for beside, heading in self.neighbours[here]:
            if beside == there and self.terrain[here] != LAND:
                return self.costs[there][heading]
        return 0

    @cached_property
    def exits(self) -> list[list[tuple[int, int]]]:
        return [self.exits_from(space) for space in range(len(self.terrain))]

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


@lru_cache(maxsize=16)
def sea_of(cards: tuple[MapCard, ...]) -> Sea:
    """A shared sea, so that it is joined once for charting it and for every game."""
    return Sea(cards)


_joined = lru_cache(maxsize=1024)(joined)


@lru_cache(maxsize=32)
def _tokens(rows: tuple[tuple[str, ...], ...], height: int, is_first: bool) -> tuple[str, ...]:
    """A card's spaces, down each column in turn. A start counts only on the first card."""
    # Only a draft has cards of different heights.
    filled = (*rows, *[(LAND,) * len(rows[0])] * (height - len(rows)))
    tokens = tuple(chain.from_iterable(zip(*filled, strict=True)))
    return tokens if is_first else tuple(map(_WITHOUT_START.get, tokens, tokens))


@lru_cache(maxsize=32)
def _neighbours(columns: int, rows: int) -> list[list[tuple[int, int]]]:
    return [
        [
            (across * rows + down, heading)
            for heading, (across, down) in enumerate(around((column, row)))
            if 0 <= across < columns and 0 <= down < rows
        ]
        for column in range(columns)
        for row in range(rows)
    ]
