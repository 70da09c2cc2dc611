import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import GRID, MAP, codes

from tablesetter import api
from tablesetter.rules.cartographers.spaces import regions
from tablesetter.rules.cartographers.world import Map


def with_spaces(**symbols):
    rows = [list(row) for row in GRID]
    for name, symbol in symbols.items():
        rows[ord(name[0]) - ord("A")][int(name[1:]) - 1] = symbol
    return ["".join(row) for row in rows]


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        (GRID, []),
        (with_spaces(B6=".", B5="R"), []),
        (with_spaces(F6=".", C5="M"), []),
        (with_spaces(F6=".", C4="M"), ["mountains-adjacent"]),
        (with_spaces(B6=".", C3="R"), ["ruins-adjacent"]),
        (with_spaces(F6="."), ["mountain-count"]),
        (with_spaces(A1="R"), ["ruins-count"]),
        (with_spaces(A1="W"), ["wasteland-size"]),
        (["WWWWWW.W...", *GRID[1:]], ["wasteland-split"]),
        ([*GRID, "." * 11], ["map-size"]),
    ],
)
def test_the_dice_rules_bind_tabula_rasa_alone(grid, expected):
    assert codes(api.check(MAP | {"grid": grid, "rules": "tabula-rasa"})) == expected
    assert api.check(MAP | {"grid": grid}) == []


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        (["MW...", "W....", "....."], ["mountain-enclosed"]),
        (["MR...", "W....", "....."], []),
        ([".M...", "M....", "....."], ["walled-off"]),
        (["WW", "WW"], ["no-free-space"]),
    ],
)
def test_playability_warnings(grid, expected):
    found = api.check(MAP | {"grid": grid})
    assert codes(found) == expected and all(one["severity"] == "warning" for one in found)


def test_edicts():
    edicts = ["Treetower", "greenbough", "Wildhold", "A Fan's Own"]
    assert codes(api.check(MAP | {"edicts": edicts})) == ["edicts-same-stack", "unknown-edict"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"shape": "x.#\n...\n..x", "direction": "Anti clockwise"}, []),
        ({"shape": ["..."]}, ["empty-shape"]),
        ({"shape": ["X..........X"]}, ["shape-too-large"]),
        ({"shape": ["XXX"] * 3}, ["shape-crowded"]),
        ({"shape": ["XX", "XX", "X"]}, ["ragged-rows"]),
        ({"shape": ["X  ", " X ", "  X"]}, ["shape-blanks"]),
        ({"shape": "X X\nX X"}, ["shape-blanks"]),
        ({"shape": ["X . X", ". X ."]}, []),
        ({"name": "RAID"}, ["duplicate-name"]),
    ],
)
def test_ambush_cards(change, expected):
    card = {"name": "Raid", "shape": ["XX"], "direction": "clockwise", "corner": "top-left"}
    cards = [card, card | {"name": "Other"} | change]
    assert codes(api.check({"kind": "cartographers-ambush", "cards": cards})) == expected


@given(st.lists(st.text(".RMW", min_size=4, max_size=4), min_size=1, max_size=5))
def test_the_quick_flood_agrees_with_the_plain_one(rows):
    world = Map(tuple(rows))
    assert world.is_one_free_area() == (len(regions(world.free_spaces())) == 1)
