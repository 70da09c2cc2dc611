"""Each scoring card against a second statement of it, written to be plain and not quick."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter.rules.cartographers.drawn_map import DrawnMap
from tablesetter.rules.cartographers.edicts import (
    SCORING_CARDS,
    monster_penalty,
    mountain_coins,
)
from tablesetter.rules.cartographers.played import PlayedGame, SeasonEnd
from tablesetter.rules.cartographers.scoring import score_game, solo_title
from tablesetter.rules.cartographers.world import Map


def land(*rows):
    """A small letter is drawn on ruins."""
    start = ["".join(c if c in "MRW" else "R" if c.islower() else "." for c in r) for r in rows]
    return DrawnMap(Map(tuple(start)), [row.upper() for row in rows])


def brute_force(rows):
    height, width = len(rows), len(rows[0])
    everywhere = list(product(range(height), range(width)))

    def having(symbols):
        return [(r, c) for r, c in everywhere if rows[r][c].upper() in symbols]

    def touch(a, b):
        return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1

    def near(spaces, others):
        return any(touch(a, b) for a in spaces for b in others)

    def edge(space):
        return space[0] in (0, height - 1) or space[1] in (0, width - 1)

    def groups(spaces):
        found = []
        for space in spaces:
            joined = [group for group in found if near([space], group)]
            found = [group for group in found if group not in joined]
            found.append([space, *(one for group in joined for one in group)])
        return found

    def count(spaces, others):
        return sum(near([space], others) for space in spaces)

    def filled(spaces):
        return all(space in everywhere and space not in empty for space in spaces)

    forest, village, farm, water, monster, mountain = map(having, "TVFSXM")
    empty = having(".R")
    ruins = [(r, c) for r, c in everywhere if rows[r][c] == "R" or rows[r][c].islower()]
    towns, woods = groups(village), groups(forest)
    sizes = [*sorted(map(len, towns), reverse=True), 0, 0]
    squares = [
        n
        for (r, c), n in product(everywhere, range(1, min(width, height) + 1))
        if filled(product(range(r, r + n), range(c, c + n)))
    ]
    lines = [[s for s in everywhere if s[0] == r] for r in range(height)]
    lines += [[s for s in everywhere if s[1] == c] for c in range(width)]
    return {
        "Sentinel Wood": sum(map(edge, forest)),
        "Greenbough": sum(any(space in forest for space in line) for line in lines),
        "Treetower": len(forest) - count(forest, empty),
        "Stoneside Forest": 3
        * sum(
            any(near([a], w) and near([b], w) for w in woods for b in mountain if b != a)
            for a in mountain
        ),
        "Canal Lake": count(water, farm) + count(farm, water),
        "Mages Valley": 2 * count(water, mountain) + count(farm, mountain),
        "The Golden Granary": count(water, ruins) + 3 * sum(space in ruins for space in farm),
        "Shoreside Expanse": 3
        * sum(
            not any(map(edge, group)) and not near(group, other)
            for own, other in ((farm, water), (water, farm))
            for group in groups(own)
        ),
        "Wildholds": 8 * sum(size >= 6 for size in sizes),
        "Great City": max((len(town) for town in towns if not near(town, mountain)), default=0),
        "Greengold Plains": 3
        * sum(
            sum(near(town, kind) for kind in (forest, farm, water, monster, mountain)) >= 3
            for town in towns
        ),
        "Shieldgate": 2 * sizes[1],
        "Borderlands": 6 * sum(map(filled, lines)),
        "Lost Barony": 3 * max(squares, default=0),
        "The Broken Road": 3
        * sum(filled((r, r - top) for r in range(top, height)) for top in range(height)),
        "The Cauldrons": len(empty) - count(empty, empty),
        "monsters": count(empty, monster),
        "coins": len(mountain) - count(mountain, empty),
    }


@st.composite
def maps(draw):
    """Few symbols at a time, so that large clusters and filled lines are common."""
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    symbols = draw(st.lists(st.sampled_from("..RMMWTTVVVFSXtvfsx"), min_size=2, max_size=9))
    dice = draw(st.randoms(use_true_random=True))
    return ["".join(dice.choices(symbols, k=width)) for _ in range(height)]


@pytest.mark.slow
@settings(max_examples=200)
@given(maps())
def test_every_card_agrees_with_brute_force(rows):
    scorers = {name: card.score for name, card in SCORING_CARDS.items()}
    scorers |= {"monsters": monster_penalty, "coins": mountain_coins}
    scored = {name: score(land(*rows)) for name, score in scorers.items()}
    assert {name: one.points for name, one in scored.items()} == brute_force(rows)
    assert all(bool(one.points) == bool(one.spaces) for one in scored.values())


@pytest.mark.parametrize(
    ("card", "rows", "points", "spaces"),
    [
        ("Shieldgate", ["VVVVV", ".....", "VVVVV", ".....", "VVV.."], 10, "C1 C2 C3 C4 C5"),
        ("Shieldgate", ["VVV"], 0, ""),
        ("The Broken Road", ["TT", "TT", "WT", "MT"], 6, "C1 D1 D2"),
        ("Greengold Plains", [".T.", "WVF", "..."], 0, ""),
        ("Greengold Plains", [".T.", "MVX", "..."], 3, "B2"),
        ("Shoreside Expanse", ["....", "WSF.", "....", "WS..", "...."], 3, "D2"),
        ("The Golden Granary", ["fS.", "SRS"], 6, "A1 A2 B1 B3"),
        ("Stoneside Forest", ["MTMTM", ".....", "MT.TM"], 9, "A1 A3 A5"),
        ("The Cauldrons", ["RW.", "T.."], 1, "A1"),
    ],
)
def test_the_rulings(card, rows, points, spaces):
    scored = SCORING_CARDS[card].score(land(*rows))
    assert (scored.points, " ".join(map(str, scored.spaces))) == (points, spaces)


def test_the_coin_track_stops_at_14():
    game = PlayedGame(Map(("M.", ".M")), (SeasonEnd("spring", ("MT", "TM"), 13),))
    assert score_game(game).seasons[0].coins == 14


@pytest.mark.parametrize(
    ("rating", "title"),
    [(30, "Legendary"), (29, "Master"), (0, "Apprentice"), (-1, "Amateur"), (-99, "Oblivious")],
)
def test_a_title_is_that_of_the_highest_threshold_reached(rating, title):
    assert solo_title(rating).startswith(title)
