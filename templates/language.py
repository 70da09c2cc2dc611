"""The language of a page's own words. Messages are whole English sentences, as in gettext."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..rules.phrases import msg

__all__ = ["ENGLISH", "Language", "msg"]


class Language(NamedTuple):
    code: str
    messages: Mapping[str, Sequence[str]]
    """Each English message's translation: one text, or one for each plural form."""
    plural: Callable[[int], int]
    """Which of the forms goes with a number."""
    decimal_sign: str = "."
    thousands_sign: str = ","

    def numeral(self, english: str) -> str:
        """1,234.5 with this language's signs."""
        return english.translate({ord("."): self.decimal_sign, ord(","): self.thousands_sign})

    def singular(self, message: str) -> str:
        forms = self.messages.get(message)
        return forms[0] if forms else message

    def counted(self, one: str, many: str, n: int) -> str:
        if forms := self.messages.get(one):
            return forms[min(self.plural(n), len(forms) - 1)]
        return (one, many)[_one_or_many(n)]


def _one_or_many(n: int) -> int:
    return 0 if n == 1 else 1


ENGLISH = Language("en", {}, _one_or_many)
