"""The vocabulary of scoring cards: it states the published ones, and its sentences say so."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import ROOT
from samples import opened

from tablesetter.generators.cartographers.examples import can_score, example_of
from tablesetter.rules.cartographers.drawn_map import DrawnMap
from tablesetter.rules.cartographers.edicts import SCORING_CARDS, monster_penalty
from tablesetter.rules.cartographers.packs.box import box_of
from tablesetter.rules.cartographers.packs.matching import score_by_rules
from tablesetter.rules.cartographers.packs.rule import Amount, Rule
from tablesetter.rules.cartographers.world import Map
from tablesetter.schemas.cartographers.packs.carried import shipped_pack
from tablesetter.schemas.cartographers.packs.model import pack_content, pack_model

BASE = opened(ROOT / "tests" / "support" / "base-cards.yaml").model
HEROES = shipped_pack("heroes")
STATED = {card.name: card for pack in (BASE, HEROES) for card in box_of(pack).own_scoring_cards}


def land(picture):
    """A small letter is drawn on ruins."""
    rows = picture.split("/")
    grid = ["".join("R" if c.islower() else c if c in "MRW" else "." for c in row) for row in rows]
    return DrawnMap(Map(tuple(grid)), [row.upper() for row in rows])


@st.composite
def lands(draw):
    width, height = draw(st.integers(1, 11)), draw(st.integers(1, 11))
    symbols = draw(st.lists(st.sampled_from("..RMMWTTVVVFSXHDtvfs"), min_size=2, max_size=9))
    dice = draw(st.randoms(use_true_random=True))
    return land("/".join("".join(dice.choices(symbols, k=width)) for _ in range(height)))


@settings(max_examples=200)
@given(lands())
def test_the_base_cards_as_rules_agree_with_their_functions(drawn):
    stated = {name: STATED[name].score(drawn).points for name in SCORING_CARDS}
    assert stated == {name: card.score(drawn).points for name, card in SCORING_CARDS.items()}


@pytest.mark.parametrize(
    ("name", "stack", "stars", "picture", "points"),
    [
        ("Faunlost Thicket", "forest", 16, "T.TTTT/T.T.../T...../..T...", 6),
        ("Deepwood", "forest", 18, "TTTTT./....../TTTTTV/....../TTTT..", 6),
        ("Heart of the Forest", "forest", 22, "TTT./TTM./.T..", 4),
        ("Sleepy Valley", "forest", 24, "T.T.T/TT.../TTTTT", 8),
        ("Craylund", "farm and water", 12, "SFS.FS/.S..S.", 7),
        ("Ulem's Wallow", "farm and water", 14, "FSF.SF", 4),
        ("Clawsgrave Peaks", "farm and water", 15, "MSSF./S..../F.MS./...../MF...", 5),
        ("Jorekburg", "farm and water", 18, "FFF./SSF./.SS./..S.", 8),
        ("Outer Enclave", "village", 12, "VV..../T...V./......", 4),
        ("Gnomish Colony", "village", 12, "VVVV.VV/VVVV.V.", 6),
        ("Traylo Monastery", "village", 14, "V.VVV/V.V../V..../V....", 7),
        ("Caravansary", "village", 16, "VVV.VV/V...../V.....", 6),
        ("Dwarvenholds", "space", 28, "MTD/VFS/H.M", 21),
        ("Banded Hills", "space", 28, "TVMXH/TVFSD/TVFSW", 4),
        ("Silos", "space", 30, "TTTT./DDDD.", 20),
        ("Starlit Sigil", "space", 30, "..T..T./RTT..T.", 4),
    ],
)
def test_the_cards_of_heroes(name, stack, stars, picture, points):
    card = STATED[name]
    assert (card.stack, card.stars, card.score(land(picture)).points) == (stack, stars, points)


def test_heroes_has_sixteen_cards_and_its_own_seasons():
    assert len(HEROES.scoring_cards) == 16
    assert [season.time for season in box_of(HEROES).seasons] == [8, 7, 7, 6]


def test_a_destroyed_monster_costs_nothing():
    assert [monster_penalty(land(row)).points for row in (".X.", ".D.")] == [2, 0]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Sentinel Wood", "1 point per forest on the map’s edge."),
        ("Stoneside Forest", "3 points per mountain linked by forests to another."),
        ("Shieldgate", "2 points per space of the second largest village cluster."),
        ("The Golden Granary", "1 point per water space beside ruins. 3 points per farm on ruins."),
        ("Deepwood", "6 points per forest cluster of 5 or more spaces, not beside a village."),
        ("Jorekburg", "4 points per column with a farm and as many water spaces as farms."),
        ("Starlit Sigil", "4 points per cluster of exactly 3 empty spaces."),
    ],
)
def test_a_rule_in_words(name, sentence):
    assert STATED[name].reminder == sentence


@pytest.mark.parametrize("name", STATED)
def test_an_example_is_small_and_each_rule_scores_on_it(name):
    example = example_of(STATED[name].rules)
    assert example.extent.columns <= 7
    assert all(score_by_rules([rule], example).points for rule in STATED[name].rules)


@pytest.mark.parametrize("pack", [BASE, HEROES])
def test_a_pack_is_written_as_it_is_read(pack):
    assert pack_model(pack_content(pack)) == pack


NAMES = st.sampled_from(
    ["forest", "village", "water", "monster", "mountain", "ruins", "empty", "filled"]
)
AMOUNTS = st.sampled_from([Amount(), Amount(2), Amount(3), Amount(0, 0), Amount(2, 2), Amount(6)])
COUNTS = st.lists(st.tuples(NAMES | st.sampled_from(["edge", "terrains"]), AMOUNTS), max_size=2)
RULES = st.builds(
    Rule(1, "")._replace,
    points=st.just(1),
    each=st.sampled_from(["space", "cluster", "row", "diagonal", "square", "vertical-run"]),
    of=st.tuples(NAMES),
    size=st.none() | AMOUNTS,
    having=COUNTS.map(tuple),
    touching=COUNTS.map(tuple),
    only=st.sampled_from(["", "", "largest", "second-largest"]),
)


@pytest.mark.slow
@settings(max_examples=300)
@given(RULES, st.lists(lands(), min_size=6, max_size=6))
def test_a_rule_that_scores_somewhere_is_never_called_hopeless(rule, maps):
    if any(score_by_rules([rule], drawn).points for drawn in maps):
        assert can_score(rule)
