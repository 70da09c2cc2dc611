"""A grid's three forms: one page for tokens, a mat for real cards, and 16 sea cards."""

from functools import lru_cache, partial

from ...render import (
    FILL,
    Box,
    Card,
    Deck,
    Group,
    Node,
    Pen,
    Piece,
    Poster,
    Sheet,
    Size,
    Stamp,
    bold,
    circle,
    rect,
    sans,
    serif_bold,
)
from ...rules.armadas.grid import Grid, Seat
from ...rules.armadas.sea import KNOTS, SIDE, Knot
from ..job import Job
from ..kit.column import Column, fit_in
from ..kit.flow import Strip, height_of, joined, stack
from ..kit.frame import masthead
from ..kit.ornaments import card_ground, compass_rose, double_frame
from ..kit.pages import PageKit
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons
from .player_aid import tall_aid, wide_aid
from .sea_chart import knot_box, knot_face, place_in_turn, sea_chart

_REEF_RULE = "No ship may enter a reef. Cannon fire passes over it."
_START = (
    "Show your captains, then shuffle and offer the cut. Reveal possessions and crew, and draw "
    "up to your captain’s Sanity."
)
_FULL_PAGE = Size(192, 261)
_LEAST_SCALE = 0.69
"""Any smaller, and the aid's type would be under 6 pt."""
_TALLEST_SEA = 1.4
"""Knots may be as much taller than wide as the cards that they stand for."""
_LARGEST_TYPE = 16
_CARD_ROOM = 3
_MAT_MARGIN = 17
_JOIN = 16


def grid_pieces(
    grid: Grid, job: Job, full_size: bool = False, knot_cards: bool = False
) -> list[Piece]:
    pieces: list[Piece] = []
    if full_size:
        pieces.append(_mat(grid, job))
    if knot_cards:
        pieces.append(_knot_cards(grid, job))
    part, draw = ("aid", _aid_sheet) if pieces else ("grid", _sheet)
    return [*pieces, Sheet(part, partial(draw, grid=grid, job=job))]


def _title(grid: Grid) -> str:
    return "Among the Reefs" if grid.reefs else "The Open Sea"


def _scale(area: Box) -> float:
    return min(area.width / _FULL_PAGE.width, area.height / _FULL_PAGE.height)


def _framed(area: Box, grid: Grid, job: Job) -> tuple[Box, Group]:
    style, scale = job.style, _scale(area)
    aside = style.trn("{n} player", "{n} players", len(grid.seats))
    if grid.reefs:
        aside += " · " + style.tr("House rule: reefs")
    page = PageKit(job, "Armadas", job.name or _title(grid), aside)
    return page.frame(area, max(11, 16 * scale), gap=3.5 * scale)


def _sheet(area: Box, grid: Grid, job: Job) -> Node | list[Node]:
    style, scale = job.style, _scale(area)
    body, frame = _framed(area, grid, job)
    if scale < _LEAST_SCALE:
        sea = _small_table(body, grid, style)
        return [Group(frame, sea), Group(frame, fit_in(body, style, _LARGEST_TYPE, tall_aid))]
    size = max(6, 8.4 * scale)
    aid, height = _aid(area.width, size, style)
    table, below = body.split_rows(FILL, height, gap=4 * scale)
    return Group(frame, _table(table, grid, style, size), aid.at(below.x, below.y))


def _aid_sheet(area: Box, grid: Grid, job: Job) -> Node:
    """What the one-page grid says around its sea, to go with the mat or the sea cards."""
    body, frame = _framed(area, grid, job)

    def content(column: Column) -> list[Strip]:
        if _scale(area) < _LEAST_SCALE:
            return tall_aid(column)
        slot = Column(job.style, column.width, max(6, column.size * 0.9)).divided(
            3 if grid.reefs else 2
        )
        notes = [_turn_note(slot, grid, column.size * 3), *_game_notes(slot, grid)]
        return slot.abreast(notes) + tall_aid(column)

    return Group(frame, fit_in(body, job.style, _LARGEST_TYPE, content))


def _turn_note(column: Column, grid: Grid, most: float) -> list[Strip]:
    order = column.bounded(_turn_order(grid, "\n"), most)
    return column.section(column.style.tr("Turn order"), order)


def _game_notes(column: Column, grid: Grid) -> list[list[Strip]]:
    notes = [("To begin", _START)]
    if grid.reefs:
        notes.append(("Reefs", f"A house rule. {_REEF_RULE}"))
    return [column.section(title, column.paragraph(text)) for title, text in notes]


