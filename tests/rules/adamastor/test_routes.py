import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.rules.adamastor.maps import TERRAIN_NAMES, MapCard, beside, joined
from tablesetter.rules.adamastor.routes import cheapest_route, route_through, second_route
from tablesetter.rules.adamastor.sea import Sea


def card(*rows):
    return MapCard("X", "regular", tuple(tuple(row.split()) for row in rows))


# The rulebook's picture is not in our source; this layout gives every figure in its caption.
EXAMPLE = Sea([card(". CSE I3 . .", "F . CSE . .")])
LETTERS = {"A": "A1", "B": "B1", "C": "A2", "D": "A3", "E": "A4", "F": "B3"}


@pytest.mark.parametrize(
    ("letters", "cost"),
    [("AB", 3), ("AC", 1), ("ACF", 2), ("ED", 3), ("DE", 2), ("DF", 4), ("ACD", 4), ("ACFE", 4)],
)
def test_the_rulebooks_example_from_a_to_f(letters, cost):
    spaces = [EXAMPLE.named(f"1-{LETTERS[letter]}") for letter in letters]
    assert route_through(EXAMPLE, spaces).cost == cost
    assert route_through(EXAMPLE, spaces, storm=True).cost == cost + len(letters) - 1


@pytest.mark.parametrize(
    ("left", "right", "whole"),
    [
        (".", "F", "F"),
        ("I1", "F", "I1"),
        (".*", "CN", "CN*"),
        ("F", ".*", "F*"),
        (".", ".", "."),
        ("S", "F", "F"),
        ("S", ".*", "S*"),
        (".", "S", "."),
    ],
)
def test_two_halves_join(left, right, whole):
    assert joined(left, right) == whole
    sea = Sea([card(f". . {left}"), card(f"{right} . .")])
    assert (sea.columns, sea.terrain[2] + "*" * sea.clouded[2]) == (5, whole)


def test_a_joined_space_has_a_name_on_each_card_and_is_called_by_the_left_one():
    sea = Sea([card(". . .", ". . ."), card(". . . . .", ". . . . .")])
    assert sea.name(sea.named("2-b1")) == "1-B3"
    assert [sea.named(name) for name in ("3-A1", "1-A4", "1-C1", "A1")] == [None] * 4


def test_a_fixed_start_replaces_the_left_edge():
    assert cheapest_route(Sea([card(". . . . D", ". . . . L")])).cost == 9
    assert cheapest_route(Sea([card(". . S . D", ". . . . L")])).cost == 5


def test_a_storm_favours_fewer_spaces():
    sea = Sea([card("S F D", "CS . CN", "L L L")])
    assert cheapest_route(sea).costs == (0, 3, 3)
    assert cheapest_route(sea, storm=True).costs == (0, 4, 4)


def test_a_single_channel_offers_no_second_route():
    channel, wide = Sea([card(". . . . D")]), Sea([card(*[". . . . D"] * 3)])
    assert second_route(channel, cheapest_route(channel)) is None
    assert second_route(wide, cheapest_route(wide)).cost == 9


ROWS = st.lists(
    st.lists(st.sampled_from([*TERRAIN_NAMES]), min_size=5, max_size=5), min_size=1, max_size=4
)


@given(ROWS, st.booleans())
def test_the_route_costs_what_plain_relaxation_finds(rows, storm):
    sea = Sea([card(*map(" ".join, rows))])
    tokens = {(c, r): token for r, row in enumerate(rows) for c, token in enumerate(row)}
    best = {sea.cell(space): 0 for space in sea.starts}
    for _ in tokens:
        for cell in list(best):
            for heading, name in enumerate(["CN", "CNE", "CSE", "CS", "CSW", "CNW"]):
                token = tokens.get(there := beside(cell, heading), "L")
                if token != "L":
                    cost = 1 if token == name else {"C": 4, ".": 2, "S": 2}.get(token[0], 3)
                    best[there] = min(best.get(there, 999), best[cell] + cost + storm)
    goals = [cell for cell in tokens if tokens[cell] == "D"] or [c for c in tokens if c[0] == 4]
    route = cheapest_route(sea, storm)
    assert (route and route.cost) == min((best[g] for g in goals if g in best), default=None)
