"""A map in a spreadsheet: finds the grid among titles, labels and blank rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...rules import error, warning
from ...rules.cartographers.world import LARGEST_SIDE, SIDE, Extent, row_letter
from ..card_table import settings_in, settings_rows
from ..codec import Document, Reading, Rows, TableForm
from .grids import GAP, Alphabet, too_large

TERRAIN = Alphabet(
    {"m": "M", "mountain": "M", "mountains": "M"}
    | {"r": "R", "ruin": "R", "ruins": "R"}
    | {"w": "W", "waste": "W", "wasteland": "W", "wastelands": "W"},
    "Use . for empty, M for a mountain, R for ruins and W for wasteland.",
)
_SHORTEST_RUN = 3
SEARCHED = 200
"""A map is looked for in this many rows and columns."""


class _Layout(NamedTuple):
    rows: Sequence[int]
    columns: range
    labelled_rows: bool
    labelled_columns: bool
    doubtful: bool = False
    """The blank rows around the map could be counted in more than one way."""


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
                found = [index] * (label == first)
        if len(found) >= _SHORTEST_RUN:
            return found
    return []


def _cell(rows: Rows, row: int, column: int) -> str:
    return rows[row][column] if column < len(rows[row]) else ""


def _is_prose(row: list[str]) -> bool:
    """A title or a remark: words where a map's row would have symbols."""
    filled = [cell for cell in row if cell]
    words = [cell for cell in filled if not TERRAIN.symbol(cell)]
    is_misspelt = any(re.match(r"(moun|ruin|wast)\w*$", word.lower()) for word in words)
    return len(words) * 2 >= len(filled) > 0 and max(map(len, words)) > 1 and not is_misspelt


def _layout(rows: Rows) -> _Layout:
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
    if header:
        return _Layout(body, range(header[0], header[-1] + 1), bool(labels), True, doubtful)
    start = max(labels, default=-1) + 1
    end = max((len(rows[n]) for n in body), default=0)
    if _spells_out_gaps(rows, body, start):
        used = [
            column for n in body for column, cell in enumerate(rows[n]) if cell and column >= start
        ]
        start, end = min(used), max(used) + 1
    return _Layout(body, range(start, end), bool(labels), False, doubtful)


def _spells_out_gaps(rows: Rows, body: Sequence[int], start: int = 0) -> bool:
    """Where empty spaces are written as dots, an empty cell around them is no space."""
    filled = [cells for n in body if (cells := [cell for cell in rows[n][start:] if cell])]
    dotted = sum(TERRAIN.symbol(cell) == GAP for cells in filled for cell in cells)
    return bool(filled) and dotted * 2 > len(filled) * max(map(len, filled))


def _unlabelled_rows(rows: Rows, headers: list[int]) -> tuple[Sequence[int], bool]:
    drawn = [
        n for n, row in enumerate(rows) if any(row) and n not in headers and not _is_prose(row)
    ]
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
    return range(first, last + 1), trimmed_top and ends_blank and remarked


def _split_whole_rows(rows: Rows) -> Rows:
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
    return len(letters) >= _SHORTEST_RUN and known >= 0.65 * len(letters) and set(letters) != {"-"}


def looks_like_a_map(rows: Rows) -> bool:
    rows = _split_whole_rows(rows[:SEARCHED])
    layout = _layout(rows)
    cells = [cell for n in layout.rows for cell in rows[n][layout.columns.start :] if cell]
    known = sum(TERRAIN.symbol(cell) is not None for cell in cells)
    if min(len(layout.rows), len(layout.columns)) < _SHORTEST_RUN or known < 0.7 * len(cells):
        return False
    prose = sum(map(_is_prose, rows))
    return (layout.labelled_rows and layout.labelled_columns) or known >= max(_SHORTEST_RUN, prose)


def read_map(rows: Rows, pad: bool) -> Reading:
    layout = _layout(rows)
    body = set(layout.rows)
    reading = settings_in([[] if n in body else row for n, row in enumerate(rows)], ("rules",))
    data, places, findings = reading
    columns = layout.columns
    if len(columns) > LARGEST_SIDE or len(body) > LARGEST_SIDE:
        findings.append(too_large(("grid",)))
        places["grid",] = (layout.rows[0] if body else 0, columns.start)
        return reading
    grid: Rows = data.setdefault("grid", [])
    for index, n in enumerate(layout.rows):
        cells = rows[n][columns.start : columns.stop]
        beyond = [c for c in range(columns.stop, len(rows[n])) if rows[n][c]]
        if beyond and not (
            beyond[-1:] == beyond and rows[n][beyond[0]] in rows[n][: columns.start]
        ):
            at = ("grid", index, "beyond")
            message = f"row {row_letter(index)} goes on past its last numbered column"
            findings.append(error("ragged-rows", message, at, "Number that column, or clear it."))
            places[at] = (n, beyond[0])
        grid.append(cells + [""] * (len(columns) - len(cells)) * pad)
        places["grid", index] = (n, columns.start)
        places.update({("grid", index, c): (n, column) for c, column in enumerate(columns)})
    places["grid",] = places.get(("grid", 0), (0, 0))
    if layout.labelled_rows:
        _report_unlabelled_rows(rows, layout, reading)
    extent = Extent(len(columns), len(grid))
    if not pad and grid and not layout.labelled_columns:
        widths = [len(row) for row in grid]
        extent = extent._replace(columns=max(widths, key=widths.count))
    sure_rows = layout.labelled_rows or (extent.rows == SIDE and not layout.doubtful)
    if grid and not (sure_rows and (layout.labelled_columns or extent.columns == SIDE)):
        first, last = layout.rows[0] + 1, layout.rows[-1] + 1
        message = f"the map was read as {extent} (columns × rows), from rows {first} to {last}"
        hint = "If that is not its size, letter its rows A, B, C and number its columns 1, 2, 3."
        findings.append(warning("size-assumed", message, ("grid",), hint))
    return reading


def _report_unlabelled_rows(rows: Rows, layout: _Layout, reading: Reading) -> None:
    for n, row in enumerate(rows[:SEARCHED]):
        cells = row[layout.columns.start :]
        is_stray = (
            n not in layout.rows and not label_run(row[:SEARCHED], False) and not _is_prose(row)
        )
        if is_stray and any(cell and TERRAIN.symbol(cell) for cell in cells):
            at = ("grid", f"line {n + 1}")
            hint = "Letter every row of the map in order, with none left out."
            reading.findings.append(
                error("row-label", "this row's label is out of order", at, hint)
            )
            reading.places[at] = (n, 0)


def labelled(grid: Sequence[str]) -> Rows:
    numbers = [str(column + 1) for column in range(len(grid[0]))]
    return [["", *numbers], *([row_letter(index), *row] for index, row in enumerate(grid))]


def _read_table(rows: Rows, _name: str) -> Reading:
    if any(map(any, rows[SEARCHED:])):
        return Reading({}, {("grid",): (SEARCHED, 0)}, [too_large(("grid",))])
    return read_map(_split_whole_rows(rows[:SEARCHED]), pad=True)


def _write_table(document: Document) -> Rows:
    return [*settings_rows(document, ("rules",)), [], *labelled(document["grid"])]


MAP_TABLE = TableForm(looks_like_a_map, _read_table, _write_table)
