"""Each game's models, rules and rule checks. Pure: no files and no randomness."""

from .findings import BadOption, Finding, Location, Refusal, Severity, error, note, warning
from .repeats import repeats
from .wording import counted, did_you_mean, fold, listed, name_key, nearest, quoted

__all__ = [
    "BadOption", "Finding", "Location", "Refusal", "Severity", "counted", "did_you_mean", "error",
    "fold", "listed", "name_key", "nearest", "note", "quoted", "repeats", "warning",
]  # fmt: skip
