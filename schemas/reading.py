"""A file's bytes in, its documents out: picks the format and hands over to its reader."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import PurePath
from typing import Any

from . import limits
from .codec import Codec, Rows
from .diagnostics import NOWHERE, Diagnostic, Position
from .formats.decoding import decode
from .formats.source import Lines, Source
from .limits import Unreadable

ENDINGS = (".yaml", ".yml", ".json", ".jsonl", ".txt", ".csv", ".tsv", ".xlsx")
Candidates = Callable[[], Iterable[tuple[str, Codec[Any]]]]
"""The kinds that a table or plain text may be, loaded one by one as they are tried."""

_KIND_LINE = re.compile(r"""^[ \t]*["']?kind["']?[ \t]*:""", re.IGNORECASE | re.MULTILINE)
_KEY_LINE = re.compile(r"^[A-Za-z_]+:(\s|$)", re.MULTILINE)
_PLAIN_SHEET_NAME = re.compile(r"(sheet|tabelle|feuil|hoja|folha|planilha|cards?)\s*\d*", re.I)


class Reader:
    """When `forced`, the only candidate is read even if the file does not look like it."""

    def __init__(self, name: str, candidates: Candidates, forced: bool = False) -> None:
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
        if len(data) > limits.FILE_BYTES:
            raise Unreadable("file-too-large", "the file is larger than 5 MB", "Split it up.")
        ending = self._name.suffix.lower()
        if data.startswith(b"PK\x03\x04") or (ending == ".xlsx" and data):
            from .formats.workbooks import read_workbook

            return self._tables({**read_workbook(data)})
        lines = self._lines = Lines(decode(data))
        text = lines.text
        if ending in (".csv", ".tsv"):
            return self._delimited(text)
        is_yaml = ending in (".yaml", ".yml")
        if ending in (".json", ".jsonl") or re.match(r'\s*\{\s*"', text):
            from .formats.json_format import read_json

            return _or_else_yaml(read_json(lines), lines) if is_yaml else read_json(lines)
        if is_yaml or _KIND_LINE.search(text):
            return _yaml(lines)
        return self._plain(lines)

    def _plain(self, lines: Lines) -> Iterable[Source]:
        from .formats.tables import placed_source

        def position(row: int, column: int) -> Position:
            return lines.position(lines.starts[row] + column)

        text = lines.text
        has_keys = _KEY_LINE.search(text)
        for forced in (False, self._forced):
            for kind, codec in self._candidates():
                if codec.text and (codec.text.recognises(text) or (forced and not has_keys)):
                    reading = codec.text.read(text)
                    reading.data.setdefault("kind", kind)
                    return [placed_source(reading, position, NOWHERE)]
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
        from .formats.tables import read_csv

        return self._tables({None: read_csv(text)})

    def _tables(self, sheets: dict[str | None, Rows]) -> list[Source]:
        from .formats.tables import table_source

        sources: list[Source] = []
        for forced in (False, self._forced):
            for sheet, rows in sheets.items():
                named = len(sheets) > 1 and sheet and not _PLAIN_SHEET_NAME.fullmatch(sheet)
                for kind, codec in self._candidates():
                    if codec.table and (forced or codec.table.recognises(rows)):
                        reading = codec.table.read(rows, str(sheet) if named else self._name.stem)
                        reading.data.setdefault("kind", kind)
                        sources.append(table_source(reading, rows, sheet))
                        break
            if sources or not self._forced:
                break
        return sources


def _yaml(lines: Lines) -> Iterator[Source]:
    from .formats.yaml_format import read_yaml

    sources = read_yaml(lines)
    first = next(sources, None)
    if first is None:
        raise Unreadable("empty-file", "the file holds nothing but comments")
    return chain([first], sources)


def _or_else_yaml(json_sources: Iterable[Source], lines: Lines) -> Iterable[Source]:
    """JSON in a .yaml file is tried as JSON first: YAML parsers misread its escaped emoji."""
    try:
        return list(json_sources)
    except Unreadable:
        return _yaml(lines)
