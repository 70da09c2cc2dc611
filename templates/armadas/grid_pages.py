"""A grid's three forms: one page with tokens, a mat for real cards, and 16 sea cards."""

from contextlib import suppress
from functools import partial

from ...render import (
    FILL,
    Box,
    Card,
    Deck,
    DoesNotFit,
    Group,
    Node,
    Pen,
    Piece,
    Poster,
    Sheet,
    Size,
    Stamp,
    circle,
    rect,
    sans,
    serif_bold,
)
from ...rules.armadas.grid import Grid
from ...rules.armadas.sea import CORNERS, KNOTS, SIDE, Knot
from ..job import Job
from ..kit.column import Column
from ..kit.flow import height_of, stack
from ..kit.frame import masthead
from ..kit.ornaments import card_ground, compass_rose
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.reuse import kept
from ..style import FAINT, HAIR, MEDIUM, QUIET, Style
from . import icons
from .player_aid import tall_aid, wide_aid
from .sea_chart import knot_box, knot_face, sea_chart
from .seat_plates import seat_plate
from .tokens import token_strip
from .words import REEF_RULE, turn_order

_FULL_PAGE = Size(192, 261)
_LEAST_SCALE = 0.69
"""Any smaller, and the aid's type would be under 6 pt."""
_TALLEST_SEA = 1.4
"""Knots may be as much taller than wide as the cards that they stand for."""
_AID_SCALES = (*SQUEEZABLE, 1.25, 1.35, 1.45, 1.55)
_CARD_ROOM = 3
_MAT_MARGIN = 17
_JOIN = 16


def grid_pieces(
    grid: Grid, job: Job, full_size: bool, knot_cards: bool, max_health: int
) -> list[Piece]:
    pieces: list[Piece] = []
    if full_size:
        pieces.append(_mat(grid, job))
    if knot_cards:
        pieces.append(_knot_cards(grid, job))
    if not pieces:
        return [Sheet("grid", partial(_sheet, grid=grid, job=job, max_health=max_health))]
    return [
        *pieces,
        Sheet("aid", partial(_aid_pages, grid=grid, job=job)),
        Sheet("tokens", partial(_token_page, grid=grid, job=job, max_health=max_health)),
    ]


def _title(grid: Grid, job: Job) -> str:
    if job.name:
        return job.name
    return job.style.tr("Among the Reefs") if grid.reefs else job.style.tr("The Open Sea")


def _scale(area: Box) -> float:
    return min(area.width / _FULL_PAGE.width, area.height / _FULL_PAGE.height)


def _page(grid: Grid, job: Job) -> PageKit:
    aside = job.style.trn("{n} player", "{n} players", len(grid.seats))
    if grid.reefs:
        aside += " · " + job.style.tr("House rule: reefs")
    return PageKit(job, "Armadas", _title(grid, job), aside)


def _framed(area: Box, grid: Grid, job: Job) -> tuple[Box, Group]:
    scale = _scale(area)
    return _page(grid, job).frame(area, max(11, 15 * scale), gap=3 * scale)


def _sheet(area: Box, grid: Grid, job: Job, max_health: int) -> Node | list[Node]:
    style, scale = job.style, _scale(area)
    body, frame = _framed(area, grid, job)
    if scale >= _LEAST_SCALE:
        with suppress(DoesNotFit):
            return Group(frame, _all_in_one(body, scale, grid, max_health, style))
    sea = Group(frame, _small_table(body, grid, style))
    return [sea, *_aid_pages(area, grid, job), _token_page(area, grid, job, max_health)]


def _all_in_one(body: Box, scale: float, grid: Grid, max_health: int, style: Style) -> Group:
    size = max(6, 7.5 * scale)
    aid, height = _aid(body.width, size, bool(grid.reefs), style)
    table, below, tokens = body.split_rows(FILL, height, 21 * scale, gap=2.6 * scale)
    return Group(
        _table(table, grid, max_health, style),
        aid.at(below.x, below.y),
        token_strip(tokens, grid, style),
    )


def _aid_pages(area: Box, grid: Grid, job: Job) -> list[Node]:
    content = partial(tall_aid, has_reefs=bool(grid.reefs))
    return _page(grid, job).pages(area, content, _AID_SCALES)


def _token_page(area: Box, grid: Grid, job: Job, max_health: int) -> Node:
    """The seats as they lie around the sea, where the sea is not on the same page."""
    body, frame = _framed(area, grid, job)
    plates, tokens = body.split_rows(FILL, max(15, 27 * _scale(area)), gap=3 * _scale(area))
    sides = plates.columns(2, gap=4 * _scale(area))
    return Group(
        frame, _plates(sides, grid, max_health, job.style), token_strip(tokens, grid, job.style)
    )


@kept
def _aid(width: float, size: float, has_reefs: bool, style: Style) -> tuple[Stamp, float]:
    strips = wide_aid(Column(style, width, size), has_reefs)
    return Stamp(stack(strips, Box(0, 0, width, 0))), height_of(strips)


