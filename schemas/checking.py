"""One document through every check: spelling, the kind's schema, then the game's rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from ..rules import Finding, Location, error, note
from . import limits
from .catalog import schema_of
from .codec import Codec, Document
from .diagnostics import Diagnostic, pointer
from .formats.source import Source
from .shape import Shape
from .spelling import Respelling

NEWEST_VERSION = 1
_ABOUT_A_KEY = ("unknown-key", "duplicate-key")


class Checked(NamedTuple):
    document: Document
    model: Any
    """None if the document is too broken to make sense of."""
    diagnostics: list[Diagnostic]


@cache
def _shape(game: str, kind: str) -> Shape:
    return Shape(schema_of(game, kind))


def check(
    source: Source,
    game: str,
    kind: str,
    codec: Codec,
    complete: Callable[[Document], Iterable[Finding]] | None = None,
) -> Checked:
    """`complete` adds what other files supply to a well-shaped document, before its rules run."""
    respelling = Respelling(source.data, schema_of(game, kind))
    document: Document = {"kind": kind, "version": NEWEST_VERSION} | respelling.document
    document["kind"] = kind
    model = None
    if isinstance(document["version"], int) and document["version"] > NEWEST_VERSION:
        message = f"this file is version {document['version']}, from a newer Tablesetter"
        findings = [
            error("newer-version", message, ("version",), "Upgrade Tablesetter to open it.")
        ]
    else:
        findings = [*source.findings, *respelling.findings]
        findings += _bounded(codec.tidy(document) if codec.tidy else ())
        shape = _shape(game, kind)
        mended = shape.mend(document)
        told = {finding.at for finding in findings if finding.severity == "error"}
        findings += [finding for finding in mended if finding.at not in told]
        if not mended or shape.accepts(document):
            findings += _bounded(complete(document) if complete else ())
            model = codec.to_model(document)
            findings += _bounded(_unaffected(codec.check(model), mended))
        else:
            hint = "They are checked once the errors in this file are mended."
            findings.append(
                note("rules-not-checked", "the game's rules were not checked", (), hint)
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
    return note("too-many-faults", f"only the first {limits.FAULTS_PER_FILE:,} faults are shown")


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
        if isinstance(document, str):
            return at[:depth]
        try:
            document = document[step]
        except (LookupError, TypeError):
            break
    return at


def _reading_order(found: Diagnostic) -> tuple[bool, int, int]:
    return found.finding.severity == "note", found.position.line or 0, found.position.column or 0
