"""Finds a map in a table, among titles, labels and blank rows."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...formats.readings import Place, Rows
from ...rules import phrase
from ...rules.cartographers.spaces import SIDE, row_letter
from .grids import GAP, Alphabet

TERRAIN = Alphabet(
    {"m": "M", "mountain": "M", "mountains": "M"}
    | {"r": "R", "ruin": "R", "ruins": "R"}
    | {"w": "W", "waste": "W", "wasteland": "W", "wastelands": "W"},
    phrase("Use . for empty, M for a mountain, R for ruins and W for wasteland."),
)
_SHORTEST_RUN = 3
_KEY_LINE = re.compile(r"\S\s*[=:]\s*[^\W\d]{4}")
SEARCHED = 200
"""A map is looked for in this many rows and columns."""


class Layout(NamedTuple):
    rows: Sequence[int]
    columns: range
    labelled_rows: bool
    labelled_columns: bool
    doubtful: bool = False
    """The blank rows around the map could be counted in more than one way."""
    labels: Sequence[Place] = ()


def label_run(cells: Sequence[str], skip_blanks: bool) -> list[int]:
    """Where the cells count 1, 2, 3 or A, B, C; nothing if they do not."""
    for first in ("1", "A"):
        found: list[int] = []
        for index, cell in enumerate(cells):
            wanted = str(len(found) + 1) if first == "1" else row_letter(len(found))
            label = re.sub(r"^(ROW|COL|COLUMN)\s*|[.:)]$|\.0$", "", cell[:12].upper())
            if label == wanted:
                found.append(index)
            elif found and (cell or not skip_blanks):
                if len(found) >= _SHORTEST_RUN:
                    break
                found = [index] if label == first else []
        if len(found) >= _SHORTEST_RUN:
            return found
    return []


def stray_columns(rows: Rows) -> list[tuple[int, int]]:
    """The places of headers that interrupt the numbers above a map, such as `1, Remarks, 2`."""
    for index, row in enumerate(rows):
        numbers = [n for n, cell in enumerate(row[:SEARCHED]) if cell.isdigit()]
        run = label_run([row[n] for n in numbers], False)
        if len(run) > _SHORTEST_RUN and row[numbers[run[0]]] == "1":
            between = range(numbers[run[0]], numbers[run[-1]])
            strays = [(index, n) for n in between if n not in numbers]
            return strays if len(strays) <= _SHORTEST_RUN else []
    return []


def _cell(rows: Rows, row: int, column: int) -> str:
    return rows[row][column] if column < len(rows[row]) else ""


def is_key(cells: list[str]) -> bool:
    """A line of a legend, such as `M | Mountain` or `M = mountain`."""
    filled = [cell for cell in cells if cell and cell != "="]
    if len(filled) == 1:
        return bool(_KEY_LINE.match(filled[0]))
    meanings = {TERRAIN.symbol(cell) for cell in filled}
    return (
        len(filled) == 2
        and len(meanings) == 1
        and min(map(len, filled)) == 1 < len("".join(filled)) - 1
    )


def is_prose(row: list[str]) -> bool:
    """A title, a remark or a legend. Anything doubtful counts as a map's row, and is reported."""
    filled = [(column, cell) for column, cell in enumerate(row) if cell]
    if is_key(row):
        return True
    if not filled or any(TERRAIN.symbol(cell) for _, cell in filled):
        return False
    column, first = filled[0]
    is_misspelt = any(re.match(r"(moun|mt|ruin|wast)\w*$", cell.lower()) for _, cell in filled)
    return not is_misspelt and len(first) > 1 and (column < 2 or " " in first or len(first) > 9)


def find_layout(rows: Rows) -> Layout:
    head = rows[:SEARCHED]
    headers = {n: run for n, row in enumerate(head) if (run := label_run(row[:SEARCHED], False))}
    header = next(iter(headers.values()), None)
    numbered = [[] if n in headers else row for n, row in enumerate(head)]
    runs = (
        label_run([_cell(numbered, n, column) for n in range(len(head))], True)
        for column in range(header[0] if header else 4)
    )
    labels = {column: run for column, run in enumerate(runs) if run}
    doubtful = False
    if labels:
        body: Sequence[int] = next(iter(labels.values()))
    else:
        body, doubtful = _unlabelled_rows(rows, list(headers))
    marks = [(n, column) for n, run in headers.items() for column in run]
    marks += [(n, column) for column, run in labels.items() for n in run]
    if header:
        return Layout(body, range(header[0], header[-1] + 1), bool(labels), True, doubtful, marks)
    start = max(labels, default=-1) + 1
    end = max((len(rows[n]) for n in body), default=0)
    if _spells_out_gaps(rows, body, start):
        used = [
            column for n in body for column, cell in enumerate(rows[n]) if cell and column >= start
        ]
        start, end = min(used), max(used) + 1
    return Layout(body, range(start, end), bool(labels), False, doubtful, marks)


def _spells_out_gaps(rows: Rows, body: Sequence[int], start: int = 0) -> bool:
    """Where empty spaces are written as dots, an empty cell around them is no space."""
    filled = [cells for n in body if (cells := [cell for cell in rows[n][start:] if cell])]
    dotted = sum(TERRAIN.symbol(cell) == GAP for cells in filled for cell in cells)
    return bool(filled) and dotted * 2 > len(filled) * max(map(len, filled))


