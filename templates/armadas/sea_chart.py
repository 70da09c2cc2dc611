"""The sea itself, at any size: 16 knots with their seats and reefs."""

from ...render import FILL, Box, Group, Node, Pen, bold, hatch, rect, sans, serif_bold
from ...rules.armadas.grid import Grid
from ...rules.armadas.sea import KNOTS, SIDE, Knot
from ..kit.ornaments import neatline
from ..style import FAINT, FINE, HAIR, QUIET, Style
from . import icons
from .seat_plates import flag_of
from .words import seat_title


def knot_box(sea: Box, knot: Knot) -> Box:
    return sea.rows(SIDE)[knot.row].columns(SIDE)[knot.column]


def sea_chart(sea: Box, grid: Grid, style: Style, band: float, captions: bool) -> Group:
    """The border of width `band` lies outside `sea`."""
    boxes = {knot: knot_box(sea, knot) for knot in KNOTS.values()}
    return Group(
        rect(sea, fill=style.wash("sea")),
        *(knot_face(box, knot, grid, style, captions) for knot, box in boxes.items()),
        *(rect(box, FINE) for box in boxes.values()),
        neatline(sea, SIDE * 4, SIDE * 4, band, style),
    )


def knot_face(box: Box, knot: Knot, grid: Grid, style: Style, captions: bool) -> Group:
    """With `captions`, a seat is named on its knot."""
    side = min(box.size)
    size = max(6, min(15, side * 0.3))
    inner = box.inset(side * 0.07)
    seat, is_reef = grid.seat_at(knot), knot in grid.reefs
    picture, words = Box.around(inner.center, side * 0.68), None
    if captions and (seat or is_reef):
        _, above, words = inner.split_rows(size * 0.4, FILL, max(5.2, size * 0.75), gap=0.5)
        picture = above.square()
    parts: list[Node | None] = []
    if is_reef:
        parts = [
            hatch(rect(box), Pen(HAIR.width, FAINT), 1.1),
            rect(box.inset(side * 0.05), HAIR, style.wash("sea")),
            icons.reef(picture, style),
            words and _caption(words, style.tr("Reef"), style.tr("House rule"), size, style),
        ]
    elif seat:
        flag = Box(inner.right - size * 0.62, inner.y, size * 0.62, size * 0.42)
        title = seat_title(grid, seat, style)
        parts = [
            icons.faint_anchor(Box.around(picture.center, picture.width * 0.6), style),
            flag_of(flag, seat, style),
            words and _caption(words, title, style.tr("Starts here"), size, style),
        ]
    else:
        parts = [icons.waves(picture, style)]
    corner = (inner.x + 0.3, inner.y + size * 0.3)
    return Group(*parts, style.label(str(knot), corner, bold(size, style.shade("blue"))))


def _caption(box: Box, title: str, line: str, size: float, style: Style) -> Group:
    over, under = box.split_rows(FILL, max(2.2, box.height * 0.4))
    return Group(
        style.fit(title, over, serif_bold(size), "center"),
        style.fit(line, under, sans(size * 0.62, QUIET), "center", max_lines=1),
    )
