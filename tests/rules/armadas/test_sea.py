from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.rules.armadas.sea import (
    CORNERS,
    KNOTS,
    WARSHIPS,
    cannon_cost,
    cut_off,
    sailing_range,
)  # fmt: skip

knots = st.sampled_from(list(KNOTS.values()))
ships = st.sampled_from(list(WARSHIPS))


def ends_of_every_walk(ship, start, reefs):
    steps = [
        (down, across)
        for down, across in product((-1, 0, 1), repeat=2)
        if ship == "runner" or not (down and across)
    ]
    ends = set()
    for walk in product(steps, repeat=2 if ship == "leviathan" else 3):
        row, column = start
        for down, across in walk:
            row, column = row + down, column + across
            if not (0 <= row < 4 and 0 <= column < 4) or (row, column) in reefs:
                break
        else:
            ends.add((row, column))
    return ends - {start}


@given(ships, knots, st.sets(knots, max_size=8))
def test_sailing_agrees_with_trying_every_walk(ship, start, reefs):
    reefs -= {start}
    found = sailing_range(WARSHIPS[ship], start, reefs)
    assert found == sorted(ends_of_every_walk(ship, start, reefs))


@pytest.mark.parametrize("ship", WARSHIPS)
def test_cannon_cost_agrees_with_counting_steps(ship):
    for start, target in product(KNOTS.values(), repeat=2):
        here, steps = list(start), 0
        for axis in (0, 1):
            while here[axis] != target[axis]:
                here[axis] += 1 if here[axis] < target[axis] else -1
                steps += 1
        expected = steps - 1 if ship == "leviathan" and steps else steps
        assert cannon_cost(WARSHIPS[ship], start, target) == expected


def test_only_a_runner_slips_between_two_reefs():
    reefs = {KNOTS["A2"], KNOTS["B1"]}
    assert KNOTS["B2"] in sailing_range(WARSHIPS["runner"], KNOTS["A1"], reefs)
    assert sailing_range(WARSHIPS["carrier"], KNOTS["A1"], reefs) == []
    assert cut_off(KNOTS["D4"], reefs) == [KNOTS["A1"]]


def test_corners_run_clockwise():
    assert list(map(str, CORNERS)) == ["A1", "A4", "D4", "D1"]
