"""The refusals that every option shares, so that they are worded alike."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from .findings import BadOption
from .phrases import OptionName, figure, in_a_row, option_name, phrase
from .wording import did_you_mean, fold, listed, quoted

T = TypeVar("T")


def flag_of(option: str) -> str:
    return "--" + option.replace("_", "-")


def require_between(option: str, value: float, low: float, high: float, subject: str = "") -> None:
    """`subject` stands in the message for the option, where only a part of it is meant."""
    if not low <= value <= high:
        message = phrase(
            "{option} must be from {low} to {high}, not {value}",
            option=subject or option_name(option),
            low=figure(low, ",.10g"),
            high=figure(high, ",.10g"),
            value=value,
        )
        raise BadOption(message, option)


def one_of(option: str, value: object, choices: Collection[T], flag: str = "") -> T:
    """The choice that the value spells, in any letter case."""
    spellings = {str(choice): choice for choice in choices}
    if fold(str(value)) not in spellings:
        raise not_among(option_name(option, flag), str(value), spellings, listed(choices, "or"))
    return spellings[fold(str(value))]


def not_among(option: OptionName, value: str, known: Iterable[str], choices: str) -> BadOption:
    fault = phrase("{option} cannot be {value}", option=option, value=quoted(value))
    sentence = in_a_row([fault, did_you_mean(value, known) or "."], "")
    return BadOption(
        in_a_row([sentence, phrase("Use {choices}.", choices=choices)]), option.keyword
    )


def unused(option: str, reason: str) -> str:
    return phrase(
        "{option} changes nothing here: {reason}", option=option_name(option), reason=reason
    )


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
        raise BadOption(
            phrase("{reason}, so leave out {option}", reason=reason, option=option_name(name)), name
        )
