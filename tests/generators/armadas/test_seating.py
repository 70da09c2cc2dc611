from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter import api
from tablesetter.generators.armadas.seating import fair_reefs
from tablesetter.rules.armadas.sea import CORNERS

CLOCKWISE = ["A1", "A4", "D4", "D1"]
seeds = st.integers(0, 10**6).map(str)
tables = st.sampled_from([(2, 0), (2, 2), (2, 4), (2, 6), (2, 8), (3, 0), (3, 4), (4, 0), (4, 4)])


def is_connected(water):
    reached = [min(water)]
    for row, column in reached:
        near = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        reached += [knot for knot in near if knot in water and knot not in reached]
    return len(reached) == len(water)


@pytest.mark.parametrize("corners", [CORNERS[::2], CORNERS[1::2], CORNERS[:3], CORNERS])
def test_the_layouts_are_all_the_fair_ones_among_every_set_of_knots(corners):
    knots = [divmod(n, 4) for n in range(16)]
    turned = [15 - n if len(corners) == 2 else n % 4 * 4 + 3 - n // 4 for n in range(16)]
    fair = set()
    for bits in range(1 << 16):
        if all(bits >> n & 1 == bits >> turned[n] & 1 for n in range(16)):
            reefs = {knots[n] for n in range(16) if bits >> n & 1}
            if not reefs & set(corners) and is_connected(set(knots) - reefs):
                fair.add(frozenset(reefs))
    assert {frozenset(r) for layouts in fair_reefs(corners).values() for r in layouts} == fair


@given(seeds, tables)
def test_a_grid_is_faultless_and_runs_clockwise(seed, table):
    players, reefs = table
    grid = api.armadas.grid(seed, players=players, reefs=reefs)
    assert api.check(grid) == []
    assert len(grid.get("reefs", [])) == reefs
    place = {seat["player"]: CLOCKWISE.index(seat["corner"]) for seat in grid["seats"]}
    onward = [(place[player] - place[grid["first_player"]]) % 4 for player in grid["turn_order"]]
    assert onward == sorted(set(onward))
    assert len(onward) == players


@given(seeds)
def test_reefs_and_ships_move_no_seat(seed):
    plain = api.armadas.grid(seed, players=2)
    full = api.armadas.grid(seed, ships="runner,carrier", reefs=6)
    assert [s["corner"] for s in plain["seats"]] == [s["corner"] for s in full["seats"]]
    assert plain["turn_order"] == full["turn_order"]


def test_no_player_or_corner_is_favoured():
    grids = [api.armadas.grid(str(n), players=3) for n in range(1200)]
    tally = Counter((grid["first_player"], grid["seats"][0]["corner"]) for grid in grids)
    assert len(tally) == 12
    assert all(65 < times < 135 for times in tally.values())


@pytest.mark.parametrize(
    ("players", "reefs", "possible"),
    [(2, 3, "0, 2, 4, 6 or 8"), (2, 10, "0, 2, 4, 6 or 8"), (3, 2, "0 or 4"), (4, 8, "0 or 4")],
)
def test_an_unfair_number_is_refused_with_the_fair_ones(players, reefs, possible):
    with pytest.raises(api.Refusal, match=f"use --reefs {possible}$"):
        api.armadas.grid("x", players=players, reefs=reefs)


def test_a_seed_keeps_its_grid():
    grid = api.armadas.grid("salt", players=2, reefs=4)
    assert [seat["corner"] for seat in grid["seats"]] == ["A1", "D4"]
    assert (grid["turn_order"], grid["reefs"]) == ([1, 2], ["A3", "A4", "D1", "D2"])
