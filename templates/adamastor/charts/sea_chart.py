"""A sea drawn as an engraved chart: one card's, or a whole voyage's."""

import math
from collections.abc import Iterator

from ....render import (
    WHITE,
    Box,
    Group,
    Node,
    Path,
    Pen,
    Point,
    Text,
    hatch,
    italic,
    lines,
    rect,
    serif_bold,
)
from ....rules.adamastor.maps import (
    CURRENTS,
    DESTINATION,
    FOG,
    ISLANDS,
    LAND,
    OPEN_SEA,
    START,
    Cell,
    around,
)
from ....rules.adamastor.sea import Sea
from ...kit.ornaments import compass_rose
from ...kit.reuse import stamped
from ...style import FINE, MEDIUM, Style
from . import sea_icons as icons
from .coasts import coastline, islet, water_lines
from .hexes import USUAL_RADIUS, Hexes, wobble

BORDER = 1.5
"""How far the chart's border reaches above and below the hexagons, on a usual card."""
_SMALLEST_LETTERED = 0.6


class SeaChart:
    """The first and last columns are halves. Everything runs on past them by the bleed."""

    def __init__(self, sea: Sea, hexes: Hexes, style: Style, bleed: float = 0) -> None:
        self.sea, self.hexes, self.style = sea, hexes, style
        self.unit = hexes.unit
        self.field = hexes.extent(sea.columns, sea.rows).inset(-bleed, 0)
        self.terrain = {sea.cell(space): terrain for space, terrain in enumerate(sea.terrain)}
        self.is_blank = sea.cards[0].blank
        named = (
            ((sea.first_column(index) + column, row), text)
            for index, card in enumerate(sea.cards if self.unit > _SMALLEST_LETTERED else ())
            for (column, row), text in card.labels
        )
        self.labels = {cell: text for cell, text in named if cell in self.terrain}
        # Land goes on beyond the grid, so that a coast runs off the chart.
        self.land = {
            (column, row)
            for column in range(-2, sea.columns + 2)
            for row in range(-2, sea.rows + 2)
            if self.terrain[min(max(column, 0), sea.columns - 1), min(max(row, 0), sea.rows - 1)]
            == LAND
        }

    def drawn(self) -> Group:
        shore = coastline(self.land, self.hexes, self.sea.cards[0].id)
        picture = Group(
            rect(self.field, fill=self.style.wash("sea")),
            *(
                _mist(self.hexes.radius, self.style).at(*self.hexes.center(cell))
                for cell, terrain in self.terrain.items()
                if terrain == FOG
            ),
            water_lines(shore, self.unit, self.style),
            shore._replace(
                pen=Pen(0.36 * max(0.6, self.unit), self.style.shade("sand")),
                fill=self.style.wash("sand"),
            ),
            Group(*self._country(), clip=shore) if self.land else None,
            _margins(self.hexes, self.sea.columns, self.sea.rows, self.style),
            self._grid(),
            *(compass_rose(center, 3.7 * self.unit, self.style) for center in self._roses()),
            *(() if self.is_blank else map(self._space, self.terrain)),
            clip=rect(self.field),
        )
        return Group(
            picture, _border(self.hexes, self.sea.columns, self.field, self.style), *self._labels()
        )

    def framed(self) -> Group:
        return Group(self.drawn(), rect(self.field.inset(0, -BORDER * self.unit), MEDIUM))

    def spot(self, cell: Cell) -> Point:
        """The middle of what shows of a space."""
        x, y = self.hexes.center(cell)
        inward = (cell[0] == 0) - (cell[0] == self.sea.columns - 1)
        return x + inward * 4.5 * self.unit, y

    def _roses(self) -> Iterator[Point]:
        """One under the middle of each card, where the hexagons leave room."""
        for index, card in enumerate(self.sea.cards):
            if card.width > 3:
                column = self.sea.first_column(index) + card.width // 4 * 2
                yield self.hexes.center((column, 0))[0], self.field.bottom - 4.4 * self.unit

    def _grid(self) -> Group:
        inner: list[tuple[Point, Point]] = []
        outer: list[tuple[Point, Point]] = []
        for cell in self.terrain:
            corners = self.hexes.corners(cell)
            for heading, near in enumerate(around(cell)):
                side = (corners[heading], corners[(heading + 1) % 6])
                is_sea = cell not in self.land and near not in self.land
                if not 0 <= near[1] < self.sea.rows:
                    outer.append(side)
                elif is_sea and (near not in self.terrain or heading < 3):
                    inner.append(side)
        ink, weight = self.style.shade("sea"), max(0.55, min(1, self.unit))
        return Group(
            lines(inner, Pen(FINE.width * weight, ink)),
            lines(outer, Pen(MEDIUM.width * weight, ink)),
        )

    def _country(self) -> Iterator[Node]:
        def landings_near(cell: Cell) -> int:
            return sum(self.terrain.get(near) == DESTINATION for near in around(cell))

        charted = [cell for cell in self.terrain if cell in self.land]
        port = max(charted, key=landings_near)
        yield _land_ruling(rect(self.field), self.style)
        for cell in charted:
            x, y = self.spot(cell)
            is_half = (x, y) != self.hexes.center(cell)
            is_port = cell == port and landings_near(cell)
            if cell in self.labels and not is_port:
                continue
            if is_port:
                yield icons.fort(
                    Box.around((x, y - 2.5 * self.unit), (7.4 if is_half else 9) * self.unit),
                    self.style,
                )
                continue
            for index, (across, down) in enumerate(
                ((0, 0),) if is_half else ((-2.6, -3.4), (2.6, 0.4))
            ):
                at = (x + (across + wobble(cell, index) * 0.7) * self.unit, y + down * self.unit)
                yield icons.hills(Box.around(at, 7.4 * self.unit), self.style)

    def _space(self, cell: Cell) -> Group:
        terrain, unit = self.terrain[cell], self.unit
        x, y = self.spot(cell)
        is_half = (x, y) != self.hexes.center(cell)
        is_clouded = self.sea.clouded[self.sea.space(cell)]
        # Under a cloud, the terrain's icon makes room.
        size = (0.6 if is_half else 0.8 if is_clouded else 1) * unit
        low = (
            (x - 0.12 * (x - self.hexes.center(cell)[0]), y + 2.3 * unit) if is_clouded else (x, y)
        )
        if terrain == OPEN_SEA:
            # A left half stays blank, since the space is whatever the card before it shows.
            wave = (
                None
                if cell[0] == 0
                else icons.waves(Box.around((x + unit, low[1]), 4.4 * unit), self.style)
            )
            mark = wave if is_half else _ripples(low, unit, cell, is_clouded, self.style)
        elif terrain in ISLANDS and is_half:
            mark = _half_island(self.hexes.center(cell), low, unit, terrain, self.style)
        elif terrain in ISLANDS and not is_clouded:
            # The space's name stands in its left corner.
            mark = terrain_icon(terrain, (x + unit, y), size * 0.93, self.style, cell)
        else:
            mark = terrain_icon(terrain, low, size, self.style, cell)
        if not is_clouded:
            return Group(mark)
        high = (low[0], y - (2.6 if terrain == OPEN_SEA else 5.4) * unit)
        width = (6.2 if is_half else 9.5 if terrain == OPEN_SEA else 7) * unit
        return Group(mark, icons.black_cloud(Box.around(high, width), self.style.wash("sea")))

    def _labels(self) -> Iterator[Node]:
        """On land a name stands inland, clear of the coast. At sea it stands below the icon."""
        for cell, text in self.labels.items():
            x, y = self.spot(cell)
            is_land, is_half = cell in self.land, (x, y) != self.hexes.center(cell)
            width = (8.4 if is_half else 14) * self.unit
            is_port = any(self.terrain.get(near) == DESTINATION for near in around(cell))
            drop = 7.4 if not is_land else 6.6 if is_port else 2.4
            box = Box(x - width / 2, y + drop * self.unit - 4.8, width, 4.8)
            most = 1 if self.terrain[cell] in ISLANDS else 2
            level = "middle" if is_land else "bottom"
            words = self.style.fit(
                text, box, italic(max(7, 7 * self.unit)), "center", level, max_lines=most
            )
            yield plated(words, self.style)


