"""One card as players type it: `1x Chain Shot (green) [Gunnery]`. Only the name is needed."""

import re
from typing import NamedTuple

from ...formats.readings import Document
from ...rules import fold
from ...rules.armadas.deck import GAMBITS
from .words import role_of, split_list

LEADING_COUNT = re.compile(
    r"([0-9]{1,4})(?: ?[xX×]\s+|[x×]|\s+)|[xX×]([0-9]{1,4})\s+|\(([0-9]{1,4})[xX×]?\)\s*"
)
_REMARK = re.compile(
    r"(?:\([xX×]?(?P<copies>[0-9]{1,4})[xX×]?\)|\s[xX×] ?(?P<count>[0-9]{1,4})"
    r"|\((?P<word>[^()]*)\)|\[(?P<traits>[^\[\]]*)\])\s{0,99}$"
)
_LONGEST_REMARK = 500
_NO_CODE = "|".join((*GAMBITS, "red", "blue", "ship", "world", "[ivx]+", "x?[0-9]+x?")).upper()
SET_CODE = rf"(?!(?:{_NO_CODE})\b)[A-Z0-9]{{3,5}}"
_NUMBER = r"#?[0-9]{1,4}[a-z★]?(?:/[0-9]{1,4})?"
_NUMBERED_CODE = r"[A-Z]{2,5}[-: #]{0,2}[0-9]{2,4}[A-Za-z]?"
_FINISH = r"(?i:(?:(?:cold|rainbow|non)[ -]?)?foil|etched|holo|promo|(?:alt|full|extended)[ -]art)"
# What a site adds to say which printing of a card is meant.
_PRINTING = re.compile(
    rf"(?:\*[A-Z]{{1,2}}\*|[(\[{{<*]{_FINISH}[)\]}}>*]|\s[-–] {_FINISH}|[★☆✨]"
    rf"|[(\[](?:{SET_CODE}|(?!{_NO_CODE.lower()})[a-z0-9]{{3}})[)\]] ?{_NUMBER}"
    rf"|[(\[]{_NUMBERED_CODE}[)\]]|(?<=[)\]]) (?:{_NUMBER}|{SET_CODE}(?:[- ]{_NUMBER})?)"
    rf"|\s[A-Z]{{3,4}}-?[0-9]{{3}}|(?P<bare>\({SET_CODE}\)))\s{{0,99}}$"
)
# The marks that may as well be the end of a name: `Blast (AOE)`, `Sloop HMS101`, `Lucky ★`.
_DOUBTFUL_MARK = re.compile(
    rf"\s{{0,9}}(?:\({SET_CODE}\)(?! ?#?[0-9])|(?<=\s)[A-Z]{{3,4}}-?[0-9]{{3}}|[★☆✨]{{1,5}})"
)
_LEADING_CODE = re.compile(rf"\[(?:{SET_CODE}|{_NUMBERED_CODE})\]\s+")
_TRAIT_LABELS = {"class": "classes", "origin": "origins", "knowledge": "knowledges"}


class TypedCard(NamedTuple):
    role: str
    entry: Document
    columns: dict[str, int]
    """Where in the text each of the entry's keys starts."""


def typed_card(role: str, text: str) -> TypedCard:
    """`role` is what the card is unless the text says otherwise."""
    entry: Document = {}
    columns: dict[str, int] = {}
    if count := LEADING_COUNT.match(text):
        entry["count"] = count[count.lastindex or 1]
    start, end = count.end() if count else 0, len(text)
    if code := _LEADING_CODE.match(text, start):
        start = code.end()
    while True:
        end = _before_printing(role, text, start, end)
        if not (remark := _REMARK.search(text, max(start + 1, end - _LONGEST_REMARK), end)):
            break
        role, found = _meaning(remark, role)
        if found.keys() & entry.keys():
            break
        entry |= found
        columns |= dict.fromkeys(found, remark.start(remark.lastindex or 1))
        end = remark.start()
    return TypedCard(role, {"name": text[start:end].strip(), **entry}, {"name": start, **columns})


def doubtful_mark(text: str, name_end: int) -> str:
    """What was taken off a name as a printing, but may belong to it."""
    mark = _DOUBTFUL_MARK.match(text, name_end)
    return mark[0] if mark and without_printing(f"a{mark[0]}") == "a" else ""


def without_printing(name: str) -> str:
    return name[: _before_printing("card", name, 0, len(name))].rstrip()


def _before_printing(role: str, text: str, start: int, end: int) -> int:
    """Where the text ends without its set code, collector's number and foil mark."""
    for _ in range(5):
        mark = _PRINTING.search(text, max(start + 1, end - 140), end)
        # After a captain, a longer word in brackets is a trait.
        if not mark or (role == "captain" and len(mark["bare"] or "") > len("(SLT)")):
            break
        end = mark.start()
    return end


def _meaning(remark: re.Match[str], role: str) -> tuple[str, Document]:
    """What a remark after a name makes the card, and what it tells about it."""
    if count := remark["count"] or remark["copies"]:
        return role, {"count": count}
    words = (remark["word"] or remark["traits"] or "").strip()
    named, ship = role_of(words)
    if named != "card" and (remark["word"] or role == "warship"):
        return named, {"type": ship} if ship else {}
    if role == "captain" or (remark["word"] is None and fold(words) not in GAMBITS):
        return role, _traits(words)
    return role, {"type" if role == "warship" else "gambit": words}


def _traits(text: str) -> Document:
    """`Gunnery, Tides`, or for a captain `class: Corsair; origin: North`."""
    found: dict[str, list[str]] = {}
    key = "traits"
    for part in split_list(text):
        label, colon, trait = part.rpartition(":")
        if colon:
            key = next((k for w, k in _TRAIT_LABELS.items() if fold(label).startswith(w)), "traits")
        found.setdefault(key, []).append(trait.strip())
    return found
