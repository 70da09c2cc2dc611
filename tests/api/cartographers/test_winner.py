"""Several players' games, and coins that are spent."""

import json

import pytest
from layout import EXAMPLES
from samples import codes, saved

from tablesetter import api

FINISHED = api.load(EXAMPLES / "cartographers/finished-game.yaml")
EDICTS = ["Sentinel Wood", "Canal Lake", "Wildholds", "Borderlands"]
score = api.cartographers.score


def game(name, top, coins=0, **more):
    """Spring on a small map: each forest on the edge scores 1."""
    seasons = [{"drawn": [top, "......", "......"], "coins": coins}]
    content = {"grid": ["......"] * 3, "edicts": EDICTS, "seasons": seasons}
    return {"kind": "cartographers-game", "name": name} | content | more


def summary(answer):
    return [(p["place"], p["name"], p["total"], p["monsters"]) for p in answer["players"]]


def test_a_tie_goes_to_the_smaller_loss_to_monsters_and_then_is_shared():
    games = [game("Ada", "XTTT.."), game("Ben", "TT...."), game("Cleo", "T.....", 1)]
    answer = score([game("Dev", "......"), *games])
    assert summary(answer) == [
        (1, "Ben", 2, 0),
        (1, "Cleo", 2, 0),
        (3, "Ada", 2, 1),
        (4, "Dev", 0, 0),
    ]
    assert answer["remarks"] == []


def test_the_terminal_names_the_winner_and_no_solo_title(cli):
    nameless = {key: value for key, value in FINISHED.items() if key != "name"}
    poorer = [season | {"coins": 0} for season in FINISHED["seasons"]]
    saved("ada.json", json.dumps(nameless))
    saved("ben.json", json.dumps(nameless | {"seasons": poorer}))
    said = cli("cartographers", "score", "ben.json", "ada.json").stdout
    assert "ada wins with 99." in said
    data = cli("cartographers", "score", "ben.json", "ada.json", "-f", "json").stdout
    assert "Journeyman" not in said + data and "rating" not in said + data


def test_games_that_share_a_title_go_by_their_files():
    paths = [saved(f"{name}.json", json.dumps(game("Friday", "T....."))) for name in ("a", "b")]
    assert [player["name"] for player in score(paths)["players"]] == ["a", "b"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"edicts": EDICTS[::-1]}, "The edicts differ: Ben"),
        ({"grid": ["......", "R.....", "......"]}, "The maps differ: Ben"),
        ({"seasons": []}, "The seasons differ: Ben"),
    ],
)
def test_games_that_cannot_be_one_game_get_a_warning(change, said):
    (remark,) = score([game("Ada", "T....."), game("Ben", "T.....", **change)])["remarks"]
    assert said in remark


def test_edicts_are_the_same_by_number_and_need_writing_down_only_once():
    bare = {key: value for key, value in game("Cleo", "TTT...").items() if key != "edicts"}
    answer = score([game("Ada", "T....."), game("Ben", "T.....", edicts=[26, 30, 34, 38]), bare])
    assert summary(answer)[0] == (1, "Cleo", 3, 0)
    assert "differ" not in str(answer["remarks"])
    assert "No edicts are given for Cleo" in answer["remarks"][0]


def spending(*seasons):
    drawn = ["MT...", "S....", "....."]
    content = {"grid": ["M....", ".....", "....."], "edicts": EDICTS}
    seasons = [{"drawn": drawn} | season for season in seasons]
    return {"kind": "cartographers-game", "seasons": seasons} | content


def test_coins_spent_on_a_skill_score_no_more():
    (fault,) = api.check(spending({"coins": 2}, {"coins": 0}))
    assert fault["code"] == "coins-lost" and '"spent: 2"' in fault["hint"]
    seasons = score(spending({"coins": 2}, {"spent": 2}, {}, {"spent": 3}))["seasons"]
    assert [season["coins"] for season in seasons] == [3, 1, 1, 0]


def test_no_more_is_spent_than_was_earned_and_none_comes_back():
    assert codes(api.check(spending({"coins": 1, "spent": 3}))) == ["coins-overspent"]
    assert codes(api.check(spending({"spent": 1}, {"spent": 0}))) == ["coins-lost"]
