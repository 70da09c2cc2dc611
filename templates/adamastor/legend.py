"""What each kind of space costs, for the sheet, the chart and the reference card."""

from functools import partial

from ...render import Box, Group, Node
from ..kit.legend import Key, legend_grid
from ..style import Style
from .rules_text import COSTS
from .sea_chart import legend_hex


def cost_legend(box: Box, columns: int, radius: float, size: float, style: Style) -> Group:
    def hexagon(token: str, square: Box) -> Node:
        return legend_hex(token, square.center, radius, style)

    keys = [Key(partial(hexagon, token), name, cost) for token, name, cost in COSTS]
    return legend_grid(box, keys, style, size, columns, 2 * radius)
