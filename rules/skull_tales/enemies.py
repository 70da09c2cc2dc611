"""The enemies that the book names, and how a name is recognised in the plural."""

from typing import NamedTuple

from ..wording import fold

MINIATURES = {
    "Mermaid": 6,
    "Drowned One": 6,
    "Buccaneer": 6,
    "Bounty Hunter": 4,
    "Ghost": 4,
    "Amazon": 6,
    "Strangler": 4,
    "Tarantula": 1,
}
"""The expansion's box. Our source gives no counts for the base game's."""
KNOWN_ENEMIES = (
    *MINIATURES, "Redcoat", "Officer", "Cannibal", "Skeleton", "Mummy", "Cursed One", "Longshade",
    "Bootbiter", "Darkclaw", "Anansi Weaver", "Anansi Avatar", "La Biriteca", "Giant Scorpion",
    "Ek Chuah Scorpion",
)  # fmt: skip
NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_ENDINGS = (
    ("ies", "y"), ("ie", "y"), ("ves", "f"), ("fe", "f"), ("men", "man"), ("sses", "ss"),
    ("uses", "us"), ("ss", "ss"), ("us", "us"), ("es", ""), ("s", ""), ("e", ""),
)  # fmt: skip


class Squad(NamedTuple):
    name: str
    size: int | None
    """None where only a picture says how many."""


def enemy_key(name: str) -> str:
    """The same for one Mummy and two mummies, and for a fan's own Witch and Witches."""
    key = fold(name)
    return next((key[: -len(end)] + stem for end, stem in _ENDINGS if key.endswith(end)), key)


def plural(name: str) -> str:
    return name[:-1] + "ies" if name.endswith("y") else name + "s"


BOOK_NAMES = {enemy_key(name): name for name in KNOWN_ENEMIES}
