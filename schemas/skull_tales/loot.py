"""Loot, as `gains`, a row of a 1d6 table or a rule's sentence gives it."""

import re
from collections.abc import Iterator

from ...rules.skull_tales.adventure import Loot
from .prose import plain, stated

_AMOUNT = r"([0-9]{1,3}(?:,[0-9]{3})?|[0-9]{4,5}) ?\{?(?:(fame)|coins?)\b\}?"
_WEALTH = re.compile(rf"(?:gains? |\+ ?)?{_AMOUNT}( each(?: character)?)?(.*)", re.IGNORECASE)
_TOLD = rf"\b((?:each|every) character |all characters |everyone )?gains? {_AMOUNT}"
_ASIDE = r"(?![^()]*\))"
_BETWEEN = re.compile(rf"(?:;|,(?![0-9]{{3}}\b)(?: and )?|(?: and | \+ )(?=[0-9])){_ASIDE}")


def parts(text: str) -> list[str]:
    """Of "1 Axe, 10 Coins". Words in brackets stay with what they follow."""
    return list(filter(None, (part.strip(" .") for part in _BETWEEN.split(plain(text)))))


def loot_in(part: str) -> Loot:
    # Crew Booty is the ship's, and is in nobody's purse.
    if "crew booty" in part.lower():
        return Loot(part, receiver="ship")
    if match := _WEALTH.fullmatch(part):
        amount, fame, each, rest = match.groups()
        return _wealth(amount, bool(fame), bool(each))._replace(words=part if rest else "")
    return Loot(part, receiver="each" if part.lower().endswith(" each") else "one")


def told_loot(text: str) -> Iterator[Loot]:
    """Only Fame and Coins, as in "Each character gains 10 Coins"."""
    for match in stated(_TOLD, plain(text)):
        each, amount, fame = match.groups()
        yield _wealth(amount, bool(fame), bool(each))


def _wealth(amount: str, is_fame: bool, is_for_each: bool) -> Loot:
    number = int(amount.replace(",", ""))
    fame, coins = (number, 0) if is_fame else (0, number)
    return Loot("", fame, coins, "each" if is_for_each else "one")
