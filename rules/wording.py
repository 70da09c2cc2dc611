"""Small turns of phrase that every message shares."""

import re
from collections.abc import Iterable

from .phrases import in_a_row, phrase

_LONGEST_QUOTE = 60
_SEPARATORS = re.compile(r"[\s_-]+")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """'a, b and c'; a long list ends with how many more there are."""
    words = [item if isinstance(item, str) else str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [phrase("{n:,} more", n=len(words) - most + 1)]
    if len(words) < 2:
        return in_a_row(words)
    others = in_a_row(words[:-1], ", ")
    if last == "and":
        return phrase("{others} and {last}", others=others, last=words[-1])
    if last == "or":
        return phrase("{others} or {last}", others=others, last=words[-1])
    return in_a_row([others, last, words[-1]])


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def fold(word: str) -> str:
    """What is left of a word when case, stray spaces and the kind of separator are ignored."""
    return _SEPARATORS.sub("-", word.strip().casefold())


def name_key(name: str) -> str:
    """Word processors curl apostrophes, which does not make a name another name."""
    return fold(name.replace("’", "'"))


def nearest(word: str, choices: Iterable[str], likeness: float = 0.66) -> str | None:
    from difflib import get_close_matches

    by_fold = {fold(choice): choice for choice in choices}
    matches = get_close_matches(fold(word[:_LONGEST_QUOTE]), by_fold, 1, likeness)
    return by_fold[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """An ending for a message: '; did you mean "x"?', or nothing if no choice is near."""
    match = nearest(word, choices)
    return phrase("; did you mean {word}?", word=f'"{match}"') if match else ""
