import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter import api
from tablesetter.generators.cartographers.cards import SEEDED_STACKS

sheet = api.cartographers.sheet
seeds = st.text("abc123", min_size=1)


def cells(document, symbols):
    grid = document["grid"]
    return [(r, c) for r, row in enumerate(grid) for c, sign in enumerate(row) if sign in symbols]


def steps(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def closest(spaces):
    return min((steps(*pair) for pair in combinations(spaces, 2)), default=99)


def connected(spaces):
    reached = spaces[:1]
    for here in reached:
        reached += [s for s in spaces if steps(s, here) == 1 and s not in reached]
    return len(reached) == len(spaces)


@given(seeds, st.booleans())
def test_a_rolled_map_is_legal(seed, wasteland):
    made = sheet(seed, wasteland=wasteland)
    assert [len(cells(made, symbol)) for symbol in "MRW"] == [5, 6, 7 * wasteland]
    assert min(closest(cells(made, "M")), closest(cells(made, "R"))) > 1
    assert connected(cells(made, "W")) and made["rules"] == "tabula-rasa"


@given(seeds, st.integers(5, 26), st.integers(5, 26), st.data())
def test_house_options_are_met_or_refused(seed, columns, rows, data):
    wanted = [data.draw(st.integers(0, columns * rows // 2)) for _ in "MR"]
    wanted.append(data.draw(st.integers(0, 12)))
    try:
        made = sheet(
            seed,
            size=f"{columns}x{rows}",
            mountains=wanted[0],
            ruins=wanted[1],
            wasteland_size=wanted[2],
        )
    except api.Refusal:
        assert max(wanted[:2]) + wanted[2] > columns * rows // 2
        return
    assert (len(made["grid"][0]), len(made["grid"]), made["rules"]) == (columns, rows, "custom")
    assert [len(cells(made, symbol)) for symbol in "MRW"] == wanted
    assert min(closest(cells(made, "M")), closest(cells(made, "R"))) > 1


def test_the_fullest_map_can_be_had_and_one_more_mountain_cannot():
    assert len(cells(sheet("x", mountains=61, ruins=60), "MR")) == 121
    with pytest.raises(api.Refusal, match="at most 61"):
        sheet("x", mountains=62)


def rolled_at_the_table(rng):
    """The rulebook's procedure, stated again with another source of chance."""

    def d11():
        return next(n for n in iter(lambda: rng.randint(1, 12), None) if n != 12) - 1

    mountains, ruins = [], []
    for placed, count in ((mountains, 5), (ruins, 6)):
        while len(placed) < count:
            space = (d11(), d11())
            if space not in mountains + ruins and all(steps(space, s) > 1 for s in placed):
                placed.append(space)
    return mountains, ruins


@pytest.mark.slow
def test_maps_have_the_odds_of_rolling_by_hand():
    rng = random.Random(1)
    theirs = [rolled_at_the_table(rng) for _ in range(4000)]
    ours = [(cells(made, "M"), cells(made, "R")) for made in map(sheet, map(str, range(4000)))]
    measures = {
        "where mountains fall": lambda m, r: m,
        "where ruins fall": lambda m, r: r,
        "how close mountains come": lambda m, r: [min(closest(m), 5)],
        "mountains beside ruins": lambda m, r: [
            min(3, sum(steps(a, b) == 1 for a in m for b in r))
        ],
    }
    for name, measure in measures.items():
        a, b = (Counter(x for one in maps for x in measure(*one)) for maps in (ours, theirs))
        chi_square = sum((a[key] - b[key]) ** 2 / (a[key] + b[key]) for key in a | b)
        freedom = len(a | b) - 1
        assert chi_square < freedom + 4 * (2 * freedom) ** 0.5, name


def is_balanced(document):
    mountains, ruins = cells(document, "M"), cells(document, "R")
    return (
        all(0 < r < 10 and 0 < c < 10 for r, c in cells(document, "MRW"))
        and closest(mountains) >= 5
        and closest(ruins) >= 3
        and all(min(a) < 5 < max(a) for kind in (mountains, ruins) for a in zip(*kind, strict=True))
        and connected(cells(document, ".R"))
    )


@given(seeds, st.booleans())
def test_a_balanced_map_meets_the_standard(seed, wasteland):
    made = sheet(seed, balanced=True, wasteland=wasteland)
    assert is_balanced(made) and api.check(made) == []


def test_balanced_maps_stay_varied():
    assert len({tuple(cells(sheet(str(n), balanced=True), "M")) for n in range(500)}) > 450


def test_the_published_maps():
    side_a, side_b = sheet("x", map="a"), sheet("x", map="B")
    assert cells(side_a, "M") == [(1, 3), (2, 8), (5, 5), (8, 2), (9, 7)]
    assert side_b["grid"][4:7] == ["....WWR....", "....WWW....", ".R...W....."]
    assert is_balanced(side_a) and is_balanced(side_b)


def test_own_throws_follow_the_rerolls():
    twelve, touching, taken = "12,2,12,4", "2 5", "2;4"
    rest = "6,6 8,8 10,10 | 1,1 3,3 5,5 7,7 9,9"
    made = sheet("x", rolls=f"{twelve} {touching} 4-9 {rest} {taken} 2,5 1,7")
    assert cells(made, "M") == [(1, 3), (3, 8), (5, 5), (7, 7), (9, 9)]
    assert (1, 4) in cells(made, "R") and made["rolls"][-2:] == [2, 5]


def test_too_few_throws_say_what_is_left():
    with pytest.raises(api.Refusal, match="3 mountains and 6 ruins still to place"):
        sheet("x", rolls="2,4 3,9 5")


@given(seeds, st.booleans())
def test_the_shown_throws_make_the_same_map(seed, wasteland):
    shown = sheet(seed, wasteland=wasteland, show_rolls=True)
    assert sheet(seed, wasteland=wasteland, rolls=shown["rolls"])["grid"] == shown["grid"]
    assert sheet(seed, wasteland=wasteland)["grid"] == shown["grid"]


def test_players_choose_the_wasteland():
    made = sheet("x", wasteland_at="a1,A2 a3,A4,A5,A6,A7")
    assert made["grid"][0].startswith("WWWWWWW") and made["rules"] == "tabula-rasa"
    assert sheet("x", wasteland_at="D6,E6")["rules"] == "custom"
    with pytest.raises(api.Refusal, match="F8 shares no side"):
        sheet("x", wasteland_at="D6,E6,F8")


@given(seeds)
def test_cards_are_drawn_by_the_rules_and_move_no_mountain(seed):
    made = sheet(seed, edicts=True, ambush="mixed")
    assert made["grid"] == sheet(seed)["grid"]
    assert all(len(set(stack) & set(made["edicts"])) == 1 for stack in SEEDED_STACKS)
    assert len(set(made["ambushes"])) == 4
    assert sheet(seed, ambush="new")["ambushes"] == ["New 1", "New 2", "New 3", "New 4"]


def test_any_stack_can_fall_under_any_edict():
    assert len({sheet(str(n), edicts=True)["edicts"][0] for n in range(200)}) == 16


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": "4x11"}, "--size"),
        ({"size": "wide"}, "columns x rows"),
        ({"mountains": -1}, "--mountains"),
        ({"rolls": "2,13"}, "throw 2"),
        ({"wasteland_at": "L1"}, "L1 is not on a map"),
        ({"wasteland_at": "A1,A1"}, "A1 twice"),
        ({"map": "a", "wasteland": True}, "cannot be used with --wasteland"),
        ({"blank": True, "balanced": True}, "cannot be used with --balanced"),
        ({"ambush": "all"}, "--ambush"),
    ],
)
def test_senseless_options_are_refused(options, reason):
    with pytest.raises(api.BadOption, match=reason):
        sheet("x", **options)


def test_a_balanced_map_that_cannot_exist_is_refused():
    with pytest.raises(api.Refusal, match="no balanced map"):
        sheet("x", balanced=True, size="5x5")


@pytest.mark.parametrize("seed", ["first-light", "2027-01-01", "Ünï cödé"])
def test_documents(seed, snapshot):
    assert sheet(seed, wasteland=True, edicts=True) == snapshot
