"""Sections of a sheet, poured into columns and on to further pages if need be."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, Group, Node

GAP = 3.5
_GUTTER = 7
_TWO_COLUMNS_FROM = 150
_TYPE_SIZES = (10.5, 10, 9.5, 9, 8.75, 8.5, 8.25, 8, 7.75, 7.5)


class Section(NamedTuple):
    height: float
    draw: Callable[[Box], Node]


Sections = Callable[[float, float], Sequence[Section]]
"""Takes a column's width and a type size."""


def poured(first: Box, later: Box, sections: Sections) -> list[Group]:
    """In the largest type that needs no more pages than the smallest does."""
    count = 2 if first.width >= _TWO_COLUMNS_FROM else 1
    width = first.columns(count, _GUTTER)[0].width
    trials = [_filled(first, later, count, sections(width, size)) for size in _TYPE_SIZES]
    fitting = [columns for columns in trials if columns]
    if not fitting:
        raise DoesNotFit("the setup sheet needs more room")
    columns = min(fitting, key=lambda columns: -(-len(columns) // count))
    pages: list[Group] = []
    for start in range(0, len(columns), count):
        boxes = (later if start else first).columns(count, _GUTTER)
        pages.append(Group(*map(_column, boxes, columns[start : start + count])))
    return pages


def _filled(first: Box, later: Box, count: int, sections: Sequence[Section]) -> list[list[Section]]:
    """Empty if a section is taller than a column."""
    columns: list[list[Section]] = [[]]
    room = first.height
    for section in sections:
        if section.height > room:
            room = (first if len(columns) < count else later).height
            columns.append([])
        if section.height > room:
            return []
        columns[-1].append(section)
        room -= section.height + GAP
    return columns


def _column(box: Box, sections: Sequence[Section]) -> Group:
    spare = box.height - sum(section.height for section in sections)
    gap = min(2.5 * GAP, spare / max(1, len(sections) - 1))
    rows = box.split_rows(*(section.height for section in sections), FILL, gap=gap)
    return Group(*(section.draw(row) for section, row in zip(sections, rows, strict=False)))
