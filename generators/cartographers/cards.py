"""The scoring cards and the ambushes of one game."""

from ...rules.cartographers.components import AMBUSH_POOLS, SCORING_STACKS
from .. import Dice

_AMBUSHES_A_GAME = 4


def draw_edicts(seed: str) -> tuple[str, ...]:
    dice = Dice(seed, "edicts")
    return tuple(dice.shuffled([dice.pick(stack) for stack in SCORING_STACKS.values()]))


def draw_ambushes(seed: str, pool: str) -> tuple[str, ...]:
    """In the box's order: the order that they come up in stays for the table to shuffle."""
    drawn = Dice(seed, "ambushes").sample(AMBUSH_POOLS[pool], _AMBUSHES_A_GAME)
    return tuple(name for name in AMBUSH_POOLS[pool] if name in drawn)
