"""Text for the terminal. Whatever came from a user's file is made harmless on the way out."""

import errno
import json
import os
import re
import sys
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TextIO

import click

if TYPE_CHECKING:
    from ..engine.faults import Diagnostic, Report

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def harmless(text: str) -> str:
    """Control characters would let a file rewrite the screen."""
    return _CONTROL.sub("\ufffd", text)


def is_closed_pipe(fault: OSError) -> bool:
    # Windows reports it as an invalid argument.
    return fault.errno == errno.EPIPE or (os.name == "nt" and fault.errno == errno.EINVAL)


def silence(stream: TextIO) -> None:
    """Otherwise Python tries to flush a broken stream again on its way out, and complains."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _echo(text: str, err: bool = False, color: bool | None = None) -> None:
    """When nobody reads any more, the work still goes on to its true exit code."""
    try:
        click.echo(text, err=err, color=color)
    except OSError as fault:
        silence(sys.stderr if err else sys.stdout)
        if not err and not is_closed_pipe(fault):
            raise


def say(text: str) -> None:
    """A line for the person, on standard error."""
    _echo(harmless(text), err=True)


def answer(text: str) -> None:
    """A query's result, on standard output."""
    _echo(harmless(text))


def answer_json(data: Any) -> None:
    _echo(json.dumps(data, indent=2))


def echo_report(report: "Report", err: bool = False, errors_only: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    colored = bool(stream) and stream.isatty() and not os.environ.get("NO_COLOR")
    for found in report.diagnostics:
        if not errors_only or found.finding.severity == "error":
            _echo(_diagnostic_text(report.path, found), err=err, color=colored)


def _one_line(text: str) -> str:
    return harmless(text).replace("\n", " ").replace("\t", " ")


def _placed_message(found: "Diagnostic") -> str:
    position = found.position
    table = [f'sheet "{position.sheet}"'] if position.sheet else []
    table += [f"cell {position.cell}"] if position.cell else []
    return found.finding.message + (f" ({', '.join(table)})" if table else "")


def _diagnostic_text(path: str, found: "Diagnostic") -> str:
    finding, position = found.finding, found.position
    place = ":".join(str(part) for part in (path, position.line, position.column) if part)
    color = _COLORS[finding.severity]
    label = click.style(f"{finding.severity} {finding.code}", fg=color, bold=True)
    lines = [f"{_one_line(place)}: {label}: {_one_line(_placed_message(found))}"]
    if position.excerpt.strip():
        number = f"{position.line:>4}"
        indent = sum(map(_columns, position.excerpt[: position.caret]))
        lines.append(f"{number} | {_one_line(position.excerpt)}")
        lines.append(f"{' ' * len(number)} | {' ' * indent}{click.style('^', fg=color)}")
    if finding.hint:
        lines.append(f"  {_one_line(finding.hint)}")
    return "\n".join(lines)


def _columns(letter: str) -> int:
    if unicodedata.combining(letter):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


def _from_here(path: str) -> str:
    """GitHub drops an annotation unless its path is as the repository has it: maps/x.yaml."""
    with suppress(ValueError):  # On Windows there is no way to another drive.
        path = os.path.relpath(path)
    return path.replace(os.sep, "/")


def github_annotation(path: str, found: "Diagnostic") -> str:
    def escaped(text: object, also: str = "") -> str:
        return re.sub(f"[%\r\n{also}]", lambda m: f"%{ord(m[0]):02X}", harmless(str(text)))

    finding, position = found.finding, found.position
    # GitHub counts the lines and letters of a file, and not a table's rows and cells.
    line, column = (position.line_in_file, None) if position.cell else position[:2]
    fields = {"file": _from_here(path), "line": line, "col": column, "title": finding.code}
    place = ",".join(f"{key}={escaped(value, ':,')}" for key, value in fields.items() if value)
    level = "notice" if finding.severity == "note" else finding.severity
    text = "\n".join(filter(None, (_placed_message(found), finding.hint)))
    return f"::{level} {place}::{escaped(text)}"
