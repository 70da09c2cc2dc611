"""Which engraving a card has.

`art/subjects.json` gives each one the words that name it, and hints, which count only if no word
does. So a Wolf Rider gets the wolf, and a Goblin Archer the archer.
"""

import json
import re
from functools import cache
from pathlib import Path

from ...rules.adania.cards import GameCard

SHIELD, SCROLL = "shield", "scroll"
_USUAL = {"unit": SHIELD, "spell": SCROLL}


@cache
def subjects() -> dict[str, dict[str, str]]:
    return json.loads((Path(__file__).parent / "art" / "subjects.json").read_bytes())


@cache
def _known_as(name: str, key: str) -> frozenset[str]:
    return frozenset(subjects()[name].get(key, "").split())


def subject_of(card: GameCard) -> str:
    """Those of the card's own type come first, and the subtype comes before the name."""
    if card.scene:
        return next((name for name in subjects() if name.endswith(f"/{card.scene}")), card.scene)
    words = [*_words(card.subtype), *_words(card.name)]
    own = [name for name in subjects() if name.startswith(f"{card.type}s/")]
    found = (
        name
        for names in (own, subjects())
        for key in ("words", "hints")
        for word in words
        for name in names
        if word in _known_as(name, key)
    )
    return next(found, _USUAL.get(str(card.type), "items/chest"))


def _words(text: str) -> list[str]:
    """With their singulars, the noun first: the last word, or the one before "of"."""
    head, _, rest = text[:200].lower().partition(" of ")
    words = [*reversed(re.findall(r"\w+", head)), *re.findall(r"\w+", rest)]
    return [
        form
        for word in words
        for form in (
            word,
            word.removesuffix("s"),
            word.removesuffix("es"),
            re.sub("ves$", "f", word),
        )
    ]
