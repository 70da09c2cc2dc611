from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import EXAMPLES

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.commands import command_of
from tablesetter.engine.run import Run
from tablesetter.generators.skull_tales.dealing import deal
from tablesetter.rules.skull_tales.piles import PilePlan
from tablesetter.rules.skull_tales.setups import Setup, check_deal
from tablesetter.schemas.skull_tales.adventure_model import adventure_model

SEEDS = [str(number) for number in range(30)]
RUN = Run(GAMES)


def deals(id, seeds=SEEDS):
    return [
        command_of(api.skull_tales.setup).document(RUN, {"adventure": id, "seed": s}) for s in seeds
    ]


def test_devils_island_has_four_islands_and_two_feats_under_the_rest():
    for document in deals("devils-cauldron-2"):
        (pile,) = (pile["tokens"] for pile in document["piles"])
        assert sorted(pile) == ["g1", "g2", "g3", "g4", "i1", "i2", "i3", "i4", "i5", "i8", "i9"]
        assert Counter(token[0] for token in pile[:5]) == {"i": 3, "g": 2}


def test_a_seed_keeps_its_deal(snapshot):
    document = api.skull_tales.setup("vanes-curse-4", "low-tide")
    assert {key: document[key] for key in ("piles", "board")} == snapshot


def test_a_token_stacked_under_the_pile_is_last():
    assert {d["piles"][0]["tokens"][-1] for d in deals("annex-6")} == {"i10"}


def test_the_board_gets_its_tokens_and_the_pile_the_others():
    for document in deals("vanes-curse-4"):
        board = {entry["space"]: entry["token"] for entry in document["board"]}
        assert sorted(board) == [10, 12, 15] and "s6" in board.values()
        everything = [*board.values(), *document["piles"][0]["tokens"]]
        assert len(everything) == len(set(everything)) == 11


def test_blanks_never_trigger_anything():
    for document in deals("vanes-curse-1"):
        tokens = [entry["token"] for entry in document["board"]]
        assert len(set(tokens)) == 8 and {"v2", "v4"} <= set(tokens)


def test_every_order_comes_about_as_often():
    piles = (d["piles"][0]["tokens"] for d in deals("annex-3", map(str, range(1200))))
    counts = Counter(map(tuple, piles))
    assert len(counts) == 6 and all(150 < count < 250 for count in counts.values())


TOKENS = st.sampled_from(["i1-i4", "i3-i8", "i2", "i7 i8", "c1-c3", "c2 i1"])
STEPS = st.one_of(
    st.builds("{} {}".format, st.sampled_from(["take", "set aside"]), TOKENS),
    st.builds("pick {} from {}".format, st.integers(1, 4), TOKENS),
    st.sampled_from(["pick 2", "pick 1 from the rest", "pick 3 from any", "take the rest"]),
    st.sampled_from(["shuffle", "stack main", "stack under main", "deal to table"]),
)


@pytest.mark.slow
@settings(max_examples=400)
@given(st.lists(STEPS, min_size=1, max_size=12), st.sampled_from(SEEDS))
def test_steps_that_pass_the_linter_can_be_dealt_from_any_seed(steps, seed):
    def model(lines):
        document = {"terrain": [], "flag": 9, "start": {}, "pile": [*lines, "take m1", "stack end"]}
        return adventure_model(document)

    sound = []
    for step in steps:
        sound += [] if PilePlan(model([*sound, step])).findings else [step]
    adventure = model(sound)
    assert list(check_deal(Setup(adventure, deal(adventure, seed)))) == []


@pytest.mark.parametrize(("players", "size"), [(2, 6), (3, 4), (4, 3)])
def test_the_draft_deals_equal_hands(players, size):
    pirates = EXAMPLES / "skull-tales" / "pirates.csv"
    hands = api.skull_tales.pvp("x", players=players, pirates=pirates)["hands"]
    assert [len(hand) for hand in hands] == [size] * players
    assert len({pirate["name"] for hand in hands for pirate in hand}) == size * players


def test_too_few_pirates_are_refused():
    pirates = {"pirates": [{"name": name} for name in ("a", "b", "c", "d", "e", "Ember")]}
    with pytest.raises(api.Refusal, match="need at least 6 pirates, and the list has 5"):
        api.skull_tales.pvp("x", players=2, pirates=pirates)


@pytest.mark.parametrize(
    ("options", "numbers", "repeat"),
    [
        ({"played": "1,4"}, {2, 3, 5}, False),
        ({"played": "1-3"}, {4, 5}, False),
        ({"played": "I, annex-4", "crossover": True}, {2, 3, 5, 6}, False),
        ({"played": [1, 2, 3, 4, 5], "crossover": True}, {6}, False),
        ({"played": [1, 2, 3, 4, 5]}, {1, 2, 3, 4, 5}, True),
    ],
)
def test_an_annex_repeats_only_when_all_are_played(options, numbers, repeat):
    picks = [api.skull_tales.annex(seed, **options) for seed in SEEDS]
    assert {pick["annex"] for pick in picks} == numbers
    assert {pick["repeat"] for pick in picks} == {repeat}
