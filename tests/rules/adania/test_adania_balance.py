from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter.rules.adania.balance import Roster, Unit, betters_of, figure, record
from tablesetter.rules.adania.cards import CardSet, GameCard, check_set
from tablesetter.rules.adania.factions import FACTIONS

UNITS = st.builds(Unit, st.just("a"), st.uuids().map(str), st.integers(0, 25), st.integers(0, 3))


def test_the_rulebooks_fight_leaves_the_elves_two():
    elves, humans = Unit("elves", "e", 7, 1), Unit("humans", "h", 5, 1)
    assert (elves.left_after(humans), humans.left_after(elves)) == (2, 0)


@settings(derandomize=True, deadline=None)
@given(UNITS)
def test_the_figures_agree_with_marching_the_unit_up_the_field(unit):
    if not unit.speed:
        assert (unit.turns, unit.damage_a_turn, unit.hits_to_win) == (None, 0, None)
        return
    rows_ahead, turns = ["Frontline", "No-Man's Land", "Enemy Frontline", "past it"], 0
    while rows_ahead:
        rows_ahead, turns = rows_ahead[unit.speed :], turns + 1
    lives = range(20, 0, -2 * unit.strength) if unit.strength else ()
    assert (unit.turns, unit.hits_to_win) == (turns, len(lives) or None)
    assert unit.damage_a_turn * turns == 2 * unit.strength


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(UNITS, max_size=5), st.lists(UNITS, max_size=5))
def test_one_sets_wins_are_the_others_losses(ours, theirs):
    assert record(ours, theirs) == record(theirs, ours)[::-1]
    assert sum(record(ours, theirs)) == len(ours) * len(theirs)


def test_a_unit_is_bettered_only_by_one_that_is_behind_in_nothing():
    figures = {"plain": (3, 2), "twin": (3, 2), "faster": (3, 3), "slow giant": (9, 1)}
    units = [Unit("a", name, *pair) for name, pair in figures.items()]
    assert [one.name for one in betters_of(units[0], units)] == ["faster"]


def test_a_unit_that_never_moves_does_not_help_to_win():
    def fewest(*figures):
        return Roster("a", tuple(GameCard("x", "unit", *pair) for pair in figures)).fewest_hits

    assert fewest((30, 0), (2, 1), (4, 1), (6, 3)) == 2
    assert fewest((30, 0), (4, 1), (5, 3)) is None


def test_figures_are_rounded_half_up():
    values = (0, 10, 100, Fraction(19, 8), Fraction(1, 3), Fraction(5, 2), None)
    assert list(map(figure, values)) == ["0", "10", "100", "2.38", "0.33", "2.5", "–"]


@pytest.mark.parametrize(
    ("card", "notes"),
    [
        (GameCard("a", "unit", 40, 3), ["wins-in-one-hit"]),
        (GameCard("a", "unit", 10, 1), ["wins-in-one-hit"]),
        (GameCard("a", "unit", 9, 3), []),
        (GameCard("a", "unit", 40, 0), []),
        (GameCard("a", "spell", flavor="Only a story."), ["no-text"]),
        (GameCard("a", "item", text=" "), ["no-text"]),
        (GameCard("a", "item", text="Gain 1 life."), []),
    ],
)
def test_advice_on_a_card_is_a_note(card, notes):
    found = check_set(CardSet(FACTIONS["orcs"], (card,)))
    assert [one.code for one in found if one.severity == "note"] == notes
