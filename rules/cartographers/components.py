"""What is in the box: seasons, scoring cards, ambushes and the two printed maps."""

from typing import NamedTuple

from .. import fold


class Season(NamedTuple):
    name: str
    edicts: str
    time: int


SEASONS = (
    Season("spring", "AB", 8),
    Season("summer", "BC", 8),
    Season("fall", "CD", 7),
    Season("winter", "DA", 6),
)
SEASON_NAMES = tuple(season.name for season in SEASONS)
EDICT_LETTERS = "ABCD"
SCORING_STACKS = {
    "forest": ("Sentinel Wood", "Treetower", "Greenbough", "Stoneside Forest"),
    "farm and water": ("Canal Lake", "The Golden Granary", "Mages Valley", "Shoreside Expanse"),
    "village": ("Wildholds", "Greengold Plains", "Great City", "Shieldgate"),
    "space": ("Borderlands", "The Broken Road", "Lost Barony", "The Cauldrons"),
}


class ScoringCard(NamedTuple):
    name: str
    number: int
    """The same in every language's edition."""
    stars: int
    """What a solo player takes off the total."""


SCORING_CARDS = {
    card.name: card
    for card in (
        ScoringCard("Sentinel Wood", 26, 25),
        ScoringCard("Greenbough", 27, 22),
        ScoringCard("Treetower", 28, 17),
        ScoringCard("Stoneside Forest", 29, 18),
        ScoringCard("Canal Lake", 30, 24),
        ScoringCard("Mages Valley", 31, 22),
        ScoringCard("The Golden Granary", 32, 20),
        ScoringCard("Shoreside Expanse", 33, 27),
        ScoringCard("Wildholds", 34, 16),
        ScoringCard("Great City", 35, 16),
        ScoringCard("Greengold Plains", 36, 21),
        ScoringCard("Shieldgate", 37, 20),
        ScoringCard("Borderlands", 38, 24),
        ScoringCard("Lost Barony", 39, 24),
        ScoringCard("The Broken Road", 40, 24),
        ScoringCard("The Cauldrons", 41, 20),
    )
}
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


def scoring_card(name: str) -> ScoringCard | None:
    """By its name in any case, with or without "The", or by its number."""
    wanted = fold(name).removeprefix("the-")
    for card in SCORING_CARDS.values():
        if wanted in (fold(card.name).removeprefix("the-"), str(card.number)):
            return card
    return None
