"""What stands above a table: a title, and rows such as `Author | Ines`."""

import re
from typing import Any, cast

from ..rules import error, fold, nearest, note, phrase, quoted, warning
from .readings import Document, Reading, Rows, Rule

_SHARED = ("kind", "version", "name", "author", "edition", "notes")
_LONGEST_TITLE = 60


def header_word(cell: str) -> str:
    """A header without its case, punctuation and remarks in brackets."""
    return fold(re.sub(r"\([^()]*\)|[.:*?]", " ", cell[:100]))


def filled_cells(row: list[str]) -> list[tuple[int, str]]:
    """With their columns. A merged cell, which repeats its text, is there once."""
    return [(n, cell) for n, cell in enumerate(row) if cell and row[n - 1 : n] != [cell]]


def settings_in(rows: Rows, keys: tuple[str, ...], lists: tuple[str, ...] = ()) -> Reading:
    """Those of the keys that are `lists` may go on in the next cells, and are joined by commas."""
    reading = Reading()
    known = {fold(key): key for key in (*_SHARED, *keys)}
    for index, row in enumerate(rows):
        filled = filled_cells(row)
        if filled and ":" in filled[0][1]:
            label, value = (part.strip() for part in filled[0][1].split(":", 1))
            if len(filled) == 1 or (value and known.get(header_word(label)) in lists):
                filled[:1] = [(filled[0][0], label), (filled[0][0], value)]
        if len(filled) == 1 and header_word(filled[0][1]) in known:
            reading.excuse(Rule.LABEL, [(index, filled[0][0])])
        if len(filled) < 2:
            continue
        (label_column, label), (column, value), *rest = filled
        key = known.get(header_word(label))
        # A longer row may be the header of some other table.
        if key and (key in lists or not rest or (len(rest) == 1 and key not in reading.data)):
            if key in reading.data:
                message = phrase("{key} is given twice", key=quoted(key))
                reading.findings.append(error("duplicate-key", message, (key,)))
                reading.excuse_value(Rule.REPORTED, (key,))
            reading.data[key] = value
            reading.places[key,] = (index, column)
            reading.excuse(Rule.LABEL, [(index, label_column)] if label_column < column else [])
            for number, (column, cell) in enumerate(rest, 1):
                if key in lists:
                    reading.data[key] = f"{reading.data[key].rstrip(',')},{cell}"
                    reading.places[key, number] = (index, column)
                else:
                    message = phrase(
                        "{text} is not read, as {key} takes one cell",
                        text=quoted(cell),
                        key=quoted(key),
                    )
                    reading.findings.append(note("row-left-out", message, (key, "row end")))
                    reading.places[key, "row end"] = (index, column)
        elif not rest and (meant := nearest(label, known.values(), 0.75)):
            message = phrase(
                "the row {label} is not read; did you mean {key}?",
                label=quoted(label),
                key=quoted(meant),
            )
            reading.findings.append(warning("unknown-setting", message, (label,)))
            reading.places[label,] = (index, label_column)
            reading.excuse_row(Rule.REPORTED, index)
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
    wanted = ("kind", "name", "author", "edition", "notes", *keys)
    return [[key, cell_text(document[key])] for key in wanted if key in document]


def cell_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(cell_text, cast("list[Any]", value)))
    if isinstance(value, dict):
        return ", ".join(f"{key}={one}" for key, one in cast("Document", value).items())
    return str(value).lower() if isinstance(value, bool) else str(value)
