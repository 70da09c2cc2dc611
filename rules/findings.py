"""Faults in content, which travel as values, and refusals of a request, which are raised."""

from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
Location = tuple[str | int, ...]
"""Keys and indexes from the top of a document. Indexes may go on into a row of symbols."""


class Finding(NamedTuple):
    severity: Severity
    code: str
    message: str
    at: Location = ()
    hint: str = ""
    also: tuple[Location, ...] = ()
    """Other places that share the fault, for an editor to mark."""


def error(code: str, message: str, at: Location = (), hint: str = "") -> Finding:
    return Finding("error", code, message, at, hint)


def warning(code: str, message: str, at: Location = (), hint: str = "") -> Finding:
    return Finding("warning", code, message, at, hint)


def note(code: str, message: str, at: Location = (), hint: str = "") -> Finding:
    return Finding("note", code, message, at, hint)


class Refusal(Exception):
    """The request cannot be met. The message says why, in a player's words."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        """Unlike `str(refusal)`, it is still a phrase."""
        self.option = option
        """The keyword of the option that is at fault, so that a front end can point at it."""


class BadOption(Refusal):
    """An option has a value that makes no sense, or contradicts another option."""
