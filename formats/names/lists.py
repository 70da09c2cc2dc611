"""Players' names as an organiser has them: typed, pasted from a chat, or in a sign-up form."""

import re
from collections.abc import Iterable
from typing import Literal, cast

from ...rules import Finding, listed, note, phrase, phrase_n, quoted
from ..decoding import without_controls
from ..readings import Place, Reading, Rows, Rule
from ..settings import filled_cells
from ..source import Source, Spelled
from ..table_rows import label_of
from ..tables import column_name
from ..typed_lines import LIST_MARK
from .headers import heads_names, joined_name, name_columns

Commas = Literal["columns", "in a name", "between names"]
"""What a comma does in lines that have no header and nothing but names."""
_HEADER_SEARCH = 10
_ADDRESS = r"(?:mailto:)?[\w.+'%-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_WITH_ADDRESS = re.compile(rf"(?:\s[-–—:]\s)?[<(\[]?{_ADDRESS}[>)\]]?")
_NO_DATE = r"(?<![\d./-])(?!\d{1,4}[./-]\d\d?[./-]\d{2,4}$)"
_PHONE = re.compile(r"[\s,:–-]{0,4}\(?\+?" + _NO_DATE + r"\d(?:[ ()./-]{0,2}\d){7,14}\)?$")
_NUMBERED = re.compile(r"\d{1,3}(?:\s*[-–:]\s+|[.)]\s*(?!\d))")
_CHAT_LINE = re.compile(r"\[?\d[\d\s./:,-]{8,24}(?:[AP]M)?(?:\]| -) ([^:]{1,60}): .*", re.I)
"""A time, the sender and a message, as a chat is copied or exported."""
_AND = re.compile(r"(?:^|\s)(and|&|und|et|y|e)\s")
_NO_NAME = re.compile(
    r"[\W\d_]*|[\d\W]+(?:[ap]m|T[\d:.Z+-]+)|https?://.*"
    r"|yes|no|y|n|x|true|false|maybe|paid|ja|nein|oui|non|s[ií]|sim|n[aã]o",
    re.I,
)


def tidy_name(text: str) -> str:
    """Without a bullet, and without an address or a phone number, which must never be printed."""
    text = without_controls(" ".join(LIST_MARK.sub("", text, 1).split()))
    if numbered := _NUMBERED.match(text):
        text = text[numbered.end() :]
    if has_address(text):
        text = " ".join(_WITH_ADDRESS.sub(" ", text).split()).strip(' ",;:')
    return _PHONE.sub("", text[:200]) + text[200:]


def last_apart(entries: list[str]) -> list[str]:
    """The last two of "Ada, Ben and Cleo" are two players, unless the list is one of pairs."""
    if not entries or any(map(_AND.search, entries[:-1])):
        return entries
    parts = [part.strip() for part in _AND.split(entries[-1])]
    names = list(filter(None, parts[::2]))
    # "José Ortega y Gasset" and "Ana Costa e Silva" are one name each.
    is_surname = {"y", "e"} & {*parts[1::2]} and len({len(name.split()) for name in names}) > 1
    return entries if is_surname else [*entries[:-1], *names]


def has_contact(text: str) -> bool:
    return has_address(text) or any(_PHONE.search(part[:200]) for part in re.split("[,;\n]", text))


def has_address(text: str) -> bool:
    return "@" in text and bool(re.search(_ADDRESS, text))


def has_name_header(rows: Rows) -> bool:
    return any(map(name_columns, rows[:_HEADER_SEARCH]))


def read_names(rows: Rows, commas: Commas = "columns") -> Reading:
    """Gives `names`, which is empty if there is no telling where they stand."""
    reading = Reading({"names": []})
    filled = [n for n, row in enumerate(rows) if any(row) and not _is_comment(row)]
    headers = [n for n in filled[:_HEADER_SEARCH] if name_columns(rows[n])]
    if senders := _senders(rows, filled):
        _add_senders(reading, senders)
    elif len(filled) == 1 and not headers and len(filled_cells(rows[filled[0]])) > 1:
        _add_each_cell(reading, rows, filled)
    elif headers and not _follows_names(rows, filled, headers[0]):
        below = filled[filled.index(headers[0]) + 1 :]
        _read_columns(reading, rows, below, name_columns(rows[headers[0]]), headers[0])
    elif filled:
        _read_without_header(reading, rows, filled, commas)
    return reading


