"""Opens a file, works out the kind of each document in it, and checks them."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

from ..rules import Finding, Refusal, error, fold, nearest, quoted
from ..schemas import Codec, Document, limits
from ..schemas.catalog import schema_of, shipped_path
from ..schemas.checking import check, too_many_faults
from ..schemas.diagnostics import Diagnostic, Report, pointer
from ..schemas.formats.source import Source, Spelled
from ..schemas.reading import Reader
from .inputs import STDIN, PathLike, read_bytes
from .registry import GAMES, Kind, all_kinds, find_kind, imported, kind_named

_SEE_KINDS = "`tablesetter schema` lists the kinds."


class Surroundings(NamedTuple):
    """The other files that a document may draw on, and how large its art will be printed."""

    folder: Path | None = None
    card_list: str | None = None
    card_size: tuple[float, float] = (63, 88)


_ALONE = Surroundings()


class Loaded(NamedTuple):
    kind: Kind
    document: Document
    model: Any
    folder: Path | None = None


class CheckedFile(NamedTuple):
    report: Report
    loaded: list[Loaded]
    """The documents that can be drawn, if only as a draft."""
    foreign: bool = False
    """Nothing in the file looks like ours."""


class InvalidContent(Refusal):
    """A document has errors. `diagnostics` lists its faults as `validate` does."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.diagnostics = [found.as_json() for found in report.diagnostics]
        errors = (d.finding.message for d in report.diagnostics if d.finding.severity == "error")
        super().__init__(f"{report.path}: {'; '.join(errors) or 'it has warnings'}")

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidContent, (self.report,)


def unopenable(path: PathLike, fault: OSError) -> Report:
    message, hint = f"the file cannot be opened: {(fault.strerror or 'unknown cause').lower()}", ""
    if isinstance(fault, FileNotFoundError):
        folder = Path(path).parent
        meant = nearest(Path(path).name, os.listdir(folder) if folder.is_dir() else (), 0.8)
        message = "there is no such file" + (f'; did you mean "{meant}"?' if meant else "")
    elif os.path.isdir(path):
        message, hint = "this is a folder", "Name the files in it."
    return Report(os.fspath(path), None, [Diagnostic(error("cannot-open", message, hint=hint))])


def check_file(
    path: PathLike, kind: str | None = None, around: Surroundings = _ALONE, insist: bool = True
) -> CheckedFile:
    """`kind` serves files that name none; without `insist`, only those that look like it."""
    name = "<stdin>" if path == STDIN else os.fspath(path)
    try:
        data = read_bytes(path)
    except OSError as fault:
        return CheckedFile(unopenable(path, fault), [])
    assumed = kind_named(kind) if kind else None

    def candidates() -> Iterator[tuple[str, Codec]]:
        return ((kind.name, kind.load_codec()) for kind in ([assumed] if assumed else all_kinds()))

    reader = Reader(name, candidates, insist and assumed is not None)
    around = around._replace(folder=Path() if path == STDIN else Path(path).parent)
    checked: list[CheckedFile] = []
    diagnostics: list[Diagnostic] = []
    errors = 0
    try:
        for source in reader.read(data):
            if errors >= limits.FAULTS_PER_FILE:
                diagnostics.append(Diagnostic(too_many_faults()))
                break
            checked.append(_check_source(source, name, assumed, around, insist))
            diagnostics += checked[-1].report.diagnostics
            errors += checked[-1].report.tally("error")
        foreign = all(one.foreign for one in checked)
    except limits.Unreadable as fault:
        diagnostics.append(reader.placed(fault))
        foreign = fault.finding.code == "empty-file" and name.lower().endswith(".txt")
    if not checked and not diagnostics:
        hint = f"Check a table's header or a grid's symbols, or use --kind. {_SEE_KINDS}"
        message = f"this cannot be read as {kind}" if kind else "it is not plain what this file is"
        diagnostics.append(Diagnostic(error("no-kind", message, hint=hint)))
    found_kind = next((one.report.kind for one in checked if one.report.kind), None)
    loaded = [document for one in checked for document in one.loaded]
    return CheckedFile(Report(name, found_kind, diagnostics), loaded, foreign)


