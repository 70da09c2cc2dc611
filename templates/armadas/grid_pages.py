"""A grid's three forms: one page for tokens, a mat for real cards, and 16 sea cards."""

from functools import lru_cache, partial

from ...render import (
    FILL,
    Box,
    Card,
    Deck,
    Font,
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
)  # fmt: skip
from ...rules import counted
from ...rules.armadas.grid import Grid, Seat
from ...rules.armadas.sea import KNOTS, SIDE, Knot
from ..furniture import compass_rose, double_frame, footer, heading, masthead
from ..job import Job
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons, player_aid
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
    scale = _scale(area)
    rest, foot = footer(area, job)
    top, body = rest.split_rows(max(11, 16 * scale), FILL, gap=3.5 * scale)
    aside = counted(len(grid.seats), "player") + " · House rule: reefs" * bool(grid.reefs)
    return body, Group(masthead(top, "Armadas", job.name or _title(grid), job.style, aside), foot)


def _sheet(area: Box, grid: Grid, job: Job) -> Node | list[Node]:
    style, scale = job.style, _scale(area)
    body, frame = _framed(area, grid, job)
    if scale < _LEAST_SCALE:
        sea = _small_table(body, grid, style)
        return [Group(frame, sea), Group(frame, player_aid.aid_page(body, style))]
    size = max(6, 8.4 * scale)
    aid, height = _aid(area.width, size, style)
    table, below = body.split_rows(FILL, height, gap=4 * scale)
    return Group(frame, _table(table, grid, style, size), aid.at(below.x, below.y))


def _aid_sheet(area: Box, grid: Grid, job: Job) -> Node:
    """What the one-page grid says around its sea, to go with the mat or the sea cards."""
    style, scale = job.style, _scale(area)
    body, frame = _framed(area, grid, job)
    if scale < _LEAST_SCALE:
        return Group(frame, player_aid.aid_page(body, style))
    size = 11 * scale
    notes = [("Turn order", _turn_order(grid, "\n")), *_game_notes(grid)]
    width = body.columns(len(notes), gap=size * 0.55)[0].width
    tallest = max(style.height(text, width, sans(size)) for _, text in notes)
    top, aid = body.split_rows(size * 1.05 + min(tallest, size * 3), FILL, gap=size * 0.2)
    columns = zip(top.columns(len(notes), gap=size * 0.55), notes, strict=True)
    return Group(
        frame,
        *(_note(box, title, text, style, size, sans(size)) for box, (title, text) in columns),
        player_aid.aid_page(aid, style),
    )


def _game_notes(grid: Grid) -> list[tuple[str, str]]:
    return [("To begin", _START), *[("Reefs", f"A house rule. {_REEF_RULE}")] * bool(grid.reefs)]


@lru_cache(maxsize=8)
def _aid(width: float, size: float, style: Style) -> tuple[Stamp, float]:
    heights = (size * 3.25, player_aid.rules_across_height(width, style, size))
    ships, rules = Box(0, 0, width, 0).split_rows(*heights, gap=size * 0.3)
    drawing = Stamp(
        player_aid.warship_types(ships, style, size), player_aid.rules_across(rules, style, size)
    )
    return drawing, rules.bottom


def _table(box: Box, grid: Grid, style: Style, size: float) -> Group:
    """The sea, and beside it a plate for each seat and the notes on this game."""
    side = min(box.height, box.width - 2 * size * 3.1)
    height = min(box.height, side * _TALLEST_SEA)
    left, middle, right = Box.around(box.center, box.width, height).split_columns(
        FILL, side, FILL, gap=size * 0.3
    )
    plates = [
        column.split_rows(height / SIDE, FILL, height / SIDE, gap=size * 0.4)
        for column in (left, right)
    ]
    return Group(
        sea_chart(middle.inset(1.2), grid, style, 1.2, captions=False),
        *(
            _plate(
                plates[bool(seat.corner.column)][2 * bool(seat.corner.row)], grid, seat, style, size
            )
            for seat in grid.seats
            if grid.seat_at(seat.corner) is seat
        ),
        _notes(plates[0][1], [("Turn order", _turn_order(grid, "\n"))], style, size),
        _notes(plates[1][1], _game_notes(grid), style, size),
    )


def _small_table(box: Box, grid: Grid, style: Style) -> Group:
    words = " ".join([f"Turn order: {_turn_order(grid, ', ')}", _REEF_RULE * bool(grid.reefs)])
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


def _notes(box: Box, notes: list[tuple[str, str]], style: Style, size: float) -> Group:
    font = sans(max(6, size * 0.92))
    needed = [size * 1.05 + style.height(text, box.width, font) for _, text in notes]
    squeeze = min(1, box.height / sum(needed))
    block = Box.around(box.center, box.width, sum(needed) * squeeze)
    rows = zip(block.split_rows(*(height * squeeze for height in needed)), notes, strict=True)
    return Group(*(_note(row, title, text, style, size, font) for row, (title, text) in rows))


def _note(box: Box, title: str, text: str, style: Style, size: float, font: Font) -> Group:
    top, body = box.split_rows(size * 0.58, FILL, gap=size * 0.16)
    return Group(heading(top, title, style), style.fit(text, body, font, valign="top"))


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
        style.fit(f"House rule: {_REEF_RULE}" * bool(grid.reefs), right, sans(11), "right"),
    )
    return Poster("mat", whole, content, job.caption("Armadas mat"))


def _knot_cards(grid: Grid, job: Job) -> Deck:
    back = partial(_card_back, style=job.style)
    cards = [
        Card(name, job.card_size, partial(_card, knot=knot, grid=grid, style=job.style), back)
        for name, knot in KNOTS.items()
    ]
    return Deck("knots", cards, job.caption("Armadas sea cards"))


def _card_ground(box: Box, bleed: float, style: Style) -> Group:
    return Group(
        rect(box.inset(-bleed), fill=style.wash("blue")),
        double_frame(box.inset(3), 0.8, style.wash("sea")),
    )


def _card(box: Box, bleed: float, knot: Knot, grid: Grid, style: Style) -> Node:
    field = box.inset(4.4)
    face, foot = field.split_rows(FILL, max(5, field.height * 0.13), gap=0.6)
    locator, notice = foot.inset(1.2, 0.6).split_columns(foot.height - 1.2, FILL, gap=1)
    return Group(
        _card_ground(box, bleed, style),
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
        _card_ground(box, bleed, style),
        icons.open_water(box.inset(4.8), style),
        circle(box.center, radius, MEDIUM, style.wash("paper")),
        compass_rose(box.center, radius * 0.9, style),
    )