def _senders(rows: Rows, filled: list[int]) -> dict[int, str]:
    """Who wrote each line, if most lines are a chat's."""
    lines = {n: " ".join(", ".join(filter(None, rows[n]))[:200].split()) for n in filled}
    found = {n: said[1] for n, line in lines.items() if (said := _CHAT_LINE.fullmatch(line))}
    return found if len(found) * 2 > len(filled) else {}


def _add_senders(reading: Reading, senders: dict[int, str]) -> None:
    for n, sender in senders.items():
        if name := tidy_name(sender):
            if name not in reading.data["names"]:
                _add(reading, name, [(n, 0)])
            reading.excuse_row(Rule.REPORTED, n)
    message = phrase("this is a chat, so everyone who wrote in it is read as a player")
    hint = phrase("Delete the lines of those who are not coming.")
    reading.report(note("row-left-out", message, hint=hint), (min(senders), 0))


def _is_comment(row: list[str]) -> bool:
    """A column of numbers may be headed "#"."""
    return row[0].startswith("#") and not (row[0] == "#" and name_columns(row))


def _follows_names(rows: Rows, filled: list[int], header: int) -> bool:
    """In a plain list, "Player" below some names heads nothing."""
    above = filled[: filled.index(header)]
    if not above or len(filled_cells(rows[header])) > 1:
        return False
    is_title = " " in " ".join(rows[above[0]]).strip() or not any(rows[header - 1])
    return len(above) > 1 or not is_title


def _is_a_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(tidy_name(cell[:200]))


def _column(rows: Rows, body: Iterable[int], column: int) -> list[str]:
    return [cell for n in body for cell in rows[n][column : column + 1] if cell]


def _add(reading: Reading, text: str, places: list[Place]) -> None:
    """A cell that holds only an address is left for the ledger to report."""
    if not (name := tidy_name(text)):
        return
    if heads_names(name) or label_of([name], ()) or name.endswith(":"):
        message = phrase(
            "{text} is taken for a heading or a total, and left out", text=quoted(name)
        )
        hint = phrase("If it is a player, add an initial.")
        reading.report(note("row-left-out", message, hint=hint), places[0])
        reading.excuse_row(Rule.REPORTED, places[0][0])
        return
    reading.places["names", len(reading.data["names"])] = places[0]
    reading.data["names"].append(name)
    reading.excuse(Rule.FOLDED, places)


def _add_each_cell(reading: Reading, rows: Rows, body: list[int]) -> None:
    for n in body:
        cells = filled_cells(rows[n])
        for index, name in enumerate(last_apart([cell for _, cell in cells])):
            _add(reading, name, [(n, cells[min(index, len(cells) - 1)][0])])


def _read_columns(
    reading: Reading, rows: Rows, body: list[int], columns: list[int], header: int | None
) -> None:
    titles = [] if header is None else rows[header]
    for n in body:
        if rows[n] == titles:
            reading.excuse_row(Rule.LABEL, n)
        else:
            _add(reading, joined_name(rows[n], columns), [(n, column) for column in columns])
    if header is not None:
        reading.excuse(Rule.LABEL, ((header, column) for column in columns))
    # A row without a name is not excused with its columns: it may be a player who is missing.
    named = {row for at, (row, _) in reading.places.items() if at[0] == "names"}
    others = [
        (n, column)
        for n in sorted(named if header is None else {header, *named})
        for column, cell in enumerate(rows[n])
        if cell and column not in columns
    ]
    if others:
        reading.excuse(Rule.REPORTED, others)
        unread = sorted({column for _, column in others})
        reading.report(_other_columns(titles, columns, unread), others[0])


def _other_columns(titles: list[str], columns: list[int], unread: list[int]) -> Finding:
    def called(column: int) -> str:
        return quoted(titles[column]) if any(titles[column : column + 1]) else column_name(column)

    message = phrase_n(
        "the names come from {columns}; the column {others} is not read",
        "the names come from {columns}; the columns {others} are not read",
        len(unread),
        columns=listed(map(called, columns)),
        others=listed(map(called, unread)),
    )
    hint = phrase('To choose, head one column "Name", or two "First name" and "Last name".')
    is_unclear = not titles or any(map(heads_names, (titles[n] for n in unread if n < len(titles))))
    return note("columns-not-read", message, hint=hint if is_unclear else "")


