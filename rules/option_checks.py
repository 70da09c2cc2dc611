"""The refusals that every option shares, so that they are worded alike."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from .findings import BadOption
from .wording import did_you_mean, fold, listed, quoted

T = TypeVar("T")


def flag_of(option: str) -> str:
    return "--" + option.replace("_", "-")


def require_between(option: str, value: float, low: float, high: float, subject: str = "") -> None:
    """`subject` stands in the message for the option, where only a part of it is meant."""
    if not low <= value <= high:
        message = f"must be from {low:,.10g} to {high:,.10g}, not {value}"
        raise BadOption(f"{subject or flag_of(option)} {message}", option)


def one_of(option: str, value: object, choices: Collection[T], flag: str = "") -> T:
    """The choice that the value spells, in any letter case."""
    spellings = {str(choice): choice for choice in choices}
    if fold(str(value)) not in spellings:
        suggestion = did_you_mean(str(value), spellings) or "."
        message = f"cannot be {quoted(value)}{suggestion} Use {listed(choices, 'or')}."
        raise BadOption(f"{flag or flag_of(option)} {message}", option)
    return spellings[fold(str(value))]


def joined(given: str | Iterable[object]) -> str:
    """A list option as one text, however it was given."""
    return given if isinstance(given, str) else ",".join(map(str, given))


def words_of(given: str | Iterable[object]) -> list[str]:
    return re.findall(r"[^\s,;]+", joined(given))


def given_names(options: Mapping[str, object]) -> list[str]:
    """A 0 counts as given."""
    return [name for name, value in options.items() if value is not None and value is not False]


def refuse_given(options: Mapping[str, object], reason: str) -> None:
    for name in given_names(options):
        raise BadOption(f"{reason}, so leave out {flag_of(name)}", name)