def _table(box: Box, grid: Grid, max_health: int, style: Style) -> Group:
    """The sea, and beside each corner its seat."""
    side = box.width * 0.175
    left, middle, right = box.split_columns(side, FILL, side, gap=box.width * 0.012)
    return Group(
        sea_chart(middle.inset(1.2), grid, style, 1.2, captions=False),
        _plates([left, right], grid, max_health, style),
    )


def _plates(sides: list[Box], grid: Grid, max_health: int, style: Style) -> Group:
    def plate(corner: Knot) -> Node:
        side = sides[1 if corner.column else 0]
        box = side.rows(2, gap=side.height * 0.018)[1 if corner.row else 0]
        if seat := grid.seat_at(corner):
            return seat_plate(box, grid, seat, max_health, style)
        return compass_rose(box.center, min(14, box.width * 0.32), style)

    return Group(*map(plate, CORNERS))


def _small_table(box: Box, grid: Grid, style: Style) -> Group:
    words = f"{turn_order(grid, style)} {_reef_rule(grid, style)}"
    height = min(box.height / 3, style.height(words, box.width, sans(7.5)))
    sea, below = box.split_rows(min(box.width * _TALLEST_SEA, box.height - height - 2), FILL, gap=2)
    return Group(
        sea_chart(sea.inset(1), grid, style, 1, captions=min(sea.size) > 85),
        style.fit(words, below, sans(7.5), "center", "top"),
    )


def _reef_rule(grid: Grid, style: Style) -> str:
    return style.tr("House rule: {rule}", rule=style.tr(REEF_RULE)) if grid.reefs else ""


def _mat(grid: Grid, job: Job) -> Poster:
    style, card = job.style, job.card_size
    knot = card.box().inset(-_CARD_ROOM)
    sea = Box(4, _MAT_MARGIN, SIDE * knot.width, SIDE * knot.height)
    whole = Size(sea.width + 8, sea.height + 2 * _MAT_MARGIN)
    title = Box(sea.x, 0, sea.width, _MAT_MARGIN - 5)
    # Tiles usually join down the middle, so no words cross it.
    left, right = Box(sea.x, sea.bottom + 4, sea.width, _MAT_MARGIN - 5).columns(2, gap=_JOIN)
    outline = Pen(HAIR.width, FAINT, (1, 1.4))
    open_water = (k for k in KNOTS.values() if k not in grid.reefs and not grid.seat_at(k))
    content = Group(
        masthead(title, "Armadas", _title(grid, job), style),
        sea_chart(sea, grid, style, 2, captions=True),
        *(rect(knot_box(sea, k).inset(_CARD_ROOM), outline, radius=3) for k in open_water),
        style.fit(turn_order(grid, style), left, sans(11)),
        style.fit(_reef_rule(grid, style), right, sans(11), "right"),
    )
    return Poster("mat", whole, content, job.caption(style.tr("Armadas mat")))


def _knot_cards(grid: Grid, job: Job) -> Deck:
    back = partial(_card_back, style=job.style)
    cards = [
        Card(name, job.card_size, partial(_card, knot=knot, grid=grid, style=job.style), back)
        for name, knot in KNOTS.items()
    ]
    return Deck("knots", cards, job.caption(job.style.tr("Armadas sea cards")))


def _card(box: Box, bleed: float, knot: Knot, grid: Grid, style: Style) -> Node:
    field = box.inset(4.4)
    face, foot = field.split_rows(FILL, max(5, field.height * 0.13), gap=0.6)
    locator, notice = foot.inset(1.2, 0.6).split_columns(foot.height - 1.2, FILL, gap=1)
    return Group(
        card_ground(box, bleed, style.wash("blue"), style.wash("sea")),
        knot_face(face, knot, grid, style, captions=True)
        if knot in grid.reefs or grid.seat_at(knot)
        else _open_knot(face.inset(0.6), knot, style),
        *(rect(knot_box(locator, other), HAIR) for other in KNOTS.values()),
        rect(knot_box(locator, knot), fill=style.shade("blue")),
        style.fit(style.tr("Armadas · Unofficial"), notice, sans(6, QUIET), "right", "bottom"),
    )


def _open_knot(box: Box, knot: Knot, style: Style) -> Node:
    radius = min(box.size) * 0.25
    return Group(
        icons.open_water(box, style),
        rect(box, HAIR),
        circle(box.center, radius, MEDIUM, style.wash("paper")),
        circle(box.center, radius - 0.9, HAIR),
        style.centered(str(knot), box.center, serif_bold(radius * 2.7, style.shade("blue"))),
    )


def _card_back(box: Box, bleed: float, style: Style) -> Node:
    radius = min(box.size) * 0.3
    return Group(
        card_ground(box, bleed, style.wash("blue"), style.wash("sea")),
        icons.open_water(box.inset(4.8), style),
        circle(box.center, radius, MEDIUM, style.wash("paper")),
        compass_rose(box.center, radius * 0.9, style),
    )
