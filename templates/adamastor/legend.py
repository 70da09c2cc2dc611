"""What each kind of space costs, for the sheet, the chart and the reference card."""

from ...render import FILL, Box, Group, bold, sans
from ..style import Style
from .rules_text import COSTS
from .sea_chart import legend_hex


def cost_legend(box: Box, columns: int, radius: float, size: float, style: Style) -> Group:
    """A hexagon for each, with its name and its cost beside it."""

    def entry(cell: Box, token: str, name: str, cost: str) -> Group:
        icon, words = cell.split_columns(2 * radius, FILL, gap=radius * 0.3)
        top, bottom = words.rows(2)
        return Group(
            legend_hex(token, icon.center, radius, style),
            style.fit(name, top, bold(size), valign="bottom", max_lines=1),
            style.fit(cost, bottom, sans(size), valign="top", max_lines=1),
        )

    rows = box.rows(len(COSTS) // columns)
    cells = [cell for row in rows for cell in row.columns(columns, gap=radius * 0.3)]
    return Group(*(entry(cell, *cost) for cell, cost in zip(cells, COSTS, strict=True)))
