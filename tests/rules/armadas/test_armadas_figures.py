"""Each figure is written out as the rulebook has it, and never taken from the code."""

from layout import pages_of, texts_of

from tablesetter import api
from tablesetter.rules.armadas import deck, grid
from tablesetter.rules.armadas.sea import CORNERS, KNOTS, WARSHIPS, cannon_cost, sailing_range


def test_the_deck_and_the_sea():
    assert (deck.CAPTAINS, deck.DECK_SIZE) == (2, 60)
    assert deck.GAMBITS == ("green", "yellow", "purple")
    assert (len(KNOTS), list(map(str, CORNERS))) == (16, ["A1", "A4", "D4", "D1"])
    assert (grid.FEWEST_PLAYERS, grid.MOST_PLAYERS) == (2, 4)


def test_each_warships_range_and_the_cost_of_a_shot_over_three_knots():
    start = KNOTS["A1"]
    figures = {
        name: (
            max(knot.column for knot in sailing_range(ship, start)),
            KNOTS["D4"] in sailing_range(ship, start),
            cannon_cost(ship, start, KNOTS["A4"]),
        )
        for name, ship in WARSHIPS.items()
    }
    assert figures == {
        "carrier": (3, False, 3),
        "runner": (3, True, 3),
        "leviathan": (2, False, 2),
        "breacher": (3, False, 3),
    }
    assert [ship.speed for ship in WARSHIPS.values()] == [3, 3, 2, 3]


def test_the_player_aid_prints_the_figures_that_no_code_uses():
    printed = " ".join(texts_of(*pages_of(api.armadas.grid(seed="1"))))
    for words in (
        "50 minutes", "exerted 1", "takes 1 wound", "deals 2 wounds", "heals their warship 2",
        "Pay 1 for each knot", "Pays 1 less", "Sails 2 knots", "Begins with a provision",
    ):  # fmt: skip
        assert words in printed
