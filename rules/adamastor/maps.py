"""Map cards: flat-topped hexagons in columns, with every odd column half a space lower."""

from typing import NamedTuple

from .. import phrase, phrase_n

Cell = tuple[int, int]
"""A column and a row, from 0."""

OPEN_SEA, FOG, LAND, DESTINATION, START, CLOUD = ".", "F", "L", "D", "S", "*"
OPEN_WATER = (OPEN_SEA, START)
HEADINGS = ("N", "NE", "SE", "S", "SW", "NW")
"""Clockwise. A heading is an index into this."""
CURRENTS = {f"C{name}": heading for heading, name in enumerate(HEADINGS)}
ISLANDS = {"I1": 1, "I2": 2, "I3": 3}
TERRAIN_NAMES: dict[str, str] = {
    OPEN_SEA: phrase("open sea"),
    FOG: phrase("fog"),
    **{token: phrase("island {numeral}", numeral="I" * n) for token, n in ISLANDS.items()},
    **{token: phrase("current {heading}", heading=token[1:]) for token in CURRENTS},
    LAND: phrase("land"),
    DESTINATION: phrase("destination"),
    START: phrase("start"),
}
COLUMNS, ROWS = 5, 4
"""What a card of the usual size holds."""
MOST_COLUMNS, MOST_ROWS = 25, 26

_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)


class Label(NamedTuple):
    """A place's name, printed on a space."""

    cell: Cell
    text: str


class MapCard(NamedTuple):
    id: str
    type: str
    """regular, destination or historical."""
    rows: tuple[tuple[str, ...], ...]
    """Tokens, in rows of equal length."""
    name: str = ""
    labels: tuple[Label, ...] = ()
    blank: bool = False
    """It is printed to be drawn on, and takes no part in a voyage."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells_of(self, terrain: str) -> list[Cell]:
        return [
            (column, row)
            for row, tokens in enumerate(self.rows)
            for column, token in enumerate(tokens)
            if terrain_of(token) == terrain
        ]


def counted_cards(type: str, n: int) -> str:
    if type == "regular":
        return phrase_n("{n:,} regular card", "{n:,} regular cards", n)
    if type == "destination":
        return phrase_n("{n:,} destination card", "{n:,} destination cards", n)
    return phrase_n("{n:,} historical card", "{n:,} historical cards", n)


def terrain_of(token: str) -> str:
    return token.rstrip(CLOUD)


def joined(left: str, right: str) -> str:
    """The space that two halves make."""
    gives_way = terrain_of(left) in OPEN_WATER and terrain_of(right) not in OPEN_WATER
    terrain = terrain_of(right if gives_way else left)
    return terrain + CLOUD if CLOUD in left + right else terrain


def beside(cell: Cell, heading: int) -> Cell:
    across, down = _STEPS[cell[0] % 2][heading]
    return cell[0] + across, cell[1] + down


def around(cell: Cell) -> list[Cell]:
    return [beside(cell, heading) for heading in range(6)]


def entry_cost(terrain: str, heading: int) -> int:
    """In calm weather, for a fleet that sails in on this heading."""
    if terrain in CURRENTS:
        return 1 if CURRENTS[terrain] == heading else 4
    return 2 if terrain in OPEN_WATER else 3


def cell_name(cell: Cell) -> str:
    """The row's letter and the column's number: B3."""
    return f"{chr(ord('A') + cell[1])}{cell[0] + 1}"


def cell_named(name: str) -> Cell:
    return int(name[1:]) - 1, ord(name[0].upper()) - ord("A")


def in_file_order(cards: tuple[MapCard, ...]) -> tuple[MapCard, ...]:
    """The voyage that a pack makes as it is written: up to its first card with a destination."""
    last = next((n for n, card in enumerate(cards) if card.cells_of(DESTINATION)), len(cards))
    return cards[: last + 1]
