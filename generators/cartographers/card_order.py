"""The order in which one game's cards are turned up."""

from collections.abc import Iterable

from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.packs.pack import NO_PACK, Pack
from ...rules.cartographers.solo_cards import (
    BASE_AMBUSHES,
    AmbushCard,
    Card,
    CardOrder,
    time_of,
)
from .. import Dice


def draw_card_order(
    seed: str, ambushes: Iterable[AmbushCard] = BASE_AMBUSHES, pack: Pack = NO_PACK
) -> CardOrder:
    """Each season shuffles all the explore cards, one more ambush, and those not yet drawn."""
    # Sorted, so that the order in which a file lists its ambushes does not change the game.
    pile = Dice(seed, "ambush pile").shuffled(sorted(ambushes, key=lambda card: card.key))
    box = box_of(pack)
    lurking: list[AmbushCard] = []
    seasons: list[tuple[Card, ...]] = []
    for index, season in enumerate(box.seasons):
        lurking += pile[index : index + 1]
        deck = iter(
            Dice(seed, "explore deck", season.name).shuffled([*box.explore_cards, *lurking])
        )
        turned: list[Card] = []
        while time_of(turned) < season.time:
            turned.append(next(deck))
        lurking = [card for card in lurking if card not in turned]
        seasons.append(tuple(turned))
    return tuple(seasons)
