"""Findings with their place in a file, and the report on one file."""

from typing import Any, NamedTuple

from ..rules import Finding, Location, Severity


class Position(NamedTuple):
    """Lines and columns count from 1. In a table they are the row and the cell's column."""

    line: int | None = None
    column: int | None = None
    sheet: str | None = None
    cell: str | None = None
    excerpt: str = ""
    caret: int = 0
    """The index in `excerpt` that is meant."""
    line_in_file: int | None = None
    """Where a CSV's cell stands, which is below its row's number once a cell has held a break."""


NOWHERE = Position()
_EXCERPT_REACH = 60


def excerpt_around(text: str, start: int, end: int, offset: int) -> tuple[str, int]:
    """The line text[start:end], cut to a screenful around `offset`, and where that now is."""
    first, last = max(start, offset - _EXCERPT_REACH), min(end, offset + _EXCERPT_REACH)
    lead, tail = ("…" if first > start else ""), ("…" if last < end else "")
    return lead + text[first:last] + tail, len(lead) + offset - first


def pointer(at: Location) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in at)


class Diagnostic(NamedTuple):
    finding: Finding
    position: Position = NOWHERE
    pointer: str | None = None

    def as_json(self) -> dict[str, Any]:
        finding, position = self.finding, self.position
        return {
            "severity": finding.severity,
            "code": finding.code,
            "message": finding.message,
            "line": position.line,
            "column": position.column,
            "pointer": self.pointer,
            "sheet": position.sheet,
            "cell": position.cell,
            "hint": finding.hint or None,
        }


class Report(NamedTuple):
    path: str
    kind: str | None
    diagnostics: list[Diagnostic]

    def tally(self, severity: Severity) -> int:
        return sum(found.finding.severity == severity for found in self.diagnostics)

    def passes(self, strict: bool = False) -> bool:
        return not self.tally("error") and not (strict and self.tally("warning"))

    def as_json(self, strict: bool = False) -> dict[str, Any]:
        return {
            "path": self.path,
            "kind": self.kind,
            "valid": self.passes(strict),
            "diagnostics": [found.as_json() for found in self.diagnostics],
        }
