"""The scoring cards and the ambushes of one game."""

from ...rules.cartographers.components import AMBUSH_POOLS, STACKS
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.packs.pack import NO_PACK, Pack
from ...rules.cartographers.solo_cards import key_of
from ...rules.cartographers.world import Map
from .. import Dice
from .card_order import draw_card_order

_AMBUSHES_A_GAME = 4
SEEDED_STACKS = (
    ("Sentinel Wood", "Treetower", "Greenbough", "Stoneside Forest"),
    ("Canal Lake", "The Golden Granary", "Mages Valley", "Shoreside Expanse"),
    ("Wildholds", "Greengold Plains", "Great City", "Shieldgate"),
    ("Borderlands", "The Broken Road", "Lost Barony", "The Cauldrons"),
)
"""Frozen: these names, in this order, decide what every seed draws."""


def stacks_of(pack: Pack) -> list[list[str]]:
    """The names that each stack is drawn from: the box's that stay in, and then the pack's."""
    cards = box_of(pack).scoring_cards
    return [
        [name for name in names if name in cards and not cards[name].rules]
        + [card.name for card in pack.scoring_cards if card.stack == stack]
        for stack, names in zip(STACKS, SEEDED_STACKS, strict=True)
    ]


def draw_edicts(seed: str, pack: Pack = NO_PACK) -> tuple[str, ...]:
    dice = Dice(seed, "edicts")
    return tuple(dice.shuffled([dice.pick(stack) for stack in stacks_of(pack)]))


def draw_ambushes(seed: str, pool: str, pack: Pack = NO_PACK) -> tuple[str, ...]:
    """In the box's order: the order that they come up in stays for the table to shuffle."""
    box = box_of(pack)
    own = [card.key for card in box.own_ambushes]
    kept = {card.key for card in box.ambush_cards}.difference(own)
    names = own if pack.alone and own else [*(n for n in AMBUSH_POOLS[pool] if n in kept), *own]
    drawn = Dice(seed, "ambushes").sample(names, min(_AMBUSHES_A_GAME, len(names)))
    return tuple(name for name in names if name in drawn)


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
        world = world._replace(edicts=draw_edicts(seed, world.pack))
    if (ambush or card_order or solo) and not world.ambushes:
        world = world._replace(ambushes=draw_ambushes(seed, ambush or "base", world.pack))
    if (card_order or solo) and not world.card_order:
        world = world._replace(card_order=_card_names(seed, world))
    return world


def _card_names(seed: str, world: Map) -> tuple[tuple[str, ...], ...]:
    known = filter(None, map(box_of(world.pack).ambush_named, world.ambushes))
    return tuple(tuple(map(key_of, season)) for season in draw_card_order(seed, known, world.pack))
