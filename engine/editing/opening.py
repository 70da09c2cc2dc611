"""A file as the card editor takes it: cleanly spelt, with its faulty values left as they are."""

import os
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple, cast

from ...formats.source import Source
from ...rules import Refusal, note, phrase, quoted
from ...schemas import Document
from ...schemas.card_lists import card_lists, pictures_in
from ...schemas.diagnostics import Diagnostic
from ...schemas.spelling import Respelling
from ..declaring.kinds import Kind
from ..reading.documents import CheckedFile, InvalidContent, Loader
from ..reading.inputs import PICTURE_BYTES, Unusable
from .fields import is_editable


class Opened(NamedTuple):
    kind: Kind[Any]
    document: Document
    files: dict[str, bytes]
    """Those that it names, by their paths from its folder."""
    remarks: list[Diagnostic]
    """What was said of the file, and will not be said of the document."""


def as_typed(kind: Kind[Any], data: object) -> Document:
    """A check would put a stand-in in the place of each faulty value, which an editor must not."""
    document: Document = {"kind": kind.name} | Respelling(data, kind.schema).document
    document["kind"] = kind.name
    list(kind.codec.tidy(document) if kind.codec.tidy else ())
    for key, schema in card_lists(kind.schema).items():
        if key in document:
            given: Any = document[key]
            entries = cast("list[Any]", given) if isinstance(given, list) else [given]
            name = "title" if "title" in schema["properties"] else "name"
            document[key] = [one if isinstance(one, dict) else {name: str(one)} for one in entries]
    return document


class _Noting(Loader):
    noted: list[tuple[Kind[Any], Source, Path | None, CheckedFile]]

    def _check_one(
        self, source: Source, name: str, assumed: Kind[Any] | None, folder: Path | None, named: bool
    ) -> CheckedFile:
        checked = super()._check_one(source, name, assumed, folder, named)
        if checked.report.kind and not self._is_nested:
            self.noted.append((self.kinds.named(checked.report.kind), source, folder, checked))
        return checked


def open_for_editing(loader: Loader, path: str, kind: str | None = None) -> list[Opened]:
    """Each document of the file that is a list of cards."""
    noting = _Noting(loader.kinds, loader.inputs)
    noting.noted = []
    report = noting.check(path, kind).report
    if not noting.noted:
        raise InvalidContent(report)
    told = {(one.position, one.pointer) for *_, c in noting.noted for one in c.report.diagnostics}
    of_the_file = [one for one in report.diagnostics if (one.position, one.pointer) not in told]
    if any(one.finding.code == "newer-version" for one in report.diagnostics):
        raise InvalidContent(report)
    found = [
        _opened(
            loader,
            own,
            as_typed(own, source.data),
            folder,
            [*c.report.diagnostics, *of_the_file, *_left_behind(source)],
        )
        for own, source, folder, c in noting.noted
        if is_editable(own)
    ]
    if not found:
        raise Refusal(phrase("{file} is not a list of cards. Check opens any file.", file=path))
    return found


def _left_behind(source: Source) -> list[Diagnostic]:
    """A check need not mention the owner's columns, but a download from the editor lacks them."""
    return [
        Diagnostic(note("not-read", phrase("column {title} is not read", title=quoted(title))))
        for title in dict.fromkeys(source.own_columns)
    ]


def _opened(
    loader: Loader, kind: Kind[Any], document: Document, folder: Path | None, said: list[Diagnostic]
) -> Opened:
    assert folder is not None
    again = Loader(loader.kinds, inputs := loader.inputs.afresh())
    report = again.check_data(document, folder=folder).report
    still = {(one.finding.code, one.pointer) for one in report.diagnostics}
    lists = card_lists(kind.schema)
    for entry in (document, *(entry for key in lists for entry in document.get(key, ()))):
        for name in pictures_in(entry).values():
            with suppress(Unusable):
                inputs.file_within(folder, name)
    home = os.path.realpath(inputs.locate(folder))
    files = {
        PurePath(os.path.relpath(typed, home)).as_posix(): inputs.read(real, PICTURE_BYTES)
        for typed, real in inputs.named.items()
    }
    return Opened(
        kind, document, files, [d for d in said if (d.finding.code, d.pointer) not in still]
    )
