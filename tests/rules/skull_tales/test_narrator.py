import random
from functools import cache

import pytest
import yaml

from tablesetter import api
from tablesetter.generators.skull_tales.adventures import new_adventure
from tablesetter.generators.skull_tales.campaigns import new_campaign
from tablesetter.generators.skull_tales.dealing import SeededDealer
from tablesetter.rules import Refusal
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS
from tablesetter.rules.skull_tales.narrator.rewards import rewards
from tablesetter.rules.skull_tales.narrator.steps import narrate, take
from tablesetter.rules.skull_tales.reach import Reach
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.schemas.skull_tales.lore import shipped_lore

LORE = shipped_lore()
STARTER = adventure_model(yaml.safe_load(api.starter("skull-tales-adventure")))
SAGA = [
    adventure_model(chapter)
    for chapter in api.load(yaml.safe_load(api.starter("skull-tales-campaign")))["chapters"]
]


@cache
def book(id):
    return adventure_model(api.skull_tales.export(id))


def told(adventure, *steps, seed="x"):
    return narrate([adventure], SeededDealer(seed), steps).telling


def accepting(offer):
    if offer.effects.rolls:
        return f"throw {offer.origin} 1"
    return f"give {offer.key} 0" if offer.needs_a_character else f"confirm {offer.key}"


def open_steps(telling, taken):
    """Only what the narrator offers: no code is typed and no figure is corrected."""
    steps = [f"read {code}" for code in telling.due]
    steps += [accepting(o) for o in telling.open_offers() if not telling.lacking(o)]
    steps += [f"draw {name}" for name in telling.named("pile") if telling.piles[name]]
    steps += [f"turn {n}" for n, group in enumerate(telling.face_down) if group.tokens]
    once = [f"search {tile}" for tile in telling.named("tile")]
    once += [f"happen {index}" for index, _ in telling.happenings()]
    return steps + [step for step in once if step not in taken]


def walk_to_a_win(narrator, chance):
    telling, taken = narrator.telling, []
    while not any(key.endswith(" ends") for key in telling.confirmed):
        steps = open_steps(telling, taken)
        assert steps, f"stuck after {taken}"
        taken.append(chance.choice(steps))
        take(narrator, taken[-1])
    take(narrator, "end won")
    while steps := [step for step in open_steps(telling, taken) if step[0] in "rc"]:
        take(narrator, steps[0])


@pytest.mark.parametrize("plot", LORE.plots)
def test_every_generated_adventure_can_be_walked_to_a_win_in_any_order(plot):
    for terrain in LORE.settings:
        for number, start in enumerate([None, *LORE.openings]):
            seed = f"{plot}{terrain}-{number}"
            adventure = adventure_model(new_adventure(LORE, seed, terrain, None, [plot], start))
            narrator = narrate([adventure], SeededDealer(seed))
            walk_to_a_win(narrator, random.Random(seed))
            assert narrator.telling.has("goal", len(LORE.plots[plot].goals))


@pytest.mark.parametrize("number", range(12))
def test_a_campaign_is_walked_to_its_epilogue_and_each_choice_comes_back(number):
    written = new_campaign(LORE, str(number), 3 + number % 3)["chapters"]
    narrator = narrate([*map(adventure_model, written)], SeededDealer("x"))
    for chapter in range(len(written)):
        telling = narrator.telling
        recalled = [t for t in telling.adventure.narrative if t.when.watchword]
        assert sum(t.code in telling.due for t in recalled) == min(1, chapter)
        walk_to_a_win(narrator, random.Random(number))
        assert len(telling.watchwords) == chapter + 1
        if narrator.has_next_chapter:
            take(narrator, "next")


@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_the_narrator_reaches_nothing_that_the_linter_calls_impossible(id):
    narrator, taken, chance = narrate([book(id)], SeededDealer(id)), [], random.Random(id)
    telling = narrator.telling
    while steps := open_steps(telling, taken) or [f"flag {telling.flag - 1}"][: telling.flag]:
        taken.append(chance.choice(steps))
        take(narrator, taken[-1])
    reach = Reach(telling.adventure, telling.plan)
    assert telling.named("moment")
    assert [fact for fact in telling.facts if fact[0] != "in" and not reach.has(*fact)] == []


@pytest.mark.parametrize("id", ["devils-cauldron-2", "vanes-curse-2", "annex-6"])
def test_tokens_come_in_the_order_that_setup_deals(id):
    pile = api.skull_tales.setup(id, "low-tide")["piles"][0]
    steps = [f"draw {pile['name']}"] * len(pile["tokens"])
    assert told(book(id), *steps, seed="low-tide").discards[pile["name"]] == pile["tokens"]


