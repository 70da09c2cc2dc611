"""A pack, from the file that a designer types to the game that is played with it."""

import json
import shutil

import pytest
from jsonschema import Draft202012Validator
from layout import EXAMPLES, layout_faults, pages_of, texts_of
from samples import codes, opened, saved, starter, workbook

from tablesetter import api
from tablesetter.api.cartographers import event, par, score, sheet

MARSH = str(EXAMPLES / "cartographers" / "marsh-edicts.yaml")
AMBUSHES = str(EXAMPLES / "cartographers" / "ambushes.yaml")
OWN = {"Reed Banks", "Timber Line", "Watchtowers", "Safe Passage"}
AS_WRITTEN = [
    {"name": "Reed Banks", "stack": "farm-and-water", "points": 3, "each": "cluster",
     "of": "water", "size": "4+", "touching": "farm"},
    {"name": "Timber Line", "stack": "forest", "points": 2, "each": "row",
     "with": {"forest": "2+", "mountain": "1+"}},
    {"name": "Watchtowers", "stack": "village", "points": 2, "each": "space", "of": "village",
     "touching": {"monster": "1+"}},
]  # fmt: skip


def pack(**lists):
    return {"kind": "cartographers-pack", **lists}


def one_card(**rule):
    return pack(scoring_cards=[{"name": "Mine", "stack": "forest", "points": 1, **rule}])


def test_the_three_cards_score_as_they_are_written():
    drawn = ["SSSSF.", "TMT..V", "....VX"]
    game = {"kind": "cartographers-game", "grid": drawn}
    cards = score(game, pack=pack(scoring_cards=AS_WRITTEN))["cards"]
    assert [cards[card["name"]] for card in AS_WRITTEN] == [3, 2, 4] and len(cards) == 19
    alone = score(game, pack=pack(scoring_cards=AS_WRITTEN), pack_only=True)["cards"]
    assert "Borderlands" in alone and "Treetower" not in alone


def test_an_editor_with_our_schema_accepts_them_as_they_are_written():
    Draft202012Validator(api.schema("cartographers-pack")).validate(pack(scoring_cards=AS_WRITTEN))


def test_a_spreadsheet_in_a_designers_words_gives_the_same_cards():
    table = (
        "Name;Stack;Points;Each;Of;Size;With;Touching\n"
        "Reed Banks;Farm and water;3;Cluster;Water;4 or more;;farms\n"
        "Timber Line;Forest;2;Row;;;2+ forests and mountain;\n"
        "Watchtowers;village;2;space;villages;;;monster: at least 1\n"
    )
    assert opened(saved("p.csv", table)).model == opened(pack(scoring_cards=AS_WRITTEN)).model


@pytest.mark.parametrize("format", ["csv", "xlsx", "yaml"])
def test_every_part_of_a_pack_survives_a_spreadsheet(format):
    (path,) = api.render(MARSH, formats=format)
    assert opened(path).model == opened(MARSH).model and api.validate(path, strict=True)["valid"]


@pytest.mark.parametrize(
    ("document", "code"),
    [
        (one_card(each="space", of="forest", touching={"farm": "5+"}), "never-scores"),
        (one_card(each="cluster", of="forest", touching="forest"), "never-scores"),
        (one_card(each="row", **{"with": {"forest": "12+"}}), "never-scores"),
        (one_card(each="space", of="farm", touching="water", not_touching="water"), "never-scores"),
        (one_card(each="row", points=0), "never-scores"),
        (one_card(each="cluster"), "rule-unclear"),
        (one_card(each="space", via="forest"), "rule-unclear"),
        (one_card(each="space", among=[1]), "rule-unclear"),
        (one_card(each="space", touching="farm or water"), "unknown-value"),
        (one_card(each="space", touching="forrest"), "unknown-value"),
        (
            pack(explore_cards=[{"name": "A", "time": 1, "terrains": "farm", "shape": "X" * 12}]),
            "shape-fits-no-map",
        ),
        (pack(explore_cards=[{"name": "A", "time": 1, "terrains": "farm"}]), "explore-card"),
        (pack(explore_cards=[{"name": "Gnoll Raid", "ruins": True}]), "duplicate-name"),
        (pack(), "empty-pack"),
    ],
)
def test_a_fault_is_named_and_a_draft_is_still_drawn(document, code):
    assert codes(api.check(document)) == [code]
    if code != "empty-pack":
        assert api.draw(document, draft=True)[0].startswith(b"%PDF")


def test_a_fault_in_a_carried_card_is_found_too():
    carried = {"scoring_cards": one_card(each="space", via="forest")["scoring_cards"]}
    (found,) = api.check(starter("cartographers-map") | {"pack": carried})
    assert (found["code"], found["pointer"]) == ("rule-unclear", "/pack/scoring_cards/0/via")


def test_a_packs_cards_join_the_boxs_or_stand_alone():
    mixed = {name for n in range(30) for name in sheet(str(n), pack=MARSH)["edicts"]}
    assert mixed > OWN and "Treetower" in mixed
    alone = sheet("x", pack=pack(scoring_cards=AS_WRITTEN), pack_only=True)
    assert len(set(alone["edicts"]) & OWN) == 3
    assert alone["grid"] == sheet("x")["grid"]


