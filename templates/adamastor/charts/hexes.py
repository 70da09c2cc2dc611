"""Where the hexagons lie on the page."""

import math
from typing import NamedTuple
from zlib import crc32

from ....render import Box, Path, Pen, Point, Size, polygon
from ....render.geometry import toward
from ....rules.adamastor.maps import COLUMNS, ROWS, Cell, MapCard

USUAL_CARD = Size(63, 88)
USUAL_RADIUS = USUAL_CARD.width / (COLUMNS - 1) / 1.5
_TALL = math.sqrt(3)
_CORNERS = [toward((0, 0), 60 * n - 30, 1) for n in range(6)]


class Hexes(NamedTuple):
    """A grid whose first column is centred on `left`, and whose highest edge is at `top`."""

    left: float
    top: float
    radius: float

    @staticmethod
    def within(box: Box, rows: int, radius: float) -> "Hexes":
        return Hexes(box.x, box.center[1] - grid_height(rows, radius) / 2, radius)

    @property
    def unit(self) -> float:
        """What a millimetre on a usual card comes to."""
        return self.radius / USUAL_RADIUS

    def center(self, cell: Cell) -> Point:
        column, row = cell
        down = (row + 0.5 + column % 2 / 2) * _TALL
        return self.left + column * 1.5 * self.radius, self.top + down * self.radius

    def corners(self, cell: Cell, share: float = 1) -> list[Point]:
        """Clockwise, so that the side from corner n to the next faces heading n."""
        (x, y), reach = self.center(cell), self.radius * share
        return [(x + across * reach, y + down * reach) for across, down in _CORNERS]

    def outline(self, cell: Cell, pen: Pen | None = None, fill: str | None = None) -> Path:
        return polygon(self.corners(cell), pen, fill)

    def extent(self, columns: int, rows: int) -> Box:
        width = (columns - 1) * 1.5 * self.radius
        return Box(self.left, self.top, width, grid_height(rows, self.radius))


def grid_height(rows: int, radius: float) -> float:
    return (rows + 0.5) * _TALL * radius


def radius_for(usual: Size) -> float:
    """The hexagons with which a card of 5 × 4 spaces just fits this size."""
    return USUAL_RADIUS * min(usual.width / USUAL_CARD.width, usual.height / USUAL_CARD.height)


def printed_size(card: MapCard, usual: Size) -> Size:
    radius = radius_for(usual)
    extra = max(0, card.height - ROWS) * _TALL * radius
    return Size(round(max(2, card.width - 1) * 1.5 * radius, 6), usual.height + extra)


def wobble(*key: object) -> float:
    """From -1 to 1, and always the same for one key: the unsteadiness of an engraver's hand."""
    return crc32(repr(key).encode()) * 2654435761 % 2**32 / 2**31 - 1
