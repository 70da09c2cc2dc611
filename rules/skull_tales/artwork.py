"""The icons that an author's text may name, and the windows (in mm) that pictures are shown in."""

ICON_NAMES = (
    "action", "agility", "attack", "coin", "damage", "defense", "fame", "flag", "goal", "health",
    "intelligence", "movement", "range", "skull", "strength", "turns", "wound",
)  # fmt: skip
COVER = (160.0, 120.0)
PLATE = (93.0, 70.0)
"""A picture in a column of the booklet."""


def portrait(card: tuple[float, float]) -> tuple[float, float]:
    """The picture on an enemy's card."""
    return card[0] * 0.84, card[1] * 0.3
