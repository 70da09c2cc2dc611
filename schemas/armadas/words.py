"""The words that players use for what a card is, in lists and tables alike."""

import re
from collections.abc import Iterable
from typing import Any, cast

from ...formats.readings import Document
from ...rules import Finding, fold
from ...rules.armadas.deck import GAMBITS
from ...rules.armadas.sea import WARSHIPS
from ..codec import entries

TRAIT_KEYS = ("classes", "origins", "knowledges", "traits")
_INITIALS = {gambit[0]: gambit for gambit in GAMBITS}
_BLANKS = ("", "-", "–", "—", "none", "n/a")
_LONGEST_ENDING = 40


def _ending(words: Iterable[str]) -> re.Pattern[str]:
    """One of the words, in brackets or set off by a dash, comma or tab, at the end of a name."""
    word = "|".join(words)
    return re.compile(rf"(?:[(\[]({word})[)\]]|(?:\s[-–—]|[–—,;:/|\t]|  )\s*({word}))$", re.I)


GAMBIT_ENDING = _ending(GAMBITS)
SHIP_ENDING = _ending(WARSHIPS)


def ending_of(name: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
    is_text = isinstance(name, str)
    return pattern.search(name, max(1, len(name) - _LONGEST_ENDING)) if is_text else None


def split_name(card: Document, key: str, pattern: re.Pattern[str]) -> None:
    """Moves what ends a name such as `Grog - green` to its own key, unless that says otherwise."""
    if ending := ending_of(card.get("name"), pattern):
        word = (ending[1] or ending[2]).lower()
        if card.setdefault(key, word) == word:
            card["name"] = card["name"][: ending.start()].rstrip()


def role_of(card_type: str) -> tuple[str, str | None]:
    """What a type such as "Warship - Runner" makes a card, and the warship's type if it says."""
    words = re.findall(r"[a-z]+", card_type.lower())
    ship = next((word for word in words if word in WARSHIPS), None)
    others = [word for word in words if word != ship]
    if others in (["captain"], ["captains"]) or others[-2:] == ["character", "captain"]:
        return "captain", None
    if others in (["warship"], ["warships"], ["ship"]) or (ship and not others):
        return "warship", ship
    return "card", None


def traits_of(card: Document) -> tuple[str, ...]:
    return tuple(trait for key in TRAIT_KEYS for trait in card.get(key, ()))


def split_list(text: str) -> list[str]:
    parts = (part.strip() for part in re.split(r"[,;|/\n]", text))
    return [part for part in parts if part.lower() not in _BLANKS]


def tidy_cards(document: Document) -> Iterable[Finding]:
    for key in ("captains", "cards"):
        for _, card in entries(document, key):
            _tidy_card(card)
            if key == "cards":
                split_name(card, "gambit", GAMBIT_ENDING)
    return ()


def _tidy_card(card: Document) -> None:
    gambit = fold(str(card.get("gambit", "")))
    if gambit in _BLANKS:
        card.pop("gambit", None)
    elif gambit in _INITIALS:
        card["gambit"] = _INITIALS[gambit]
    if times := re.fullmatch(
        r"[x×] ?([0-9]{1,9})|([0-9]{1,9}) ?[x×]", str(card.get("count")).lower()
    ):
        card["count"] = int(times[1] or times[2])
    for key in TRAIT_KEYS:
        traits = card.get(key)
        if isinstance(traits, list) and all(isinstance(t, str) for t in cast("list[Any]", traits)):
            card[key] = split_list(",".join(card[key]))
