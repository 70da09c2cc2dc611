"""A seat's plate: whose it is, and the health and stress that decide the winner."""

import math

from ...render import (
    FILL,
    WHITE,
    Box,
    DoesNotFit,
    Group,
    Node,
    Size,
    as_name,
    bold,
    rect,
    sans,
    serif_bold,
)
from ...rules import phrase
from ...rules.armadas.grid import Grid, Seat
from ...rules.armadas.sea import CORNERS
from ..kit.ornaments import double_frame
from ..style import FINE, HAIR, Style
from . import icons
from .words import place_in_turn, seat_title, ship_name

_LEAST_SPACE = Size(2.6, 2.2)
_ROOMY = 60
"""A plate of this width has room for its captains."""


def flag_of(box: Box, seat: Seat, style: Style) -> Node:
    return icons.signal_flag(box, CORNERS.index(seat.corner), style)


def seat_plate(box: Box, grid: Grid, seat: Seat, max_health: int, style: Style) -> Group:
    size = max(6, min(box.width * 0.22, box.height * 0.115, 12))
    inner, paper = box.inset(size * 0.24), style.wash("paper")
    facts = _facts(grid, seat, style, box.width >= _ROOMY)
    called, flag_width, gap = as_name(seat_title(grid, seat, style)), size * 0.8, size * 0.18
    # A long name gets up to three lines of small type.
    least = style.height(called[:200], inner.width - flag_width - gap, serif_bold(size)) + 0.05
    name, about, tracks = inner.split_rows(
        max(size * 0.72, min(least, 7.3)),
        min(_height(facts, inner.width, size, style), inner.height * 0.36),
        FILL,
        gap=size * 0.07,
    )
    flag, title = name.split_columns(flag_width, FILL, gap=gap)
    is_first = seat.player == grid.first_player
    return Group(
        double_frame(box, 0.6, paper) if is_first else rect(box, FINE, paper),
        flag_of(Box.around(flag.center, flag.width, flag.width * 0.68), seat, style),
        style.fit(called, title, serif_bold(size * 1.35)),
        style.fit(facts, about, sans(size), valign="top"),
        _tracks(tracks, max_health, size, style),
        name=phrase("the seat at {corner}", corner=seat.corner),
    )


def _height(facts: str, width: float, size: float, style: Style) -> float:
    return style.height(facts[:400], width, sans(size)) + 0.05


def _facts(grid: Grid, seat: Seat, style: Style, is_roomy: bool) -> str:
    ship = ship_name(seat.ship and seat.ship.type, style)
    start = style.tr("Starts at {knot}", knot=seat.corner)
    if ship:
        start = style.tr("{ship} from {knot}", ship=ship, knot=seat.corner)
    place = place_in_turn(grid, seat, style) if seat.name else ""
    crew = style.tr("Captains: {names}", names=style.listed(seat.captains))
    lines = list(filter(None, (place, seat.warship, start)))
    if is_roomy:
        lines = [" · ".join(lines), crew] if seat.captains else [" · ".join(lines)]
    return "\n".join(lines)


def _tracks(box: Box, max_health: int, size: float, style: Style) -> Group:
    tracks = (
        (style.tr("Health"), icons.heart, range(1, max_health + 1), "red"),
        (style.tr("Stress"), icons.bolt, range(1, max_health // 2 + 1), "purple"),
    )
    head = size * 0.52

    def rows_of(across: int) -> list[int]:
        return [math.ceil(len(spaces) / across) for _, _, spaces, _ in tracks]

    def row_height(across: int) -> float:
        return (box.height - 2 * head) / sum(rows_of(across))

    # Fives and tens are easiest to count in, so others must give far larger spaces to be chosen.
    across = max(
        (n for n in range(5, 11) if n == 5 or box.width / n >= _LEAST_SPACE.width),
        key=lambda n: min(row_height(n), box.width / n) * (1.3 if n % 5 == 0 else 1),
    )
    rows, step = rows_of(across), row_height(across)
    if step < _LEAST_SPACE.height:
        raise DoesNotFit("the health and stress tracks would be too small to read")
    parts: list[Node] = []
    places = box.split_rows(*(head + step * count for count in rows))
    for (label, icon, spaces, hue), place, count in zip(tracks, places, rows, strict=True):
        top, field = place.split_rows(head, FILL)
        mark, words = top.inset(0, head * 0.14).split_columns(head * 0.7, FILL, gap=0.7)
        parts += [icon(mark.square(), style), style.fit(label, words, bold(size, style.shade(hue)))]
        cells = (cell for row in field.rows(count) for cell in row.columns(across))
        for number, cell in zip(spaces, cells, strict=False):
            is_fifth = number % 5 == 0
            parts += [
                rect(cell, HAIR, style.wash(hue) if is_fifth else WHITE),
                style.centered(str(number), cell.center, (bold if is_fifth else sans)(size)),
            ]
    return Group(*parts)
