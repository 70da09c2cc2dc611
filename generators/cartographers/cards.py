"""The scoring cards and the ambushes of one game."""

from ...rules.cartographers.components import AMBUSH_POOLS
from ...rules.cartographers.world import Map
from .. import Dice

_AMBUSHES_A_GAME = 4
SEEDED_STACKS = (
    ("Sentinel Wood", "Treetower", "Greenbough", "Stoneside Forest"),
    ("Canal Lake", "The Golden Granary", "Mages Valley", "Shoreside Expanse"),
    ("Wildholds", "Greengold Plains", "Great City", "Shieldgate"),
    ("Borderlands", "The Broken Road", "Lost Barony", "The Cauldrons"),
)
"""Frozen: these names, in this order, decide what every seed draws."""


def draw_edicts(seed: str) -> tuple[str, ...]:
    dice = Dice(seed, "edicts")
    return tuple(dice.shuffled([dice.pick(stack) for stack in SEEDED_STACKS]))


def draw_ambushes(seed: str, pool: str) -> tuple[str, ...]:
    """In the box's order: the order that they come up in stays for the table to shuffle."""
    drawn = Dice(seed, "ambushes").sample(AMBUSH_POOLS[pool], _AMBUSHES_A_GAME)
    return tuple(name for name in AMBUSH_POOLS[pool] if name in drawn)


def with_cards(
    world: Map,
    seed: str,
    edicts: bool = False,
    ambush: str | None = None,
    card_order: bool = False,
    solo: bool = False,
) -> Map:
    """Solo needs edicts and a card order, and that needs ambushes. What the map has is kept."""
    world = world._replace(solo=world.solo or solo)
    if (edicts or solo) and not world.edicts:
        world = world._replace(edicts=draw_edicts(seed))
    if (ambush or card_order or solo) and not world.ambushes:
        world = world._replace(ambushes=draw_ambushes(seed, ambush or "base"))
    if (card_order or solo) and not world.card_order:
        world = world._replace(card_order=_card_names(seed, world.ambushes))
    return world


def _card_names(seed: str, ambushes: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    from ...rules.cartographers.solo_cards import ambush_named, key_of
    from .card_order import draw_card_order

    known = filter(None, map(ambush_named, ambushes))
    return tuple(tuple(map(key_of, season)) for season in draw_card_order(seed, known))
