"""A strip to cut off the page: a ship for each seat, its two markers, and the initiative."""

from ...render import FILL, WHITE, Box, Group, Node, Pen, bold, line, rect, sans
from ...rules import phrase
from ...rules.armadas.grid import MOST_PLAYERS, Grid, Seat
from ..style import FINE, HAIR, QUIET, Style
from . import icons
from .seat_plates import flag_of

_CUT = Pen(HAIR.width, dash=(1.4, 1))
_LEAST_NOTE = 36
_SEAT_WIDTH = 4 / 3
"""In ships: a marker is a third as wide, and so fits a space of a track."""


def token_strip(box: Box, grid: Grid, style: Style) -> Group:
    """Tokens share their edges, so that straight cuts free them all."""
    seats = (grid.turn_order or grid.seats)[:MOST_PLAYERS]
    units = len(seats) * _SEAT_WIDTH + 1
    room = box.split_rows(1.8, FILL)[1]
    side = min(room.height, room.width / units)
    row, note = room._replace(height=side).split_columns(side * units, FILL, gap=3)
    *places, last = row.split_columns(*(side * _SEAT_WIDTH for _ in seats), side)
    words = style.tr(
        "Cut these out. Each ship starts at its flag. The heart and the bolt go on your "
        "tracks. The bell is the initiative."
    )
    return Group(
        line(box.at(0, 0), box.at(1, 0), _CUT),
        *(_seat_tokens(place, seat, style) for place, seat in zip(places, seats, strict=True)),
        _initiative(last, style),
        style.fit(words, note, sans(side * 0.4, QUIET)) if note.width >= _LEAST_NOTE else None,
        name=phrase("the tokens"),
    )


def _seat_tokens(box: Box, seat: Seat, style: Style) -> Group:
    ship, markers = box.split_columns(box.height, FILL)
    side = ship.width
    picture = Box.around(ship.at(0.52, 0.55), side * 0.8)
    parts: list[Node] = [
        rect(ship, FINE, style.wash("sea")),
        icons.warship(picture, seat.ship.type, style) if seat.ship else icons.sloop(picture, style),
        flag_of(Box(*ship.at(0.06, 0.06), side * 0.25, side * 0.17), seat, style),
    ]
    for marker, icon in zip(markers.rows(2), (icons.heart, icons.bolt), strict=True):
        parts += [rect(marker, FINE, WHITE), icon(marker.square().inset(side * 0.05), style)]
    return Group(*parts)


def _initiative(box: Box, style: Style) -> Group:
    ground, name = rect(box, FINE, style.wash("paper")), style.tr("Initiative")
    if style.width(name, bold(6)) > box.width * 0.9:
        return Group(ground, icons.bell(box.inset(box.width * 0.12), style))
    picture, words = box.inset(box.width * 0.05).split_rows(FILL, max(2.4, box.height * 0.2))
    return Group(
        ground,
        icons.bell(picture.square().inset(0.4), style),
        style.fit(name, words, bold(box.width * 0.4), "center", max_lines=1),
    )
