from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tablesetter.generators.cartographers.card_order import draw_card_order
from tablesetter.rules.cartographers.components import AMBUSH_POOLS, SEASONS
from tablesetter.rules.cartographers.packs.box import box_of
from tablesetter.rules.cartographers.packs.pack import NO_PACK
from tablesetter.rules.cartographers.solo_cards import (
    AMBUSH_CARDS,
    BASE_AMBUSHES,
    EXPLORE_CARDS,
    AmbushCard,
    time_of,
)


def test_every_ambush_is_found_by_both_its_names():
    assert tuple(card.key for card in AMBUSH_CARDS) == AMBUSH_POOLS["mixed"]
    assert (
        box_of(NO_PACK).ambush_named("new 4")
        is box_of(NO_PACK).ambush_named("Ogre Charge")
        is AMBUSH_CARDS[7]
    )
    assert box_of(NO_PACK).ambush_named("Farmland") is None


def test_the_four_quick_cards_have_a_smaller_shape_with_a_coin():
    sizes = {
        card.name: [(len(shape.spaces), shape.coin) for shape in card.shapes]
        for card in EXPLORE_CARDS
        if any(shape.coin for shape in card.shapes)
    }
    assert sizes == {
        "Great River": [(3, True), (5, False)],
        "Farmland": [(2, True), (5, False)],
        "Hamlet": [(3, True), (5, False)],
        "Forgotten Forest": [(2, True), (4, False)],
    }


@given(st.text(max_size=8))
def test_a_season_ends_with_the_card_that_reaches_its_time(seed):
    order = draw_card_order(seed)
    ambushes = []
    for number, (season, cards) in enumerate(zip(SEASONS, order, strict=True), 1):
        assert time_of(cards[:-1]) < season.time <= time_of(cards)
        assert len(set(cards)) == len(cards)
        ambushes += [card for card in cards if isinstance(card, AmbushCard)]
        assert len(set(ambushes)) == len(ambushes) <= number
    assert order == draw_card_order(seed, reversed(BASE_AMBUSHES))


def test_an_ambush_that_is_not_drawn_stays_in_the_deck():
    summers = (draw_card_order(str(seed))[1] for seed in range(200))
    counts = Counter(sum(isinstance(card, AmbushCard) for card in cards) for cards in summers)
    assert set(counts) == {0, 1, 2}
