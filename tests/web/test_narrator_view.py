"""What Python sends to the narrator's screen."""

import io
import json
import random
import re

import pytest
import yaml
from layout import EXAMPLES, ROOT
from PIL import Image

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.api.skull_tales import screen
from tablesetter.engine.run import Run
from tablesetter.render.letters import curled
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS

VIEW = "/table/skull-tales-narrator/view"
STARTER = api.starter("skull-tales-adventure")
SAVED = [
    game
    for path in sorted(ROOT.glob("tests/frozen/narrated-*.json"))
    for game in json.loads(path.read_bytes())
]


def offered(part):
    """Every step that a button would take."""
    if isinstance(part, list):
        return [step for item in part for step in offered(item)]
    if not isinstance(part, dict):
        return []
    is_live = part.get("step") and not part.get("done") and not part.get("needs")
    return [
        *([part["step"]] if is_live and not {"faces", "isRolled"} & part.keys() else []),
        *offered([*part.values()]),
    ]


def words(view):
    return re.sub(r'"svg": "(\\.|[^"\\])*"', "", json.dumps(view, ensure_ascii=False))


def evening(source, seed, length):
    """The views along a game in which the story's buttons are pressed at random."""
    run, chance, steps = Run(GAMES), random.Random(seed), []
    story = screen.story_of(run, source)
    for _ in range(length):
        view = screen.narration(run, story, seed, steps, "en")
        assert (view["taken"], view["refusal"]) == (len(steps), ""), steps[-1]
        yield view
        parts = [view[key] for key in ("now", "due", "open", "draws", "searches", "happenings")]
        fresh = [step for step in offered(parts) if step.startswith("draw") or step not in steps]
        steps.append(chance.choice([*fresh, view["flag"]["down"] or "roll 0 0 3"]))


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_nothing_unrevealed_is_sent(seed):
    document = api.skull_tales.campaign(seed)["chapters"][1]
    (secret,) = (goal for goal in document["goals"] if goal.get("secret"))
    pile = api.skull_tales.setup(document, seed)["piles"][0]["tokens"]
    for view in evening(document, seed, 40):
        sent = words(view)
        read = [m for m in document["moments"] if f'"Moment {m["code"]}"' in words(view["journal"])]
        told = " ".join(moment["text"] + moment["title"] for moment in read)
        due = words([view["due"], view["open"], view["now"]])
        for moment in document["moments"]:
            assert (curled(moment["story"]) in sent) == (moment in read)
            code = str(moment["code"])
            assert code not in sent or moment in read or code in told or code in due
        assert (secret["name"] in sent) == (secret["name"] in told)
        laid = [one["label"] for one in view["searches"]]
        for token in (token for token in pile if token not in laid and token not in told):
            assert not re.search(rf"\b{token}\b", sent)
    assert len(read) > 3


@pytest.mark.slow
@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_every_button_of_the_books_adventures_can_be_pressed(id):
    *_, last = evening(id, "x", 25)
    assert len(last["journal"]) > 1


def test_a_secret_enemy_and_its_card_come_with_their_moment():
    document = yaml.safe_load(STARTER) | {"secret_enemies": ["The Gunner"]}
    document["own_enemies"] = [{"name": "The Gunner", "health": "6/9", "text": "2 {wound}."}]
    document["moments"][2]["enemies"] = "The Gunner"
    story = screen.story_of(Run(GAMES), document)
    before, after = (screen.narration(Run(GAMES), story, "x", s, "en") for s in ([], ["read 3640"]))
    assert "The Gunner" not in words(before)
    assert [run["text"] for run in after["reference"][-1]["texts"][0]] == ["2 ", "Wound", "."]


def test_a_roll_is_looked_up_and_a_gap_in_our_source_is_admitted(outcome):
    def rolled(id, steps):
        view = outcome(VIEW, adventure=id, seed="x", steps=steps)["result"]
        return view["now"][0]["story"][0]["text"]

    assert rolled("devils-cauldron-2", "roll 0 2 4") == "1 Bootbiter and 1 Skeleton"
    assert rolled("story-weaver-2", "roll 0 0 1") == "Not in our source"


def after(source, *steps):
    view = screen.narration(Run(GAMES), screen.story_of(Run(GAMES), source), "x", steps, "en")
    assert not view["refusal"]
    return view


def test_a_search_is_not_called_empty_while_a_moment_or_a_token_may_wait_for_it():
    nothing, steps = (
        "The story has nothing here",
        ["explore i5", "confirm 1881 enemies", "explore i1"],
    )
    now = after("devils-cauldron-2", *steps, "search i5")["now"]
    assert nothing not in words(now) and offered(now) == ["confirm 1881 read-1637"]
    assert nothing in words(after("devils-cauldron-2", *steps, "search i1")["now"])
    steps += ["confirm 1881 read-1637", "search i5"]
    assert offered(after("devils-cauldron-2", *steps)["now"]) == ["confirm 1637 gives-5"]
    assert nothing in words(after("devils-cauldron-2", *steps, "gain 5", "search i5")["now"])
    assert nothing not in words(after("devils-cauldron-4", "search v1")["now"])


