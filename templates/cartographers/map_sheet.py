"""A complete map sheet, laid out afresh for whatever area it is given."""

from functools import lru_cache, partial
from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, Group, Piece, Sheet, Stamp, sans, sketch
from ...rules.cartographers.components import SEASONS
from ...rules.cartographers.world import Extent, Map
from ..job import Job
from ..kit.frame import footer, title_block
from ..kit.legend import Key, legend_line
from ..kit.ornaments import compass_rose, write_in_line
from ..style import HAIR, MEDIUM, QUIET, Style
from . import icons
from .scoring import coin_track, edict_names, edict_room, season_box, total_box
from .terrain_grid import band_width, features, label_room, ruled_grid

_SMALLEST_SPACE = 6.5
_FULL_WIDTH = 192
_LEGEND = ("forest", "village", "farm", "water", "monster", "mountain", "ruins", "wasteland")
_SIDE_LEGEND = 12.5
_SHIELD = "M50 0 Q74 9 100 5 V48 Q100 82 50 100 Q0 82 0 48 V5 Q26 9 50 0 Z"


class Labels(NamedTuple):
    heading: str
    name: str
    title: str
    crest: str
    spring: str
    summer: str
    fall: str
    winter: str
    coins: str
    total: str
    forest: str
    village: str
    farm: str
    water: str
    monster: str
    mountain: str
    ruins: str
    wasteland: str
    game: str
    ambushes: str
    unofficial: str
    roll_spaces: str
    roll_again: str
    roll_wasteland: str


class _Plan(NamedTuple):
    """Where each part of the sheet goes. Sheets with the same plan share one blank."""

    scale: float
    title: Box
    name_plate: Box
    chart: Box
    legend: Box
    remarks: Box
    seasons: tuple[Box, ...]
    coins: Box
    total: Box


def map_pieces(world: Map, job: Job, labels: Labels) -> list[Piece]:
    return [Sheet("sheet", partial(map_sheet, world=world, job=job, labels=labels))]


def map_sheet(area: Box, world: Map, job: Job, labels: Labels) -> Group:
    style = job.style
    body, foot = footer(area, job, labels.unofficial)
    remarks = _remarks(world, labels)
    plan = _roomiest_plan(body, world, remarks, style)
    title = job.name or ("Tabula Rasa" if world.by_the_dice or world.blank else labels.heading)
    game = f"{labels.game} {job.game_number} · " if job.game_number else ""
    return Group(
        _blank_sheet(plan, world.extent, bool(world.edicts), labels, style),
        title_block(plan.title, f"{game}Cartographers", title, style),
        features(plan.chart, world, style),
        style.fit(remarks, plan.remarks, sans(_remark_size(plan.scale)), "center"),
        *(
            edict_names(box, season, world.edicts, plan.scale, style)
            for box, season in zip(plan.seasons, SEASONS, strict=True)
            if world.edicts
        ),
        foot,
    )


@lru_cache(maxsize=16)
def _blank_sheet(
    plan: _Plan, extent: Extent, with_edicts: bool, labels: Labels, style: Style
) -> Stamp:
    rose = Box(plan.coins.x, plan.title.y, plan.title.height, plan.title.height)
    return Stamp(
        compass_rose(rose.center, rose.width / 2, style) if rose.right < plan.title.x else None,
        _name_plate(plan.name_plate, labels, plan.scale, style),
        ruled_grid(plan.chart, extent, style),
        _legend(plan.legend, labels, plan.scale, style),
        *(
            season_box(box, season, getattr(labels, season.name), with_edicts, plan.scale, style)
            for box, season in zip(plan.seasons, SEASONS, strict=True)
        ),
        coin_track(plan.coins, labels.coins, plan.scale, style),
        total_box(plan.total, labels.total, plan.scale, style),
    )


def _remarks(world: Map, labels: Labels) -> str:
    lines = [labels.roll_spaces, labels.roll_again, labels.roll_wasteland] if world.blank else []
    if world.ambushes:
        lines.append(f"{labels.ambushes}: {' · '.join(world.ambushes)}")
    return "\n".join(lines)


def _remark_size(scale: float) -> float:
    return max(6, 9.5 * scale)


