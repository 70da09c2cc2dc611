"""The map itself: its ruled spaces and labels, and the features that lie on it."""

from collections.abc import Collection
from functools import partial

from ...render import POINT, Box, Group, Node, Path, Pen, Point, bold, hatch, lines
from ...rules.cartographers.spaces import Extent, Space, row_letter
from ...rules.cartographers.world import Map, Terrain
from ..kit.legend import Key
from ..kit.ornaments import neatline
from ..kit.reuse import stamped
from ..style import HAIR, MEDIUM, Style
from . import icons, words


def label_size(space: float) -> float:
    return max(6, min(10, space * 0.66))


def band_width(space: float) -> float:
    return max(0.6, min(1.1, space * 0.075))


def label_room(space: float, die_numbers: bool = False) -> Point:
    """What the border and the labels take on the left and below."""
    em = label_size(space) * POINT
    return band_width(space) + (1.7 if die_numbers else 1.4) * em, band_width(space) + 1.3 * em


def chart_in(room: Box, extent: Extent, die_numbers: bool = False) -> Box:
    """The largest map that leaves room for its border and labels."""
    guess = min(room.width / (extent.columns + 0.6), room.height / (extent.rows + 0.6))
    (left, below), band = label_room(guess, die_numbers), band_width(guess)
    width, height = room.width - left - band - 0.3, room.height - band - below
    inner = Box(room.x + left, room.y + band, width, height)
    space = max(0.1, min(width / extent.columns, height / extent.rows))
    chart = Box.around(inner.center, space * extent.columns, space * extent.rows)
    centred = room.center[0] - chart.width / 2
    return chart._replace(x=min(max(centred, inner.x), inner.right - chart.width))


def space_box(chart: Box, side: float, space: Space) -> Box:
    return Box(chart.x + space.column * side, chart.y + space.row * side, side, side)


def rulings(chart: Box, extent: Extent, pen: Pen) -> Path:
    upright = [(box.at(0, 0), box.at(0, 1)) for box in chart.columns(extent.columns)[1:]]
    level = [(box.at(0, 0), box.at(1, 0)) for box in chart.rows(extent.rows)[1:]]
    return lines(upright + level, pen)


def _ruling_pen(style: Style) -> Pen:
    return Pen(0.15, style.shade("paper") if style.colored else "#333333")


def ruled_grid(chart: Box, extent: Extent, style: Style, die_numbers: bool = False) -> Group:
    """Rows are lettered, but numbered for players who roll the map themselves."""
    space = chart.width / extent.columns
    size, band = label_size(space), band_width(space)
    em = size * POINT
    labels: list[Node] = []
    for index, row in enumerate(chart.rows(extent.rows)):
        name, away = (str(index + 1), 0.95) if die_numbers else (row_letter(index), 0.85)
        labels.append(style.centered(name, (chart.x - band - away * em, row.center[1]), bold(size)))
    # Two figures need 2.6 mm, so the columns of a very fine map are numbered in fives.
    step = 1 if space > 2.6 else 5
    for number, column in list(enumerate(chart.columns(extent.columns), 1))[step - 1 :: step]:
        below = (column.center[0], chart.bottom + band + 0.8 * em)
        labels.append(style.centered(str(number), below, bold(size, style.shade("gold"))))
    return Group(
        rulings(chart, extent, _ruling_pen(style)),
        neatline(chart, extent.columns, extent.rows, band, style),
        *labels,
    )


def features(chart: Box, world: Map, style: Style) -> Group:
    side = chart.width / world.extent.columns
    placed = (
        icon_stamp(icon, side, style).at(chart.x + space.column * side, chart.y + space.row * side)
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
        Group(rulings(chart, world.extent, _ruling_pen(style)._replace(width=0.2)), clip=region),
        region._replace(pen=MEDIUM._replace(width=0.45 if side > 9 else MEDIUM.width)),
        *placed,
    )


@stamped
def icon_stamp(icon: icons.Icon, side: float, style: Style, margin: float = 0) -> Group:
    """`margin` is the share of the side that stays clear all round."""
    return Group(icon(Box(0, 0, side, side).inset(side * margin), style))


def terrain_keys(style: Style, drawn: Collection[str] = ()) -> list[Key]:
    """The signs of Heroes are explained only where they are `drawn`."""
    more = {name: icon for name, icon in icons.OF_HEROES.items() if name in drawn}
    return [
        Key(partial(icon, style=style), style.tr(words.TERRAINS[name]))
        for name, icon in (icons.TERRAINS | more).items()
    ]


def region_outline(spaces: Collection[Space], corner: Point, side: float) -> Path:
    """The border of the spaces, clockwise around each area and the other way around its holes."""
    inside = set(spaces)
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for space in sorted(spaces):  # A set's order is another in a browser.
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
