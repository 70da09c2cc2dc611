"""The kind `adamastor-maps`."""

from collections import Counter

from ...rules import counted, listed
from ...rules.adamastor.map_checks import check_pack
from ...rules.adamastor.maps import MapCard
from ..codec import Codec
from .map_cards import TOKEN, card_text, map_cards, tidy_map_cards


def _describe(cards: tuple[MapCard, ...]) -> str:
    kinds = Counter(card.type for card in cards)
    held = listed(counted(number, f"{kind} card") for kind, number in kinds.items())
    if all(card.blank for card in cards):
        return f"A pack of {held}, all blank."
    return f"A pack of {held}. The first:\n{card_text(cards[0])}"


CODEC = Codec(map_cards, check_pack, _describe, tidy_map_cards, symbol=TOKEN)
