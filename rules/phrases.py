"""English text that remembers its parts, so that a screen can say it in a player's language.

The terminal and the JSON use a phrase as the `str` that it is. Adding to one, or putting it in an
f-string, gives plain text again: pass it as a value of another phrase, or use `in_a_row`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Protocol


class Phrase(str):
    forms: tuple[str, ...]
    """The message with its {fields}; with two forms, the value `n` chooses."""
    values: Mapping[str, object]


class OptionName(str):
    """An option as the terminal spells it. A screen puts the field's label in its place."""

    keyword: str
    value: str
    """What it is set to, if the message says."""


class _InTerminal(str):
    on_screen: str


class _Row(str):
    parts: tuple[str, ...]
    between: str


class _Figure(str):
    """A number as English writes it."""


class Translator(Protocol):
    def numeral(self, english: str) -> str: ...

    def singular(self, message: str) -> str: ...

    def counted(self, one: str, many: str, n: int) -> str: ...


def _phrase(chosen: str, forms: tuple[str, ...], values: Mapping[str, object]) -> Phrase:
    made = Phrase(chosen.format_map(values))
    made.forms, made.values = forms, values
    return made


def phrase(message: str, /, **values: object) -> Phrase:
    return _phrase(message, (message,), values)


def phrase_n(one: str, many: str, n: int, /, **values: object) -> Phrase:
    """Both forms may use {n}."""
    return _phrase(one if n == 1 else many, (one, many), values | {"n": n})


def term(words: str) -> Phrase:
    """One of our own texts that is known only as a value, such as a season. Mark it with `msg`."""
    return phrase(words.replace("{", "{{").replace("}", "}}"))


def figure(number: float, form: str = ",") -> str:
    """A number that stands alone, as in a table's cell. One in a phrase needs no such help."""
    return _Figure(format(number, form))


def option_name(keyword: str, spelling: str = "", value: object = "") -> OptionName:
    flag = spelling or "--" + keyword.replace("_", "-")
    made = OptionName(f"{flag} {value}".strip())
    made.keyword, made.value = keyword, str(value)
    return made


def in_terminal(text: str, on_screen: str = "") -> str:
    """For a remedy that is a command to type. A screen says something else, or nothing."""
    made = _InTerminal(text)
    made.on_screen = on_screen
    return made


def in_a_row(parts: Iterable[str], between: str = " ") -> str:
    """As `between.join(parts)`, but each part can still be translated."""
    kept = tuple(parts)
    made = _Row(between.join(kept))
    made.parts, made.between = kept, between
    return made


def msg(message: str) -> str:
    """Marks a text for extraction. It is translated where it is given to `phrase` or `Style.tr`."""
    return message


def retold(text: str, language: Translator, label_of: Callable[[OptionName], str] = str) -> str:
    """Plain text, such as a user's own words, comes back as it is."""
    if isinstance(text, OptionName):
        return label_of(text)
    if isinstance(text, _Figure):
        return language.numeral(text)
    if isinstance(text, _InTerminal):
        return retold(text.on_screen, language, label_of)
    if isinstance(text, _Row):
        told = ((part, retold(part, language, label_of)) for part in text.parts)
        return text.between.join(said for part, said in told if said or not part)
    if not isinstance(text, Phrase):
        return text
    match text.forms, text.values.get("n"):
        case (one, many), int(n):
            message = language.counted(one, many, n)
        case _:
            message = language.singular(text.forms[0])
    return filled(message, text.values, language, label_of)


class _Number(NamedTuple):
    number: float
    language: Translator

    def __format__(self, form: str) -> str:
        return self.language.numeral(format(self.number, form))


def filled(
    message: str,
    values: Mapping[str, object],
    language: Translator,
    label_of: Callable[[OptionName], str] = str,
) -> str:
    """A translated message with its values in the same language, numbers included."""

    def said(value: object) -> object:
        if isinstance(value, str):
            return retold(value, language, label_of)
        return _Number(value, language) if isinstance(value, int | float) else value

    return message.format_map({name: said(value) for name, value in values.items()})
