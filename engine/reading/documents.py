"""Opens a file, works out the kind of each document in it, and checks them."""

import os
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from ...formats import limits
from ...formats import source as parsed
from ...rules import (
    Finding,
    Refusal,
    error,
    fold,
    in_a_row,
    in_terminal,
    listed,
    nearest,
    option_name,
    phrase,
    quoted,
    suggested,
)
from ...schemas import Codec, Document
from ...schemas.checking import check, too_many_faults
from ...schemas.codec import PlainTable
from ...schemas.diagnostics import Diagnostic, Report, pointer
from ...schemas.reading import Reader
from ..declaring.kinds import Context, Kind, Kinds, Loaded
from ..declaring.options import PathLike, Source, Values, call_with
from .inputs import STDIN, Inputs

M = TypeVar("M")
_SEE_KINDS = in_terminal("`tablesetter schema` lists the kinds.")


class CheckedFile(NamedTuple):
    report: Report
    loaded: list[Loaded[Any]]
    """The documents that can be drawn, if only as a draft."""
    foreign: bool = False
    """Nothing in the file looks like ours."""


class InvalidContent(Refusal):
    """A document has errors. `diagnostics` lists its faults as `validate` does."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.diagnostics = [found.as_json() for found in report.diagnostics]
        errors = (d.finding.message for d in report.diagnostics if d.finding.severity == "error")
        faults = in_a_row(errors, "; ") or phrase("it has warnings")
        super().__init__(in_a_row([report.path, faults], ": "))

    @property
    def first_error(self) -> str:
        """With its file and line, for a message about the document that named this one."""
        first = next(d for d in self.report.diagnostics if d.finding.severity == "error")
        line = f":{first.position.line}" if first.position.line else ""
        return in_a_row([self.report.path, line, ": ", first.finding.message], "")

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidContent, (self.report,), {"option": self.option}


class Loader:
    def __init__(self, kinds: Kinds, inputs: Inputs) -> None:
        self.kinds = kinds
        self.inputs = inputs
        self.options: Values = {}
        """The values of the kinds' own reading options."""
        self.card_size: tuple[float, float] = (63, 88)
        """How large a card's art will be printed."""
        self.encoding: str | None = None
        """That of the text files that are not Unicode. None is a guess."""
        self._is_nested = False

    def check(
        self,
        source: Source,
        kind: str | None = None,
        named: bool = True,
        also: Sequence[Kind[Any]] = (),
    ) -> CheckedFile:
        """`kind` serves documents that name none. A file that was found in a folder, and not
        `named` by the user, must also look like it."""
        if isinstance(source, dict):
            return self.check_data(source, kind)
        assumed = self.kinds.named(kind) if kind else None
        try:
            if os.fspath(source).lower().endswith(".zip"):
                return self._check_zip(os.fspath(source), assumed)
            data = self.inputs.read(source)
        except OSError as fault:
            return CheckedFile(self.unopenable(source, fault), [])
        name = "<stdin>" if source == STDIN else os.fspath(source)
        return self.check_bytes(data, name, assumed, Path(source).parent, named, also)

    def _check_zip(self, path: str, assumed: Kind[Any] | None) -> CheckedFile:
        """Its documents, but for those that only serve another, as a deck's sets do."""
        try:
            archive = self.inputs.archive(path)
        except limits.Unreadable as fault:
            return CheckedFile(Report(path, None, [Diagnostic(fault.finding)]), [])
        found: dict[str, CheckedFile] = {}
        for name in archive.documents:
            data, folder = archive.read(name, limits.FILE_BYTES), Path(path, name).parent
            checked = self.check_bytes(data, name, assumed, folder, not archive.documents[1:])
            if checked.report.kind or not (checked.foreign or name.lower().endswith(".txt")):
                found[name] = checked
        home = Path(os.path.realpath(self.inputs.locate(path)))
        found = {name: one for name, one in found.items() if home / name not in self.inputs.named}
        if not found:
            message = phrase("the zip holds no file that Tablesetter reads")
            return CheckedFile(
                Report(path, None, [Diagnostic(error("no-kind", message))]), [], True
            )
        diagnostics = [
            _told_of(name, told) for name, one in found.items() for told in one.report.diagnostics
        ]
        kind = next((one.report.kind for one in found.values() if one.report.kind), None)
        loaded = [document for one in found.values() for document in one.loaded]
        return CheckedFile(Report(path, kind, diagnostics), loaded)

    def check_data(
        self, data: object, kind: str | None = None, folder: Path | None = None
    ) -> CheckedFile:
        assumed = self.kinds.named(kind) if kind else None
        return self._check_one(parsed.Source(data), "<document>", assumed, folder, True)

    def check_bytes(
        self,
        data: bytes,
        name: str,
        assumed: Kind[Any] | None = None,
        folder: Path | None = None,
        named: bool = True,
        also: Sequence[Kind[Any]] = (),
    ) -> CheckedFile:
        """`also` are the kinds that a table may turn out to be, besides the assumed one."""

        def candidates() -> Iterator[tuple[str, Codec[Any]]]:
            kinds = [assumed, *also] if assumed else self.kinds
            return ((kind.name, kind.codec) for kind in kinds)

        reader_of = partial(Reader, name, candidates, named and assumed is not None, self.encoding)
        check = partial(self._check_read, data, name, assumed, folder, named)
        shown = check(reader := reader_of())
        # A filter that was left on hides rows which the table cannot do without.
        if reader.has_hidden and not shown.report.passes():
            whole = check(reader_of(with_hidden=True))
            return whole if whole.report.passes() else shown
        return shown

    def _check_read(
        self,
        data: bytes,
        name: str,
        assumed: Kind[Any] | None,
        folder: Path | None,
        named: bool,
        reader: Reader,
    ) -> CheckedFile:
        checked: list[CheckedFile] = []
        diagnostics: list[Diagnostic] = []
        errors = 0
        try:
            for source in reader.read(data):
                if errors >= limits.FAULTS_PER_FILE:
                    diagnostics.append(Diagnostic(too_many_faults()))
                    break
                checked.append(self._check_one(source, name, assumed, folder, named))
                diagnostics += checked[-1].report.diagnostics
                errors += checked[-1].report.tally("error")
            foreign = all(one.foreign for one in checked)
        except limits.Unreadable as fault:
            diagnostics.append(reader.placed(fault))
            foreign = fault.finding.code == "empty-file" and name.lower().endswith(".txt")
        is_nearly_ours = any(found.finding.code == "no-kind" for found in reader.remarks)
        if not checked and not diagnostics and not is_nearly_ours:
            hint = in_a_row(
                [
                    phrase(
                        "Check a table's header or a grid's symbols, or use {kind}.",
                        kind=option_name("kind"),
                    ),
                    _SEE_KINDS,
                ]
            )
            unclear = phrase("it is not plain what this file is")
            message = (
                phrase("this cannot be read as {name}", name=assumed.name) if assumed else unclear
            )
            diagnostics.append(Diagnostic(error("no-kind", message, hint=hint)))
        found_kind = next((one.report.kind for one in checked if one.report.kind), None)
        loaded = [document for one in checked for document in one.loaded]
        report = Report(name, found_kind, [*diagnostics, *reader.remarks])
        return CheckedFile(report, loaded, foreign and not is_nearly_ours)

    def open(self, source: Source, *kinds: Kind[M]) -> Loaded[M]:
        """The one valid document in a dict or a file. It must be of one of the kinds, if given."""
        return self.open_with_report(source, *kinds)[0]

    def open_with_report(self, source: Source, *kinds: Kind[M]) -> tuple[Loaded[M], Report]:
        report, loaded = self._valid(source, kinds)
        if len(loaded) != 1:
            raise Refusal(
                phrase(
                    "{path} holds {n} documents, but one is needed here",
                    path=report.path,
                    n=len(loaded),
                )
            )
        return loaded[0], report

    def open_any(self, source: Source, *kinds: Kind[Any]) -> Loaded[Any]:
        """For kinds whose models differ."""
        return self.open(source, *kinds)

    def open_all(self, source: Source, *kinds: Kind[M]) -> list[Loaded[M]]:
        """A workbook may hold a document on each sheet."""
        return self._valid(source, kinds)[1]

    def open_table(self, path: PathLike, form: PlainTable, data: bytes | None = None) -> Document:
        """A table that is no document, read and accounted for as those are. `data` is for one
        that was pasted."""

        def read() -> tuple[Report, Document]:
            reader = Reader(os.fspath(path), tuple, encoding=self.encoding)
            try:
                source = reader.read_table(self.inputs.read(path) if data is None else data, form)
            except OSError as fault:
                return self.unopenable(path, fault), {}
            except limits.Unreadable as fault:
                return Report(os.fspath(path), None, [reader.placed(fault)]), {}
            found = [Diagnostic(one, source.locate(one.at, "", True)) for one in source.findings]
            found.sort(key=lambda one: one.position.line or 0)
            return Report(os.fspath(path), None, [*reader.remarks, *found]), source.data

        report, table = self.inputs.cached(("table", path, data, form), read)
        if not report.passes():
            raise InvalidContent(report)
        self.opened(report)
        return table

    def unopenable(self, path: PathLike, fault: OSError) -> Report:
        cause = (fault.strerror or "unknown cause").lower()
        message, hint = phrase("the file cannot be opened: {cause}", cause=cause), ""
        if isinstance(fault, FileNotFoundError):
            meant = nearest(Path(path).name, self.inputs.names_in(Path(path).parent), 0.8)
            message = phrase("there is no such file{guess}", guess=suggested(meant))
        elif self.inputs.exists(path, os.path.isdir):
            message, hint = phrase("this is a folder"), phrase("Name the files in it.")
        return Report(os.fspath(path), None, [Diagnostic(error("cannot-open", message, hint=hint))])

    def for_workers(self) -> "Loader":
        """A copy that can be pickled, since it has no listener."""
        loader = Loader(self.kinds, self.inputs)
        loader.options, loader.card_size = self.options, self.card_size
        loader.encoding = self.encoding
        return loader

    def _valid(self, source: Source, kinds: tuple[Kind[M], ...]) -> tuple[Report, list[Loaded[M]]]:
        names = [kind.name for kind in kinds]
        check = partial(self.check, source, names[0] if names else None, also=kinds[1:])
        is_data = isinstance(source, dict)
        key = ("documents", str(source) if not is_data else "", *names)
        report, loaded, _ = check() if is_data else self.inputs.cached(key, check)
        found = [report.kind, *(one.kind.name for one in loaded)]
        if names and not report.passes() and not is_data and source != STDIN:
            # A table names no kind, so it may be a good one of another kind.
            unprompted = self.check(source).report
            found = [unprompted.kind] if unprompted.passes() else found
        if names and (other := next((kind for kind in found if kind and kind not in names), None)):
            message = phrase(
                "{file} is of the kind {other}, but {needed} is needed here.",
                file=report.path,
                other=self.kinds.mention(other),
                needed=listed([*map(self.kinds.mention, names)], "or"),
            )
            starter = in_terminal(f"`tablesetter new {names[0]}` writes one to start from.")
            raise Refusal(in_a_row([message, starter]))
        if not report.passes():
            raise InvalidContent(report)
        if not is_data:
            self.opened(report)
        return report, loaded

    def opened(self, report: Report) -> None:
        """Nobody else sees the report on a file that a command uses."""

    def _check_one(
        self,
        source: parsed.Source,
        name: str,
        assumed: Kind[Any] | None,
        folder: Path | None,
        named: bool,
    ) -> CheckedFile:
        def refused(finding: Finding, foreign: bool) -> CheckedFile:
            found = Diagnostic(finding, source.locate(finding.at, "", False), pointer(finding.at))
            return CheckedFile(Report(name, None, [found]), [], foreign)

        if not isinstance(source.data, dict):
            hint = phrase('A document is made of keys and values, starting with "kind: ...".')
            return refused(
                error("not-a-document", phrase("this is not a document"), hint=hint), True
            )
        data = cast("dict[Any, Any]", source.data)  # pyright: ignore[reportUnknownMemberType]
        key = next((k for k in data if fold(str(k)) == "kind" and data[k] is not None), None)
        if key is not None:
            written = data[key].text if isinstance(data[key], parsed.Spelled) else str(data[key])
            kind = self.kinds.find(written)
            if kind is None:
                meant = nearest(written, (kind.name for kind in self.kinds), 0.72)
                guess = suggested(meant)
                ours = meant or any(fold(written).startswith(g.name) for g in self.kinds.games)
                message = phrase(
                    "unknown kind {written}{guess}", written=quoted(written), guess=guess
                )
                return refused(error("unknown-kind", message, (key,), _SEE_KINDS), not ours)
        else:
            likely = _likely_kind(data, self.kinds)
            kind = assumed if named or likely else None
            if kind is None:
                message = phrase('the document has no "kind"')
                if likely:
                    message = phrase('the document has no "kind"; is it "{kind}"?', kind=likely)
                advice = phrase(
                    'Add a line "kind: {name}", or use {kind}.',
                    name=likely or "...",
                    kind=option_name("kind"),
                )
                hint = in_a_row([advice, _SEE_KINDS])
                return refused(error("no-kind", message, hint=hint), not likely)
        try:
            document, model, diagnostics = check(
                source, kind, partial(self._complete, kind, folder)
            )
        except limits.Unreadable as fault:
            return refused(fault.finding, False)
        loaded = [] if model is None else [Loaded(kind, document, model, folder)]
        return CheckedFile(Report(name, kind.name, diagnostics), loaded)

    def _complete(
        self, kind: Kind[Any], folder: Path | None, document: Document
    ) -> Iterator[Finding]:
        if kind.complete:
            nested = copy(self)
            nested._is_nested = True
            context = Context(nested, folder, self._is_nested)
            yield from call_with(kind.complete, self.options, document, context)


def _told_of(file: str, found: Diagnostic) -> Diagnostic:
    message = phrase("{file}: {remark}", file=file, remark=found.finding.message)
    return found._replace(finding=found.finding._replace(message=message))


def _likely_kind(data: dict[Any, Any], kinds: Kinds) -> str | None:
    """The kind that a misspelt key names, or else the one whose keys these are."""
    for key, value in data.items():
        if isinstance(value, str) and nearest(str(key), ["kind"]) and (kind := kinds.find(value)):
            return kind.name
    keys = {fold(str(key)) for key in data}
    likeness: dict[str, int] = {}
    for kind in kinds:
        shared = len(keys & set(map(fold, kind.schema["properties"])))
        needed = set(map(fold, kind.schema["required"][1:]))
        if needed and needed <= keys and shared * 2 > len(keys):
            likeness[kind.name] = shared
    return max(likeness, key=likeness.__getitem__, default=None)