def check_data(data: Any, kind: str | None = None, around: Surroundings = _ALONE) -> CheckedFile:
    source = Source(data)
    assumed = kind_named(kind) if kind else None
    return _check_source(source, "<document>", assumed, around, insist=True)


def check_either(given: Document | PathLike, kind: str | None, around: Surroundings) -> CheckedFile:
    is_data = isinstance(given, dict)
    return check_data(given, kind, around) if is_data else check_file(given, kind, around)


def open_document(given: Document | PathLike, *kinds: str, card_list: str | None = None) -> Loaded:
    """The one valid document in a dict or a file. It must be of one of the kinds, if given."""
    assumed = kinds[0] if kinds else None
    checked = check_either(given, assumed, Surroundings(card_list=card_list))
    name, found = checked.report.path, checked.report.kind
    if kinds and not checked.report.passes() and not isinstance(given, dict) and given != STDIN:
        # A table names no kind, so it may be a good one of another kind.
        unprompted = check_file(given).report
        found = unprompted.kind if unprompted.passes() else found
    if kinds and found and found not in kinds:
        raise Refusal(f"{name} is of the kind {found}, but {' or '.join(kinds)} is needed here")
    if not checked.report.passes():
        raise InvalidContent(checked.report)
    if len(checked.loaded) != 1:
        raise Refusal(f"{name} holds {len(checked.loaded)} documents, but one is needed here")
    return checked.loaded[0]


def open_shipped(game: str, name: str) -> Loaded:
    """A document from `schemas/data/GAME/`."""
    return open_document(shipped_path(game, name))


def _check_source(
    source: Source, name: str, assumed: Kind | None, around: Surroundings, insist: bool
) -> CheckedFile:
    def refused(finding: Finding, foreign: bool) -> CheckedFile:
        found = Diagnostic(finding, source.locate(finding.at, "", False), pointer(finding.at))
        return CheckedFile(Report(name, None, [found]), [], foreign)

    if not isinstance(source.data, dict):
        hint = "A document is made of keys and values, starting with `kind: ...`."
        return refused(error("not-a-document", "this is not a document", hint=hint), True)
    data = cast("dict[Any, Any]", source.data)  # pyright: ignore[reportUnknownMemberType]
    key = next((key for key in data if fold(str(key)) == "kind" and data[key] is not None), None)
    if key is not None:
        written = data[key].text if isinstance(data[key], Spelled) else str(data[key])
        kind = find_kind(written)
        if kind is None:
            meant = nearest(written, (kind.name for kind in all_kinds()), 0.72)
            message = f"unknown kind {quoted(written)}" + (
                f'; did you mean "{meant}"?' * bool(meant)
            )
            ours = meant or fold(written).startswith(GAMES)
            return refused(error("unknown-kind", message, (key,), _SEE_KINDS), not ours)
    else:
        likely = _likely_kind(data)
        kind = assumed if insist or likely else None
        if kind is None:
            message = 'the document has no "kind"' + (f'; is it "{likely}"?' if likely else "")
            hint = f"Add a line `kind: {likely or '...'}`, or use --kind. {_SEE_KINDS}"
            return refused(error("no-kind", message, hint=hint), not likely)
    complete = partial(imported(kind.complete), around=around) if kind.complete else None
    try:
        document, model, diagnostics = check(
            source, kind.game, kind.name, kind.load_codec(), complete
        )
    except limits.Unreadable as fault:
        return refused(fault.finding, False)
    loaded = [] if model is None else [Loaded(kind, document, model, around.folder)]
    return CheckedFile(Report(name, kind.name, diagnostics), loaded)


def _likely_kind(data: dict[Any, Any]) -> str | None:
    """The kind that a misspelt key names, or else the one whose keys these are."""
    for key, value in data.items():
        if isinstance(value, str) and nearest(str(key), ["kind"]) and (kind := find_kind(value)):
            return kind.name
    keys = {fold(str(key)) for key in data}
    likeness: dict[str, int] = {}
    for kind in all_kinds():
        schema = schema_of(kind.game, kind.name)
        shared = len(keys & set(map(fold, schema["properties"])))
        needed = set(map(fold, schema["required"][1:]))
        if needed and needed <= keys and shared * 2 > len(keys):
            likeness[kind.name] = shared
    return max(likeness, key=likeness.__getitem__, default=None)
