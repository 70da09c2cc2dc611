"""Works out the code page of a text that is not UTF-8.

Most files are English with a few foreign words, too few for statistics. So each code page is
asked whether those words could be spelt so in a language that it was made for.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

_WESTERN = (
    "àâæçéèêëîïôœùûü",  # French
    "äöüßé",  # German
    "áéíóúüñ",  # Spanish
    "áàâãçéêíóôõúü",  # Portuguese
    "àèéíìòóùúïüç",  # Italian and Catalan
    "åäöæøéü",  # Scandinavian
    "äöõüšžé",  # Finnish and Estonian
    "áéíóúëïöüè",  # Dutch
    "áðéíóúýþæöø",  # Icelandic and Faroese
)
_CENTRAL = (
    "ąćęłńóśźż",  # Polish
    "áčďéěíňóřšťúůýž",  # Czech
    "áäčďéíĺľňóôŕšťúýž",  # Slovak
    "áéíóöőúüű",  # Hungarian
    "ăâîşţ",  # Romanian
    "čćđšž",  # Croatian and Slovene
)
_TURKISH = ("çğıöşüâîû",)
_BALTIC = ("ąčęėįšųūž", "āčēģīķļņšūž")
_PUNCTUATION = "\xa0\xad–—‘’‚“”„…«»‹›•·€£¥©®™°±×÷§¡¿½¼¾²³ºª´†№"
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_VOWELS = "aeiouyáéíóúýàèìòùâêîôûäëïöüãõåæøœěůąęőűăıāēīūėįų"
_MISSPELT_LATIN = re.compile(
    rf"ì\w|õ$|[ãñ][^{_VOWELS}s]|ñ$|[^{_VOWELS}]ř(?![{_VOWELS}])|(?<![bdfmnptv])ě|^[ðğèìò]\w\w\w"
    rf"|\wþ|[^{_VOWELS}]ð[^{_VOWELS}]|ý\w*ý|^ý|æ$|œ[^uidsnlt]|^[ůąęńß]|^ð"
    rf"|^[^{_VOWELS}rl]{{3,}}$|[{_VOWELS}][řč][{_VOWELS}]{{3}}"
)
# What the letters of other code pages look like in a Western one. Any of it may yet be right.
_ODD_IN_THE_WEST = re.compile(
    rf"ã$(?<![çhlmf]ã)|ê$(?<![bcdlruv]ê)|[âîû]$|è[aou]|[aeo]è|ç[^aouâãõóôúàû]"
    rf"|[{_VOWELS}][^{_VOWELS}]+(?:õ[^e]|ý)|ð[^{_VOWELS}rl]{{2}}|eði|[^{_VOWELS}]š[^{_VOWELS}]"
)
_MISSPELT_CYRILLIC = re.compile(
    r"^[ьъы]|[аеёиоуыэюяй][ьы]|[^аеёиоуыэюяіїє]й|^[^аеёиоуыэюяіїєър]{3,}$|[аеёиоуыэюя]{4}|ъ$"
)
_MISSPELT_GREEK = re.compile(
    r"ς\w|\wσ$|[άέήίόύώ]\w*[άέήίόύώ]|^[^αεηιουωάέήίόύώ]{2,}$|[βγδζθκλμξπτφχψ]$"
)
_ODD = 0.3
_MOST_WORDS = 400


class Guess(NamedTuple):
    encoding: str
    name: str
    doubt: float
    """About how many words it makes nonsense of."""
    words: list[str]
    """Those with letters beyond ASCII."""


def _pieces(word: str) -> list[str]:
    return [piece for piece in re.split(f"[{_PUNCTUATION}]", word) if not piece.isascii()]


def _is_jumbled(word: str) -> bool:
    """A sign in the middle of a word, or a capital there that is not from ASCII."""
    if re.search(
        r"[^\W\d_²³ºª½¼¾][£¥©±§¡¿½¼¾²³ºª‚„†‹›€]\w|[a-z]{2}[¹³¿¡£¥±]|^[£¥¹³€][a-z]|[a-z]™[a-z]|i—n$",
        word,
    ):
        return True
    return any(
        not piece.isalpha()
        or any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(piece))
        or (piece[1:2].isupper() and not piece[1].isascii() and piece[-1].islower())
        for piece in _pieces(word)
    )


def _latin(alphabets: tuple[str, ...], words: list[str]) -> float:
    """A word that no language spells so counts in full, and one from a second language a little."""
    strangers = [0] * len(alphabets)
    nonsense = 0
    for word in words:
        pieces = [piece.replace("İ", "ı").lower() for piece in _pieces(word)]
        letters = {letter for piece in pieces for letter in piece if not letter.isascii()}
        fits = [letters <= set(alphabet) for alphabet in alphabets]
        is_all_accents = any(re.search(r"[^a-z]{4}|^[^a-z]{3}$", piece) for piece in pieces)
        is_misspelt = any(map(_MISSPELT_LATIN.search, pieces))
        is_all_accents |= bool(pieces) and len(word) > 2 and not re.search("[A-Za-z«»“”‘’„…]", word)
        if not any(fits) or is_all_accents or _is_jumbled(word):
            nonsense += 1
        else:
            is_odd = alphabets is _WESTERN and any(map(_ODD_IN_THE_WEST.search, pieces))
            nonsense += 0.5 if is_misspelt else _ODD if is_odd else 0
            strangers = [n + (not fit) for n, fit in zip(strangers, fits, strict=True)]
    return nonsense + min(strangers) / 4


def _script(letters: str, usual: str, misspelt: re.Pattern[str], words: list[str]) -> float:
    def is_nonsense(word: str) -> bool:
        pieces = _pieces(word)
        # Greek marks the stress of every longer word, except in capitals.
        is_unstressed = any(re.fullmatch(r"\w[α-ω]{5,}", piece) for piece in pieces)
        return (
            _is_jumbled(word)
            or is_unstressed
            or any(
                not re.fullmatch(letters, p.lower()) or misspelt.search(p.lower()) for p in pieces
            )
        )

    # Another alphabet's words may be spellable in this one, but not from its usual letters.
    used = [letter for word in words for letter in word.lower() if letter.isalpha()]
    is_unusual = len(used) > 20 and sum(letter in usual for letter in used) < 0.55 * len(used)
    return max(sum(map(is_nonsense, words)), len(words) / 2 if is_unusual else 0)


def _ideographic(encoding: str, common: tuple[range, ...], words: list[str]) -> float:
    """`common` has the first bytes of punctuation, kana and the characters in daily use."""

    def rarity(word: str) -> float:
        codes = [letter.encode(encoding, "replace") for letter in word if not letter.isascii()]
        rare = sum(
            len(code) < 2
            or not any(code[0] in span for span in common)
            or (encoding == "gbk" and code[1] < 0xA1)
            for code in codes
        )
        is_within_a_word = len(codes) == 1 and re.search("[a-z]", word)
        return 1 if is_within_a_word else min(1, 2 * rare / len(codes))

    # Korean has the same bytes as common Chinese, but none beyond its last syllable's.
    firsts = [code[0] for code in (c.encode(encoding, "replace") for c in "".join(words))]
    high = [first for first in firsts if first >= 0xB0]
    if encoding == "gbk" and len(high) > 9 and max(high) <= 0xC8:
        return len(words)
    return sum(map(rarity, words))


_CODE_PAGES: tuple[tuple[str, str, Callable[[list[str]], float]], ...] = (
    ("cp1252", "Windows-1252 (Western European)", partial(_latin, _WESTERN)),
    ("cp1250", "Windows-1250 (Central European)", partial(_latin, _CENTRAL)),
    ("cp1254", "Windows-1254 (Turkish)", partial(_latin, _TURKISH)),
    ("cp1257", "Windows-1257 (Baltic)", partial(_latin, _BALTIC)),
    ("mac-roman", "Mac Roman", partial(_latin, _WESTERN)),
    (
        "cp1251",
        "Windows-1251 (Cyrillic)",
        partial(_script, "[а-џґ]+", "оеаинтсрвлкпіу", _MISSPELT_CYRILLIC),
    ),
    (
        "cp1253",
        "Windows-1253 (Greek)",
        partial(_script, "[ΐά-ώ]+", "αάοόιίεέτσςνηήυρπκμ", _MISSPELT_GREEK),
    ),
    ("cp932", "Shift-JIS (Japanese)", partial(_ideographic, "cp932", (range(0x81, 0x99),))),
    ("gbk", "GBK (Chinese)", partial(_ideographic, "gbk", (range(0xA1, 0xA4), range(0xB0, 0xD8)))),
)
"""The likelier first."""


def foreign_words(text: str) -> list[str]:
    found = dict.fromkeys(word[:60] for word in _WORD.findall(text) if not word.isascii())
    return list(found)[:_MOST_WORDS]


def _guesses(data: bytes) -> Iterator[Guess]:
    is_from_a_mac = data.count(b"\r") > 2 * data.count(b"\n")
    for encoding, name, doubt in _CODE_PAGES:
        try:
            words = foreign_words(data.decode(encoding))
        except UnicodeDecodeError:
            continue
        head_start = 0.1 if is_from_a_mac and encoding == "mac-roman" else 0
        yield Guess(encoding, name, doubt(words) - head_start, words)


def guess(data: bytes) -> tuple[Guess, Guess | None, bool]:
    """The best guess, any other that reads about as well, and whether the best is sure."""
    guesses = list(_guesses(data))
    western = guesses[0] if guesses[0].encoding == "cp1252" else None
    best, *others = sorted(guesses, key=lambda one: one.doubt)
    rival = next((o for o in others if o.words != best.words and o.doubt <= best.doubt), None)
    if western and western.doubt < 0.5 and best.doubt >= 0:
        # A name or two from another Western language is no reason to look further.
        is_sure = western.doubt - best.doubt < _ODD or western.words == best.words
        return western, None if is_sure else best, is_sure
    if best.doubt <= len(best.words) / 4:
        return best, None if best is western else rival, best is western or rival is None
    return _by_statistics(data, best) or best, None, False


def _by_statistics(data: bytes, best: Guess) -> Guess | None:
    """For the other scripts of the world. A few odd words are too little to go by."""
    if best.doubt < 3:
        return None
    from charset_normalizer import from_bytes

    pages = ["big5", "cp949", "euc_jp", "koi8_r", "cp866", "cp850", "cp874", "cp1255", "cp1256"]
    match = from_bytes(data, cp_isolation=[*pages, best.encoding.replace("-", "_")]).best()
    if match is None or match.encoding not in pages:
        return None
    return Guess(match.encoding, match.encoding, best.doubt, foreign_words(str(match)))
