"""Accounts for every line and cell of a file: read, left out by a stated rule, or reported."""

import re
from typing import Any

from ..rules import Location, note, phrase, phrase_n, quoted, warning
from .cells import Cell, is_error_value
from .readings import Place, Reading, Rows, Rule

_MOST_REPORTED = 50
_RULING = re.compile(r"[-–—─=_*~+|:•\s]*")
_ABSENT = object()


def account_for_cells(reading: Reading, rows: Rows) -> None:
    """Adds a message for each row in which something is left over."""
    values = {at: _value_at(reading.data, at) for at in reading.places}
    # A row's or a list's own place is only where a message about all of it points.
    read = {reading.places[at] for at, value in values.items() if _is_one_cell(value)}
    _report_rest(reading, rows, read | _spoken_for(reading))


def account_for_lines(reading: Reading, lines: list[str]) -> None:
    read = {p for at, p in reading.places.items() if _value_at(reading.data, at) is not _ABSENT}
    settled = {(row, 0) for row, _ in read | _spoken_for(reading)}
    _report_rest(reading, [[line.strip()] for line in lines], settled)


def _spoken_for(reading: Reading) -> set[Place]:
    reported = (reading.places.get(finding.at) for finding in reading.findings)
    return {*reading.excused, *filter(None, reported)}


def _value_at(value: Any, at: Location) -> Any:
    for step in at:
        if isinstance(value, str):
            break
        try:
            value = value[step]
        except (LookupError, TypeError):
            return _ABSENT
    return value


def _is_one_cell(value: Any) -> bool:
    parts: Any = value if isinstance(value, list) else [value]  # pyright: ignore[reportUnknownVariableType]
    return value is not _ABSENT and not any(isinstance(part, dict | list) for part in parts)


def _has_given_up(reading: Reading) -> bool:
    """An error says that a whole part could not be read, such as a table without a header."""
    errors = (found.at for found in reading.findings if found.severity == "error")
    return any(len(at) == 1 and at[0] not in reading.data for at in errors)


def _is_comment(row: list[str]) -> bool:
    first = next(filter(None, row), "")
    return first.startswith(("#", "//")) and not is_error_value(first)


def _says_nothing(cell: str) -> bool:
    return bool(_RULING.fullmatch(cell)) or (isinstance(cell, Cell) and cell.is_covered)


def _report_rest(reading: Reading, rows: Rows, settled: set[Place]) -> None:
    if _has_given_up(reading):
        return
    left_over = [
        (index, columns)
        for index, row in enumerate(rows)
        if index not in reading.excused_rows and not _is_comment(row)
        if (
            columns := [
                column
                for column, cell in enumerate(row)
                if cell and (index, column) not in settled and not _says_nothing(cell)
            ]
        )
    ]
    hint = phrase('If it is a remark, start its line or row with "#".')
    for index, columns in left_over[:_MOST_REPORTED]:
        text = " | ".join(rows[index][column][:100] for column in columns[:30])
        is_vital = reading.vital and re.search(reading.vital, " ".join(rows[index][:30])[:200])
        message = phrase("{text} is not read", text=quoted(text))
        if is_vital:
            advice = phrase("It looks as if it should count. Write it as the starter file does.")
            reading.report(warning("not-read", message, hint=advice), (index, columns[0]))
        else:
            reading.report(note("not-read", message, hint=hint), (index, columns[0]))
    if more := left_over[_MOST_REPORTED:]:
        message = phrase_n(
            "{n:,} more row from here on is not read, or not all of it",
            "{n:,} more rows from here on are not read, or not all of them",
            len(more),
        )
        reading.report(note("not-read", message), (more[0][0], more[0][1][0]))
    reading.excuse(Rule.REPORTED, ((row, n) for row, columns in left_over for n in columns))
