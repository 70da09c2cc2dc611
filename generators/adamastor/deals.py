"""Shuffles and deals the player cards."""

from ...rules.adamastor.cards import NUMBERS
from ...rules.adamastor.setup import HAND, ROW, Deal
from ..dice import Dice


def deal_cards(seed: str, players: int = 1, less_luck: bool = False, shuffle: int = 0) -> Deal:
    """A variant takes its cards from the top of the deck, and leaves the row and the first hand."""
    order = Dice(seed, "deal", shuffle).shuffled(NUMBERS)
    dealt = ROW + HAND * players
    return Deal(
        row=tuple(sorted(order[:ROW], reverse=True)),
        hands=tuple(tuple(sorted(order[top : top + HAND])) for top in range(ROW, dealt, HAND)),
        deck=tuple(order[dealt + less_luck :]),
        preview=order[dealt] if less_luck else None,
        captain=Dice(seed, "captain").roll(2) if players == 2 else None,
    )