@stamped
def _margins(hexes: Hexes, columns: int, rows: int, style: Style) -> Group:
    """What lies outside the hexagons is ruled, so that nobody takes it for a space."""
    cells = [(c, -1 if c % 2 else rows) for c in range(-1, columns + 1)]
    region = Path(tuple(step for cell in cells for step in hexes.outline(cell).segments))
    ruling = hatch(region, Pen(0.09, style.shade("paper")), max(0.75, 0.8 * hexes.unit), 0)
    return Group(region._replace(fill=style.wash("paper")), ruling)


@stamped
def _border(hexes: Hexes, columns: int, field: Box, style: Style) -> Group:
    """Bars of a quarter column, so that they carry on from card to card."""
    ink, thickness, step = style.shade("paper"), 0.9 * hexes.unit, hexes.radius * 0.75
    parts: list[Node] = []
    for edge, outward in ((field.y, -1), (field.bottom, 1)):
        top = edge - thickness if outward < 0 else edge
        band = Box(field.x, top, field.width, thickness)
        starts = (hexes.left + (2 * n - 0.5) * step for n in range(-1, columns + 1))
        bars = (rect(Box(x, band.y, step, thickness), fill=ink) for x in starts)
        rules = (band.y, band.bottom, edge + outward * BORDER * hexes.unit)
        parts += [
            Group(rect(band, fill=WHITE), *bars, clip=rect(band)),
            lines((((band.x, y), (band.right, y)) for y in rules), Pen(0.15, ink))._replace(
                sharp=True
            ),
        ]
    return Group(*parts)


