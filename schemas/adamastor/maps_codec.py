"""The kind `adamastor-maps`."""

from collections import Counter

from ...rules import in_a_row, listed, phrase
from ...rules.adamastor.map_checks import check_pack
from ...rules.adamastor.maps import MapCard, counted_cards
from ..codec import Codec
from .map_cards import TOKEN, card_text, map_cards, tidy_map_cards


def _describe(cards: tuple[MapCard, ...]) -> str:
    kinds = Counter(card.type for card in cards)
    held = listed(counted_cards(kind, number) for kind, number in kinds.items())
    if all(card.blank for card in cards):
        return phrase("A pack of {held}, all blank.", held=held)
    return in_a_row([phrase("A pack of {held}. The first:", held=held), card_text(cards[0])], "\n")


CODEC = Codec(map_cards, check_pack, _describe, tidy_map_cards, symbol=TOKEN)
