"""Each game's models, rules and rule checks. Pure: no files and no randomness."""

from .findings import BadOption, Finding, Location, Refusal, Severity, error, note, warning
from .phrases import figure, in_a_row, in_terminal, msg, option_name, phrase, phrase_n, term
from .repeats import repeats
from .sorting import alphabetical
from .wording import add_or_remove, did_you_mean, fold, listed, name_key, nearest, quoted, suggested

__all__ = [
    "BadOption", "Finding", "Location", "Refusal", "Severity", "add_or_remove", "alphabetical",
    "did_you_mean", "error", "figure",
    "fold", "in_a_row", "in_terminal", "listed", "msg", "name_key", "nearest", "note",
    "option_name", "phrase", "phrase_n", "quoted", "repeats", "suggested", "term", "warning",
]  # fmt: skip
