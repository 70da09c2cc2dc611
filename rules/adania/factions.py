"""The game's five factions, and the colours and emblems that we give factions."""

import re

from .. import fold, nearest
from .cards import Faction

COLORS = {
    "blue": "#24599c", "green": "#2f7038", "red": "#a52f24", "yellow": "#d9a800",
    "grey": "#62666d", "purple": "#643d94", "orange": "#c76312", "teal": "#187a7c",
    "brown": "#74492a", "pink": "#bd4480", "black": "#26262b", "white": "#d9d9d9",
}  # fmt: skip
FACTIONS = {
    "humans": Faction("Humans", COLORS["blue"], "crown"),
    "elves": Faction("Elves", COLORS["green"], "leaf"),
    "orcs": Faction("Orcs", COLORS["red"], "axe"),
    "goblins": Faction("Goblins", COLORS["yellow"], "toadstool"),
    "general": Faction("General", COLORS["grey"], "star"),
}
"""The colours are the game's; the emblems are ours."""
_SPARE_COLORS = ("purple", "orange", "teal", "brown", "pink")


def color_code(color: str) -> str | None:
    """A colour's name or its hex code, as #rrggbb; None if it is neither."""
    word = fold(color).replace("gray", "grey")
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", word):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    return COLORS.get(word)


def faction_meant(name: str) -> str | None:
    """The game's faction that a name is a slip for."""
    return "elves" if fold(name) in ("elf", "elven", "elvish") else nearest(name, FACTIONS)


def spare_color(name: str) -> str:
    """One that none of the five factions has, and always the same one for a name."""
    return _SPARE_COLORS[sum(map(ord, fold(name))) % len(_SPARE_COLORS)]


def faction_named(name: str, color: str = "", emblem: str | None = None) -> Faction:
    # A name taken from a file, such as frost-giants, is dressed for print.
    title = " ".join(word.capitalize() for word in re.split(r"[\s_-]+", name) if word)
    own = Faction(title if name.islower() else name, COLORS[spare_color(name)], None)
    usual = FACTIONS.get(fold(name), own)
    return Faction(usual.name, color_code(color) or usual.color, emblem or usual.emblem)


def set_title(name: str) -> str:
    return faction_named(name).name
