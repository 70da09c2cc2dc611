"""Where each part of a map sheet goes, in whatever area the paper leaves."""

from functools import lru_cache
from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, sans
from ...render.typesetting import SMALLEST_TYPE
from ...rules.cartographers.components import SEASONS
from ...rules.cartographers.spaces import Extent
from ...rules.cartographers.world import Map
from ..style import Style
from .scoring import edict_height, season_height
from .terrain_grid import band_width, chart_in, label_room


class _Length(NamedTuple):
    """In mm: what it is at full scale, and what it never shrinks below."""

    usual: float
    least: float

    def at(self, scale: float) -> float:
        return max(self.least, self.usual * scale)


_FULL_WIDTH = 192
"""An A4 page between its margins, where the scale is 1."""
_LARGEST_SCALE = 1.4
_SQUEEZES = (0.9, 0.8, 0.7, 0.6)
_SMALLEST_SPACE = 6.5
_WANTED_SPACES = ((0.95, 14), (0.6, 10), (0, _SMALLEST_SPACE))
"""Above each scale, the side of a space that is worth squeezing the rest for."""
_WORTHWHILE_GROWTH = 0.2
_REMARK_TYPE, _REMARKS_SHARE = 9.5, 1 / 8

_GAP = 3
_HEADER, _COIN_TRACK = _Length(19, least=8.4), _Length(11.5, least=5)
_ROSE_FROM_WIDTH = 110
_TITLE_SHARE, _TITLE_SHARE_WITHOUT_ROSE = 0.36, 0.44

_LEGEND_BELOW, _LEGEND_BESIDE = _Length(7.5, least=4.2), _Length(15, least=12.5)
_LEGEND_GAP = 0.5
_LEGEND_FILL, _LEGEND_CENTRING = 0.85, 0.7
"""The share of its strip that the legend takes, and the share that is centred below the chart."""
_BESIDE_GAIN, _BESIDE_FROM_HEIGHT = 1.03, 65
_SOLO_SHARE, _SOLO_LEAST, _SOLO_GAP_SHARE = 0.145, 17.6, 1 / 80
_SOLO_ALIGNS_FROM = 0.8
"""The panel ends level with a chart that is at least this share of its height."""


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
    return max(SMALLEST_TYPE, _REMARK_TYPE * scale)


def roomiest_plan(body: Box, world: Map, remarks: str, style: Style) -> Plan:
    """Everything around the map shrinks, step by step, until its spaces are large enough."""
    natural = min(_LARGEST_SCALE, body.width / _FULL_WIDTH)
    wanted = next(space for scale, space in _WANTED_SPACES if natural > scale)
    needs = Needs(
        world.extent, has_edicts=bool(world.edicts), is_solo=world.solo, die_numbers=world.blank
    )

    def plan_at(scale: float) -> Plan:
        needed = style.height(remarks, body.width, sans(remark_size(scale)))
        return _plan(body, needs, min(needed, body.height * _REMARKS_SHARE), scale)

    plan = plan_at(natural)
    for squeeze in _SQUEEZES:
        if plan.chart.width >= wanted * world.extent.columns:
            break
        tighter = plan_at(natural * squeeze)
        # A map that the page's width holds back gains nothing from smaller boxes below it.
        is_usable = plan.chart.width >= _SMALLEST_SPACE * world.extent.columns
        if is_usable and tighter.chart.width < plan.chart.width + _WORTHWHILE_GROWTH:
            break
        plan = tighter
    space = plan.chart.width / world.extent.columns
    if space < _SMALLEST_SPACE:
        raise DoesNotFit(
            "the spaces of a map of {extent} would be {size} mm, under 6.5 mm",
            extent=world.extent,
            size=int(space * 10) / 10,
        )
    return plan


@lru_cache(maxsize=32)
def _plan(body: Box, needs: Needs, remarks: float, scale: float) -> Plan:
    gap, is_wide = _GAP * scale, body.width > _ROSE_FROM_WIDTH
    width = body.columns(len(SEASONS), gap)[0].width
    edicts_height = edict_height(width, needs.has_edicts, scale)
    header, middle, scoring, last = body.split_rows(
        _HEADER.at(scale),
        FILL,
        edicts_height + gap / 2 + season_height(scale),
        _COIN_TRACK.at(scale),
        gap=gap,
    )
    middle, notes = middle.split_rows(FILL, remarks, gap=gap / 2 if remarks else 0)
    chart, legend, solo = _around_the_chart(middle, needs, scale)
    rose, title, name_plate = header.split_columns(
        header.height + gap if is_wide else 0,
        header.width * (_TITLE_SHARE if is_wide else _TITLE_SHARE_WITHOUT_ROSE),
        FILL,
    )
    edicts, seasons = (
        tuple(row.columns(len(SEASONS), gap))
        for row in scoring.split_rows(edicts_height, FILL, gap=gap / 2)
    )
    coins, total = last.split_columns(FILL, width, gap=gap)
    return Plan(
        needs=needs,
        scale=scale,
        rose=rose._replace(width=rose.height) if is_wide else None,
        title=title._replace(width=title.width - 2 * gap),
        name_plate=name_plate,
        chart=chart,
        legend=legend,
        solo=solo,
        remarks=notes,
        edicts=edicts,
        seasons=seasons,
        coins=coins,
        total=total,
    )


def _around_the_chart(area: Box, needs: Needs, scale: float) -> tuple[Box, Box, Box | None]:
    """The chart, its legend and the solo panel. The legend goes where it costs the map least."""
    extent, strip = needs.extent, _LEGEND_BELOW.at(scale)
    top = area.split_rows(FILL, strip)[0]
    solo = None
    if needs.is_solo:
        panel = max(_SOLO_LEAST, area.width * _SOLO_SHARE)
        top, solo = top.split_columns(FILL, panel, gap=area.width * _SOLO_GAP_SHARE)
    chart = chart_in(top, extent, needs.die_numbers)
    side = _LEGEND_BESIDE.at(scale)
    beside = chart_in(area.split_columns(FILL, side, gap=_LEGEND_GAP)[0], extent, needs.die_numbers)
    if (
        not solo
        and beside.width > chart.width * _BESIDE_GAIN
        and beside.height > _BESIDE_FROM_HEIGHT
    ):
        band = band_width(beside.width / extent.columns)
        x = min(area.right - side, beside.right + band + _GAP * scale)
        return beside, Box(x, beside.y, side, beside.height), None
    space = chart.width / extent.columns
    if solo and chart.height > solo.height * _SOLO_ALIGNS_FROM:
        band = band_width(space)
        solo = Box(solo.x, chart.y - band, solo.width, chart.height + 2 * band)
    free = max(chart.bottom + label_room(space)[1], solo.bottom if solo else 0)
    height, centred = strip * _LEGEND_FILL, (free + area.bottom - strip * _LEGEND_CENTRING) / 2
    y = min(free + strip, centred, area.bottom - height)
    return chart, Box(area.x, y, area.width, height), solo
