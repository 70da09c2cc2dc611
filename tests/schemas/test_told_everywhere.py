"""Files that once gave a wrong result with no faults, and where a file's messages are shown."""

import json
from pathlib import Path

import pytest
from samples import codes, faults, places, saved, starter

from tablesetter import api
from tablesetter.schemas.skull_tales import campaign_codec

INPUTS = Path(__file__).parent / "inputs"
GAME = (INPUTS / "game-ok.txt").read_text("utf-8")
EDICTS = "edicts: Sentinel Wood, Canal Lake, Wildholds, Lost Barony\n"


@pytest.mark.parametrize("name", ["game-ok.txt", "coins-own-line.txt", "edicts-in-cells.csv"])
def test_the_same_game_in_other_forms(name):
    assert api.load(INPUTS / name) == api.load(INPUTS / "game-ok.txt")
    assert faults(INPUTS / name) == []
    assert api.cartographers.score(INPUTS / name)["total"] == 99


@pytest.mark.parametrize(
    "text",
    [
        GAME.replace(EDICTS, "") + EDICTS,
        GAME.replace("Winter coins 4", "Winter") + "4 coins\n",
        GAME.replace("Summer coins 2", "SUMMER (Coins = 2)"),
    ],
    ids=["edicts below", "coins below", "brackets"],
)
def test_figures_may_stand_elsewhere(text):
    assert api.load(saved("game.txt", text)) == api.load(INPUTS / "game-ok.txt")


@pytest.mark.parametrize("line", ["coins: 5", "I had 5 coins by then"])
def test_coins_that_are_not_counted_are_a_warning(line):
    (found,) = faults(saved("game.txt", f"{GAME}{line}\n"))
    assert (found["severity"], found["code"]) == ("warning", "not-read")
    assert found["line"] == GAME.count("\n") + 1


def test_a_tick_box_is_no_part_of_a_name():
    cards = api.load(INPUTS / "deck-checkbox.txt")["cards"]
    assert len(cards) == 60 and cards[0]["name"] == "Chain Shot"


def test_score_tells_what_was_not_read_once(cli):
    saved("game.txt", f"{GAME}Played at Tom's\n")
    result = cli("cartographers", "score", "game.txt")
    said = f'game.txt, line {GAME.count(chr(10)) + 1}: "Played at Tom\'s" is not read.'
    assert said in result.stderr and (result.stdout + result.stderr).count("Tom's") == 1
    assert "Tom's" in api.cartographers.score("game.txt")["remarks"][0]


def test_grid_tells_what_a_deck_lost(cli):
    deck = (INPUTS / "deck-checkbox.txt").read_text("utf-8")
    decks = saved("a.txt", f"Date: 3 May\n{deck}"), saved("b.txt", deck)
    told = cli("armadas", "grid", "--decks", *decks, "-f", "json", "-o", "-").stderr
    assert 'a.txt, line 1: "Date: 3 May" is not read' in told


def test_a_flood_of_stray_lines_ends_with_their_number():
    found = faults(saved("game.txt", GAME + "chatter\n" * 70))
    assert len(found) == 51 and found[-1]["message"].startswith("20 more rows")


def test_a_value_that_a_reader_drops_is_reported_without_its_help():
    rows = "Qty,Name,Type,Gambit\n1,Mara Voss,captain,green\n"
    assert ("not-read", 2, 4) in places(faults(saved("deck.csv", rows), kind="armadas-deck"))


def test_a_campaign_that_is_too_long_is_refused_before_its_chapters_are_checked(monkeypatch):
    campaign = json.loads(json.dumps(starter("skull-tales-campaign")))
    campaign["chapters"] = campaign["chapters"][:1] * 11
    monkeypatch.setattr(campaign_codec, "checked_within", lambda *_: pytest.fail("checked"))
    assert codes(api.check(campaign)) == ["wrong-length", "rules-not-checked"]
