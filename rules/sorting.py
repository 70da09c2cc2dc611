"""Names in the order of a language's alphabet."""

import unicodedata
from collections.abc import Iterable

_SPELT_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
_OWN_LETTERS = {
    "es": ("nñ",),
    "cs": ("cč", "rř", "sš", "zž"),
    "pl": ("aą", "cć", "eę", "lł", "nń", "oó", "sś", "zźż"),
    **dict.fromkeys(("sv", "fi"), ("zåäö",)),
    **dict.fromkeys(("da", "nb", "nn", "no"), ("zæøå",)),
}
"""Each letter, with those that follow it as letters of their own and not as its accented forms."""


def alphabetical(names: Iterable[str], language: str) -> list[str]:
    """Accents and case count only between names that are otherwise the same."""
    runs = _OWN_LETTERS.get(language.replace("_", "-").partition("-")[0].lower(), ())
    own = {letter: (run[0], rank) for run in runs for rank, letter in enumerate(run)}

    def places(letter: str) -> list[tuple[str, int]]:
        if letter in own:
            return [own[letter]]
        plain = unicodedata.normalize("NFKD", letter.translate(_SPELT_OUT))
        return [(one, 0) for one in plain if one.isalnum() or one.isspace()]

    def key(name: str) -> tuple[list[tuple[str, int]], str]:
        small = unicodedata.normalize("NFC", name.casefold())
        return [place for letter in small for place in places(letter)], small

    return sorted(names, key=key)
