"""The share of deals that put something out of reach."""

from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter import api
from tablesetter.generators.skull_tales.dealing import deal
from tablesetter.rules.skull_tales.linter import deals
from tablesetter.rules.skull_tales.piles import PilePlan
from tablesetter.schemas.skull_tales.adventure_model import adventure_model

HERE = Path(__file__).parent
ABOUT_ODDS = ("unlucky-deal", "goal-left-to-chance", "odds-estimated")


def adventure(steps, gives, **more):
    """`gives` says which goal exploring each tile gives."""
    return {
        "kind": "skull-tales-adventure",
        "terrain": ["island"],
        "flag": 18,
        "start": {"tiles": "s5"},
        "pile": steps.split("; "),
        "goals": [{"goal": goal, "type": "item"} for goal in sorted(set(gives.values()))],
        "narrative": [{"when": f"explore {t}", "read": 100 + n} for n, t in enumerate(gives)]
        + more.pop("narrative", []),
        "moments": [{"code": 100 + n, "gives": goal} for n, goal in enumerate(gives.values())]
        + more.pop("moments", []),
        **more,
    }


def ending(when):
    return {"narrative": [{"when": when, "read": 900}], "moments": [{"code": 900, "ends": True}]}


def placing_of(dealt, watched):
    piles, board, table = dealt
    places = [*board.items(), *((name, t) for name, pile in piles.items() for t in pile)]
    places += [(deals.TABLE, token) for tokens in table for token in tokens]
    return frozenset(place for place in places if place[1] in watched)


def said(document):
    return [
        f"{f['severity']}: {f['message']}" for f in api.check(document) if f["code"] in ABOUT_ODDS
    ]


@pytest.mark.parametrize("name", ["lost-key.yaml", "short-codes.yaml"])
def test_a_key_that_a_pick_may_leave_out(name):
    (file,) = api.validate(HERE / name)["files"]
    found = {one["code"]: one for one in file["diagnostics"]}
    assert set(found) == {
        "unlucky-deal", "effect-not-declared", "left-to-chance", "miniatures-not-checked",
    }  # fmt: skip
    assert found["unlucky-deal"]["severity"] == "warning"
    assert "goals 1 to 3 cannot be gained in 40% of deals" in found["unlucky-deal"]["message"]
    assert '"take i2"' in found["unlucky-deal"]["hint"]
    assert found["effect-not-declared"]["message"] == (
        '"Increase the difficulty by 1" is written in the text, and not declared as "harder"'
    )
    assert not api.validate(HERE / name, strict=True)["valid"]


def test_a_side_goal_is_a_note_even_beside_a_fatal_one():
    steps = "pick 1 from i1 i2; pick 2 from i3-i5; stack main"
    assert said(adventure(steps, {"i1": 1, "i3": 2}, **ending("In the boat with Goal 2"))) == [
        "warning: goal 2 cannot be gained in 33% of deals, which leaves no way to win",
        "note: goal 1 cannot be gained in 50% of deals",
    ]


def test_either_of_two_goals_may_win():
    document = adventure("pick 1 from i1 i2; stack main", {"i1": 1, "i2": 2})
    either = adventure("pick 1 from i1 i2; stack main", {"i1": 1, "i2": 2}, **ending("Goal 1 or 2"))
    assert said(document) == said(either) == [
        f"note: goal {goal} cannot be gained in 50% of deals" for goal in (1, 2)
    ]  # fmt: skip


def test_two_tiles_that_are_never_dealt_together_cannot_both_be_needed():
    document = adventure("pick 1 from i1 i2; stack main", {"i1": 1, "i2": 2}, **ending("goals 1 2"))
    assert [line for line in said(document) if line.endswith("no way to win")] == [
        f"warning: goal {goal} cannot be gained in 50% of deals, which leaves no way to win"
        for goal in (1, 2)
    ]


def test_mishaps_that_are_harmless_alone_are_a_warning_together():
    document = adventure("pick 1 from i1 i2; pick 1 from i3 i4; stack main", {"i1": 1, "i3": 2})
    assert said(document)[0] == "warning: there is no goal to gain in 25% of deals"


def test_the_last_tile_can_be_missing_with_every_goal_in_reach():
    document = adventure(
        "take i1; pick 3 from i2-i5; stack main", {"i1": 1}, **ending("explore i5")
    )
    document["board"] = [{"space": 0, "ends": True}]
    assert said(document) == ["warning: there is no way to win in 25% of deals"]


def test_a_token_may_be_dealt_to_a_space_that_never_joins_the_pile():
    steps = "take i1-i4; shuffle; deal to board 12 10 8 6; take i9; stack main"
    document = adventure(steps, {"i1": 1, "i9": 2}, board=[{"space": [12, 8, 6], "joins": "main"}])
    assert said(document) == ["note: goal 1 cannot be gained in 25% of deals"]


def test_too_many_deals_are_estimated_and_said_to_be():
    tiles = [f"i{n}" for n in range(1, 17)] + [f"c{n}" for n in range(1, 5)]
    document = adventure(
        "pick 10 from i1-i16 c1-c4; stack main", dict.fromkeys(tiles, 2) | {"i1": 1}
    )
    chance, estimated = sorted(said(document))
    assert chance == "note: goal 1 cannot be gained in about 50% of deals"
    assert "too many deals to count" in estimated


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps",
    [
        "pick 3 from i1-i6; pick 2 from i4-i9; stack main",
        "take i1-i6; pick 2; take i9; shuffle; deal to board 9 8 7; take the rest; stack main",
        "take i1-i5; set aside i2; pick 2; stack main; pick 1 from the rest; deal to table",
        "take i9; pick 2 from i1-i5; deal to board 5 4 3; pick 20 from any; stack main",
    ],
)
@pytest.mark.parametrize("is_exact", [True, False])
def test_the_odds_are_those_of_real_deals(steps, is_exact, monkeypatch):
    model, watched, tries = adventure_model(adventure(steps, {})), ("i1", "i5", "c1"), 1500
    monkeypatch.setattr(deals, "MOST_CASES", 4000 if is_exact else 1)
    monkeypatch.setattr(deals, "_deals", deals._deals.__wrapped__)
    reckoned = deals.possible_deals(model, watched)
    seen = Counter()
    for seed in range(tries):
        seen[placing_of(deal(model, str(seed)), watched)] += Fraction(1, tries)
    assert reckoned.is_exact == is_exact and sum(reckoned.chances.values()) == 1
    assert set(seen) == set(reckoned.chances)
    assert all(abs(seen[placing] - reckoned.chances[placing]) < 0.04 for placing in seen)


STEPS = [
    "take i1-i3", "take i4 i5", "take the rest", "set aside i2", "pick 1", "pick 2 from i1-i6",
    "pick 1 from i4-i8", "pick 1 from the rest", "pick 2 from any", "shuffle", "stack main",
    "stack cave for later", "deal to board 9", "deal to board 8 7", "deal to table",
]  # fmt: skip


@settings(max_examples=300)
@given(st.lists(st.sampled_from(STEPS), min_size=1, max_size=7))
def test_whatever_the_steps_every_real_deal_is_among_those_counted(steps):
    model = adventure_model(adventure("; ".join([*steps, "take c1", "stack main"]), {}))
    if any(finding.severity == "error" for finding in PilePlan(model).findings):
        return
    watched = ("i1", "i2", "i5")
    chances = deals.possible_deals(model, watched).chances
    assert sum(chances.values()) == 1
    assert {placing_of(deal(model, str(seed)), watched) for seed in range(10)} <= set(chances)
