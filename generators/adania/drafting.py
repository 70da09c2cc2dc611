"""Flips the coins, and drafts decks for quick play."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from ...rules import fold
from ...rules.adania.cards import DECK_SIZE, TYPES, GameCard
from ...rules.adania.setup import PLAYERS, DraftedDeck, Setup
from ..dice import Dice

Sets = Mapping[str, Sequence[GameCard]]


def deal_setup(seed: str, sets: Sets) -> Setup:
    """Neither the order of the sets nor the order of their cards makes a difference."""
    setup = Setup(
        Dice(seed, "adania", "picks-first").pick(PLAYERS),
        Dice(seed, "adania", "plays-first").pick(PLAYERS),
    )
    if not sets:
        return setup
    # With only two sets, a player's deck is one whole set.
    order = setup.picking_order[: len(sets)]
    picks = Dice(seed, "adania", "sets").sample(sorted(sets, key=fold), len(order))
    decks: list[DraftedDeck] = []
    for player in PLAYERS:
        own = tuple(name for name, picker in zip(picks, order, strict=True) if picker == player)
        pool = [card._replace(set=name) for name in own for card in sets[name]]
        decks.append(DraftedDeck(own, _draft(pool, Dice(seed, "adania", "deck", player))))
    return setup._replace(decks=tuple(decks))


def _draft(pool: list[GameCard], dice: Dice) -> tuple[GameCard, ...]:
    """Takes one card of each type in turn, which is as even as the pool allows."""

    def listing_order(card: GameCard) -> tuple[int, str, str]:
        return TYPES.index(card.type), fold(card.set), fold(card.name)

    pool = sorted(pool, key=listing_order)
    piles = [dice.shuffled(c for c in pool if c.type == kind) for kind in dice.shuffled(TYPES)]
    in_turn = [card for round_ in zip_longest(*piles) for card in round_ if card]
    return tuple(sorted(in_turn[:DECK_SIZE], key=listing_order))
