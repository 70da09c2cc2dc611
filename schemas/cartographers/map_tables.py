"""A map in a spreadsheet."""

from collections.abc import Sequence

from ...formats.readings import Document, Place, Reading, Rows, Rule
from ...formats.settings import settings_in, settings_rows
from ...formats.tables import column_name
from ...rules import error, phrase, warning
from ...rules.cartographers.spaces import SIDE, Extent, row_letter
from ...rules.cartographers.world import LARGEST_SIDE
from ..codec import TableForm
from .grids import too_large
from .map_layout import (
    SEARCHED,
    Layout,
    find_layout,
    has_map_labels,
    label_cells,
    looks_like_a_map,
    split_whole_rows,
    stray_cells,
    stray_columns,
)
from .packs.carried import with_pack_as_text

_LISTS = ("edicts", "ambushes")
_SETTINGS = ("rules", "blank", "special_rule", "solo", "pack", *_LISTS)


def read_map(rows: Rows, pad: bool) -> Reading:
    """With `pad`, a short row is one whose trailing blanks were dropped."""
    layout = find_layout(rows)
    body, columns = set(layout.rows), layout.columns
    reading = settings_in(
        [[] if n in body else row for n, row in enumerate(rows)], _SETTINGS, _LISTS
    )
    data, places, findings = reading.data, reading.places, reading.findings
    reading.excuse(Rule.LABEL, label_cells(rows, layout))
    settings = {row for at, (row, _) in places.items() if at[0] in data}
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
    for row, column in stray_cells(
        [[] if n in settings else r for n, r in enumerate(rows)], layout
    ):
        at = ("grid", f"row {row + 1} column {column + 1}")
        hint = phrase("Label the rows A, B, C and the columns 1, 2, 3, with none left out.")
        findings.append(error("map-label", phrase("this does not fit the map's labels"), at, hint))
        places[at] = (row, column)
        reading.excuse_row(Rule.REPORTED, row)
    if grid:
        _report_assumed_size(grid, layout, reading)
    return reading


def _report_assumed_size(grid: Rows, layout: Layout, reading: Reading) -> None:
    widths = [len(row) for row in grid]
    extent = Extent(max(widths, key=widths.count), len(grid))
    sure_rows = layout.labelled_rows or (extent.rows == SIDE and not layout.doubtful)
    if not (sure_rows and (layout.labelled_columns or extent.columns == SIDE)):
        first, last = layout.rows[0] + 1, layout.rows[-1] + 1
        message = phrase(
            "the map was read as {extent} (columns × rows), from rows {first} to {last}",
            extent=str(extent),
            first=first,
            last=last,
        )
        hint = phrase(
            "If that is not the map, letter its rows A, B, C and number its columns 1, 2, 3."
        )
        reading.findings.append(warning("size-assumed", message, ("grid",), hint))


def labelled(grid: Sequence[str]) -> Rows:
    numbers = [str(column + 1) for column in range(len(grid[0]))]
    return [["", *numbers], *([row_letter(index), *row] for index, row in enumerate(grid))]


def _read_table(rows: Rows, _name: str) -> Reading:
    if any(map(any, rows[SEARCHED:])):
        return Reading({}, {("grid",): (SEARCHED, 0)}, [too_large(("grid",))])
    split = split_whole_rows(rows[:SEARCHED])
    strays = stray_columns(split)
    reading = read_map(_without(split, strays), pad=True)

    def beside_the_strays(place: Place) -> Place:
        row, column = place
        for top, stray in strays:
            column += row >= top and column >= stray
        return row, column

    reading.move(beside_the_strays)
    excuse_split_rows(reading, rows, split)
    for row, column in strays:
        at = ("grid", f"column {column + 1}")
        message = phrase(
            "column {column} stands between the map's numbered columns", column=column_name(column)
        )
        hint = phrase("Remove it, or move it to the right of the map with an empty column between.")
        reading.findings.append(error("map-label", message, at, hint))
        reading.places[at] = (row, column)
        reading.excuse(Rule.REPORTED, ((n, column) for n in range(row, len(rows))))
    return reading


def excuse_split_rows(reading: Reading, rows: Rows, split: Rows) -> None:
    """A row of the map that was typed into one cell has places for cells that are not there."""
    for index in range(len(reading.data.get("grid", ()))):
        row, _ = reading.places["grid", index]
        if rows[row] != split[row]:
            reading.excuse_row(Rule.FOLDED, row)


def _without(rows: Rows, strays: list[tuple[int, int]]) -> Rows:
    """The rows above the map keep their cells."""
    top = strays[0][0] if strays else len(rows)
    columns = {column for _, column in strays}
    kept = ([cell for n, cell in enumerate(row) if n not in columns] for row in rows[top:])
    return [*rows[:top], *kept]


def _is_a_map(rows: Rows) -> bool:
    rows = rows[:SEARCHED]
    return looks_like_a_map(_without(rows, stray_columns(rows)))


def _lacks(rows: Rows) -> str | None:
    return phrase("most of its spaces are not M, R, W or empty") if has_map_labels(rows) else None


def _write_table(document: Document) -> Rows:
    return [*settings_rows(with_pack_as_text(document), _SETTINGS), [], *labelled(document["grid"])]


MAP_TABLE = TableForm(_is_a_map, _read_table, _write_table, _lacks)
