"""What is written over a chart: the spaces' names, the starts, and a fleet's track."""

from collections.abc import Sequence
from itertools import pairwise

from ....render import WHITE, Box, Group, Node, Pen, circle, polyline, rect, sans
from ....rules.adamastor.maps import LAND, OPEN_SEA, START, cell_name
from . import sea_icons
from .legend import badge
from .sea_chart import SeaChart

_SMALLEST_NAMED = 0.85


def space_names(chart: SeaChart, has_left_edge: bool = True) -> Group:
    """Each in its hexagon's left corner. A joined space is named on the left card."""
    sea, unit, style, font = chart.sea, chart.unit, chart.style, sans(6)
    if chart.is_blank:
        return Group()
    if unit < _SMALLEST_NAMED:
        return _some_names(chart)
    names: list[Node] = []
    for space, terrain in enumerate(sea.terrain):
        cell = sea.cell(space)
        if terrain == LAND or (cell[0] == 0 and not has_left_edge):
            continue
        x, y = chart.hexes.center(cell)
        # The left edge has no left corner, so its names go in the right one.
        across = 7.9 * unit if cell[0] == 0 else -7.9 * unit
        name = style.centered(cell_name(sea.on_card(space)[1]), (x + across, y), font)
        slip = Box.around((x + across, y), name.width + 0.2, 1.9)
        names += [rect(slip, fill=style.wash("sea"), radius=0.6), name]
    return Group(*names)


def _some_names(chart: SeaChart) -> Group:
    """Small hexagons have little room, so only every second column is named."""
    sea, hexes, style, font = chart.sea, chart.hexes, chart.style, sans(6)
    if chart.unit < 0.6:
        return Group()
    cells = [(column, row) for column in range(2, sea.columns - 1, 2) for row in range(sea.rows)]
    names: list[Node] = []
    for cell in cells:
        if chart.terrain[cell] != LAND:
            x, y = hexes.center(cell)
            name = cell_name(sea.on_card(sea.space(cell))[1])
            names.append(style.centered(name, (x, y - 9.1 * chart.unit + 1.1), font))
    return Group(*names)


def start_marks(chart: SeaChart, is_first: bool = True) -> Group:
    """A ring on each space where the fleet may start. A card that is surely first has ships too."""
    sea, unit, style = chart.sea, chart.unit, chart.style
    ring = Pen(0.16, style.shade("sea"), (0.5, 0.5))
    marks: list[Node] = []
    for space in () if chart.is_blank else sea.starts:
        if sea.terrain[space] == START:
            continue
        x, y = chart.hexes.center(sea.cell(space))
        is_bare = sea.terrain[space] == OPEN_SEA and not sea.clouded[space]
        at, reach = (
            ((x + 3.4 * unit, y), 2.9) if is_bare else ((x + 2.6 * unit, y + 6.8 * unit), 1.9)
        )
        marks.append(circle(at, reach * unit, ring, style.wash("paper")))
        if is_first:
            marks.append(sea_icons.ship(Box.around(at, 1.6 * reach * unit), style))
    return Group(*marks)


def track(chart: SeaChart, spaces: Sequence[int], figures: Sequence[int]) -> Group:
    """It breaks off at each icon. A step's figure stands on the side that it crosses."""
    style, ink, sea = chart.style, chart.style.shade("red"), chart.sea
    weight = max(0.7, min(1.15, chart.unit))
    spots = [chart.spot(sea.cell(space)) for space in spaces]
    gaps = [0.3 if sea.terrain[s] != OPEN_SEA or sea.clouded[s] else 0 for s in spaces]
    legs = [
        [(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in (before, 0.5, 1 - after)]
        for ((x1, y1), (x2, y2)), (before, after) in zip(
            pairwise(spots), pairwise(gaps), strict=True
        )
    ]
    # A side that is crossed twice keeps its first figure.
    sides = map(frozenset, pairwise(spaces))
    marks = {
        side: (leg[1], n) for side, leg, n in reversed([*zip(sides, legs, figures, strict=True)])
    }
    pens = (Pen(1.8 * weight, WHITE), Pen(0.8 * weight, ink))
    return Group(
        *(polyline(leg, pen) for pen in pens for leg in legs),
        *(badge(at, figure, 2.2 * weight, ink, style) for at, figure in marks.values()),
        None if gaps[0] else circle(spots[0], 1.6 * weight, Pen(0.6 * weight, ink), WHITE),
    )
