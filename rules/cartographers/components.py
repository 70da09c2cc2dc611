"""What is in the box: seasons, stacks, ambushes and the two printed maps."""

from typing import NamedTuple

from .. import msg


class Season(NamedTuple):
    name: str
    edicts: str
    time: int


SEASONS = (
    Season(msg("spring"), "AB", 8),
    Season(msg("summer"), "BC", 8),
    Season(msg("fall"), "CD", 7),
    Season(msg("winter"), "DA", 6),
)
SEASON_NAMES = tuple(season.name for season in SEASONS)
EDICT_LETTERS = "ABCD"
STACKS = (msg("forest"), msg("farm and water"), msg("village"), msg("space"))
SOLO_TITLES = (
    (30, "Legendary Cartographer"),
    (20, "Master Mapsmith"),
    (10, "Journeyman Topographer"),
    (0, "Apprentice Surveyor"),
    (-5, "Amateur Assessor"),
    (-10, "Inept Assistant"),
    (-20, "Dimwitted Doodler"),
    (-30, "Oblivious Inkdrinker"),
)
"""Each with the least rating that earns it. The last also goes to any lower rating."""
_BASE_AMBUSHES = ("Goblin Attack", "Bugbear Assault", "Kobold Onslaught", "Gnoll Raid")
_NEW_AMBUSHES = ("New 1", "New 2", "New 3", "New 4")
AMBUSH_POOLS = {
    "mixed": _BASE_AMBUSHES + _NEW_AMBUSHES,
    "new": _NEW_AMBUSHES,
    "base": _BASE_AMBUSHES,
}
PUBLISHED_MAPS = {
    "a": {"M": "B4 C9 F6 I3 J8", "R": "B6 C2 C10 I2 I10 J6"},
    "b": {"M": "B9 C4 H6 I10 J3", "R": "B7 C3 E7 G2 H9 J4", "W": "D6 E5 E6 F5 F6 F7 G6"},
}
