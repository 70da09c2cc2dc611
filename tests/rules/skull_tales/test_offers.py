"""Loot, enemies and 1d6 tables, as the narrator offers them."""

import pytest

from tablesetter.generators.skull_tales.dealing import SeededDealer
from tablesetter.rules import Refusal
from tablesetter.rules.skull_tales.adventure import Loot
from tablesetter.rules.skull_tales.narrator.steps import narrate, take
from tablesetter.schemas.skull_tales.adventure_model import adventure_model


def reading(**moment):
    moments = [{"code": 3000, **moment}, {"code": 3001}]
    document = {"terrain": ["island"], "flag": 9, "start": {"tiles": "i7"}, "moments": moments}
    adventure = adventure_model(document | {"own_enemies": [{"name": "Gunner"}]})
    return narrate([adventure], SeededDealer("x"), ["join", "read 3000"])


def purses(narrator):
    return [(one.fame, one.coins) for one in narrator.crew]


def waiting(narrator):
    return {offer.key: offer.effects for offer in narrator.telling.open_offers()}


@pytest.mark.parametrize(
    ("moment", "loot"),
    [
        ({"gains": "1 Axe, 10 coins."}, [Loot("1 Axe"), Loot("", 0, 10)]),
        ({"gains": "**5** {fame} and 1,000 Coins"}, [Loot("", 5), Loot("", 0, 1000)]),
        ({"gains": "2 Fame (passed, once)"}, [Loot("2 Fame (passed, once)", 2)]),
        ({"gains": "50 Coins each"}, [Loot("", 0, 50, "each")]),
        ({"gains": "9 Coins of Crew Booty"}, [Loot("9 Coins of Crew Booty", receiver="ship")]),
        ({"gains": "2d6 Coins"}, [Loot("2d6 Coins")]),
        ({"text": "Each character gains 3 Fame."}, [Loot("", 3, 0, "each")]),
        ({"text": "You gain 3 Fame.", "gains": "3 Fame"}, [Loot("", 3)]),
        ({"text": "You do not gain 3 Fame. The Captain loses 10 Coins."}, []),
    ],
)
def test_each_part_of_the_loot_is_offered(moment, loot):
    assert [effects.loot[0] for effects in waiting(reading(**moment)).values()] == loot


def test_loot_is_paid_once_to_whoever_is_chosen_or_to_each():
    narrator = reading(gains="10 Coins, 2 Fame each, 50 Coins of Crew Booty")
    for step in ("confirm 3000 loot-0", "give 3000 loot-0 2", "give 3000 loot-1 0"):
        with pytest.raises(Refusal):
            take(narrator, step)
    assert purses(narrator) == [(0, 0), (0, 0)]
    for step in ("give 3000 loot-0 1", "confirm 3000 loot-1", "confirm 3000 loot-2", "read 3000"):
        take(narrator, step)
    with pytest.raises(Refusal):
        take(narrator, "give 3000 loot-0 0")
    assert purses(narrator) == [(2, 0), (2, 10)] and not waiting(narrator)


@pytest.mark.parametrize("step", ["give 3000 loot-0 0", "confirm 3000 enemies", "throw 3000 1"])
def test_nothing_is_taken_without_the_goal_that_it_needs(step):
    narrator = reading(needs=1, gains="1 Axe", enemies="2 Ghosts", rolls=["6-1 | nothing"])
    with pytest.raises(Refusal):
        take(narrator, step)
    take(narrator, "gain 1")
    take(narrator, step)
    assert len(waiting(narrator)) == 2


def test_each_throw_offers_its_own_row():
    rows = ["6 | Metal, 10 Fame", "5 | flag +1, 1 Mermaid and 2 Gunners", "4 | read 3001"]
    narrator = reading(rolls=[*rows, "3 | Take 1 wound"])
    for step in ("confirm 3000 rolls", "throw 3000 7", "throw 3001 1", "throw"):
        with pytest.raises(Refusal):
            take(narrator, step)
    for face in (6, 5, 4, 3, 2, 6):
        take(narrator, f"throw 3000 {face}")
    offers = waiting(narrator)
    assert [key for key in offers if key.startswith("throw")] == [
        "throw-1 loot-0", "throw-2 enemies", "throw-2 flag", "throw-3 read-3001", "throw-6 loot-0",
    ]  # fmt: skip
    assert offers["throw-2 enemies"].enemies.text == "1 Mermaid and 2 Gunners"
    for step in ("give throw-1 loot-0 0", "give throw-6 loot-0 0", "confirm throw-2 flag"):
        take(narrator, step)
    assert (purses(narrator), narrator.telling.flag) == ([(20, 0), (0, 0)], 8)
