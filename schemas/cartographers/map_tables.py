"""A map in a spreadsheet."""

from collections.abc import Sequence

from ...rules import error, warning
from ...rules.cartographers.world import LARGEST_SIDE, SIDE, Extent, row_letter
from ..card_table import settings_in, settings_rows
from ..codec import Document, Reading, Rows, TableForm
from .grids import too_large
from .map_layout import (
    SEARCHED,
    Layout,
    find_layout,
    looks_like_a_map,
    split_whole_rows,
    stray_cells,
)

_LISTS = ("edicts", "ambushes")
_SETTINGS = ("rules", "blank", *_LISTS)


def read_map(rows: Rows, pad: bool) -> Reading:
    """With `pad`, a short row is one whose trailing blanks were dropped."""
    layout = find_layout(rows)
    body, columns = set(layout.rows), layout.columns
    reading = settings_in([[] if n in body else row for n, row in enumerate(rows)], _SETTINGS)
    data, places, findings = reading
    data.update({key: data[key].split(",") for key in _LISTS if key in data})
    places["grid",] = (layout.rows[0] if body else 0, columns.start)
    if len(columns) > LARGEST_SIDE or len(body) > LARGEST_SIDE:
        findings.append(too_large(("grid",)))
        return reading
    grid: Rows = data.setdefault("grid", [])
    for index, n in enumerate(layout.rows):
        cells = rows[n][columns.start : columns.stop]
        grid.append(cells + [""] * (len(columns) - len(cells)) if pad else cells)
        places["grid", index] = (n, columns.start)
        places.update({("grid", index, c): (n, column) for c, column in enumerate(columns)})
    for row, column in stray_cells(rows, layout):
        at = ("grid", f"row {row + 1} column {column + 1}")
        hint = "Label the rows A, B, C and the columns 1, 2, 3, with none left out."
        findings.append(error("map-label", "this does not fit the map's labels", at, hint))
        places[at] = (row, column)
    if grid:
        _report_assumed_size(grid, layout, reading)
    return reading


def _report_assumed_size(grid: Rows, layout: Layout, reading: Reading) -> None:
    widths = [len(row) for row in grid]
    extent = Extent(max(widths, key=widths.count), len(grid))
    sure_rows = layout.labelled_rows or (extent.rows == SIDE and not layout.doubtful)
    if not (sure_rows and (layout.labelled_columns or extent.columns == SIDE)):
        first, last = layout.rows[0] + 1, layout.rows[-1] + 1
        message = f"the map was read as {extent} (columns × rows), from rows {first} to {last}"
        hint = "If that is not the map, letter its rows A, B, C and number its columns 1, 2, 3."
        reading.findings.append(warning("size-assumed", message, ("grid",), hint))


def labelled(grid: Sequence[str]) -> Rows:
    numbers = [str(column + 1) for column in range(len(grid[0]))]
    return [["", *numbers], *([row_letter(index), *row] for index, row in enumerate(grid))]


def _read_table(rows: Rows, _name: str) -> Reading:
    if any(map(any, rows[SEARCHED:])):
        return Reading({}, {("grid",): (SEARCHED, 0)}, [too_large(("grid",))])
    return read_map(split_whole_rows(rows[:SEARCHED]), pad=True)


def _write_table(document: Document) -> Rows:
    return [*settings_rows(document, _SETTINGS), [], *labelled(document["grid"])]


MAP_TABLE = TableForm(looks_like_a_map, _read_table, _write_table)
