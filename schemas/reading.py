"""A file's bytes in, its documents out: picks the format and hands over to its reader."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import PurePath
from typing import Any

from ..formats import limits
from ..formats.decoding import decode
from ..formats.limits import Unreadable
from ..formats.positions import Position
from ..formats.readings import Rows
from ..formats.settings import stated_kind
from ..formats.source import Lines, Source
from ..formats.tables import cell_position, read_csv, table_source, text_source
from ..formats.workbooks.sheets import Sheet, Sheets
from ..rules import error, nearest, note, option_name, phrase, quoted, warning
from .codec import Codec, PlainTable, TableForm
from .diagnostics import Diagnostic

ENDINGS = (".yaml", ".yml", ".json", ".jsonl", ".txt", ".csv", ".tsv", ".xlsx", ".ods", ".xls")
Candidates = Callable[[], Iterable[tuple[str, Codec[Any]]]]
"""The kinds that a table or plain text may be, loaded one by one as they are tried."""

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".heic")
_KIND_LINE = re.compile(r"""^[ \t]*["']?kind["']?[ \t]*:""", re.IGNORECASE | re.MULTILINE)
_KEY_LINE = re.compile(r"^[A-Za-z_]+:(\s|$)", re.MULTILINE)
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PLAIN_SHEET_NAME = re.compile(
    r"(sheet|tabelle(nblatt)?|feuil(le)?|hoja|folha|planilha|página|foglio|blad|arkusz|лист|cards?)"
    r"\s*\d*",
    re.I,
)
_COPY_MARKS = re.compile(
    r"^copy of |(?: ?\(\d{1,3}\)|(?: -)? (?:copy|kopie|copie|copia)(?: \d+)?){1,5}$", re.I
)


def is_workbook(name: str, data: bytes) -> bool:
    is_so_named = name.lower().endswith((".xlsx", ".ods"))
    return data.startswith(_WORKBOOK_STARTS) or (is_so_named and bool(data))


def _only_a_picture() -> Unreadable:
    hint = phrase(
        "Type what it shows into a spreadsheet or a text file. If it is a card’s art, give it "
        "together with the file that names it."
    )
    return Unreadable("binary-file", phrase("this is a picture, and nothing is read from it"), hint)


class Reader:
    """When `forced`, the only candidate is read even if the file does not look like it."""

    def __init__(
        self,
        name: str,
        candidates: Candidates,
        forced: bool = False,
        encoding: str | None = None,
        with_hidden: bool = False,
    ) -> None:
        self.remarks: list[Diagnostic] = []
        """What there is to say about the file, apart from its documents."""
        self.has_hidden = False
        """A workbook has hidden rows or columns that hold something."""
        self._encoding, self._with_hidden = encoding, with_hidden
        self._name = PurePath(name)
        self._candidates = candidates
        self._forced = forced
        self._lines: Lines | None = None

    def placed(self, fault: Unreadable) -> Diagnostic:
        if self._lines is None or fault.offset is None:
            return Diagnostic(fault.finding)
        return Diagnostic(fault.finding, self._lines.position(fault.offset))

    def read(self, data: bytes) -> Iterable[Source]:
        """The documents, one at a time. Raises Unreadable, possibly after some good ones."""
        if sheets := self._workbook(
            data, lambda head: bool(self._table_form(head, False)), self._forced
        ):
            return self._tables(sheets)
        lines = self._text(data)
        text, ending = lines.text, self._name.suffix.lower()
        # Many sites offer a table of text under the ending of a workbook.
        if ending in (".csv", ".tsv", ".xls"):
            return self._delimited(text)
        is_yaml = ending in (".yaml", ".yml")
        if ending in (".json", ".jsonl") or re.match(r'\s*\{\s*"', text):
            from ..formats.json_format import read_json

            return _or_else_yaml(read_json(lines), lines) if is_yaml else read_json(lines)
        if is_yaml or _KIND_LINE.search(text):
            return _yaml(lines)
        return self._plain(lines)

    def read_table(self, data: bytes, form: PlainTable) -> Source:
        """A table that is no document, whatever its ending: the first sheet that fits the form."""
        if form.from_tree and self._name.suffix.lower() in (".json", ".yaml", ".yml"):
            return form.from_tree(next(iter(self.read(data))))
        line_of = None
        sheets = self._workbook(data, form.recognises, True)
        if not sheets:
            table = read_csv(self._text(data).text)
            sheets[None], line_of = table.rows, table.line_of
        whole = {name: rows for name, rows in sheets.items() if not _is_cut_short(rows)}
        fitting = (name for name, rows in whole.items() if form.recognises(rows))
        chosen = next(chain(fitting, whole))
        self.remarks += [_left_out(name) for name in sheets if name != chosen]
        self._tell_of_the_unseen(sheets[chosen], chosen)
        return table_source(form.read(sheets[chosen]), sheets[chosen], chosen, line_of)

    def _workbook(
        self, data: bytes, wanted: Callable[[Rows], bool], forced: bool
    ) -> dict[str | None, Rows]:
        """Nothing if the file is not one. A long sheet that will not be read is cut short."""
        if len(data) > limits.FILE_BYTES:
            message = phrase("the file is larger than 5 MB")
            raise Unreadable("file-too-large", message, phrase("Split it up."))
        if not is_workbook(self._name.name, data):
            return {}
        from ..formats.workbooks.opening import read_workbook

        sheets = read_workbook(data, Sheets(wanted, self._with_hidden))
        whole = [sheet for sheet in sheets.values() if not sheet.is_cut_short]
        if forced and len(whole) < len(sheets) and not any(map(wanted, whole)):
            sheets = read_workbook(data, Sheets(with_hidden=self._with_hidden))
        remarks = (finding for sheet in sheets.values() for _, finding in sheet.remarks)
        self.has_hidden = any(finding.code == "hidden" for finding in remarks)
        return {**sheets}

    def _tell_of_the_unseen(self, rows: Rows, sheet: str | None) -> None:
        for (row, column), finding in rows.remarks if isinstance(rows, Sheet) else ():
            self.remarks.append(Diagnostic(finding, cell_position(rows, sheet, None, row, column)))

    def _text(self, data: bytes) -> Lines:
        try:
            text, guess, word = decode(data, self._encoding)
        except Unreadable as fault:
            is_binary = fault.finding.code == "binary-file"
            if is_binary and self._name.suffix.lower() in _PICTURE_ENDINGS:
                raise _only_a_picture() from None
            raise
        lines = self._lines = Lines(text)
        if guess:
            self.remarks.append(Diagnostic(guess, lines.position(max(0, text.find(word)))))
        return lines

    def _plain(self, lines: Lines) -> Iterable[Source]:
        text = lines.text
        has_keys = _KEY_LINE.search(text)
        for forced in (False, self._forced):
            for kind, codec in self._candidates():
                if codec.text and (codec.text.recognises(text) or (forced and not has_keys)):
                    reading = codec.text.read(text)
                    reading.data.setdefault("kind", kind)
                    self.remarks = [r for r in self.remarks if r.finding.code != "no-kind"]
                    return [text_source(reading, lines)]
            if not forced and not has_keys and (tables := self._delimited_if_plain(text)):
                return tables
        return _yaml(lines) if has_keys and self._forced else ()

    def _delimited_if_plain(self, text: str) -> list[Source]:
        try:
            tables = self._delimited(text) if re.search(r"[,;\t|]", text) else []
        except Unreadable:
            return []
        # A comma in a typed line does not make a table of a kind that can be typed.
        lacks_header = any(found.code == "no-header" for t in tables for found in t.findings)
        return [] if lacks_header and any(codec.text for _, codec in self._candidates()) else tables

    def _delimited(self, text: str) -> list[Source]:
        table = read_csv(text)
        return self._tables({None: table.rows}, table.line_of)

    def _tables(
        self, sheets: dict[str | None, Rows], line_of: Callable[[int, int], int] | None = None
    ) -> list[Source]:
        sources: dict[str | None, Source] = {}
        for forced in (False, self._forced):
            for sheet, rows in sheets.items():
                named = len(sheets) > 1 and sheet and not _PLAIN_SHEET_NAME.fullmatch(sheet)
                if not _is_cut_short(rows) and (found := self._table_form(rows, forced)):
                    kind, form = found
                    reading = form.read(rows, str(sheet) if named else _own_name(self._name.stem))
                    reading.data.setdefault("kind", kind)
                    sources[sheet] = table_source(reading, rows, sheet, line_of)
            if sources or not self._forced:
                break
        for sheet, rows in sheets.items():
            if sheet in sources or not sources:
                self._tell_of_the_unseen(rows, sheet)
            if sheet not in sources:
                self._report_near_miss(rows, sheet, beside_others=bool(sources))
        return list(sources.values())

    def _table_forms(self) -> Iterator[tuple[str, TableForm]]:
        return ((kind, codec.table) for kind, codec in self._candidates() if codec.table)

    def _table_form(self, rows: Rows, forced: bool) -> tuple[str, TableForm] | None:
        """A row such as `Kind | ...` decides, however the rest looks."""
        stated = stated_kind(rows)
        by_name = (found for found in self._table_forms() if stated and found[0] == stated)
        by_look = (found for found in self._table_forms() if forced or found[1].recognises(rows))
        return next(by_name, None) or next(by_look, None)

    def _report_near_miss(self, rows: Rows, sheet: str | None, beside_others: bool) -> None:
        stated = stated_kind(rows)
        meant = stated and nearest(stated, (kind for kind, _ in self._table_forms()), 0.8)
        slip = phrase("its kind is written {word}", word=quoted(stated))
        slips = [(meant, slip)] if meant else []
        lacks = ((kind, form.lacks(rows)) for kind, form in self._table_forms() if form.lacks)
        if near := next(((kind, lack) for kind, lack in chain(slips, lacks) if lack), None):
            message = phrase(
                "this is nearly a table of the kind {kind}, but {lack}", kind=near[0], lack=near[1]
            )
            if beside_others:
                hint = phrase("The sheet was not read. Mend it, or hide it.")
                finding = warning("sheet-not-read", message, hint=hint)
            else:
                hint = phrase(
                    "Mend that, or use {option} to see all of its faults.",
                    option=option_name("kind", value=near[0]),
                )
                finding = error("no-kind", message, hint=hint)
            self.remarks.append(Diagnostic(finding, Position(sheet=sheet)))
        elif beside_others:
            self.remarks.append(_left_out(sheet))


def _is_cut_short(rows: Rows) -> bool:
    return isinstance(rows, Sheet) and rows.is_cut_short


def _left_out(sheet: str | None) -> Diagnostic:
    message = phrase("the sheet {name} is not read", name=quoted(sheet))
    hint = phrase("If it is meant to count, check its header. If it is not, you may hide it.")
    return Diagnostic(note("sheet-left-out", message, hint=hint), Position(sheet=sheet))


def _own_name(stem: str) -> str:
    """A file's name without what downloading and copying add: `Elves - Sheet1 (2)`."""
    parts = re.split(r" - |_-_", _COPY_MARKS.sub("", stem))
    return " - ".join(part for part in parts if not _PLAIN_SHEET_NAME.fullmatch(part)) or stem


def _yaml(lines: Lines) -> Iterator[Source]:
    from ..formats.yaml_format import read_yaml

    sources = read_yaml(lines)
    first = next(sources, None)
    if first is None:
        raise Unreadable("empty-file", phrase("the file holds nothing but comments"))
    return chain([first], sources)


def _or_else_yaml(json_sources: Iterable[Source], lines: Lines) -> Iterable[Source]:
    """JSON in a .yaml file is tried as JSON first: YAML parsers misread its escaped emoji."""
    try:
        return list(json_sources)
    except Unreadable:
        return _yaml(lines)
