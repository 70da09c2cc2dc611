import json

import pytest
from layout import EXAMPLES
from samples import checked, codes, faults, places, saved, workbook

from tablesetter import api

FINISHED = EXAMPLES / "cartographers/finished-game.yaml"
DRAWN = api.load(FINISHED)["seasons"][-1]["drawn"]
START = ["M...", ".R..", "...W"]
SPRING = ["MFF.", ".R..", "...W"]
GAME = {"kind": "cartographers-game", "grid": START, "seasons": [{"drawn": SPRING, "coins": 1}]}
FARMLAND = {"season": "spring", "card": "Farmland", "terrain": "farm", "spaces": ["A2", "A3"]}
LABELLED = [["", *range(1, 12)], *([chr(65 + n), *row] for n, row in enumerate(DRAWN))]
WORDS = {"T": "Forest", "V": "village", "F": "farm", "S": "Water", "X": "monster", ".": ""}
score = api.cartographers.score


def lines(rows, between):
    return "\n".join(between.join(map(str, row)) for row in rows) + "\n"


def test_a_whole_game(cli):
    scored = json.loads(cli("cartographers", "score", FINISHED, "-f", "json").stdout)
    assert scored["seasons"][0] == {
        "season": "spring",
        "edicts": {"Sentinel Wood": 7, "Canal Lake": 4},
        "coins": 2,
        "monsters": 6,
        "total": 7,
    }
    assert [season["total"] for season in scored["seasons"]] == [7, 22, 28, 42]
    assert (scored["total"], scored["stars"], scored["rating"]) == (99, 89, 10)
    assert len(scored["cards"]) == 16 and scored["spaces"]["Great City"] == []
    assert "Journeyman Topographer" in cli("cartographers", "score", FINISHED).stdout


def test_a_season_may_be_named_and_an_unfinished_game_has_no_rating():
    seasons = [{"season": "Autumn", "drawn": SPRING, "coins": 2}, {"drawn": SPRING}]
    scored = score(GAME | {"edicts": [26, 31, 34, "broken road"], "seasons": seasons})
    assert [(one["season"], list(one["edicts"]), one["coins"]) for one in scored["seasons"]] == [
        ("fall", ["Wildholds", "The Broken Road"], 2),
        ("winter", ["The Broken Road", "Sentinel Wood"], 2),
    ]
    assert scored["rating"] is None


def test_a_card_that_we_cannot_score_is_named_and_left_out(cli):
    game = GAME | {"edicts": ["Deep Wood", "Mages Valley", "Wildholds", "Borderlands"]}
    said = cli("cartographers", "score", saved("game.json", json.dumps(game)))
    assert 'no scoring card is called "Deep Wood"' in said.stderr
    assert score(game)["seasons"][0]["edicts"] == {"Deep Wood": None, "Mages Valley": 1}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bare.txt", lines(DRAWN, "")),
        ("small.txt", lines(DRAWN, " ").lower()),
        ("labelled.txt", "# Who won?\n" + lines(LABELLED, "  ")),
        ("bare.csv", lines(DRAWN, ",")),
        ("cells.csv", lines(DRAWN, "")),
        ("labelled.csv", lines(LABELLED, ";").replace(".", "")),
        ("bare.yaml", "kind: cartographers-game\ngrid: " + json.dumps(DRAWN)),
        ("late.yaml", f"kind: cartographers-game\nseasons:\n- drawn: {json.dumps(DRAWN)}"),
    ],
)
def test_a_bare_map_is_scored_however_it_is_typed(name, text):
    assert checked(saved(name, text)).report.kind == "cartographers-game"
    assert faults(name) == [] and score(name, map="a")["cards"] == score(FINISHED)["cards"]


def test_a_workbook_may_hold_words_and_the_table_of_a_map_may_be_drawn_on():
    rows = [LABELLED[0], *([row[0], *(WORDS.get(c, c) for c in row[1:])] for row in LABELLED[1:])]
    head = [["kind", "cartographers-map"], ["rules", "tabula-rasa"], []]
    path = workbook("drawn.xlsx", Map=head + rows)
    assert score(path, ruins="B6,C2,C10,I2,I10")["cards"] == score(FINISHED)["cards"]


