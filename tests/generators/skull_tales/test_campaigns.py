import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from tablesetter import api
from tablesetter.generators.skull_tales.campaigns import new_campaign
from tablesetter.rules.skull_tales.linter.odds import Odds
from tablesetter.rules.skull_tales.piles import PilePlan
from tablesetter.rules.skull_tales.reach import WON, Reach
from tablesetter.schemas.origin import regenerating_command
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.schemas.skull_tales.lore import shipped_lore

CAMPAIGNS = [new_campaign(shipped_lore(), f"seed {number}", 3 + number % 3) for number in range(90)]
STARTER = api.starter("skull-tales-campaign")


def test_the_seeds_meet_every_villain():
    met = {campaign["chapters"][0]["own_enemies"][0]["name"] for campaign in CAMPAIGNS}
    assert met == {villain.name for villain in shipped_lore().villains}


@pytest.mark.slow
def test_every_chapter_can_be_won_with_every_goal_in_every_deal():
    for chapter in (chapter for campaign in CAMPAIGNS for chapter in campaign["chapters"]):
        adventure = adventure_model(chapter)
        odds = Odds(adventure, Reach(adventure, PilePlan(adventure)))
        wanted = [WON, *(("goal", goal.number) for goal in adventure.goals)]
        assert odds.is_exact and [fact for fact in wanted if odds.lacking(fact)] == []
        assert len(adventure.goals) <= 5


@pytest.mark.slow
def test_campaigns_and_their_chapters_pass_strictly():
    for campaign in CAMPAIGNS[:18]:
        for document in ({"kind": "skull-tales-campaign", **campaign}, campaign["chapters"][-1]):
            assert {found["code"] for found in api.check(document)} <= {"miniatures-not-checked"}


def test_nothing_comes_twice():
    for campaign in CAMPAIGNS:
        chapters = campaign["chapters"]
        for key in ("name", "plot", "enemies", "start"):
            assert len({str(chapter[key]) for chapter in chapters}) == len(chapters)
        assert len({chapter["terrain"][0] for chapter in chapters}) == len(chapters)
        moments = [moment for chapter in chapters for moment in chapter["moments"]]
        assert len({moment["code"] for moment in moments}) == len(moments)
        stories = [chapter["premise"] for chapter in chapters] + [m["story"] for m in moments]
        sentences = Counter(s for story in stories for s in re.split(r"(?<=[.?]) ", story))
        assert [sentence for sentence, times in sentences.items() if times > 1] == []
        for words in (*stories, *(moment["text"] for moment in moments)):
            assert not re.search(r"[{}]|\. [a-z]|^[a-z ]|\bthe the\b", words), words


def test_each_choice_changes_the_next_chapter_in_its_own_way():
    for campaign in CAMPAIGNS:
        for chapter, following in pairwise(campaign["chapters"]):
            words = [moment["records"] for moment in chapter["moments"] if "records" in moment]
            codes = {row["when"]: row["read"] for row in following["narrative"]}
            texts = {moment["code"]: moment["text"] for moment in following["moments"]}
            assert len({texts[codes[f"recorded {word}"]] for word in words} - {""}) == 2


def test_the_villain_returns_stronger_as_the_threat_rises():
    for campaign in CAMPAIGNS:
        chapters = campaign["chapters"]
        cards = [chapter["own_enemies"][0] for chapter in chapters]
        for chapter in chapters:
            assert any(cards[0]["name"] in m.get("enemies", "") for m in chapter["moments"])
        for earlier, later in pairwise(cards):
            healths = (map(int, card["health"].split("/")) for card in (earlier, later))
            assert all(low < high for low, high in zip(*healths, strict=True))
            assert later["abilities"][:-1] == earlier["abilities"]
        assert all(one["flag"] > other["flag"] for one, other in pairwise(chapters))
        fame = [chapter["success"][0]["fame"] for chapter in chapters]
        assert (fame[0], fame[-1]) == (10, 20)


def test_a_saved_campaign_keeps_its_seed_and_each_chapter_can_be_dealt(cli):
    cli("skull-tales", "campaign", "--seed", "tide", "-o", "saga.yaml")
    saved = api.load("saga.yaml")
    assert "--seed tide" in regenerating_command(saved)
    for number, chapter in enumerate(saved["chapters"], 1):
        dealt = api.skull_tales.setup("saga.yaml", "x", chapter=number)
        assert dealt["name"] == chapter["name"] and dealt["piles"][0]["tokens"]
    cli("skull-tales", "chapter", "saga.yaml", "--chapter", "2")
    cli("validate", "out/saga-chapter-2.yaml", "--strict")
    assert Path("out/saga-chapter-2.yaml").read_text("utf-8").count("kind:") == 1


@pytest.mark.parametrize(
    ("source", "chapter", "said"),
    [
        (yaml.safe_load(STARTER), None, "--chapter 1 to 2"),
        (yaml.safe_load(STARTER), 3, "has 2 chapters"),
        ("annex-1", 1, "this is one adventure"),
    ],
)
def test_the_chapter_must_be_one_that_is_there(source, chapter, said):
    with pytest.raises(api.Refusal, match=said) as refused:
        api.skull_tales.setup(source, "x", chapter=chapter)
    assert refused.value.option == "chapter"


def test_a_watchword_must_be_recorded_before_it_is_asked_for():
    found = api.check(yaml.safe_load(STARTER.replace("recorded Raft", "recorded Rafts")))
    assert [one["message"] for one in found] == [
        'no chapter up to this one records "Rafts"; did you mean "Raft"?',
        'no later chapter asks for "Raft"',
    ]


def test_a_fault_in_a_chapter_is_shown_at_its_line():
    Path("saga.yaml").write_text(STARTER.replace("explore c5", "explore c9"), "utf-8")
    (file,) = api.validate("saga.yaml")["files"]
    (fault,) = (one for one in file["diagnostics"] if one["code"] == "unknown-tile")
    assert "explore c5" in STARTER.splitlines()[fault["line"] - 1]
