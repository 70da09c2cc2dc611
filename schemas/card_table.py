"""Lists kept one entry a row, under headers as people write them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..formats.cells import Emphasis, marked_up, whole_emphasis
from ..formats.readings import Document, Reading, Rows, Rule
from ..formats.settings import (
    cell_text,
    filled_cells,
    header_word,
    settings_in,
    settings_rows,
    take_title,
)
from ..formats.table_rows import Tally, is_remark, label_of, number_in
from ..formats.tables import column_name
from ..rules import Finding, Location, error, listed, msg, nearest, note, phrase, quoted, warning
from .codec import TableForm

_HEADER_SEARCH = 30
_OWN_COLUMNS = re.compile(
    r"x-.*|(?:card-)?(?:#|№|n[or°º]|num|number|id)|row|index|status|to-?do|done"
    r"|(?:[\w']+-)?(?:notes?|comments?|remarks?)"
)
_FILLERS = re.compile(r"^(?:card|unit|base)-|-(?:file-?name|file|path|name|value|score|points)$")
_REMARK = msg("the row {name} is left out: it starts with #, so it is taken for a remark")
_TOTAL = msg("the row {name} is left out: it is taken for a heading or a total")
_NONE = msg("the row {name} is left out: it has a quantity of 0")
_ABOVE = msg("the row {name} is left out: it stands above the header")
_Entry = tuple[int, dict[str, str]]
"""A row's index, and its filled cells by their keys."""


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
    prose: tuple[str, ...] = ("text", "flavor")
    """Columns in which a spreadsheet's bold and italic become markup."""
    above: str = ""
    """The pattern of the first cell of rows above the header that the caller reads."""
    keeps_zero: bool = False
    """Whether a row with a count of 0 is an entry all the same."""
    list_settings: tuple[str, ...] = ()
    """Those of the settings whose values may have a cell each."""

    def form(self) -> TableForm:
        return TableForm(self.recognises, self.read, self.write, self.lacks)

    def recognises(self, rows: Rows) -> bool:
        return set(self.signature) <= set(self.header(rows)[1].values())

    def lacks(self, rows: Rows) -> str | None:
        """The one column that is missing from a header which is otherwise mostly ours."""
        top, keys = self.header(rows)
        missing = [key for key in self.signature if key not in keys.values()]
        titles = [header_word(title) for title in rows[top][:200] if title] if keys else []
        others = [title for title in titles if not _OWN_COLUMNS.fullmatch(title)]
        has_a_slip = len(missing) == 1 and any(nearest(title, missing, 0.8) for title in titles)
        known = len(set(keys.values())) + has_a_slip
        is_near = len(missing) == 1 and known >= max(3, 0.7 * len(others))
        return lacks_column(missing[0]) if is_near else None

    def read(self, rows: Rows, _name: str = "") -> Reading:
        top, keys = self.header(rows)
        reading = settings_in(rows[:top], self.settings, self.list_settings)
        if not keys:
            message = phrase("no header row was found")
            hint = phrase("Put a row with {keys} above the others.", keys=listed(self.columns))
            reading.findings.append(error("no-header", message, (self.key,), hint))
            return reading
        take_title(rows[:top], reading)
        self._report_rows_above(rows[:top], reading)
        reading.places[self.key,] = (top, min(keys))
        keys = self._usable_columns(rows, top, keys, reading)
        if "name" in self.signature and "name" not in keys.values():
            hint = phrase('Write "Name" above the column that holds the names.')
            message = phrase('the table has no column "name"')
            reading.findings.append(error("no-header", message, (self.key,), hint))
            return reading
        entries = list(self._entries(rows, top, keys, reading))
        self._mark_up([cells for _, cells in entries])
        reading.data[self.key] = [
            {key: self._value(key, cell) for key, cell in cells.items()} for _, cells in entries
        ]
        for number, (index, _) in enumerate(entries):
            at: Location = (self.key, number)
            reading.places[at] = (index, min(keys))
            reading.places.update({(*at, key): (index, column) for column, key in keys.items()})
        return reading

    def write(self, document: Document) -> Rows:
        entries: list[Document] = document[self.key]
        keys = [k for k in self.columns if k in self.signature or any(k in e for e in entries)]
        body = [[cell_text(entry.get(key, "")) for key in keys] for entry in entries]
        for row in body if "name" in keys else ():
            if self._needs_a_mark(row, name := row[keys.index("name")]):
                row[keys.index("name")] = f"'{name}"
        return [*settings_rows(document, self.settings), [], keys, *body]

    def header(self, rows: Rows) -> tuple[int, dict[int, str]]:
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

    def _needs_a_mark(self, row: list[str], name: str) -> bool:
        """An apostrophe keeps a name from being read as a remark or a total."""
        bare = name.lstrip("'")
        is_alone = sum(map(bool, row)) == 1
        words = (bare if cell is name else cell for cell in row)
        return (is_alone and bare.startswith("#")) or label_of(words, self.labels) is not None

    def _entries(
        self, rows: Rows, top: int, keys: dict[int, str], reading: Reading
    ) -> Iterator[_Entry]:
        last = max(index for index, row in enumerate(rows) if any(row))
        tally = Tally()
        for index, row in enumerate(rows[top + 1 :], top + 1):
            cells = {key: row[n] for n, key in keys.items() if n < len(row) and row[n]}
            if row == rows[top]:
                reading.excuse_row(Rule.LABEL, index)
                continue
            if not cells or (is_remark(row, cells) and row[0][:2] == "# "):
                continue
            is_sum = index == last and list(cells) == ["count"]
            is_label = label_of(cells.values(), self.labels) or label_of(row, self.labels)
            name = cells.get("name", "")
            if is_remark(row, cells):
                self._leave_out(reading, index, row, _REMARK)
            elif is_sum or (is_label and not tally.is_like_an_entry(cells)):
                self._leave_out(reading, index, row, _TOTAL)
            elif number_in(cells.get("count", "")) == 0 and not self.keeps_zero:
                self._leave_out(reading, index, row, _NONE, name)
            else:
                if name.startswith("'") and self._needs_a_mark(list(cells.values()), name):
                    cells["name"] = name[1:]
                tally.add(cells)
                yield index, cells

    def _leave_out(
        self, reading: Reading, index: int, row: list[str], why: str, name: str = ""
    ) -> None:
        filled = filled_cells(row)
        name = name or next((cell for _, cell in filled if number_in(cell) is None), filled[0][1])
        at = (self.key, f"row {index + 1}")
        reading.findings.append(note("row-left-out", phrase(why, name=quoted(name)), at))
        reading.excuse_row(Rule.REPORTED, index)
        reading.places[at] = (index, filled[0][0])

    def _report_rows_above(self, rows: Rows, reading: Reading) -> None:
        """A lone cell is a title or a remark, but more may be a card or a setting."""
        read = {row for row, _ in reading.places.values()}
        for index, row in enumerate(rows):
            filled = filled_cells(row)
            if len(filled) > 1 and index not in read:
                label = filled[0][1].partition(":")[0].strip()
                if not (label.startswith("#") or re.fullmatch(self.above, label, re.I)):
                    self._leave_out(reading, index, row, _ABOVE)

    def _mark_up(self, entries: list[dict[str, str]]) -> None:
        """What a whole column or row shares is the look of the table, and no emphasis."""
        for key in self.prose:
            column = [whole_emphasis(cells[key]) for cells in entries if key in cells]
            shared = Emphasis(*map(all, zip(*column, strict=True))) if column[1:] else Emphasis()
            for cells in (cells for cells in entries if key in cells):
                others = (whole_emphasis(c) for c in cells.values() if number_in(c) is None)
                in_row = Emphasis(*map(all, zip(*others, strict=True)))
                ground = Emphasis(shared.bold or in_row.bold, shared.italic or in_row.italic)
                cells[key] = marked_up(cells[key], ground)

    def _value(self, key: str, cell: str) -> str | list[str]:
        if key not in self.lists:
            return cell
        return [part.strip() for part in re.split(r"[,;|\n]", cell) if part.strip()]

    def _headers(self) -> dict[str, str]:
        return {header_word(h): key for key, others in self.columns.items() for h in (key, *others)}

    def _usable_columns(
        self, rows: Rows, top: int, keys: dict[int, str], reading: Reading
    ) -> dict[int, str]:
        """Reports each column that holds something and is not read."""
        usable: dict[int, str] = {}
        filled = {column for row in rows[top:] for column, cell in enumerate(row) if cell}
        for column in sorted(filled)[:200]:
            title = rows[top][column] if column < len(rows[top]) else ""
            at = (self.key, f"column {column_name(column)}")
            finding: Finding | None = None
            if column in keys and keys[column] not in usable.values():
                usable[column] = keys[column]
            elif column in keys:
                message = phrase("two columns give {key}", key=quoted(keys[column]))
                finding = error(
                    "duplicate-key", message, at, phrase("Remove or rename one of them.")
                )
            elif not _is_the_owners(title, rows[top + 1 :], column):
                key, finding = self._other_column(title, column, {*keys.values(), *usable.values()})
                usable |= {column: key} if key else {}
            elif any(_has_words(row[column : column + 1]) for row in rows[top + 1 :]):
                reading.own_columns.append(title or column_name(column))
            if column in usable:
                reading.excuse(Rule.LABEL, [(top, column)])
            cells = [
                (n, column) for n in range(top, len(rows)) if any(rows[n][column : column + 1])
            ]
            if finding:
                reading.findings.append(finding._replace(at=at))
                reading.places[at] = cells[0]
            if column not in usable:
                reading.excuse(Rule.REPORTED if finding else Rule.OWN, cells)
        return usable

    def _other_column(
        self, title: str, column: int, taken: set[str]
    ) -> tuple[str | None, Finding | None]:
        """The key that an unknown header is read as, and what is wrong with it."""
        headers, word = self._headers(), header_word(title)
        free = {header: key for header, key in headers.items() if key not in taken}
        if key := free.get(_FILLERS.sub("", word)):
            return key, None
        if key := free.get(nearest(title, headers, 0.75) or ""):
            message = phrase(
                "unknown header {title}; did you mean {key}?", title=quoted(title), key=quoted(key)
            )
            return key, error("unknown-key", message)
        if not title:
            message = phrase(
                "column {name} has no header and is not read", name=column_name(column)
            )
        elif meant := next((free[part] for part in re.split(r"\W+", word) if part in free), None):
            message = phrase(
                "column {title} is not read; did you mean {key}?",
                title=quoted(title),
                key=quoted(meant),
            )
        else:
            message = phrase("column {title} is not read", title=quoted(title))
        hint = phrase(
            'Known: {keys}. Start a header of your own with "x-".',
            keys=listed(self.columns, most=24),
        )
        return None, warning("unknown-column", message, hint=hint)


def lacks_column(key: str) -> str:
    return phrase("it has no column {key}", key=quoted(key))


def _has_words(cells: list[str]) -> bool:
    return any(map(str.isalpha, "".join(cells)))


def _is_the_owners(title: str, body: Rows, column: int) -> bool:
    """A column of remarks, or one that numbers the rows, is not meant for the cards."""
    if title:
        return bool(_OWN_COLUMNS.fullmatch(header_word(title)))
    cells = [row[column] for row in body if column < len(row) and row[column]]
    runs = ([str(n) for n in range(start, start + len(cells))] for start in (0, 1))
    return len(cells) > 1 and cells in runs
