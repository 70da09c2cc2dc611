"""CSV and TSV, and the places of a table's cells."""

import csv
import io
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..rules import Finding, Location, phrase
from .cells import mishap, trimmed
from .decoding import without_controls
from .ledger import account_for_cells, account_for_lines
from .limits import Unreadable
from .positions import NOWHERE, Position, excerpt_around
from .readings import Reading, Rows
from .source import Lines, Source

# A spreadsheet runs a cell that starts like this. An apostrophe in front keeps it text.
_FORMULA = re.compile(r"'*(?:[=+@\t\r]|-(?!\d+$))")


class Delimited(NamedTuple):
    rows: Rows
    breaks: list[tuple[int, int, int]]
    """The row and column of each cell that holds line breaks, and how many there are so far."""

    def line_of(self, row: int, column: int) -> int:
        before = bisect_left(self.breaks, (row, column, 0))
        return row + 1 + (self.breaks[before - 1][2] if before else 0)


def read_csv(text: str) -> Delimited:
    declared = re.match(r'"?sep=(.)"?\n', text)
    delimiter = declared.group(1) if declared else _delimiter(text)
    if delimiter == "|" and re.search(r"(?m)^\|.*\|$", text):
        # The outer bars of a Markdown table are its frame, not two more columns.
        text = re.sub(r"(?m)^\|(.*)\|$", r"\1", text)
    table = _split(text, delimiter)
    return table._replace(rows=[[], *table.rows[1:]]) if declared else table


def _split(text: str, delimiter: str) -> Delimited:
    """The csv module drops the quotation marks of `"Mine!" he cried`, which are the cell's own."""
    sign = re.escape(delimiter)
    field = re.compile(
        rf' *+(?:"(?P<quoted>(?:[^"]++|"")*+)" *+(?![^{sign}\n])'
        rf'|(?:"[^"\n]*+"|(?!"))[^{sign}\n]*+)'
    )
    has_own_quotes = delimiter == "\t" and _never_quotes(text)
    rows: Rows = []
    breaks: list[tuple[int, int, int]] = []
    start, text = 0, text.removesuffix("\n") + "\n"
    while start < len(text):
        line = text[start : text.index("\n", start)]
        if has_own_quotes or '"' not in line:
            rows.append([_cell_text(cell) for cell in line.split(delimiter)] if line else [])
            start += len(line) + 1
            continue
        rows.append([])
        while not rows[-1] or text[start - 1] != "\n":
            if not (found := field.match(text, start)):
                message = phrase("a quote in row {n} is never closed", n=len(rows))
                raise Unreadable(
                    "syntax", message, phrase('A quote inside a cell is written twice: "".'), start
                )
            cell = found[0] if found["quoted"] is None else found["quoted"].replace('""', '"')
            if "\n" in cell:
                so_far = cell.count("\n") + (breaks[-1][2] if breaks else 0)
                breaks.append((len(rows) - 1, len(rows[-1]), so_far))
            rows[-1].append(_cell_text(cell))
            start = found.end() + 1
    return Delimited(rows, breaks)


def _never_quotes(text: str) -> bool:
    """Google Sheets writes TSV without quoting, which shows in a cell such as `"Go!" she said`."""
    cells = re.findall(r'(?<![^\t\n])"[^\t\n]*', text)
    is_plain = not any('""' in cell or cell.count('"') % 2 for cell in cells)
    return is_plain and any(not re.fullmatch(r'"[^"]*" *', cell) for cell in cells)


def csv_bytes(rows: Rows) -> bytes:
    out = io.StringIO()
    clean = (map(without_controls, row) for row in rows)
    csv.writer(out).writerows(["'" + c if _FORMULA.match(c) else c for c in row] for row in clean)
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    return out.getvalue().encode("utf-8-sig")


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


def cell_position(
    rows: Rows, sheet: str | None, line_of: Callable[[int, int], int] | None, row: int, column: int
) -> Position:
    """`line_of` finds a cell in a file that has lines."""
    first = max(0, column - 15)
    cells = (rows[row] if row < len(rows) else [])[first : column + 15]
    cells = [cell[:40].replace("\n", " ") for cell in cells]
    cells += [""] * (column - first + 1 - len(cells))
    line, caret = " | ".join(cells), sum(len(cell) + 3 for cell in cells[: column - first])
    excerpt = excerpt_around(line, 0, len(line), caret)
    name, in_file = f"{column_name(column)}{row + 1}", line_of(row, column) if line_of else None
    return Position(row + 1, column + 1, sheet, name, *excerpt, in_file)


def table_source(
    reading: Reading, rows: Rows, sheet: str | None, line_of: Callable[[int, int], int] | None
) -> Source:
    reading.findings[:0] = _mishaps(reading, rows)
    account_for_cells(reading, rows)
    position = partial(cell_position, rows, sheet, line_of)
    return _placed_source(reading, position, Position(sheet=sheet))


def _mishaps(reading: Reading, rows: Rows) -> list[Finding]:
    """Only the cells that were read matter. A row and its first value share a place."""
    reported = {finding.at for finding in reading.findings if finding.severity == "note"}
    found: dict[tuple[int, int], Finding] = {}
    for at, (row, column) in reading.places.items():
        cell = rows[row][column] if row < len(rows) and column < len(rows[row]) else ""
        if cell and at not in reported and (finding := mishap(cell, at)):
            found[row, column] = finding
    return list(found.values())


def text_source(reading: Reading, lines: Lines) -> Source:
    account_for_lines(reading, lines.text.split("\n"))
    return _placed_source(reading, lambda row, n: lines.position(lines.starts[row] + n), NOWHERE)


def _placed_source(
    reading: Reading, position: Callable[[int, int], Position], unplaced: Position
) -> Source:
    def locate(at: Location, _symbol: str, _on_key: bool) -> Position:
        for depth in range(len(at), -1, -1):
            if at[:depth] in reading.places:
                return position(*reading.places[at[:depth]])
        return unplaced

    return Source(reading.data, locate, reading.findings, reading.own_columns)
