"""Where each part of a map sheet goes, in whatever area the paper leaves."""

from functools import lru_cache
from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, sans
from ...rules.cartographers.components import SEASONS
from ...rules.cartographers.world import Extent, Map
from ..style import Style
from .scoring import edict_height, season_height
from .terrain_grid import band_width, chart_in, label_room

_SMALLEST_SPACE = 6.5
_FULL_WIDTH = 192
_SIDE_LEGEND = 12.5


class Needs(NamedTuple):
    """All of a map that its sheet's layout depends on."""

    extent: Extent
    has_edicts: bool
    is_solo: bool
    die_numbers: bool


class Plan(NamedTuple):
    """Sheets with the same plan share one blank."""

    needs: Needs
    scale: float
    rose: Box | None
    title: Box
    name_plate: Box
    chart: Box
    legend: Box
    solo: Box | None
    remarks: Box
    edicts: tuple[Box, ...]
    seasons: tuple[Box, ...]
    coins: Box
    total: Box


def remark_size(scale: float) -> float:
    return max(6, 9.5 * scale)


def roomiest_plan(body: Box, world: Map, remarks: str, style: Style) -> Plan:
    """Everything around the map shrinks, step by step, until its spaces are large enough."""
    natural = min(1.4, body.width / _FULL_WIDTH)
    wanted = 14 if natural > 0.95 else 10 if natural > 0.6 else _SMALLEST_SPACE
    needs = Needs(world.extent, bool(world.edicts), world.solo, world.blank)

    def plan_at(scale: float) -> Plan:
        needed = style.height(remarks, body.width, sans(remark_size(scale)))
        return _plan(body, needs, min(needed, body.height / 8), scale)

    plan = plan_at(natural)
    for squeeze in (0.9, 0.8, 0.7, 0.6):
        if plan.chart.width >= wanted * world.extent.columns:
            break
        tighter = plan_at(natural * squeeze)
        # A map that the page's width holds back gains nothing from smaller boxes below it.
        is_usable = plan.chart.width >= _SMALLEST_SPACE * world.extent.columns
        if is_usable and tighter.chart.width < plan.chart.width + 0.2:
            break
        plan = tighter
    space = plan.chart.width / world.extent.columns
    if space < _SMALLEST_SPACE:
        size = f"{int(space * 10) / 10} mm"
        raise DoesNotFit(f"the spaces of a map of {world.extent} would be {size}, under 6.5 mm")
    return plan


@lru_cache(maxsize=32)
def _plan(body: Box, needs: Needs, remarks: float, scale: float) -> Plan:
    gap, is_wide = 3 * scale, body.width > 110
    width = body.columns(len(SEASONS), gap)[0].width
    edicts_height = edict_height(width, needs.has_edicts, scale)
    header, middle, scoring, last = body.split_rows(
        max(8.4, 19 * scale),
        FILL,
        edicts_height + gap / 2 + season_height(scale),
        max(5, 11.5 * scale),
        gap=gap,
    )
    middle, notes = middle.split_rows(FILL, remarks, gap=gap / 2 if remarks else 0)
    chart, legend, solo = _around_the_chart(middle, needs, scale)
    rose, title, name_plate = header.split_columns(
        header.height + gap if is_wide else 0, header.width * (0.36 if is_wide else 0.44), FILL
    )
    edicts, seasons = (
        tuple(row.columns(len(SEASONS), gap))
        for row in scoring.split_rows(edicts_height, FILL, gap=gap / 2)
    )
    coins, total = last.split_columns(FILL, width, gap=gap)
    return Plan(
        needs, scale, rose._replace(width=rose.height) if is_wide else None,
        title._replace(width=title.width - 2 * gap), name_plate, chart, legend, solo, notes,
        edicts, seasons, coins, total,
    )  # fmt: skip


def _around_the_chart(area: Box, needs: Needs, scale: float) -> tuple[Box, Box, Box | None]:
    """The chart, its legend and the solo panel. The legend goes where it costs the map least."""
    extent, strip = needs.extent, max(4.2, 7.5 * scale)
    top = area.split_rows(FILL, strip)[0]
    solo = None
    if needs.is_solo:
        top, solo = top.split_columns(FILL, max(17.6, area.width * 0.145), gap=area.width / 80)
    chart = chart_in(top, extent, needs.die_numbers)
    side = max(_SIDE_LEGEND, 15 * scale)
    beside = chart_in(area.split_columns(FILL, side, gap=0.5)[0], extent, needs.die_numbers)
    if not solo and beside.width > chart.width * 1.03 and beside.height > 65:
        band = band_width(beside.width / extent.columns)
        x = min(area.right - side, beside.right + band + 3 * scale)
        return beside, Box(x, beside.y, side, beside.height), None
    space = chart.width / extent.columns
    if solo and chart.height > solo.height * 0.8:
        band = band_width(space)
        solo = Box(solo.x, chart.y - band, solo.width, chart.height + 2 * band)
    free = max(chart.bottom + label_room(space)[1], solo.bottom if solo else 0)
    y = min(free + strip, (free + area.bottom - strip * 0.7) / 2, area.bottom - strip * 0.85)
    return chart, Box(area.x, y, area.width, strip * 0.85), solo
