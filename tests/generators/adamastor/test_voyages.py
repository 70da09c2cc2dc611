from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.generators.adamastor.deals import deal_cards
from tablesetter.generators.adamastor.voyages import chart_pack, chart_voyage, draw_voyage
from tablesetter.rules.adamastor.map_checks import check_pack, check_voyage
from tablesetter.rules.adamastor.maps import CURRENTS, ISLANDS, around, beside, terrain_of
from tablesetter.rules.adamastor.routes import cheapest_route, route_through, second_route
from tablesetter.rules.adamastor.sea import Sea
from tablesetter.rules.adamastor.setup import DIFFICULTIES

SEEDS = st.text(min_size=1, max_size=8, alphabet="abcdefgh123")
PACK = chart_pack("many", 300, 100)


@given(SEEDS, st.sampled_from([("easy", 2), ("regular", 3), ("hard", 4)]))
def test_a_voyage_is_in_its_band_and_offers_a_choice(seed, level):
    difficulty, regulars = level
    cards = chart_voyage(seed, difficulty)
    assert [card.type for card in cards] == ["regular"] * regulars + ["destination"]
    assert list(check_voyage(cards)) == []
    sea = Sea(cards)
    cheapest = cheapest_route(sea)
    other = second_route(sea, cheapest).spaces
    assert cheapest.cost in DIFFICULTIES[difficulty].band
    assert other[0] in sea.starts and other[-1] in sea.destinations
    assert route_through(sea, other).cost <= 1.25 * cheapest.cost
    assert len(set(other) & set(cheapest.spaces)) <= len(other) / 2


def test_the_bands_do_not_overlap():
    easy, regular, hard = (level.band for level in DIFFICULTIES.values())
    assert easy[-1] < regular[0] and regular[-1] < hard[0]


def test_features_lie_as_on_a_chart():
    for card in PACK:
        tokens = {(c, r): t for r, row in enumerate(card.rows) for c, t in enumerate(row)}
        for cell, token in tokens.items():
            terrain, near = terrain_of(token), [tokens.get(other, ".") for other in around(cell)]
            grounds = set(map(terrain_of, near))
            assert terrain != "F" or "F" in grounds
            assert terrain != "D" or "L" in grounds
            assert terrain not in ISLANDS or not grounds & {*ISLANDS, "L"}
            assert "*" not in token or "*" in "".join(near)
            if terrain in CURRENTS:
                upstream = terrain_of(tokens.get(beside(cell, (CURRENTS[terrain] + 3) % 6), "."))
                feeds = any(CURRENTS.get(terrain_of(t)) == way for way, t in enumerate(near))
                assert upstream in CURRENTS or feeds
        assert len(card.cells_of("D")) in ((2, 3) if card.type == "destination" else (0,))


def test_every_token_but_the_start_is_used_and_no_two_cards_are_alike():
    used = {terrain_of(token) for card in PACK for row in card.rows for token in row}
    assert used == {".", "F", "L", "D", *CURRENTS, *ISLANDS}
    assert any("*" in token for card in PACK for row in card.rows for token in row)
    assert len({card.rows for card in PACK}) == 400


def test_any_order_joins_and_can_be_sailed():
    assert list(check_pack(PACK)) == []
    for order in permutations(PACK[:5], 3):
        sea = Sea([*order, PACK[-1]])
        assert cheapest_route(sea).spaces[-1] in sea.destinations


def test_a_joined_space_is_what_its_visible_half_shows():
    assert {row[0] for card in PACK for row in card.rows} == {"."}


def test_a_larger_pack_starts_with_the_smaller():
    assert chart_pack("many", 2, 1) == (*PACK[:2], PACK[300])


def test_every_card_of_a_pack_is_drawn_about_as_often():
    pack = chart_pack("fair", 6, 2)
    voyages = [draw_voyage(str(seed), pack, "regular") for seed in range(400)]
    assert all(len(set(voyage)) == 4 for voyage in voyages)
    drawn = Counter(card.id for voyage in voyages for card in voyage)
    assert len(drawn) == 8 and all(160 < times < 240 for times in drawn.values())


@pytest.mark.parametrize(
    ("players", "less_luck", "size"), [(1, False, 34), (1, True, 33), (2, False, 31), (2, True, 30)]
)
def test_a_deal(players, less_luck, size):
    deal, plain = deal_cards("x", players, less_luck), deal_cards("x")
    assert sorted(deal.order) == list(range(1, 41))
    assert (len(deal.deck), deal.captain in (1, 2)) == (size, players == 2)
    assert (deal.row, deal.hands[0], deal.deck) == (plain.row, plain.hands[0], plain.deck[-size:])
