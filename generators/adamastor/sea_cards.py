"""One new map card. Features are laid as a chart has them: streams, banks and lone islands.

A card's left edge is always clear open sea. So any two cards join, and a joined space is exactly
what its visible half promised.
"""

from collections.abc import Sequence

from ...rules.adamastor.maps import (
    CLOUD,
    COLUMNS,
    CURRENTS,
    DESTINATION,
    FOG,
    LAND,
    OPEN_SEA,
    ROWS,
    Cell,
    MapCard,
    around,
    beside,
)
from ..dice import Dice

_N, _NE, _SE, _S, _SW, _NW = range(6)
_CURRENT = tuple(CURRENTS)
_CELLS = [(column, row) for column in range(1, COLUMNS) for row in range(ROWS)]
_NEAR = {cell: [near for near in around(cell) if near in _CELLS] for cell in _CELLS}
_FAIR, _FOUL, _ACROSS = (_NE, _SE), (_SW, _NW), (_N, _S)
_HEADLANDS = (
    ((2, 0),),
    ((1, 0), (2, 0)),
    ((2, 0), (3, 0)),
    ((1, 0), (2, 0), (3, 0)),
    ((1, 3),),
    ((3, 3),),
    ((1, 3), (2, 3)),
    ((2, 3), (3, 3)),
    ((1, 3), (2, 3), (3, 3)),
)
# The land besides the right edge, and the landing spaces.
_COASTS = (
    (((3, 0), (2, 0)), ((3, 1), (3, 2))),
    (((3, 0), (2, 0)), ((3, 1), (3, 2), (3, 3))),
    (((3, 3), (2, 3)), ((3, 0), (3, 1), (3, 2))),
    (((3, 3),), ((3, 0), (3, 1))),
    (((3, 0), (3, 3)), ((3, 1), (3, 2))),
    (((3, 0), (2, 0), (3, 3)), ((3, 1), (3, 2))),
    (((3, 1),), ((3, 0), (3, 2))),
    (((3, 2),), ((3, 0), (3, 1), (3, 3))),
    (((3, 0), (3, 1), (2, 0)), ((3, 2), (3, 3))),
    (((3, 2), (3, 3), (2, 3)), ((3, 0), (3, 1))),
)


class _Chart:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.terrain: dict[Cell, str] = {}
        self.clouds: list[Cell] = []

    def free(self) -> list[Cell]:
        return [cell for cell in _CELLS if cell not in self.terrain]

    def lay(self, cells: Sequence[Cell], terrain: str) -> None:
        self.terrain.update(dict.fromkeys(cells, terrain))

    def stream(self, headings: tuple[int, int], length: int) -> list[Cell]:
        """Each space flows the way that it is entered from the last, so a fleet can ride it."""
        clear = self._free_of("C")
        for _ in range(6 if clear else 0):
            heading = self.dice.pick(headings)
            flow = {(cell := self.dice.pick(clear)): heading}
            while len(flow) < length:
                bends = headings is not _ACROSS and self.dice.chance(1, 3)
                other = heading if headings is _ACROSS else sum(headings) - heading
                ways = (other, heading) if bends else (heading, other)
                heading = next((way for way in ways if beside(cell, way) in clear), -1)
                if heading < 0:
                    break
                flow[cell := beside(cell, heading)] = heading
            if len(flow) >= max(2, length - 1):
                self.terrain.update({cell: _CURRENT[way] for cell, way in flow.items()})
                return list(flow)
        return []

    def island(self) -> None:
        lonely = [cell for cell in self._free_of("ILD") if cell[0] < COLUMNS - 1]
        if lonely:
            numeral = self.dice.weighted((("I1", 3), ("I2", 4), ("I3", 3)))
            self.terrain[self.dice.pick(lonely)] = numeral

    def fog_bank(self, size: int) -> None:
        self.lay(self._patch(self.free(), size), FOG)

    def cloud_bank(self, size: int, over: Sequence[Cell]) -> None:
        afloat = [cell for cell in _CELLS if self.terrain.get(cell) not in (LAND, DESTINATION)]
        self.clouds = self._patch(afloat, size, over)

    def _free_of(self, initials: str) -> list[Cell]:
        """The free cells with no terrain beside them that starts with one of these letters."""
        taken = set(self.terrain)
        for cell, terrain in self.terrain.items():
            if terrain[0] in initials:
                taken.update(_NEAR[cell])
        return [cell for cell in _CELLS if cell not in taken]

    def _patch(self, room: list[Cell], size: int, seeds: Sequence[Cell] = ()) -> list[Cell]:
        """Two or more connected spaces, or none."""
        patch = [self.dice.pick(seeds or room)] if room else []
        while len(patch) < size:
            rim = [c for cell in patch for c in _NEAR[cell] if c in room and c not in patch]
            if not rim:
                break
            patch.append(self.dice.pick(rim))
        return patch if len(patch) > 1 else []

    def card(self, card_id: str, card_type: str) -> MapCard:
        rows = [[OPEN_SEA] * COLUMNS for _ in range(ROWS)]
        for (column, row), terrain in self.terrain.items():
            rows[row][column] = terrain
        for column, row in self.clouds:
            rows[row][column] += CLOUD
        return MapCard(card_id, card_type, tuple(map(tuple, rows)))


def regular_card(dice: Dice, card_id: str) -> MapCard:
    chart = _Chart(dice)
    if dice.chance(2, 5):
        chart.lay(dice.pick(_HEADLANDS), LAND)
    headings = dice.weighted(((_FAIR, 5), (_FOUL, 3), (_ACROSS, 2)))
    stream = chart.stream(headings, dice.between(2, 4) if headings is _FAIR else 3)
    chart.island()
    if dice.chance(1, 4):
        chart.island()
    elif dice.chance(2, 5):
        chart.stream(_FOUL if headings is _FAIR else _FAIR, 2)
    if len(chart.terrain) < 5 or dice.chance(3, 4):
        chart.fog_bank(dice.between(2, 4))
    if dice.chance(4, 5):
        # Bad weather over the quick way makes taking it a decision.
        chart.cloud_bank(dice.between(2, 3), stream if headings is _FAIR else ())
    return chart.card(card_id, "regular")


def destination_card(dice: Dice, card_id: str) -> MapCard:
    chart = _Chart(dice)
    capes, landings = dice.pick(_COASTS)
    chart.lay([*capes, *((COLUMNS - 1, row) for row in range(ROWS))], LAND)
    chart.lay(landings, DESTINATION)
    if dice.chance(2, 3):
        chart.stream(dice.weighted(((_FAIR, 1), (_FOUL, 1), (_ACROSS, 2))), 2)
    if dice.chance(1, 2):
        chart.island()
    if dice.chance(2, 3):
        chart.fog_bank(dice.between(2, 3))
    if dice.chance(2, 3):
        chart.cloud_bank(2, ())
    return chart.card(card_id, "destination")
