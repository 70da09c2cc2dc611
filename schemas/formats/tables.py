"""CSV and TSV, and the places of a table's cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable

from ...rules import Location
from .. import limits
from ..codec import Reading, Rows
from ..diagnostics import Position, excerpt_around
from ..limits import Unreadable
from .source import Source

# A spreadsheet runs a cell that starts like this. An apostrophe in front keeps it text.
_FORMULA = re.compile(r"'*(?:[=+@\t\r]|-(?!\d+$))")


def read_csv(text: str) -> Rows:
    declared = re.match(r'"?sep=(.)"?\n', text)
    delimiter = declared.group(1) if declared else _delimiter(text)
    if delimiter == "|" and re.search(r"(?m)^\|.*\|$", text):
        # The outer bars of a Markdown table are its frame, not two more columns.
        text = re.sub(r"(?m)^\|(.*)\|$", r"\1", text)
    csv.field_size_limit(limits.FILE_BYTES)
    rows: Rows = []
    # A sentinel row shows whether the last quote of the file was left open.
    reader = csv.reader(io.StringIO(text + "\nend"), delimiter=delimiter, skipinitialspace=True)
    rows.extend([_cell_text(cell) for cell in row] for row in reader)
    if rows.pop() != ["end"]:
        message = f"a quote in row {len(rows) + 1} is never closed"
        raise Unreadable("syntax", message, 'A quote inside a cell is written twice: "".')
    if text.endswith("\n"):
        rows.pop()
    return [[], *rows[1:]] if declared else rows


def csv_bytes(rows: Rows) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(["'" + c if _FORMULA.match(c) else c for c in row] for row in rows)
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    return out.getvalue().encode("utf-8-sig")


def trimmed(cell: str) -> str:
    """A cell of several lines may be a drawing, whose blanks count."""
    return cell if "\n" in cell.strip() else cell.strip()


def _cell_text(cell: str) -> str:
    cell = trimmed(cell)
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _delimiter(text: str) -> str:
    """The one that splits the most lines into the same number of cells."""
    lines = re.sub(r'"[^"]*"', "", text[:50_000]).split("\n")

    def evenness(delimiter: str) -> tuple[int, int]:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        alike = max(counts.values(), default=0)
        return alike + counts.total(), sum(n * often for n, often in counts.items())

    return max(",;\t|", key=evenness)


def column_name(index: int) -> str:
    rest, last = divmod(index, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + last)


def table_source(reading: Reading, rows: Rows, sheet: str | None) -> Source:
    def position(row: int, column: int) -> Position:
        first = max(0, column - 15)
        cells = (rows[row] if row < len(rows) else [])[first : column + 15]
        cells = [cell[:40].replace("\n", " ") for cell in cells]
        cells += [""] * (column - first + 1 - len(cells))
        line, caret = " | ".join(cells), sum(len(cell) + 3 for cell in cells[: column - first])
        excerpt = excerpt_around(line, 0, len(line), caret)
        return Position(row + 1, column + 1, sheet, f"{column_name(column)}{row + 1}", *excerpt)

    return placed_source(reading, position, Position(sheet=sheet))


def placed_source(
    reading: Reading, position: Callable[[int, int], Position], unplaced: Position
) -> Source:
    def locate(at: Location, _symbol: str, _on_key: bool) -> Position:
        for depth in range(len(at), -1, -1):
            if at[:depth] in reading.places:
                return position(*reading.places[at[:depth]])
        return unplaced

    return Source(reading.data, locate, reading.findings)
