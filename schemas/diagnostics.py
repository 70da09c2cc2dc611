"""Findings with their place in a file, and the report on one file."""

from typing import Any, NamedTuple

from ..formats.positions import NOWHERE, Position
from ..rules import Finding, Location, Severity, in_a_row, phrase

LOSSES = (
    "not-read", "line-not-read", "row-left-out", "columns-not-read", "sheet-left-out", "hidden",
    "struck-out", "encoding-guessed",
)  # fmt: skip
"""The notes that say that a file may not have been read as it was meant."""


def pointer(at: Location) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in at)


class Diagnostic(NamedTuple):
    finding: Finding
    position: Position = NOWHERE
    pointer: str | None = None

    def as_remark(self, path: str) -> str:
        """A sentence or two, for where a file is used and not checked."""
        where, finding = self.position, self.finding
        place = path
        if where.cell and where.sheet:
            place = phrase(
                '{file}, sheet "{sheet}", cell {cell}',
                file=path,
                sheet=where.sheet,
                cell=where.cell,
            )
        elif where.line:
            place = phrase("{file}, line {n}", file=path, n=where.line_in_file or where.line)
        stop = "" if finding.message.endswith("?") else "."
        said = in_a_row([place, ": ", finding.message, stop], "")
        return in_a_row([said, finding.hint]) if finding.hint else said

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