@lru_cache(maxsize=8)
def _aid(width: float, size: float, style: Style) -> tuple[Stamp, float]:
    strips = wide_aid(Column(style, width, size))
    return Stamp(stack(strips, Box(0, 0, width, 0))), height_of(strips)


def _table(box: Box, grid: Grid, style: Style, size: float) -> Group:
    """The sea, and beside it a plate for each seat and the notes on this game."""
    side = min(box.height, box.width - 2 * size * 3.1)
    height = min(box.height, side * _TALLEST_SEA)
    left, middle, right = Box.around(box.center, box.width, height).split_columns(
        FILL, side, FILL, gap=size * 0.3
    )
    (top_left, order, low_left), (top_right, notes, low_right) = (
        margin.split_rows(height / SIDE, FILL, height / SIDE, gap=size * 0.4)
        for margin in (left, right)
    )

    def plate(seat: Seat) -> Group:
        top, low = (top_right, low_right) if seat.corner.column else (top_left, low_left)
        return _plate(low if seat.corner.row else top, grid, seat, style, size)

    return Group(
        sea_chart(middle.inset(1.2), grid, style, 1.2, captions=False),
        *(plate(seat) for seat in grid.seats if grid.seat_at(seat.corner) is seat),
        fit_in(order, style, size * 0.92, lambda c: _turn_note(c, grid, order.height - size), 0.5),
        fit_in(notes, style, size * 0.92, lambda c: joined(_game_notes(c, grid)), 0.5),
    )


def _small_table(box: Box, grid: Grid, style: Style) -> Group:
    words = " ".join([f"Turn order: {_turn_order(grid, ', ')}", _REEF_RULE if grid.reefs else ""])
    height = min(box.height / 3, style.height(words, box.width, sans(7.5)))
    sea, below = box.split_rows(min(box.width * _TALLEST_SEA, box.height - height - 2), FILL, gap=2)
    return Group(
        sea_chart(sea.inset(1), grid, style, 1, captions=min(sea.size) > 85),
        style.fit(words, below, sans(7.5), "center", "top"),
    )


def _turn_order(grid: Grid, between: str) -> str:
    if not grid.turn_order:
        return "Choose who plays first at random, then go clockwise."
    seats = between.join(f"{seat.title} ({seat.corner})" for seat in grid.turn_order)
    return f"{seats}{between}and on, clockwise."


def _plate(box: Box, grid: Grid, seat: Seat, style: Style, size: float) -> Group:
    is_first = seat.player == grid.first_player
    badge, name, ship, turn = box.inset(size * 0.24).split_rows(
        FILL, size * 0.9, size * 0.45, size * 0.45
    )
    radius = min(badge.height / 2 - 0.2, size * 0.55)
    ship_line = (
        f"{seat.ship.type.capitalize()} at {seat.corner}"
        if seat.ship
        else f"Starts at {seat.corner}"
    )
    flag = Box(badge.right - radius, badge.y, radius, radius)
    return Group(
        double_frame(box, 0.7, style.wash("paper"))
        if is_first
        else rect(box, FINE, style.wash("paper")),
        circle(badge.center, radius, MEDIUM, style.wash("gold")),
        style.centered(str(seat.player), badge.center, serif_bold(max(6, radius * 3.6))),
        icons.pennant(flag, style) if is_first else None,
        style.fit(seat.title, name, serif_bold(size * 1.2), "center"),
        style.fit(ship_line, ship, sans(size), "center"),
        style.fit(place_in_turn(grid, seat), turn, (bold if is_first else sans)(size), "center"),
        name=f"the seat of player {seat.player}",
    )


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
        masthead(title, "Armadas", job.name or _title(grid), style),
        sea_chart(sea, grid, style, 2, captions=True),
        *(rect(knot_box(sea, k).inset(_CARD_ROOM), outline, radius=3) for k in open_water),
        style.fit(f"Turn order: {_turn_order(grid, ', ')}", left, sans(11)),
        style.fit(f"House rule: {_REEF_RULE}" if grid.reefs else "", right, sans(11), "right"),
    )
    return Poster("mat", whole, content, job.caption("Armadas mat"))


def _knot_cards(grid: Grid, job: Job) -> Deck:
    back = partial(_card_back, style=job.style)
    cards = [
        Card(name, job.card_size, partial(_card, knot=knot, grid=grid, style=job.style), back)
        for name, knot in KNOTS.items()
    ]
    return Deck("knots", cards, job.caption("Armadas sea cards"))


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
        style.fit("Armadas · Unofficial", notice, sans(6, QUIET), "right", "bottom"),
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
