"""Which characters are printed, and in what form."""

import re
import unicodedata

_INVISIBLE = re.compile(
    r"(?<![\u0600-\u0dff])[\u200c\u200d]|"  # Arabic and the scripts of India need their joiners.
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufe0e\ufe0f\ufeff\ufffe\uffff]"
)
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_OPENS_A_QUOTE = " \n\xa0([{<“‘–—/"
_CLOSING_APOSTROPHE = re.compile(r"(?<=\S)'(?!\w)")
_ELISION = re.compile(r"(?i)(tis|twas|twill|em|til|n|\d\ds?)\b")
_LONGEST_QUOTATION = 600


def printable(text: str) -> str:
    """Soft hyphens stay, for whoever breaks the lines."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\t", " ")


def curled(text: str) -> str:
    """With a printer's quotation marks, and of the same length. An inch mark stays straight."""
    letters, is_open, last = list(text), False, -1
    for match in re.finditer("[\"']", text):
        at = match.start()
        before, after = letters[at - 1] if at else " ", text[at + 1 : at + 2]
        opens = before in _OPENS_A_QUOTE and bool(after.strip())
        if match[0] == "'":
            # 'Tis and '99 have lost letters, and nothing closes them.
            opens = opens and not _ELISION.match(text, at + 1)
            opens = opens and _CLOSING_APOSTROPHE.search(text, at + 1, at + _LONGEST_QUOTATION)
            letters[at] = "‘" if opens else "’"
        elif text.rfind("„", max(0, at - _LONGEST_QUOTATION), at) > last:
            letters[at], last = "“", at  # German closes with what opens in English.
        elif opens or is_open or not before.isdigit():
            is_open = opens and not (is_open and before in "–—")
            letters[at] = "“" if is_open else "”"
    return "".join(letters)


def as_name(text: str) -> str:
    """A user's name for something: no markup, curled quotation marks, a line break as a space."""
    return curled(" ".join(re.sub(r"(?i)<br ?/?>|(?<!\\)\\n", " ", text).split()))
