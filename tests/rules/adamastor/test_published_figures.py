"""Each figure is written out as the rulebook has it, and never taken from the code."""

from collections import Counter

import pytest
from layout import pages_of, texts_of
from samples import checked, starter

from tablesetter import api
from tablesetter.rules.adamastor.cards import PlayerCard, PlayerDeck
from tablesetter.rules.adamastor.game import Game, Outcome, Rulebook, Voyage
from tablesetter.rules.adamastor.maps import CURRENTS, ISLANDS, MapCard, entry_cost
from tablesetter.rules.adamastor.rounds import bad_events
from tablesetter.rules.adamastor.setup import Deal
from tablesetter.schemas.adamastor.shipped import our_deck, our_historical_cards


@pytest.mark.parametrize(("difficulty", "regular"), [("easy", 2), ("regular", 3), ("hard", 4)])
def test_the_map_cards_of_a_voyage(difficulty, regular):
    cards = api.adamastor.setup(seed="1", difficulty=difficulty)["cards"]
    assert [card["type"] for card in cards] == ["regular"] * regular + ["destination"]


@pytest.mark.parametrize(
    ("options", "hands", "deck"),
    [({}, [3], 34), ({"players": 2}, [3, 3], 31), ({"less_luck": True}, [3], 33)],
)
def test_the_deal(options, hands, deck):
    setup = api.adamastor.setup(seed="1", **options)
    sizes = len(setup["adventure_row"]), list(map(len, setup["hands"])), len(setup["deck"])
    assert sizes == (3, hands, deck)


def test_the_components():
    assert [card.number for card in our_deck().cards] == list(range(1, 41))
    assert Counter(card.skill for card in our_deck().cards)["navigation"] == 2
    assert len(our_historical_cards()) == 3
    assert ISLANDS == {"I1": 1, "I2": 2, "I3": 3}


def test_what_each_space_costs():
    costs = {space: entry_cost(space, 0) for space in (".", "F", "I1", "I2", "I3", "D")}
    assert costs == {".": 2, "F": 3, "I1": 3, "I2": 3, "I3": 3, "D": 3}
    for current, way in CURRENTS.items():
        assert [entry_cost(current, (way + turn) % 6) for turn in range(6)] == [1, 4, 4, 4, 4, 4]


@pytest.mark.parametrize(
    ("icons", "traumas", "removed", "discarded", "outcome"),
    [
        ((4, 0, 0), 1, 0, 0, None),
        ((5, 0, 0), 2, 0, 0, None),
        ((0, 4, 0), 1, 0, 0, None),
        ((0, 5, 0), 1, 1, 0, None),
        ((0, 0, 4), 1, 0, 0, None),
        ((0, 0, 5), 1, 0, 3, None),
        ((2, 3, 3), 1, 0, 0, None),
        ((3, 2, 3), 1, 0, 0, None),
        ((3, 3, 2), 1, 0, 0, None),
        ((3, 3, 3), 0, 0, 0, Outcome.RIOT),
    ],
)
def test_each_event_at_its_threshold_and_just_below(icons, traumas, removed, discarded, outcome):
    """A disease icon, if there is one, is on a trauma. Sunset adds one trauma more."""
    unrest, disease, fatigue = icons
    cards = [PlayerCard(n, "Card", "sun", (0, 0, 0), 0, 1, trauma=1) for n in range(1, 41)]
    cards[39] = cards[39]._replace(threats=(unrest, max(0, disease - 1), fatigue))
    voyage = Voyage([MapCard("X", "destination", ((".", ".", "D"),))])
    deal = Deal((40, 39, 38), ((1, 2, 3),), tuple(range(5, 38)))
    game = Game(Rulebook(PlayerDeck("Test", tuple(cards))), voyage, deal)
    game.fleet, game.traumas = 0, (4,) if disease else ()
    bad_events(game)
    gained = len(game.traumas) - bool(disease)
    assert (gained, len(game.removed), len(game.discards)) == (traumas, removed, discarded)
    assert game.outcome == outcome


@pytest.mark.parametrize(("cost", "is_legal"), [(1, False), (2, True), (3, True), (4, False)])
def test_a_skill_costs_two_or_three(cost, is_legal):
    deck = starter("adamastor-deck")
    cards = [card | {"skill_cost": cost} if "skill" in card else card for card in deck["cards"]]
    assert checked(deck | {"cards": cards}).report.passes() == is_legal


def test_the_reference_card_prints_the_same_figures():
    printed = " ".join(texts_of(*pages_of(api.adamastor.setup(seed="1"))))
    for words in ("Unrest: 5 or more", "Disease: 5 or more", "Fatigue: 5 or more", "Lose 3 morale"):
        assert words in printed
