"""One document through every check: spelling, the kind's schema, then the game's rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ..formats import limits
from ..formats.readings import Aside, Document
from ..formats.source import Source
from ..rules import Finding, Location, error, fold, note, phrase
from .catalog import Schema, shipped_schema, whole_schema
from .codec import Codec
from .diagnostics import Diagnostic, pointer
from .spelling import Respelling

if TYPE_CHECKING:
    from .shape import Shape

M = TypeVar("M")
_ABOUT_A_KEY = ("unknown-key", "duplicate-key")


class Migration(NamedTuple):
    """The way from one version of a format to the next."""

    schema: Schema
    """The older version's own keys, by which its files are still read."""
    upgrade: Callable[[Document], Document]
    """Is given only documents that pass that schema."""


class Format(Generic[M]):
    """Version 1 has no migrations, and each one adds a version."""

    def __init__(
        self,
        name: str,
        codec: Codec[M],
        schema: Schema | None = None,
        migrations: Sequence[Migration] = (),
    ) -> None:
        self.name, self.codec, self.migrations = name, codec, migrations
        self.version = len(migrations) + 1
        self._own_schema = schema

    @cached_property
    def schema(self) -> Schema:
        """Do not change it."""
        return whole_schema(self.name, self.version, self._own_schema or shipped_schema(self.name))

    @cached_property
    def shape(self) -> "Shape":
        from .shape import Shape

        return Shape(self.schema)


class Checked(NamedTuple, Generic[M]):
    document: Document
    model: M | None
    """None if the document is too broken to make sense of."""
    diagnostics: list[Diagnostic]


def _migrated(source: Source, format: Format[Any]) -> Checked[Document] | None:
    """An older document, checked as its own version. Its model is the upgraded document."""
    written = next((v for key, v in source.data.items() if fold(str(key)) == "version"), None)
    version = Respelling({"version": written}, format.schema).document.get("version", 1)
    if version not in range(1, format.version):
        return None
    earlier, remaining = format.migrations[: version - 1], format.migrations[version - 1 :]

    def upgraded(document: Document) -> Document:
        for migration in remaining:
            document = migration.upgrade(document)
        return document | {"version": format.version}

    def no_rules(_: Document) -> list[Finding]:
        return []

    codec = Codec(upgraded, no_rules, str, symbol=format.codec.symbol)
    return check(source, Format(format.name, codec, remaining[0].schema, earlier))


def check(
    source: Source,
    format: Format[M],
    complete: Callable[[Document], Iterable[Finding]] | None = None,
) -> Checked[M]:
    """`complete` adds what other files supply to a well-shaped document, before its rules run."""
    if format.migrations and (old := _migrated(source, format)):
        if old.model is None or any(d.finding.severity == "error" for d in old.diagnostics):
            return Checked(old.document, None, old.diagnostics)
        source = source._replace(data=old.model)
    codec = format.codec
    respelling = Respelling(source.data, format.schema)
    document: Document = {"kind": format.name, "version": 1} | respelling.document
    document["kind"] = format.name
    model = None
    if isinstance(document["version"], int) and document["version"] > format.version:
        message = phrase(
            "this file is version {n}, from a newer Tablesetter", n=document["version"]
        )
        hint = phrase(
            'If this is the number of your own draft, write "edition" in place of "version". '
            "Otherwise, upgrade Tablesetter to open it."
        )
        findings = [error("newer-version", message, ("version",), hint)]
    else:
        findings = [*source.findings, *respelling.findings]
        findings += _bounded(codec.tidy(document) if codec.tidy else ())
        mended = format.shape.mend(document)
        told = {finding.at for finding in findings if finding.severity == "error"}
        findings += [finding for finding in mended if finding.at not in told]
        if not mended or format.shape.accepts(document):
            findings += _bounded(complete(document) if complete else ())
            model = codec.to_model(document)
            findings += _bounded(_unaffected(codec.check(model), mended))
        else:
            hint = phrase("They are checked once the errors in this file are mended.")
            findings.append(
                note("rules-not-checked", phrase("the game's rules were not checked"), (), hint)
            )

    def diagnostic(finding: Finding) -> Diagnostic:
        at = respelling.as_written(finding.at)
        position = source.locate(at, codec.symbol, finding.code in _ABOUT_A_KEY)
        return Diagnostic(finding, position, pointer(_within(document, finding.at)))

    # Errors go first, so that a flood of warnings cannot hide the reason for failing.
    findings.sort(key=lambda finding: finding.severity != "error")
    diagnostics = sorted(map(diagnostic, findings[: limits.FAULTS_PER_FILE]), key=_reading_order)
    if len(findings) > limits.FAULTS_PER_FILE:
        diagnostics.append(Diagnostic(too_many_faults()))
    return Checked(document, model, diagnostics)


def too_many_faults() -> Finding:
    return note(
        "too-many-faults",
        phrase("only the first {most:,} faults are shown", most=limits.FAULTS_PER_FILE),
    )


def _bounded(findings: Iterable[Finding]) -> list[Finding]:
    remaining = iter(findings)
    kept = list(islice(remaining, limits.FAULTS_PER_FILE + 1))
    # Running on lets a tidying step finish its mending, and keeps a late error.
    return kept + [finding for finding in remaining if finding.severity == "error"][:1]


def _unaffected(findings: Iterable[Finding], mended: list[Finding]) -> Iterator[Finding]:
    """Drops what the rules say about a stand-in, or about the entry that holds one."""
    doubtful = {fault.at[:-1] if len(fault.at) > 2 else fault.at for fault in mended}
    for finding in findings:
        if not any(finding.at[:depth] in doubtful for depth in range(1, len(finding.at) + 1)):
            yield finding


def _within(document: Any, at: Location) -> Location:
    """A JSON Pointer cannot go on into a text, as a location can."""
    for depth, step in enumerate(at):
        if isinstance(document, str) or isinstance(step, Aside):
            return at[:depth]
        try:
            document = document[step]
        except (LookupError, TypeError):
            break
    return at


def _reading_order(found: Diagnostic) -> tuple[bool, int, int]:
    return found.finding.severity == "note", found.position.line or 0, found.position.column or 0