@stamped
def _land_ruling(region: Path, style: Style) -> Group:
    """Slanting lines, where fog has dots and the border has level lines."""
    return hatch(region, Pen(0.09, style.shade("sand")), 1.35, -50)


def plated(words: Group, style: Style) -> Group:
    """Lines of text, each on a slip that hides what is behind it."""
    rows = (row for row in words.children if isinstance(row, Text))
    slips = (Box(r.x - 0.6, r.y - r.size * 0.3, r.width + 1.2, r.size * 0.4) for r in rows)
    return Group(*(rect(slip, fill=style.wash("paper"), radius=0.6) for slip in slips), words)


def terrain_icon(
    terrain: str, center: Point, unit: float, style: Style, key: object = 0
) -> Node | None:
    if terrain in CURRENTS:
        return icons.current(Box.around(center, 14.5 * unit), CURRENTS[terrain], style)
    if terrain in ISLANDS:
        palm = Box.around((center[0] + 4.1 * unit, center[1] - 3.7 * unit), 5 * unit)
        return Group(
            _shores(center, unit, (terrain, key), style),
            icons.palm(palm, style),
            _numeral(terrain, (center[0] - 0.3 * unit, center[1] + 0.1 * unit), unit, style),
        )
    icon, size = {
        FOG: (icons.fog, 12.5),
        DESTINATION: (icons.anchor, 10.5),
        START: (icons.ship, 13.5),
    }.get(terrain, (None, 0))
    return icon and icon(Box.around(center, size * unit), style)


def legend_hex(token: str, center: Point, radius: float, style: Style) -> Group:
    """One space by itself."""
    hexes = Hexes(center[0], center[1] - radius * math.sqrt(3) / 2, radius)
    unit = radius / USUAL_RADIUS
    if token == LAND:
        outline = hexes.outline(
            (0, 0), FINE._replace(color=style.shade("sand")), style.wash("sand")
        )
        hills = icons.hills(Box.around(center, radius * 1.4), style)
        return Group(outline, _land_ruling(outline, style), hills)
    return Group(
        hexes.outline((0, 0), FINE._replace(color=style.shade("sea")), style.wash("sea")),
        _mist(radius, style).at(*center) if token == FOG else None,
        _ripples(center, unit * 1.3, 0, False, style) if token == OPEN_SEA else None,
        icons.black_cloud(Box.around(center, radius * 1.15)) if token == "*" else None,
        terrain_icon(token, center, unit, style),
    )


def _shores(center: Point, unit: float, key: object, style: Style) -> Group:
    return _island(unit, key, style).at(*center)


@stamped
def _island(unit: float, key: object, style: Style) -> Group:
    shore = islet((0, 0), 5.3 * unit, key)
    pen = Pen(0.34 * max(0.6, unit), style.shade("sand"))
    return Group(
        water_lines(shore, unit, style, 2), shore._replace(pen=pen, fill=style.wash("sand"))
    )


def _half_island(center: Point, spot: Point, unit: float, terrain: str, style: Style) -> Group:
    inside = (center[0] + (spot[0] - center[0]) * 0.68, center[1] + (spot[1] - center[1]) * 0.4)
    return Group(
        _shores(center, unit * 1.05, terrain, style), _numeral(terrain, inside, unit * 0.68, style)
    )


def _numeral(terrain: str, center: Point, unit: float, style: Style) -> Text:
    return style.centered("I" * ISLANDS[terrain], center, serif_bold(max(6, 14 * unit)))


def _ripples(center: Point, unit: float, key: object, is_clouded: bool, style: Style) -> Group:
    x, y = center[0] + wobble(key) * 1.5 * unit, center[1] + wobble(key, 1) * 1.2 * unit
    spots = (
        [(x, center[1] + 2.4 * unit)]
        if is_clouded
        else [(x - 1.3 * unit, y - unit), (x + 1.3 * unit, y + unit)]
    )
    return Group(*(icons.waves(Box.around(spot, 4.4 * unit), style) for spot in spots))


@stamped
def _mist(radius: float, style: Style) -> Group:
    """A hexagon of stipple, so that neighbouring spaces of fog read as one bank."""
    hexes = Hexes(0, -radius * math.sqrt(3) / 2, radius)
    region, step = hexes.outline((0, 0), fill=style.wash("grey")), max(0.65, radius / 13)
    reach = range(-int(radius / step) - 1, int(radius / step) + 2)
    specks = (
        ((x + 0.35 * wobble(x, y)) * step, (y + 0.35 * wobble(y, x, 1)) * step)
        for x in reach
        for y in reach
    )
    dots = lines(((dot, (dot[0] + 0.01, dot[1])) for dot in specks), Pen(0.2, "#666666"))
    return Group(region, Group(dots, clip=region))