def _roomiest_plan(body: Box, world: Map, remarks: str, style: Style) -> _Plan:
    """Everything around the map shrinks, step by step, until its spaces are large enough."""
    natural = min(1.4, body.width / _FULL_WIDTH)
    wanted = 14 if natural > 0.95 else 10 if natural > 0.6 else _SMALLEST_SPACE

    def plan_at(scale: float) -> _Plan:
        needed = style.height(remarks, body.width, sans(_remark_size(scale)))
        return _plan(body, world.extent, bool(world.edicts), min(needed, body.height / 8), scale)

    plans = (plan_at(natural * squeeze) for squeeze in (1, 0.9, 0.8))
    roomy = (plan for plan in plans if plan.chart.width >= wanted * world.extent.columns)
    plan = next(roomy, None) or plan_at(natural * 0.7)
    space = plan.chart.width / world.extent.columns
    if space < _SMALLEST_SPACE:
        size = f"{int(space * 10) / 10} mm"
        raise DoesNotFit(f"the spaces of a map of {world.extent} would be {size}, under 6.5 mm")
    return plan


@lru_cache(maxsize=16)
def _plan(body: Box, extent: Extent, with_edicts: bool, remarks: float, scale: float) -> _Plan:
    gap = 3 * scale
    header, middle, seasons, last = body.split_rows(
        max(8.4, 19 * scale),
        FILL,
        max(13.6, 28 * scale) + (edict_room(scale) if with_edicts else 0),
        max(5.4, 12 * scale),
        gap=gap,
    )
    middle, notes = middle.split_rows(FILL, remarks, gap=gap / 2 if remarks else 0)
    chart, legend = _chart_and_legend(middle, extent, scale)
    rose = header.height + gap if body.width > 110 else 0
    _, title, name_plate = header.split_columns(rose, header.width * 0.36 - rose / 4, FILL)
    boxes = seasons.columns(len(SEASONS), gap)
    coins, total = last.split_columns(FILL, boxes[-1].width, gap=gap)
    title = title._replace(width=title.width - 2 * gap)
    return _Plan(scale, title, name_plate, chart, legend, notes, tuple(boxes), coins, total)


def _chart_and_legend(area: Box, extent: Extent, scale: float) -> tuple[Box, Box]:
    """The legend goes below the map or beside it, whichever leaves the larger spaces."""
    guess = min(area.width / (extent.columns + 1), area.height / (extent.rows + 1))
    left, below = label_room(guess)
    band = band_width(guess)
    strip, side = max(4.5, 8 * scale), max(_SIDE_LEGEND, 15 * scale)

    def chart_in(room: Box, right: float) -> Box:
        inner = Box(
            room.x + left, room.y + band, room.width - left - right, room.height - band - below
        )
        space = max(0.1, min(inner.width / extent.columns, inner.height / extent.rows))
        chart = Box.around(inner.center, space * extent.columns, space * extent.rows)
        centred = area.center[0] - chart.width / 2
        return chart._replace(x=min(max(centred, inner.x), inner.right - chart.width))

    above = chart_in(area.split_rows(FILL, strip)[0], band + 0.3)
    beside = chart_in(area.split_columns(FILL, side)[0], band + 0.8)
    if beside.width > above.width * 1.03 and beside.height > 65:
        x = min(area.right - side, beside.right + band + 3 * scale)
        return beside, Box(x, beside.y, side, beside.height)
    top = (above.bottom + below + area.bottom - strip * 0.7) / 2
    top = min(top, above.bottom + below + strip, area.bottom - strip * 0.85)
    return above, Box(area.x, top, area.width, strip * 0.85)


def _name_plate(box: Box, labels: Labels, scale: float, style: Style) -> Group:
    words, crest = box.split_columns(FILL, box.height * 0.86, gap=3 * scale)
    name, title = words.split_rows(FILL, FILL, 1.2 * scale)[:2]
    size = max(6, 9.5 * scale)
    caption = style.fit(labels.crest, crest.inset(1.5, 4), sans(6.5, QUIET), "center", "bottom")
    return Group(
        write_in_line(name, labels.name, style, size),
        write_in_line(title, labels.title, style, size),
        sketch(crest.inset(0.2), _SHIELD, MEDIUM),
        sketch(crest.inset(0.4 + 0.7 * scale), _SHIELD, HAIR),
        caption if crest.width > 14 else None,
    )


def _legend(box: Box, labels: Labels, scale: float, style: Style) -> Group:
    keys = [Key(partial(getattr(icons, t), style=style), getattr(labels, t)) for t in _LEGEND]
    return legend_line(box, keys, style, max(6, 8 * scale), gap=7 * scale)
