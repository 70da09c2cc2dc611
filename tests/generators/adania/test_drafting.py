from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter import api

TYPES = ("unit", "spell", "item")
seeds = st.integers(0, 10**6).map(str)


def fan_set(faction, types=TYPES * 4):
    cards = [
        {"name": f"{faction} {n}", "type": kind}
        | ({"strength": n, "speed": 1} if kind == "unit" else {})
        for n, kind in enumerate(types)
    ]
    return {"kind": "adania-set", "faction": faction, "cards": cards}


FIVE = [fan_set(name) for name in ("humans", "elves", "orcs", "goblins", "general")]
mixes = st.lists(st.sampled_from([*TYPES, "unit", "unit"]), min_size=12, max_size=12)


@given(seeds, st.lists(mixes, min_size=4, max_size=5))
def test_a_draft_is_legal_and_as_even_as_the_sets_allow(seed, mixes):
    sets = {s["faction"]: fan_set(s["faction"], mix) for s, mix in zip(FIVE, mixes, strict=False)}
    setup = api.adania.setup(seed, sets=sets.values())
    assert api.check(setup) == []
    assert [len(deck["cards"]) for deck in setup["decks"]] == [12, 12]
    for deck in setup["decks"]:
        pool = {card["name"]: card["type"] for name in deck["sets"] for card in sets[name]["cards"]}
        assert all(pool[card["name"]] == card["type"] for card in deck["cards"])
        shares = product(*(range([*pool.values()].count(kind) + 1) for kind in TYPES))
        evenest = min(sum(n * n for n in share) for share in shares if sum(share) == 12)
        assert sum(n * n for n in Counter(c["type"] for c in deck["cards"]).values()) == evenest


def test_neither_the_order_of_sets_nor_of_cards_matters():
    turned = [one | {"cards": one["cards"][::-1]} for one in reversed(FIVE)]
    assert api.adania.setup("x", sets=FIVE) == api.adania.setup("x", sets=turned)


def test_the_two_flips_are_fair_and_independent():
    setups = [api.adania.setup(str(n)) for n in range(800)]
    tally = Counter((setup["picks_first"], setup["plays_first"]) for setup in setups)
    assert len(tally) == 4
    assert all(160 < times < 240 for times in tally.values())
    assert all(s["picking_order"] == [s["picks_first"], 3 - s["picks_first"]] * 2 for s in setups)


def test_a_draft_changes_no_flip():
    for seed in "abcdef":
        plain, drafted = api.adania.setup(seed), api.adania.setup(seed, sets=FIVE)
        assert all(plain[key] == drafted[key] for key in ("picks_first", "plays_first"))


def test_sets_of_one_faction_go_by_their_names():
    sets = [fan_set("elves") | {"name": name} for name in "ABCD"]
    decks = api.adania.setup("x", sets=sets)["decks"]
    assert sorted(name for deck in decks for name in deck["sets"]) == list("ABCD")
    with pytest.raises(api.Refusal, match='two of the sets are called "A"'):
        api.adania.setup("x", sets=[sets[0], *sets])


def test_a_draft_from_documents_claims_no_command():
    assert "origin" not in api.adania.setup("x", sets=FIVE)


def test_a_seed_keeps_its_draft():
    setup = api.adania.setup("first-blood", sets=FIVE)
    assert [[card["name"] for card in deck["cards"][:2]] for deck in setup["decks"]] == [
        ["goblins 0", "goblins 6"],
        ["general 0", "general 9"],
    ]
    assert (setup["picks_first"], setup["plays_first"]) == (2, 1)