def test_ruins_that_a_bare_map_hides_are_asked_for(cli):
    path = saved("bare.txt", lines(DRAWN, ""))
    assert "--ruins" in cli("cartographers", "score", path).stderr
    assert "--ruins" not in cli("cartographers", "score", path, "--map", "a").stderr
    assert "not side B" in cli("cartographers", "score", path, "--map", "b", code=1).stderr
    with pytest.raises(api.BadOption, match='"B4" is not a free space'):
        score(path, ruins="B4")


def test_a_slip_in_a_starting_map_does_not_make_it_a_game():
    path = saved(
        "map.txt", lines(api.cartographers.sheet(map="a")["grid"], "").replace("R", "T", 2)
    )
    assert codes(faults(path)) == ["unknown-symbol"] * 2


@pytest.mark.parametrize(("name", "between"), [("game.txt", ""), ("game.csv", ",")])
def test_a_fault_under_a_heading_is_placed(name, between):
    text = f"Start\n{lines(START, between)}Spring coins 1\n{lines(['TFF.', *SPRING[1:]], between)}"
    errors = [
        one for one in faults(saved(name, text), kind=GAME["kind"]) if "size" not in one["code"]
    ]
    assert places(errors) == [("drawn-on-filled", 6, 1)]


@pytest.mark.parametrize(
    ("summer", "code"),
    [
        ({"drawn": ["TFF.", ".R..", "...W"]}, "drawn-on-filled"),
        ({"drawn": ["MFF.", ".R..", "...X"]}, "drawn-on-filled"),
        ({"drawn": ["MFFM", ".R..", "...W"]}, "map-changed"),
        ({"drawn": [".FF.", ".R..", "...W"]}, "map-changed"),
        ({"drawn": ["MFS.", ".R..", "...W"]}, "space-changed"),
        ({"drawn": ["MF..", ".R..", "...W"]}, "space-changed"),
        ({"drawn": SPRING[:2]}, "drawn-size"),
        ({"drawn": []}, "drawn-size"),
        ({"drawn": SPRING, "coins": 0}, "coins-lost"),
        ({"drawn": SPRING, "season": "spring"}, "season-order"),
    ],
)
def test_what_cannot_have_happened(summer, code):
    game = GAME | {"seasons": [*GAME["seasons"], summer]}
    assert codes(api.check(game)) == [code]
    with pytest.raises(api.InvalidContent):
        score(game)


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({}, []),
        ({"spaces": "a2, a3"}, []),
        ({"spaces": ["A3", "A4"]}, ["moves-differ"]),
        ({"spaces": ["A1", "A2"]}, ["move-impossible"]),
        ({"spaces": ["A4", "A5"]}, ["move-impossible"]),
        ({"spaces": ["A2", "A4"]}, ["move-impossible"]),
        ({"terrain": "water"}, ["move-impossible"]),
        ({"card": "Temple Ruins"}, ["move-impossible"]),
        ({"card": "Farmlnd"}, ["unknown-explore-card"]),
    ],
)
def test_moves_are_held_against_cards_and_maps(change, found):
    assert codes(api.check(GAME | {"moves": [FARMLAND | change]})) == found


def test_coins_must_be_those_of_the_moves():
    (fault,) = api.check(GAME | {"moves": [FARMLAND], "seasons": [{"drawn": SPRING, "coins": 2}]})
    assert fault["message"] == "spring has 2 coins, but the moves earn 1"


def test_a_sheet_is_no_game():
    with pytest.raises(api.Refusal, match="new cartographers-game"):
        score(api.cartographers.sheet("x"))


@pytest.mark.parametrize(
    ("path", "kind"),
    [("adania/goblins.csv", "adania-set"), ("armadas/cormorant.txt", "armadas-deck")],
)
def test_another_games_file_is_named_for_what_it_is(path, kind):
    with pytest.raises(api.Refusal, match=f"of the kind {kind}, but cartographers-game is"):
        score(EXAMPLES / path)


@pytest.mark.parametrize(("name", "between"), [("early.txt", ""), ("early.csv", ",")])
def test_a_few_drawings_under_a_seasons_heading_are_a_game(name, between):
    rows = ["MTT..", ".F...", *["....."] * 3]
    document = api.load(saved(name, "Spring coins 1\n" + lines(rows, between)))
    assert (document["kind"], document["seasons"][0]["drawn"]) == ("cartographers-game", rows)
