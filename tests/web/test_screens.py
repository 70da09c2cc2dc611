"""What the editors and the pages for the table are told."""

import json
import re

import pytest
from layout import ROOT

from tablesetter import api


def painted(document):
    return {"painted.json": json.dumps(document)}


@pytest.mark.parametrize(
    "address", ["/paint/cartographers-map", "/paint/adamastor-maps", "/table/cartographers-score"]
)
def test_every_brush_has_its_tile(address, client):
    tiles = re.findall(r'src="(/tiles/[^"]+)"', client.get(address).text)
    assert (
        len({client.get(tile).text for tile in tiles if "<path" in client.get(tile).text})
        == len(tiles)
        > 2
    )


def test_the_editors_route_is_that_of_the_command(outcome):
    pack = outcome("/paint/adamastor-maps/start", seed="a", regular="2")["result"]["document"]
    routes = outcome("/paint/adamastor-maps/view", document=painted(pack))["result"]["routes"]
    assert routes["pack"]["cost"] == api.adamastor.route(pack)["cost"]
    alone = api.adamastor.route(pack | {"cards": pack["cards"][:1]})
    assert routes["cards"][0]["cells"] == [[step["column"], step["row"]] for step in alone["path"]]


def test_an_editor_refuses_another_kind(outcome):
    files = {"set.yaml": api.starter("adania-set")}
    said = outcome("/paint/cartographers-map/start", files=files)["error"]
    assert "“Adania: Your own set”" in said


def test_a_voyage_tells_nothing_of_a_card_that_is_face_down(outcome):
    def view(setup, turned):
        return outcome("/table/adamastor-voyage/view", file=painted(setup), turned=turned)["result"]

    setup, other = (api.adamastor.setup(seed) for seed in "ab")
    changed = setup | {"cards": setup["cards"][:2] + other["cards"][2:]}
    for turned, is_alike in (("2", True), ("3", False)):
        one, two = view(setup, turned), view(changed, turned)
        assert ((one["svg"], one["spaces"]) == (two["svg"], two["spaces"])) is is_alike
    assert view(setup, "99")["turned"] == len(setup["cards"])


def at_table(outcome, file=(), **more):
    table = {"players": [], "edicts": [], "turned": 0, "isOver": False} | more
    source = {"file": painted(file)} if file else {"seed": "a"}
    found = outcome("/table/cartographers/view", table={"t.json": json.dumps(table)}, **source)
    return found.get("result", found)


def test_a_table_refuses_what_is_no_table_and_no_game(outcome):
    assert at_table(outcome, players=[1])["option"] == "table"
    assert at_table(outcome, turned="x")["option"] == "table"
    assert at_table(outcome, api.adamastor.setup("a"))["option"] == "file"


@pytest.mark.parametrize("number", ["0", "-20"])
def test_a_saved_night_has_no_round_before_its_first(number, outcome):
    night = painted(api.cartographers.event("a", names="Ada,Ben", rounds=2))
    table = {"t.json": json.dumps({"players": [], "edicts": [], "turned": 0, "isOver": False})}
    found = outcome("/table/cartographers/view", table=table, file=night, round=number)
    assert found["option"] == "round"
    assert f"from 1 to 12, not {number}" in found["error"]


def test_the_caller_turns_the_sheets_cards_and_no_more(outcome):
    sheet = api.cartographers.sheet("a", card_order=True, wasteland=True)
    seen = {season: [] for season in sheet["card_order"]}
    for turned in range(sum(len(names) + 1 for names in sheet["card_order"].values())):
        now = at_table(outcome, turned=turned)["calling"]
        names = [card["name"] for card in now["cards"]]
        assert names[:-1] == seen[now["season"]]
        assert now["seasonOver"] == (bool(names) and now["cards"][-1]["clock"] >= now["limit"])
        seen[now["season"]] = names
    assert seen == sheet["card_order"]
    assert now["gameOver"]


def test_the_scorer_agrees_with_the_command(outcome):
    game = api.cartographers.par(seed="a")
    found = at_table(outcome, game, players=[{"name": "Bot", "typed": [None] * 4, "map": game}])
    wanted, (player,) = api.cartographers.score(game), found["players"]
    assert player["total"] == wanted["total"]
    assert found["verdict"].endswith(f"= {wanted['rating']}, {wanted['title']}")
    last = player["points"]["seasons"]["winter"]["cards"]
    assert {name: card["points"] for name, card in last.items()} == wanted["cards"]


def test_every_word_that_a_script_asks_for_is_on_some_page():
    def found(pattern, files):
        texts = (path.read_text("utf-8") for path in (ROOT / "web").rglob(files))
        return {word for text in texts for word in re.findall(pattern, text)}

    assert found(r'\bsay\("(\w+)"', "*.js") <= found(r'"(\w+)": ', "*.html")
