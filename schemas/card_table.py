"""Lists kept one entry a row, under headers as people write them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..rules import Finding, Location, error, fold, listed, nearest, quoted, warning
from .codec import Document, Reading, Rows, TableForm
from .formats.tables import column_name

_HEADER_SEARCH = 30
_SHARED_SETTINGS = ("kind", "version", "name", "author", "notes")
_TOTALS = ("total", "totals", "total-cards", "cards-total", "subtotal", "grand-total", "sum")
_FIGURES = re.compile(r"^=.*|[0-9][0-9.,]*(?: ?(?:[x×]|cards?)\b)?|[-–—]", re.I)


def header_word(cell: str) -> str:
    """A header without its case, punctuation and remarks in brackets."""
    return fold(re.sub(r"\([^()]*\)|[.:*?]", " ", cell[:100]))


def settings_in(rows: Rows, keys: tuple[str, ...]) -> Reading:
    """Rows such as `Author | Ines` that stand above a table."""
    reading = Reading({}, {}, [])
    known = {fold(key): key for key in (*_SHARED_SETTINGS, *keys)}
    for index, row in enumerate(rows):
        # A merged cell repeats its text.
        filled = [(n, cell) for n, cell in enumerate(row) if cell and row[n - 1 : n] != [cell]]
        if len(filled) == 1 and ":" in filled[0][1]:
            filled = [(filled[0][0], part.strip()) for part in filled[0][1].split(":", 1)]
        if len(filled) != 2:
            continue
        (label_column, label), (column, value) = filled
        if key := known.get(header_word(label)):
            if key in reading.data:
                reading.findings.append(error("duplicate-key", f'"{key}" is given twice', (key,)))
            reading.data[key] = value
            reading.places[key,] = (index, column)
        elif meant := nearest(label, known.values(), 0.75):
            message = f'the row {quoted(label)} is not read; did you mean "{meant}"?'
            reading.findings.append(warning("unknown-setting", message, (label,)))
            reading.places[label,] = (index, label_column)
    return reading


def settings_rows(document: Document, keys: tuple[str, ...]) -> Rows:
    wanted = ("kind", "name", "author", "notes", *keys)
    return [[key, _cell(document[key])] for key in wanted if key in document]


class CardTable(NamedTuple):
    """Describes the table of one kind; `form()` gives the codec's reader and writer."""

    key: str
    """The document's list that the rows fill."""
    columns: Mapping[str, tuple[str, ...]]
    """Each entry's keys in writing order, with the other headers that people use for them."""
    signature: tuple[str, ...]
    """A table that has all these columns is plainly of this kind."""
    lists: tuple[str, ...] = ()
    """Columns whose cells hold several values, set apart by commas, semicolons or bars."""
    settings: tuple[str, ...] = ()
    """The document's own keys that may stand in rows above the header."""
    labels: tuple[str, ...] = ()
    """Folded words that, like "total", head or sum up other rows and are no entry."""

    def form(self) -> TableForm:
        return TableForm(self.recognises, self.read, self.write)

    def recognises(self, rows: Rows) -> bool:
        return set(self.signature) <= set(self._header(rows)[1].values())

    def read(self, rows: Rows, _name: str = "") -> Reading:
        top, keys = self._header(rows)
        reading = settings_in(rows[:top], self.settings)
        entries: list[Document] = []
        if not keys:
            hint = f"Put a row with {listed(self.columns)} above the {self.key}."
            reading.findings.append(
                error("no-header", "no header row was found", (self.key,), hint)
            )
            return reading
        reading.data[self.key] = entries
        reading.places[self.key,] = (top, min(keys))
        keys = self._usable_columns(rows, top, keys, reading)
        last = max(index for index, row in enumerate(rows) if any(row))
        for index, row in enumerate(rows[top + 1 :], top + 1):
            cells = {key: row[n] for n, key in keys.items() if n < len(row) and row[n]}
            is_remark = len(cells) == 1 and row[0].startswith("#")
            if not cells or is_remark or row == rows[top]:
                continue
            if self._is_label(row) or (index == last and list(cells) == ["count"]):
                continue
            at: Location = (self.key, len(entries))
            entries.append({key: self._value(key, cell) for key, cell in cells.items()})
            reading.places[at] = (index, min(keys))
            reading.places.update({(*at, key): (index, column) for column, key in keys.items()})
        return reading

    def write(self, document: Document) -> Rows:
        entries: list[Document] = document[self.key]
        keys = [k for k in self.columns if k in self.signature or any(k in e for e in entries)]
        body = [[_cell(entry.get(key, "")) for key in keys] for entry in entries]
        return [*settings_rows(document, self.settings), [], keys, *body]

    def _is_label(self, row: list[str]) -> bool:
        """Whether the row holds nothing but a word such as "Total", and figures."""
        words = (word for cell in row if (word := header_word(_FIGURES.sub(" ", cell[:100]))))
        first = next(words, "")
        return first in (*_TOTALS, *self.labels) and all(word == first for word in words)

    def _value(self, key: str, cell: str) -> str | list[str]:
        if key not in self.lists:
            return cell
        return [part.strip() for part in re.split(r"[,;|\n]", cell) if part.strip()]

    def _headers(self) -> dict[str, str]:
        return {header_word(h): key for key, others in self.columns.items() for h in (key, *others)}

    def _header(self, rows: Rows) -> tuple[int, dict[int, str]]:
        """The row that names the most columns, and the key of each of them."""
        headers = self._headers()
        best: tuple[int, dict[int, str]] = (0, {})
        filled = (index for index, row in enumerate(rows) if any(row))
        for index, _ in zip(filled, range(_HEADER_SEARCH), strict=False):
            words = map(header_word, rows[index][:200])
            keys = {n: headers[word] for n, word in enumerate(words) if word in headers}
            if len(keys) > len(best[1]):
                best = (index, keys)
        return best

    def _usable_columns(
        self, rows: Rows, top: int, keys: dict[int, str], reading: Reading
    ) -> dict[int, str]:
        """Reports each column that holds something and is not read."""
        usable: dict[int, str] = {}
        headers = self._headers()
        filled = {column for row in rows[top:] for column, cell in enumerate(row) if cell}
        for column in sorted(filled)[:200]:
            title = rows[top][column] if column < len(rows[top]) else ""
            at = (self.key, f"column {column_name(column)}")
            finding: Finding | None = None
            if column in keys and keys[column] not in usable.values():
                usable[column] = keys[column]
            elif column in keys:
                message = f'two columns give "{keys[column]}"'
                finding = error("duplicate-key", message, at, "Remove or rename one of them.")
            elif not title.lower().startswith("x-"):
                meant = headers.get(nearest(title, headers, 0.75) or "")
                if meant and meant not in (*keys.values(), *usable.values()):
                    usable[column] = meant
                    message = f'unknown header {quoted(title)}; did you mean "{meant}"?'
                    finding = error("unknown-key", message, at)
                else:
                    name = quoted(title) if title else f"{column_name(column)} has no header and"
                    hint = f'Known: {listed(self.columns)}. Start a header of your own with "x-".'
                    finding = warning("unknown-column", f"column {name} is not read", at, hint)
            if finding:
                reading.findings.append(finding)
                reading.places[at] = (top, column)
        return usable


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))  # pyright: ignore[reportUnknownArgumentType]
    return str(value).lower() if isinstance(value, bool) else str(value)