def test_an_effect_waits_to_be_confirmed_and_for_the_goals_that_it_needs():
    steps = ["explore i2", "search i2", "read 3640"]
    assert not told(STARTER, *steps).named("goal")
    with pytest.raises(Refusal):
        told(STARTER, *steps, "confirm 3640 gives-2")
    telling = told(STARTER, *steps, "confirm 3110 gives-1", "confirm 3640 gives-2")
    assert telling.named("goal") == ["1", "2"]
    assert [trigger.code for _, trigger in telling.happenings()] == [3902]
    assert told(STARTER, *steps, "confirm 3110 adds").piles["main"][0] == "i8"


def test_a_space_takes_effect_once_even_if_the_flag_jumps_or_is_put_back():
    telling = told(STARTER, "flag 8", "confirm space-10-0 harder", "flag 11", "flag 9")
    assert (telling.difficulty, telling.open_offers()) == (2, [])


def test_a_token_on_the_board_is_revealed_or_joins_the_pile_unseen():
    telling = told(book("vanes-curse-5"), "flag 12")
    assert sorted(telling.due) == [1898, 2043, 2830]
    dealt = {e["space"]: e["token"] for e in api.skull_tales.setup("vanes-curse-4", "x")["board"]}
    telling = told(book("vanes-curse-4"), "flag 15", "confirm space-15-0 joins")
    assert (telling.piles["main"][0], telling.named("token")) == (dealt[15], [])


def test_a_pile_that_runs_out_and_a_difficulty_fall_due():
    assert 1866 in told(book("tlanchanas-anger-1"), *["draw swamp"] * 5).due
    assert 1866 not in told(book("tlanchanas-anger-1"), *["draw swamp"] * 4).due
    assert told(book("tlanchanas-anger-5"), "difficulty 3").due == [1182]


@pytest.mark.parametrize(
    ("id", "steps", "label"),
    [
        ("devils-cauldron-2", ["difficulty 2"], "Difficulty 2"),
        ("story-weaver-1", ["difficulty 5"], "Difficulty 3"),
        ("vanes-curse-2", [], "Island"),
        ("vanes-curse-2", ["draw cave"], "Cave"),
        ("story-weaver-3", ["explore c4"], "p5 c4 i7"),
        ("annex-6", ["draw outdoors"], "Outdoors"),
        ("annex-6", ["explore t3", "explore g5"], "Outdoors"),
        ("annex-5", ["explore c3", "explore s3"], "Cave"),
        ("devils-cauldron-4", [], "City Indoors"),
        ("devils-cauldron-4", ["gain 1", "read 2903", "confirm 2903 places"], "Cave"),
        ("devils-cauldron-4", ["explore c2", "explore s1"], "Cave"),
    ],
)
def test_the_enemy_charts_column(id, steps, label):
    telling = told(book(id), *steps)
    chart = telling.adventure.enemy_charts[0].chart
    assert chart.columns[telling.column_of(chart)].label.replace(",", "") == label


def test_fame_coins_and_watchwords_are_carried_and_each_reward_is_paid_once():
    steps = ["join", "read 3100", "confirm 3100 gives-1", "read 3300", "confirm 3300 records"]
    steps += ["end won", "pay goal-1 1", "pay row-0 0", "pay row-0 1"]
    narrator = narrate(SAGA, SeededDealer("x"), steps)
    assert not [*rewards(narrator)] and "3100 read-3200" in narrator.telling.put_aside
    take(narrator, "next")
    assert [(one.fame, one.coins) for one in narrator.crew] == [(10, 10), (20, 10)]
    assert (narrator.telling.watchwords, narrator.telling.due) == (["Raft"], [4100])


def test_a_lost_chapter_is_dealt_afresh_and_forgets_its_own_watchword():
    narrator = narrate(SAGA, SeededDealer("y"), ["tick Raft", "end lost 1"])
    first = narrator.telling.piles
    with pytest.raises(Refusal):
        take(narrator, "next")
    take(narrator, "again")
    assert narrator.telling.watchwords == [] and narrator.telling.piles != first


def test_a_near_miss_goes_on_and_a_repeat_may_forfeit_the_rewards():
    assert told(book("devils-cauldron-2"), "end lost 2").due == [2471]
    steps = ["end lost 3", "again", "end won"]
    assert not [*rewards(narrate([book("devils-cauldron-2")], SeededDealer("x"), steps))]


@pytest.mark.parametrize(
    "step",
    ["", "fly", "draw loot", "read 9", "read ²", "look-up z9", "flag 19", "flag -1", "turn 0",
     "roll 0 2 3", "roll 0 0 7", "roll", "search i8", "happen 2", "pay goal-1 0", "leave 0", "next",
     "fame 0 many", "end drawn", "confirm 3110 gives-1"],
)  # fmt: skip
def test_a_step_that_makes_no_sense_is_refused(step):
    with pytest.raises(Refusal):
        told(STARTER, step)
