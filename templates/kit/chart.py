"""Bars, histograms and lines, told apart by their ruling so that they need no colour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...render import (
    FILL,
    Box,
    Group,
    Node,
    Pen,
    Point,
    bold,
    circle,
    hatch,
    line,
    polyline,
    rect,
    sans,
)
from ...rules import phrase
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from .column import Column
from .table import Cell

_MOST_BARS = 16
_BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 100)
_LEAST_SHARE_TOLD = 0.01
_LINE_HUES = ("blue", "red", "green", "orange", "purple", "gold", "grey")
_LINES = (
    Pen(0.7),
    Pen(0.45, dash=(2.2, 1.1)),
    Pen(0.3),
    Pen(0.5, dash=(0.01, 1)),
    Pen(0.25, dash=(1, 0.9)),
)
_LEAST_RING = 1.5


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


class Runner(NamedTuple):
    name: str
    places: Sequence[int | None]
    """At each stage, from 1. None where they have none."""


def place_chart(column: Column, runners: Sequence[Runner], stages: Sequence[str], box: Box) -> Node:
    """A line for each runner through their places, the first at the top, and its name at the end.

    The runners come best first. A place below the last of them runs along the foot.
    """
    style, font = column.style, column.font
    longest = max(style.width(runner.name[:200], font) for runner in runners)
    field, names = box.split_columns(FILL, min(box.width * 0.3, longest + 0.2), gap=1)
    plot, axis = field.split_rows(FILL, column.leading)
    has_foot = any((place or 0) > len(runners) for one in runners for place in one.places)
    lanes, slots = plot.rows(len(runners) + has_foot), plot.columns(len(stages))
    radius = min(lanes[0].height * 0.36, slots[0].width * 0.45)
    figure = bold(max(6, min(column.small, radius * 3.4)))
    ground: list[Node] = []
    for stage, slot in zip(stages, slots, strict=True):
        ground.append(line(slot.at(0.5, 0), slot.at(0.5, 1), HAIR._replace(color=FAINT)))
        if style.width(stage, sans(column.small)) + 0.5 < slot.width:
            under = (slot.center[0], axis.center[1] + 0.4)
            ground.append(style.centered(stage, under, sans(column.small)))
    paths: list[Node] = []
    marks: dict[Point, Node] = {}
    for index, (runner, lane) in enumerate(zip(runners, lanes, strict=False)):
        hue, pen = _LINE_HUES[index % len(_LINE_HUES)], _LINES[index % len(_LINES)]
        stops = {
            (slot.center[0], lanes[min(place, len(lanes)) - 1].center[1]): place
            for slot, place in zip(slots, runner.places, strict=True)
            if place
        }
        # Those who share the last place part again, each to their own name.
        end = (plot.right, lane.center[1])
        paths.append(polyline([*stops, end], pen._replace(color=style.shade(hue))))
        for point, place in stops.items():
            told = str(place) if place <= len(runners) and radius > _LEAST_RING else ""
            ring = circle(point, radius if told else min(radius, 0.7), FINE, style.wash(hue))
            marks[point] = Group(ring, style.centered(told, point, figure))
        label = Box(names.x, lane.y, names.width, lane.height)
        paths.append(style.fit(runner.name, label, font))
    return Group(*ground, *paths, *marks.values(), name=phrase("the chart of places"))
