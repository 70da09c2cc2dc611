"""Symbols with their names, in a line or in a grid."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...render import FILL, Box, Group, Node, bold, sans
from ...rules import phrase
from ..style import Style

_LEAST_GAP = 0.9
_LEAST_ICON = 2.2


class Key(NamedTuple):
    icon: Callable[[Box], Node]
    """Is given a square."""
    name: str
    note: str = ""
    """A second line, which only a grid has room for."""


def legend_line(box: Box, keys: Sequence[Key], style: Style, size: float, gap: float) -> Group:
    """Down a tall box, or centred across a wide one with at most `gap` between the keys."""
    font, is_tall = sans(size), box.height > box.width
    widths = [style.width(key.name, font) + 0.1 for key in keys]
    slots = _slots_down(box, len(keys), size * 0.42) if is_tall else _slots_across(box, widths, gap)
    parts: list[Node] = []
    for key, (icon, words) in zip(keys, slots, strict=True):
        parts.append(key.icon(icon.square()))
        parts.append(style.fit(key.name, words, font, "center" if is_tall else "left"))
    return Group(*parts, name=phrase("the legend"))


def legend_grid(
    box: Box, keys: Sequence[Key], style: Style, size: float, columns: int, side: float
) -> Group:
    """In equal cells, each with an icon that is `side` mm wide."""
    gap = max(size * 0.1, side * 0.15)
    rows = box.rows(math.ceil(len(keys) / columns))
    cells = (cell for row in rows for cell in row.columns(columns, gap))
    parts: list[Node] = []
    for key, cell in zip(keys, cells, strict=False):
        icon, words = cell.split_columns(side, FILL, gap=gap)
        parts.append(key.icon(Box.around(icon.center, side)))
        if key.note:
            top, bottom = words.rows(2)
            parts.append(style.fit(key.name, top, bold(size), valign="bottom", max_lines=1))
            parts.append(style.fit(key.note, bottom, sans(size), valign="top", max_lines=1))
        else:
            parts.append(style.fit(key.name, words, sans(size)))
    return Group(*parts, name=phrase("the legend"))


def _slots_down(box: Box, count: int, line: float) -> list[list[Box]]:
    """For each entry, its icon's box over its name's."""
    rows = box.rows(count)
    height = min(rows[0].height * 0.84, 8 + line)
    return [Box.around(row.center, row.width, height).split_rows(FILL, line) for row in rows]


def _slots_across(box: Box, name_widths: list[float], widest: float) -> list[list[Box]]:
    """For each entry, its icon's box before its name's, with even gaps between entries."""
    gaps, words = len(name_widths) - 1, sum(name_widths) + 0.6 * len(name_widths)
    # The icons give way before the names do.
    spare = box.width - words - gaps * _LEAST_GAP
    icon = min(box.height, max(_LEAST_ICON, spare / len(name_widths)))
    widths = [icon + 0.6 + width for width in name_widths]
    squeeze = min(1, (box.width - gaps * _LEAST_GAP) / sum(widths))
    gap = min(widest, (box.width - sum(widths) * squeeze) / gaps)
    row = Box.around(box.center, sum(widths) * squeeze + gap * gaps, box.height)
    entries = row.split_columns(*(width * squeeze for width in widths), gap=gap)
    return [entry.split_columns(icon * squeeze, FILL, gap=0.6) for entry in entries]
