"""The bot's quick sums, each against the slow and plain way of doing them."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.generators.adamastor.bot import Bot
from tablesetter.generators.adamastor.odds import Draws
from tablesetter.generators.adamastor.playtest import Plan, play_seed
from tablesetter.generators.adamastor.spending import Forecast, Purse, Terms
from tablesetter.generators.adamastor.weights import Weights
from tablesetter.rules.adamastor.maps import TERRAIN_NAMES, MapCard
from tablesetter.rules.adamastor.routes import UNREACHABLE, cheapest_route, costs_to_go
from tablesetter.rules.adamastor.sea import Sea
from tablesetter.schemas.adamastor.shipped import our_deck

WEIGHTS, CHANCES, DRAW_COST = Weights(), [(1, 0.25), (2, 0.5), (4, 0.25)], 0.6
TERMS = Terms(Draws(CHANCES), 0, WEIGHTS.kept_point, WEIGHTS.kept_card)
COURSES = [(-0.7, ()), (-0.7, ()), *((points // 2 * 1.9, (points,)) for points in range(2, 12))]


def plain_worth(hand, room, actions, morale):
    def keeping(cards):
        return WEIGHTS.kept_point * sum(cards) + WEIGHTS.kept_card * len(cards)

    worths = [COURSES[0][0] + keeping(sorted(hand)[-room:])]
    for count in range(min(room + 1, len(hand)) if actions else 0):
        for kept in combinations(hand, count):
            sailed, spaces = COURSES[min(sum(hand) - sum(kept), len(COURSES) - 1)]
            worths += [sailed + keeping(kept)] if spaces else []
    if not morale:
        return max(worths) - WEIGHTS.defeat
    if actions:
        drawn = (p * plain_worth([*hand, v], room, actions - 1, morale - 1) for v, p in CHANCES)
        worths.append(sum(drawn) - DRAW_COST)
    return max(worths)


@given(
    st.lists(st.integers(0, 9), max_size=4), st.integers(2, 3), st.integers(0, 3), st.integers(0, 4)
)
def test_a_forecast_finds_the_best_of_every_way_to_draw_and_spend(hand, room, actions, morale):
    forecast = Forecast(Purse(COURSES, TERMS), DRAW_COST, WEIGHTS)
    worth, _ = forecast.play(tuple(sorted(hand, reverse=True)), room, actions, morale)
    assert worth == pytest.approx(plain_worth(hand, room, actions, morale))


ROW = st.tuples(*[st.sampled_from([*TERRAIN_NAMES])] * 3)
CARDS = st.builds(MapCard, st.just("X"), st.just("regular"), st.tuples(ROW, ROW, ROW))


@given(st.lists(CARDS, min_size=1, max_size=3))
def test_searching_back_from_the_goals_agrees_with_searching_forward(cards):
    sea = Sea(cards)
    to_go, route = costs_to_go(sea, dict.fromkeys(sea.goals, 0), sea.costs), cheapest_route(sea)
    least = min((to_go[start] for start in sea.starts), default=UNREACHABLE)
    assert least == (route.cost if route else UNREACHABLE)


def test_a_fleet_cannot_sail_from_a_start_that_a_join_covers_with_land():
    cards = [MapCard("X", "regular", (row,)) for row in ((".", ".", "S"), ("L", ".", "D"))]
    assert cheapest_route(Sea(cards)) is None


@pytest.mark.parametrize(("players", "less_luck"), [(1, False), (2, True)])
def test_a_bot_that_has_played_other_games_plays_like_a_new_one(players, less_luck):
    plan, veteran = Plan(our_deck(), players=players, less_luck=less_luck), Bot()
    for seed in "abcde":
        assert play_seed(plan, seed, veteran) == play_seed(plan, seed)
