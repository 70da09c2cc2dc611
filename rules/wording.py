"""Small turns of phrase that every message shares."""

import re
from collections.abc import Iterable

from .phrases import in_a_row, phrase

_LONGEST_QUOTE = 60
_SEPARATORS = re.compile(r"[\s_-]+")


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
    return suggested(nearest(word, choices))


def suggested(word: str | None) -> str:
    in_quotes = f'"{word}"'
    return phrase("; did you mean {word}?", word=in_quotes) if word else ""


def add_or_remove(spare: int) -> str:
    """The remedy for a wrong count."""
    return phrase("Remove {n:,}.", n=spare) if spare > 0 else phrase("Add {n:,}.", n=-spare)
