"""The map itself: its ruled spaces and labels, and the features that lie on it."""

from collections.abc import Collection
from functools import lru_cache

from ...render import POINT, Box, Group, Node, Path, Pen, Point, Stamp, bold, hatch, lines, sans
from ...rules.cartographers.world import Extent, Map, Space, Terrain, row_letter
from ..kit.ornaments import neatline
from ..style import HAIR, MEDIUM, QUIET, Style
from . import icons


def label_size(space: float) -> float:
    return max(6, min(10, space * 0.66))


def band_width(space: float) -> float:
    return max(0.6, min(1.1, space * 0.075))


def label_room(space: float) -> Point:
    """What the border and the labels take on the left and below."""
    em = label_size(space) * POINT
    return band_width(space) + 2.6 * em, band_width(space) + 1.3 * em


def ruled_grid(chart: Box, extent: Extent, style: Style) -> Group:
    columns, rows = chart.columns(extent.columns), chart.rows(extent.rows)
    space = columns[0].width
    size, band = label_size(space), band_width(space)
    em = size * POINT
    rulings = [(box.at(0, 0), box.at(0, 1)) for box in columns[1:]]
    rulings += [(box.at(0, 0), box.at(1, 0)) for box in rows[1:]]
    labels: list[Node] = []
    for index, row in enumerate(rows):
        x, y = chart.x - band, row.center[1]
        labels.append(style.centered(row_letter(index), (x - 2.2 * em, y), sans(size, QUIET)))
        labels.append(style.centered(str(index + 1), (x - 0.95 * em, y), bold(size)))
    for index, column in enumerate(columns):
        below = (column.center[0], chart.bottom + band + 0.8 * em)
        labels.append(style.centered(str(index + 1), below, bold(size, style.shade("gold"))))
    return Group(
        lines(rulings, Pen(0.15, style.shade("paper") if style.colored else "#333333")),
        neatline(chart, extent.columns, extent.rows, band, style),
        *labels,
    )


def features(chart: Box, world: Map, style: Style) -> Group:
    side = chart.width / world.extent.columns
    placed = (
        _icon(icon, side, style).at(chart.x + space.column * side, chart.y + space.row * side)
        for terrain, icon in ((Terrain.MOUNTAIN, icons.mountain), (Terrain.RUINS, icons.ruins))
        for space in world.spaces(terrain)
    )
    wasteland = world.spaces(Terrain.WASTELAND)
    if not wasteland:
        return Group(*placed)
    region = region_outline(wasteland, (chart.x, chart.y), side)
    return Group(
        region._replace(fill=style.wash("sand")),
        hatch(region, HAIR, max(1.1, side / 9)),
        region._replace(pen=MEDIUM._replace(width=0.45 if side > 9 else MEDIUM.width)),
        *placed,
    )


@lru_cache(maxsize=32)
def _icon(icon: icons.Icon, side: float, style: Style) -> Stamp:
    return Stamp(icon(Box(0, 0, side, side), style))


def region_outline(spaces: Collection[Space], corner: Point, side: float) -> Path:
    """The border of the spaces, clockwise around each area and the other way around its holes."""
    inside = set(spaces)
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for space in spaces:
        y, x = space
        up, left, right, down = space.sides()
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for index, neighbour in enumerate((up, right, down, left)):
            if neighbour not in inside:
                onward.setdefault(corners[index], []).append(corners[index + 1])
    segments: list[tuple[str, tuple[Point, ...]]] = []
    for start in onward:
        here, verb = start, "M"
        while onward[here]:
            segments.append((verb, ((corner[0] + here[0] * side, corner[1] + here[1] * side),)))
            here, verb = onward[here].pop(), "L"
        if verb == "L":
            segments.append(("Z", ()))
    return Path(tuple(segments))
