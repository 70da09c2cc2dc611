"""Each figure is written out as the rulebook has it, and never taken from the code."""

import pytest
from layout import pages_of, texts_of
from samples import checked, starter

from tablesetter import api
from tablesetter.rules.adania import cards, setup
from tablesetter.rules.adania.balance import Unit
from tablesetter.rules.adania.factions import COLORS, FACTIONS


def test_sets_decks_life_and_the_field():
    assert (cards.SET_SIZE, cards.DECK_SIZE, cards.SETS_IN_A_DECK) == (12, 12, 2)
    assert (cards.TYPES, cards.EVEN_SHARE) == (("unit", "spell", "item"), 4)
    assert (cards.LIFE, cards.TOP_SPEED) == (20, 3)
    assert (len(setup.ROWS), setup.LANES) == (5, 3)
    assert setup.Setup(2, 1).picking_order == (2, 1, 2, 1)


def test_the_five_factions_colours():
    named = {code: name for name, code in COLORS.items()}
    assert {faction.name: named[faction.color] for faction in FACTIONS.values()} == {
        "Humans": "blue", "Elves": "green", "Orcs": "red", "Goblins": "yellow", "General": "grey",
    }  # fmt: skip


def test_a_unit_deals_twice_its_strength_once_past_the_fourth_row():
    units = [Unit("", "", 7, speed) for speed in range(4)]
    assert [unit.turns for unit in units] == [None, 4, 2, 2]
    assert (units[1].damage, units[1].hits_to_win) == (14, 2)


@pytest.mark.parametrize(("speed", "is_legal"), [(-1, False), (0, True), (3, True), (4, False)])
def test_speed_runs_from_0_to_3(speed, is_legal):
    document = starter("adania-set")
    changed = [card | {"speed": speed} if "speed" in card else card for card in document["cards"]]
    assert checked(document | {"cards": changed}).report.passes() == is_legal


def test_the_pages_print_the_same_figures():
    pages = *pages_of(starter("adania-mat")), *pages_of(api.adania.setup(seed="1"))
    printed = " ".join(texts_of(*pages))
    for words in (
        "from 20 life to 0", "hand to 6", "Up to 2 cards", "7 against 5 leaves 2", "piles of 6",
    ):  # fmt: skip
        assert words in printed