def _unlabelled_rows(rows: Rows, headers: list[int]) -> tuple[Sequence[int], bool]:
    drawn = [n for n, row in enumerate(rows) if any(row) and n not in headers and not is_prose(row)]
    if drawn and _spells_out_gaps(rows, drawn):
        return (drawn if len(drawn) == SIDE else range(drawn[0], drawn[-1] + 1)), False
    first, last = (drawn[0], drawn[-1]) if drawn else (len(rows), len(rows) - 1)
    while first > 0 and not any(rows[first - 1]):
        first -= 1
    while last + 1 < len(rows) and not any(rows[last + 1]):
        last += 1
    # A line with no cells at all is spacing. So is a blank row beside a title or a remark.
    titled = first > 0 and first - 1 not in headers
    remarked = last + 1 < len(rows) and last + 1 not in headers
    while last - first >= SIDE and not any(rows[last]) and (remarked or len(rows[last]) < 2):
        last -= 1
    trimmed_top = False
    while last - first >= SIDE and not any(rows[first]) and (titled or len(rows[first]) < 2):
        first, trimmed_top = first + 1, trimmed_top or len(rows[first]) > 1
    ends_blank = last >= first and not any(rows[last])
    # A spacer under the title with a lost last row looks just like a blank first row.
    may_be_shifted = titled and last > first and not any(rows[first]) and not ends_blank
    return range(first, last + 1), may_be_shifted or (trimmed_top and ends_blank and remarked)


def split_whole_rows(rows: Rows) -> Rows:
    """A row typed into one cell, as `...M.R.....`, becomes one cell a space."""

    def split(row: list[str]) -> list[str]:
        filled = [cell for cell in row if cell]
        if filled and len(filled) <= 2 and is_grid_line(filled[-1]) and GAP in filled[-1]:
            return [*filled[:-1], *filled[-1].replace(" ", "")]
        return row

    return [split(row) for row in rows]


def is_grid_line(line: str) -> bool:
    letters = "".join(line[:SEARCHED].replace("…", "...").split())
    known = sum(TERRAIN.symbol(letter) is not None for letter in letters)
    gaps = sum(TERRAIN.symbol(letter) == GAP for letter in letters)
    is_mostly_known = known == len(letters) or (gaps and known >= 0.65 * len(letters))
    is_dotted = gaps >= 0.4 * len(letters) and len(line.split()) in (1, len(letters))
    return (
        len(letters) >= _SHORTEST_RUN
        and bool(is_mostly_known or is_dotted)
        and not is_key([line.strip()])
    )


def looks_like_a_map(rows: Rows) -> bool:
    rows = split_whole_rows(rows[:SEARCHED])
    layout = find_layout(rows)
    start, stop = layout.columns.start, layout.columns.stop
    cells = [cell for n in layout.rows for cell in rows[n][start:stop] if cell]
    known = sum(TERRAIN.symbol(cell) is not None for cell in cells)
    if min(len(layout.rows), len(layout.columns)) < _SHORTEST_RUN or known < 0.7 * len(cells):
        return False
    prose = sum(map(is_prose, rows))
    return (layout.labelled_rows and layout.labelled_columns) or known >= max(_SHORTEST_RUN, prose)


def has_map_labels(rows: Rows) -> bool:
    """Rows A to K under columns 1 to 11, whatever stands in them."""
    layout = find_layout(rows[:SEARCHED])
    is_labelled = layout.labelled_rows and layout.labelled_columns
    return is_labelled and len(layout.rows) == len(layout.columns) == SIDE


def label_cells(rows: Rows, layout: Layout) -> Iterator[Place]:
    """The map's letters and numbers on any side, and its legend."""
    yield from layout.labels
    start, stop = layout.columns.start, layout.columns.stop
    for n, row in enumerate(rows):
        first = stop if n in layout.rows else 0
        rest = [column for column in range(first, len(row)) if row[column]]
        if is_key(row[first:]) or (first and len(rest) == 1 and row[rest[0]] in row[:start]):
            yield from ((n, column) for column in rest)


def stray_cells(rows: Rows, layout: Layout) -> Iterator[tuple[int, int]]:
    """Labels out of order and spaces outside the labels: reading on would lose part of the map."""
    start, stop = layout.columns.start, layout.columns.stop
    for n, row in enumerate(rows):
        beyond = [column for column in range(stop, len(row)) if row[column]]
        if label_run(row, False):
            edges = (column for column in (start - 1, stop) if 0 <= column < len(row))
            yield from (
                (n, c) for c in edges if row[c].isdigit() or (c == stop and len(row[c]) == 1)
            )
        elif n in layout.rows:
            is_label_again = len(beyond) == 1 and row[beyond[0]] in row[:start]
            is_space = beyond and (beyond[0] == stop or TERRAIN.symbol(row[beyond[0]]))
            if is_space and not is_label_again and not is_key(row[stop:]):
                yield n, beyond[0]
        elif layout.labelled_rows and not is_key(row):
            is_labelled = any(re.fullmatch(r"[A-Za-z]|\d\d?", cell) for cell in row[:start])
            if is_labelled or any(cell and TERRAIN.symbol(cell) for cell in row[start:stop]):
                yield n, start - 1
