"""Where something stands in a file."""

from typing import NamedTuple


class Position(NamedTuple):
    """Lines and columns count from 1. In a table they are the row and the cell's column."""

    line: int | None = None
    column: int | None = None
    sheet: str | None = None
    cell: str | None = None
    excerpt: str = ""
    caret: int = 0
    """The index in `excerpt` that is meant."""
    line_in_file: int | None = None
    """Where a CSV's cell stands, which is below its row's number once a cell has held a break."""


NOWHERE = Position()
_EXCERPT_REACH = 60


def excerpt_around(text: str, start: int, end: int, offset: int) -> tuple[str, int]:
    """The line text[start:end], cut to a screenful around `offset`, and where that now is."""
    first, last = max(start, offset - _EXCERPT_REACH), min(end, offset + _EXCERPT_REACH)
    lead, tail = ("…" if first > start else ""), ("…" if last < end else "")
    return lead + text[first:last] + tail, len(lead) + offset - first