def test_explore_cards_stand_alone_only_if_they_fill_a_season(cli):
    told = cli("cartographers", "sheet", "--pack", MARSH, "--pack-only", "-f", "json").stderr
    assert "the box’s stay in the deck" in told
    deck = [{"name": name, "time": 2, "terrains": "farm", "shape": "XX"} for name in "ABCD"]
    made = sheet("x", pack=pack(explore_cards=deck), pack_only=True)
    assert {*made["card_order"]["spring"]} - {*made["ambushes"]} == {*"ABCD"}


def test_a_file_of_ambushes_is_a_pack_and_the_solo_panel_shows_their_way():
    made = sheet("x", pack=AMBUSHES, pack_only=True, solo=True)
    assert made["ambushes"] == [card["name"] for card in api.load(AMBUSHES)["cards"]]
    assert "lockwise" in " ".join(texts_of(pages_of(made)[0]))


@pytest.mark.parametrize("format", ["json", "csv", "txt"])
def test_a_game_stands_alone_without_its_pack(format, tmp_path):
    copy = shutil.copy(MARSH, tmp_path)
    made = sheet(
        "x", pack=pack(scoring_cards=api.load(copy)["scoring_cards"]), pack_only=True, solo=True
    )
    game = par(made)
    (path,) = api.render(game, formats=format)
    seasons = score(path)["seasons"]
    assert score(path)["total"] == score(game)["total"] > 0
    assert set(made["edicts"]) == OWN and "null" not in json.dumps(seasons)


def test_a_typed_game_may_name_heroes():
    lines = ["# A game of Cartographers", "Edicts: Deepwood, Silos, Craylund, Caravansary"]
    seasons = ["Spring", "TTTTT.", "X..H..", "V.....", "Summer", "TTTTT.", "D..H..", "V....."]
    path = saved("game.txt", "\n".join([*lines, "Pack: heroes", *seasons]))
    assert api.validate(path, strict=True)["valid"]
    assert [season["total"] for season in score(path)["seasons"]] == [6 + 10 - 1, 10]
    unnamed = saved("unnamed.txt", "\n".join([*lines, *seasons]))
    assert (
        score(unnamed, pack="heroes")["total"] == 25
        and not score(unnamed, pack="heroes")["remarks"]
    )


def test_heroes_prints_reminders_and_its_own_times():
    made = sheet("x", pack="heroes", pack_only=True, card_order=True)
    assert made["pack"]["season_times"] == [8, 7, 7, 6] and len(made["pack"]["scoring_cards"]) == 4
    for seed in "abcdefgh":
        pages = pages_of(sheet(seed, pack="heroes", pack_only=True), paper="letter")
        assert len(pages) == 1 and layout_faults(pages) == []
        assert "See its card." not in texts_of(*pages)


def test_a_club_night_takes_a_pack_and_a_map_of_ones_own():
    own = str(EXAMPLES / "cartographers" / "two-valleys.yaml")
    night = event("cup", names="Ada,Ben", rounds=2, map=own, pack=MARSH)
    assert [one["grid"] for one in night["rounds"]] == [api.load(own)["grid"]] * 2
    again = sheet("cup", round=2, map=own, pack=MARSH)
    assert all(again[key] == night["rounds"][1][key] for key in ("edicts", "card_order", "pack"))
    with pytest.raises(api.BadOption, match="a, b or a file"):
        sheet(map="c")


def test_the_cards(png_snapshot):
    assert api.draw(MARSH, "png", dpi=80, backs="none")[0] == png_snapshot


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square"])
def test_a_crowded_card_fits(size):
    rule = {"points": 2, "each": "cluster", "of": "farm", "not_touching": ["water", "edge"]}
    every = ["forest", "village", "farm", "water", "monster"]
    crowded = pack(
        scoring_cards=[{"name": "Both Shores", "stack": "farm and water", **rule, "plus": rule}],
        explore_cards=[
            {"name": "Rift", "time": 0, "terrains": every, "shape": "X" * 9, "coin_shape": "X/X"}
        ],
    )
    assert layout_faults(pages_of(crowded, card_size=size)) == []


def test_each_sheet_of_a_workbook_joins_the_pack():
    workbook(
        "mine.xlsx",
        Edicts=[["Name", "Stack", "Points", "Each", "Of"], ["Fir", "Forests", 1, "tile", "forest"]],
        Imps=[["Name", "Shape", "Direction", "Corner"], ["Imps", "XX", "clockwise", "top left"]],
        Maps=[["Name", "Grid"], ["Dale", "/".join(["..M..R....."] + ["." * 11] * 10)]],
    )  # fmt: skip
    world = sheet("1", pack="mine.xlsx", pack_only=True, solo=True)
    assert [card["name"] for card in world["pack"]["ambushes"]] == ["Imps"]
    assert "Fir" in world["edicts"] and world["grid"][0] == "..M..R....."


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ({"each": "row", "among": "1-3, 6"}, "among", [1, 2, 3, 6]),
        ({"each": "row", "among": ["A", "k"]}, "among", [1, 11]),
        ({"each": "square", "size": "3x3"}, "size", 9),
        ({"each": "space", "points": "−2"}, "points", -2),
    ],
)
def test_a_rule_as_a_designer_guesses_it(typed, key, value):
    assert api.load(one_card(of="filled", **typed))["scoring_cards"][0][key] == value
