"""Bars and histograms, told apart by their ruling so that they need no colour."""

from collections.abc import Mapping
from typing import NamedTuple

from ...render import FILL, Box, Group, Node, Pen, hatch, line, rect, sans
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from .column import Column
from .table import Cell

_MOST_BARS = 16
_BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 100)
_LEAST_SHARE_TOLD = 0.01


class Shading(NamedTuple):
    """How the bars of one series are filled."""

    hue: str
    pen: Pen = HAIR
    spacing: float = 0.9
    slant: float = -45

    def bar(self, box: Box, style: Style) -> Group:
        pen = self.pen._replace(color=style.shade(self.hue))
        ruling = hatch(rect(box), pen, self.spacing, self.slant)
        return Group(rect(box, fill=style.wash(self.hue)), ruling, rect(box, FINE))


def bar_cell(column: Column, text: str, share: float, shading: Shading, width: float) -> Cell:
    """A table's figure, after a bar that fills `share` of `width` mm."""

    def draw(box: Box) -> Node:
        band = box.split_rows(FILL, column.leading * 0.62, FILL)[1]
        filled = band._replace(width=(box.width - 1.5) * share)
        return shading.bar(filled, column.style) if share > 0 else Group()

    return Cell(text, mark=draw, mark_width=width)


def histogram(column: Column, series: Mapping[Shading, Mapping[int, int]], box: Box) -> Node:
    """How often each whole number came up. The series are stacked, the first at the bottom."""
    style = column.style
    seen = [value for counts in series.values() for value, count in counts.items() if count]
    least, most = min(seen), max(seen)
    fitting = (one for one in _BIN_WIDTHS if most // one - least // one < _MOST_BARS)
    step = next(fitting, _BIN_WIDTHS[-1])
    stacks = {
        start: [sum(counts.get(start + n, 0) for n in range(step)) for counts in series.values()]
        for start in range(least // step * step, most + 1, step)
    }
    tallest, whole = max(map(sum, stacks.values())), sum(map(sum, stacks.values()))
    _, plot, axis = box.inset(2, 0).split_rows(column.leading, FILL, column.leading)
    font, small = sans(column.small), sans(6, QUIET)
    slots = plot.columns(len(stacks))
    is_crowded = max(style.width(str(start), font) for start in stacks) + 1.5 > slots[0].width
    parts: list[Node] = []
    for (start, stack), slot in zip(stacks.items(), slots, strict=True):
        top = slot.bottom
        for shading, count in zip(series, stack, strict=True):
            if height := slot.height * count / tallest:
                top -= height
                parts.append(shading.bar(Box(slot.x, top, slot.width, height), style))
        share = sum(stack) / whole
        if share >= _LEAST_SHARE_TOLD and style.width(f"{share:.0%}", small) < slot.width:
            above = (slot.center[0], top - column.leading / 2)
            parts.append(style.centered(f"{share:.0%}", above, small))
        if not is_crowded or start // step % 2 == 0:
            # A bar of one number stands over it, and a bar of several starts at its lowest.
            x = slot.center[0] if step == 1 else slot.x
            parts.append(style.centered(str(start), (x, axis.center[1] + 0.4), font))
    return Group(*parts, line(plot.at(0, 1), plot.at(1, 1), MEDIUM))