def _read_without_header(reading: Reading, rows: Rows, body: list[int], commas: Commas) -> None:
    if _starts_with_a_heading(rows, body):
        top, *body = body
        column, text = filled_cells(rows[top])[0]
        message = phrase("{text} is taken for a heading, and left out", text=quoted(text))
        hint = phrase('If it is a player, put a line "Name" above it.')
        reading.report(note("row-left-out", message, hint=hint), (top, column))
        reading.excuse_row(Rule.REPORTED, top)
    width = min(200, max(len(rows[n]) for n in body))
    cells = {column: found for column in range(width) if (found := _column(rows, body, column))}
    named = [c for c, found in cells.items() if sum(map(_is_a_name, found)) * 2 > len(found)]
    if len(cells) == 1:
        _read_columns(reading, rows, body, list(cells), None)
        _doubt_the_first(reading)
    elif commas == "between names" and len(named) == len(cells):
        _add_each_cell(reading, rows, body)
    elif commas == "in a name" and len(named) == len(cells):
        _add_whole_lines(reading, rows, body)
    elif len(named) == 1 or (len(named) == 2 and named[1] == named[0] + 1):
        _read_columns(reading, rows, body, named, None)


def _add_whole_lines(reading: Reading, rows: Rows, body: list[int]) -> None:
    for n in body:
        cells = filled_cells(rows[n])
        _add(reading, ", ".join(cell for _, cell in cells), [(n, column) for column, _ in cells])
    names: list[str] = reading.data["names"]
    for index in [index for index, name in enumerate(names) if ", " in name][:1]:
        message = phrase("{text} is read as one player", text=quoted(names[index]))
        hint = phrase("If these are several, give each a line.")
        reading.findings.append(note("name-unclear", message, ("names", index), hint))


def _starts_with_a_heading(rows: Rows, body: list[int]) -> bool:
    """It is set apart, lacks the others' bullets, or has words over their figures or addresses."""
    if len(body) < 3:
        return False
    top, *rest = body
    text = " ".join(filter(None, rows[top]))
    is_apart = rest[0] > top + 1 and rest[1] == rest[0] + 1 and " " in text
    marked = [bool(LIST_MARK.sub("", rows[n][0], 1) != rows[n][0]) for n in body]
    heads_figures = any(
        _is_a_name(title) and not any(map(_is_a_name, below))
        for column, title in filled_cells(rows[top])
        if (below := _column(rows, rest, column))
    )
    is_unmarked = not marked[0] and all(marked[1:])
    return is_apart or is_unmarked or heads_figures or text.endswith((":", "?"))


def _doubt_the_first(reading: Reading) -> None:
    """A title or a header that we do not know looks like a name, only longer."""
    first, *others = reading.data["names"] or [""]
    longest = max((len(name.split()) for name in others), default=0)
    has_the_only_digit = re.search(r"\d", first) and not re.search(r"\d", "".join(others))
    if len(others) > 1 and (len(first.split()) > max(2, longest) or has_the_only_digit):
        message = phrase("the first line, {text}, is read as a player", text=quoted(first))
        hint = phrase('If it is a heading, start it with "#".')
        reading.findings.append(note("name-unclear", message, ("names", 0), hint))


def names_in_tree(source: Source) -> Source:
    """A list of names in YAML or JSON, by itself or under a key such as `players`."""
    found: object = source.data
    findings = list(source.findings)
    if isinstance(found, dict):
        keyed = cast("dict[str, object]", found)
        keys = [key for key in keyed if heads_names(key) and isinstance(keyed[key], list)][:1]
        found = keyed[keys[0]] if keys else None
        for key in (key for key in keyed if key not in keys):
            findings.append(
                note("not-read", phrase("{text} is not read", text=quoted(key)), (key,))
            )
    items = cast("list[object]", found) if isinstance(found, list) else []
    texts = [one.text if isinstance(one, Spelled) else one for one in items]
    if any(isinstance(one, dict | list | None) for one in texts):
        texts = []
    names, remarks = tidy_names(map(str, texts))
    return Source({"names": names}, source.locate, findings + remarks)


def tidy_names(texts: Iterable[str]) -> tuple[list[str], list[Finding]]:
    """For entries that are one name each. The findings are about those that hold none."""
    given = [text.strip() for text in texts if text.strip()]
    findings = [
        note("not-read", phrase("{text} is not read", text=quoted(text)))
        for text in given
        if not tidy_name(text)
    ]
    return list(filter(None, map(tidy_name, given))), findings
