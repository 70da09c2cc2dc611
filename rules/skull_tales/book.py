"""The ids of the book's adventures, and the rule for choosing an annex."""

from collections.abc import Collection

ANNEXES = range(1, 7)
CROSSOVER_ANNEX = 6
_CAMPAIGNS = ("devils-cauldron", "tlanchanas-anger", "vanes-curse", "story-weaver")
ADVENTURE_IDS = (
    *(f"{campaign}-{chapter}" for campaign in _CAMPAIGNS for chapter in range(1, 6)),
    *(f"annex-{number}" for number in ANNEXES),
)
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def campaign_of(id: str) -> list[str]:
    """An annex stands alone."""
    name = id.rpartition("-")[0]
    return [one for one in ADVENTURE_IDS if one.startswith(name)] if name in _CAMPAIGNS else [id]


def owned_annexes(crossover: bool) -> list[int]:
    return [number for number in ANNEXES if crossover or number != CROSSOVER_ANNEX]


def open_annexes(played: Collection[int], crossover: bool) -> list[int]:
    """No annex is repeated while another is unplayed."""
    owned = owned_annexes(crossover)
    return [number for number in owned if number not in played] or owned


# The book states neither of these, so its adventures' documents do not. They follow from the way
# that the players come there.
LAST_MOMENTS = frozenset({1018, 1247, 1256, 1289, 1362, 1562, 1708, 1741, 1764, 1794, 2023})
"""Those that are read once the players have escaped, or the last enemy has fallen."""
WAYS_IN = {2903: "main"}
"""Moments before which no exit is free, with the pile that is drawn from then."""