def test_a_roll_that_advances_the_flag_is_offered_once_each_time():
    rolls = ["roll 0 2 3", "roll 0 2 1"]
    view = after("story-weaver-4", *rolls)
    assert offered(view["now"]) == ["confirm roll-2 flag"]
    assert [one["title"] for one in view["open"]] == ["Enemy Chart"]
    moved = after("story-weaver-4", *rolls, "confirm roll-2 flag")
    assert moved["flag"]["value"] == view["flag"]["value"] - 1
    assert "confirm roll-2 flag" not in offered(moved["now"])


@pytest.mark.parametrize("number", range(1, 8))
def test_every_hazard_comes_with_its_rules(number):
    assert after("devils-cauldron-2", f"explore g{number}")["now"][0]["texts"]


def test_a_tile_that_was_explored_early_does_not_join_the_pile_again():
    bell, steps = EXAMPLES / "skull-tales/the-salt-bell.yaml", ["flag 11"]
    assert "confirm space-11-0 joins" in offered(after(bell, *steps)["now"])
    assert "confirm space-11-0 joins" not in offered(after(bell, "look-up c6", *steps))


def test_loot_asks_who_gets_it_and_then_says_so():
    steps = ["join", "name 1 Anne", "read 1197"]
    coins, rum = after("vanes-curse-4", *steps)["now"][0]["actions"]
    assert (coins["label"], rum["label"]) == ("Gain 10 Coins", "Gain 1 Rum")
    assert offered(coins) == ["give 1197 loot-0 0", "give 1197 loot-0 1", "join"]
    view = after("vanes-curse-4", *steps, "give 1197 loot-0 1")
    coins, _ = view["now"][0]["actions"]
    assert (coins["done"], coins["note"], offered(coins)) == (True, "Anne", [])
    assert not view["open"][1:] and "1197" not in words(view["open"])


def test_a_tables_result_comes_above_its_moment_and_waits_under_its_name():
    result, moment = after("story-weaver-3", "read 1837", "throw 1837 4")["now"]
    assert (result["title"], result["actions"][0]["label"]) == ("We rolled 4", "Gain 5 Fame")
    assert "throw 1837 6" in offered(moment)
    waiting = after("story-weaver-3", "read 1837", "throw 1837 4", "read 1289")["open"][-1]
    assert waiting["title"] == "Moment 1837" and "give throw-1 loot-0 0" in offered(waiting)


def test_a_moment_that_falls_due_says_why():
    due = after("tlanchanas-anger-5", "difficulty 3")["due"]
    assert [one["note"] for one in due] == ["The difficulty reaches 3"]


def test_a_wrong_code_is_explained_and_changes_nothing(outcome):
    ask = {"adventure": "annex-2", "seed": "x"}
    good = outcome(VIEW, **ask, steps="draw main")["result"]
    bad = outcome(VIEW, **ask, steps="draw main\r\nlook-up 1234")["result"]
    assert bad == good | {"refusal": 'This adventure has no moment with the code "1234".'}


def test_a_fans_file_comes_with_its_pictures_or_is_refused_at_its_field(outcome):
    picture = io.BytesIO()
    Image.new("RGB", (900, 600), "navy").save(picture, "png")
    text = STARTER + "pictures: [{art: tiles.png, caption: The *first* tiles}]\n"
    files = {"mine.yaml": text, "tiles.png": picture.getvalue()}
    shown = outcome(VIEW, adventure=files, seed="x")["result"]["now"][0]["pictures"][-1]
    assert shown["caption"] == "The first tiles" and "<image" in shown["svg"]
    fault = outcome(VIEW, adventure={"mine.yaml": STARTER.replace("3110}", "3111}")}, seed="x")
    assert fault["option"] == "adventure" and fault["diagnostics"]
    assert outcome(VIEW, adventure="annex-2", chapter="2")["option"] == "chapter"
    assert outcome(VIEW)["option"] == "adventure"


def test_a_campaign_can_be_joined_at_any_chapter_and_the_books_go_on(outcome):
    saga = {"saga.yaml": (EXAMPLES / "skull-tales/the-torn-map.yaml").read_bytes()}
    assert outcome(VIEW, adventure=saga, chapter="2")["result"]["place"].endswith("chapter II")
    view = outcome(VIEW, adventure="vanes-curse-4", steps="end won\nnext")["result"]
    assert (view["story"], view["name"]) == ("Vane's Curse", "Requiem")


@pytest.mark.parametrize("game", SAVED, ids=lambda game: game["path"])
def test_a_game_that_was_saved_stands_where_it_stood(game, outcome):
    view = outcome(f"/{game['path']}/view", **game["values"], steps="\n".join(game["steps"]))
    view = view["result"]
    assert game["stands"] == {
        "taken": view["taken"],
        "flag": view["flag"]["value"],
        "difficulty": view["difficulty"]["value"],
        "tiles": [one["label"] for one in view["searches"]],
        "goals": [one["number"] for one in view["goals"] if one["isHeld"]],
        "watchwords": [one["label"] for one in view["watchwords"]],
        "crew": view["crew"],
    }
