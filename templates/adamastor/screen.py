"""Single spaces to paint with, and the open part of a voyage, for a screen."""

from ...render import Box, Group, Node, Size
from ...rules.adamastor.maps import CLOUD, LAND, START
from ...rules.adamastor.sea import Sea
from ..style import FINE, Style
from .charts import sea_icons as icons
from .charts.hexes import USUAL_RADIUS, Hexes, grid_height
from .charts.map_cards import cartouches
from .charts.sea_chart import BORDER, SeaChart, legend_hex

TILE = Size(2 * USUAL_RADIUS, grid_height(1, USUAL_RADIUS) / 1.5)


def tile(token: str, style: Style) -> Node:
    center = TILE.box().center
    hexagon = Hexes(center[0], 0, USUAL_RADIUS).outline((0, 0))
    if token == CLOUD:
        return icons.black_cloud(TILE.box().square())
    if token not in (LAND, START):
        return legend_hex(token, center, USUAL_RADIUS, style)
    icon, hue = (icons.hills, "sand") if token == LAND else (icons.ship, "sea")
    ground = hexagon._replace(pen=FINE._replace(color=style.shade(hue)), fill=style.wash(hue))
    return Group(ground, icon(Box.around(center, USUAL_RADIUS * 1.2), style))


def open_sea(sea: Sea, style: Style) -> tuple[Size, SeaChart, Node]:
    hexes = Hexes(0, BORDER, USUAL_RADIUS)
    field, chart = hexes.extent(sea.columns, sea.rows), SeaChart(sea, hexes, style)
    drawn = Group(chart.framed(), *cartouches(sea, hexes, style))
    return Size(field.width, field.height + 2 * BORDER), chart, drawn
