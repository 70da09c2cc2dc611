"""What stands above a table: a title, and rows such as `Author | Ines`."""

import re
from typing import Any, cast

from ..rules import error, fold, nearest, note, quoted, warning
from .readings import Document, Reading, Rows

_SHARED = ("kind", "version", "name", "author", "notes")
_LONGEST_TITLE = 60


def header_word(cell: str) -> str:
    """A header without its case, punctuation and remarks in brackets."""
    return fold(re.sub(r"\([^()]*\)|[.:*?]", " ", cell[:100]))


def filled_cells(row: list[str]) -> list[tuple[int, str]]:
    """With their columns. A merged cell, which repeats its text, is there once."""
    return [(n, cell) for n, cell in enumerate(row) if cell and row[n - 1 : n] != [cell]]


def settings_in(rows: Rows, keys: tuple[str, ...]) -> Reading:
    reading = Reading({}, {}, [])
    known = {fold(key): key for key in (*_SHARED, *keys)}
    for index, row in enumerate(rows):
        filled = filled_cells(row)
        if len(filled) == 1 and ":" in filled[0][1]:
            filled = [(filled[0][0], part.strip()) for part in filled[0][1].split(":", 1)]
        if len(filled) < 2:
            continue
        (label_column, label), (column, value), *rest = filled
        key = known.get(header_word(label))
        # A longer row may be the header of some other table.
        if key and (not rest or (len(rest) == 1 and key not in reading.data)):
            if key in reading.data:
                reading.findings.append(error("duplicate-key", f'"{key}" is given twice', (key,)))
            reading.data[key] = value
            reading.places[key,] = (index, column)
            for column, cell in rest:
                message = f'{quoted(cell)} is not read, as "{key}" takes one cell'
                reading.findings.append(note("row-left-out", message, (key, "row end")))
                reading.places[key, "row end"] = (index, column)
        elif not rest and (meant := nearest(label, known.values(), 0.75)):
            message = f'the row {quoted(label)} is not read; did you mean "{meant}"?'
            reading.findings.append(warning("unknown-setting", message, (label,)))
            reading.places[label,] = (index, label_column)
    return reading


def stated_kind(rows: Rows) -> str:
    labelled = [row for row in rows[:10] if any(cell[:4].lower() == "kind" for cell in row[:5])]
    return fold(settings_in(labelled, ()).data.get("kind", ""))


def take_title(rows: Rows, reading: Reading) -> None:
    """A short line that stands alone at the top names a document that has no name."""
    index = next((index for index, row in enumerate(rows) if any(row)), None)
    if index is None or "name" in reading.data:
        return
    (column, title), *others = filled_cells(rows[index])
    is_taken = any(row == index for row, _ in reading.places.values())
    is_remark = title.startswith(("#", "//")) or title.endswith((".", ":")) or ": " in title
    is_label = header_word(title) in (*_SHARED, "faction", "color", "colour", "emblem", "player")
    if not (others or is_taken or is_remark or is_label) and len(title) <= _LONGEST_TITLE:
        reading.data["name"], reading.places["name",] = title, (index, column)


def settings_rows(document: Document, keys: tuple[str, ...]) -> Rows:
    wanted = ("kind", "name", "author", "notes", *keys)
    return [[key, cell_text(document[key])] for key in wanted if key in document]


def cell_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(cell_text, cast("list[Any]", value)))
    if isinstance(value, dict):
        return ", ".join(f"{key}={one}" for key, one in cast("Document", value).items())
    return str(value).lower() if isinstance(value, bool) else str(value)
