"""Counters to cut out, which show a unit's strength once it has changed."""

from functools import partial

from ...render import (
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Pen,
    Sheet,
    line,
    rect,
    sans,
    serif_bold,
    sketch,
)
from ...rules import phrase
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.pages import PageKit
from ..language import msg
from ..style import FINE, HAIR, QUIET, Style
from . import icons

_LIFE_MARKER = 0
_STRIP = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, _LIFE_MARKER)
"""A fight leaves the difference, so small figures are needed most."""
_SHEET = (
    *sorted([*range(1, 7)] * 4 + [*range(7, 11)] * 2),
    11,
    12,
    13,
    14,
    15,
    20,
    20,
    _LIFE_MARKER,
)
_HUES = ("blue", "red")
_SIDE = 18
_HOW = msg(
    "Cut these out. A shield shows a unit’s strength now; put two together for more. "
    "The heart marks life."
)


def strip_height(width: float) -> float:
    return 2 * width / len(_STRIP) + 4.6


def counter_strip(box: Box, style: Style) -> Group:
    """A row for each player, under a line to cut along."""
    words, field = box.split_rows(4.6, FILL)
    return Group(
        line(box.at(0, 0), box.at(1, 0), Pen(HAIR.width, dash=(1.4, 1))),
        style.fit(style.tr(_HOW), words, sans(7, QUIET)),
        *(_row(row, _STRIP, player, style) for player, row in enumerate(field.rows(len(_HUES)))),
        name=phrase("the counters"),
    )


def counter_sheet(part: str, job: Job) -> Sheet:
    style = job.style

    def rows(column: Column, player: int) -> list[Strip]:
        across = max(1, int(column.width / _SIDE))
        return [
            Strip(_SIDE, partial(_row, figures=_SHEET[n : n + across], player=player, style=style))
            for n in range(0, len(_SHEET), across)
        ]

    def content(column: Column) -> list[Band]:
        near = column.section(style.tr("For the near side"), rows(column, 0))
        far = column.section(style.tr("For the far side"), rows(column, 1))
        return [column.band(column.paragraph(style.tr(_HOW)), near, far)]

    return PageKit(job, "Adania", style.tr("Strength Counters")).sheet(part, content)


def _row(box: Box, figures: tuple[int, ...], player: int, style: Style) -> Node:
    cells = box.split_columns(*(box.height for _ in figures))
    return Group(*(_counter(c, n, player, style) for c, n in zip(cells, figures, strict=True)))


def _counter(box: Box, figure: int, player: int, style: Style) -> Node:
    """The far player's have a heavy outline, so that the sides differ without colour."""
    hue, shield = _HUES[player], box.inset(box.width * 0.1)
    pen, shape = FINE._replace(color=style.shade(hue)), icons.SHIELD if figure else icons.HEART
    font = serif_bold(max(6, box.height * 1.15))
    return Group(
        rect(box, HAIR, style.wash(hue)),
        sketch(shield, shape, pen, style.shade(hue) if player else WHITE),
        sketch(shield.inset(box.width * 0.08), shape, fill=WHITE) if player else None,
        style.centered(str(figure), box.at(0.5, 0.47), font) if figure else None,
    )
