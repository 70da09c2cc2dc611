import json
import shlex
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api
from tablesetter.schemas.origin import regenerating_command

NARROWS = EXAMPLES / "armadas" / "the-narrows.yaml"
DECKS = [NARROWS.with_name(name) for name in ("heron.yaml", "cormorant.txt")]


def test_a_grid_needs_no_option(cli):
    cli("armadas", "grid", "--dpi", 30)
    assert sorted(path.suffix for path in Path("out").iterdir()) == [
        ".json",
        ".pdf",
        ".png",
        ".svg",
    ]


def test_the_footers_command_and_the_saved_file_give_the_same_grid(cli):
    cli("armadas", "grid", "--ships", "Runner, carrier", "--reefs", 6, "-o", "grid.yaml")
    saved = api.load("grid.yaml")
    again = cli(*shlex.split(regenerating_command(saved))[1:], "-f", "json", "-o", "-")
    assert json.loads(again.stdout) == saved
    assert [seat["ship"] for seat in saved["seats"]] == ["runner", "carrier"]


def test_ships_may_be_named_one_by_one(cli):
    cli("armadas", "grid", "--ships", "runner", "--ships", "carrier,breacher", "-o", "grid.json")
    ships = [seat["ship"] for seat in api.load("grid.json")["seats"]]
    assert ships == ["runner", "carrier", "breacher"]


def test_names_change_neither_the_seats_nor_the_first_player(cli):
    cli(
        "armadas",
        "grid",
        "--seed",
        "x",
        "--names",
        "Ines, Tom  Ash",
        "--names",
        "Zoë",
        "-o",
        "g.json",
    )
    named, plain = api.load("g.json"), api.armadas.grid("x", players=3)
    assert [seat.pop("name") for seat in named["seats"]] == ["Ines", "Tom Ash", "Zoë"]
    assert (named["seats"], named["turn_order"]) == (plain["seats"], plain["turn_order"])
    command = shlex.split(regenerating_command(api.load("g.json")))[1:]
    assert json.loads(cli(*command, "-f", "json", "-o", "-").stdout) == api.load("g.json")


def test_decks_give_each_seat_its_player_and_ship(cli):
    said = cli("armadas", "grid", "--decks", *DECKS, "-o", "g.json").stderr
    seats = api.load("g.json")["seats"]
    assert [(seat["ship"], seat["warship"]) for seat in seats] == [
        ("runner", "The Heron"),
        ("leviathan", "The Cormorant"),
    ]
    assert (seats[1]["name"], seats[1]["captains"]) == ("Tom", ["Mara Voss", "Old Tace"])
    assert "cormorant.txt: the check that cards suit the captains did not run" in said
    assert api.armadas.grid(decks=DECKS, names="A,B")["seats"][1]["name"] == "B"


def test_every_illegal_deck_is_named_and_nothing_is_printed(cli):
    legal = DECKS[1].read_text("utf-8")
    Path("long.txt").write_text(legal + "1x Extra Rum (green)\n", "utf-8")
    Path("twice.txt").write_text(legal.replace("Shot (yellow)", "Shot (green)"), "utf-8")
    said = cli("armadas", "grid", "--decks", "long.txt", DECKS[0], "twice.txt", code=1).stderr
    assert "61 cards" in said
    assert "listed twice" in said
    assert "61 cards" in cli("armadas", "grid", "--decks", "long.txt", DECKS[0], code=1).stderr
    assert not Path("out").exists()


def test_a_card_list_lets_the_decks_traits_be_checked(cli):
    legal = DECKS[1].read_text("utf-8")
    Path("other.txt").write_text(legal.replace("Old Tace", "Admiral Quill"), "utf-8")
    words = ["armadas", "grid", "--decks", DECKS[0], "other.txt", "-o", "g.json"]
    cli(*words)
    known = NARROWS.with_name("card-list.csv")
    assert "suits neither captain" in cli(*words, "--card-list", known, code=1).stderr


def test_reach_as_json(cli):
    result = cli("armadas", "reach", "--ship", "leviathan", "--from", "a1", "-f", "json")
    answer = json.loads(result.stdout)
    assert list(answer) == ["sail", "cannon"]
    assert answer["sail"] == ["A2", "A3", "B1", "B2", "C1"]
    assert (len(answer["cannon"]), answer["cannon"]["A2"], answer["cannon"]["D4"]) == (15, 0, 5)


def test_reefs_stop_ships_and_not_shots(cli):
    answer = api.armadas.reach("carrier", "A1", NARROWS)
    assert answer["sail"] == ["A2", "B2", "B3", "C2"]
    assert answer["cannon"] == api.armadas.reach("carrier", "A1")["cannon"]
    chart = cli("armadas", "reach", "--ship", "carrier", "--from", "A1", "--grid", NARROWS).stdout
    assert "A  @  o  #  .       A  @  1  2  3" in chart


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("grid --players 5", 2, "from 2 to 4"),
        ("grid --ships runer,carrier", 2, 'did you mean "runner"'),
        ("grid --ships runner", 2, "one for each of the 2 to 4 players"),
        ("grid --players 3 --ships runner,carrier", 2, "one for each of the 3 players"),
        ("grid --names Ines", 2, "one for each of the 2 to 4 players"),
        ("grid --names a,b,c,d,e", 2, "a grid for each table"),
        ("grid --names Ines,ines", 2, "twice"),
        ("grid --names a,b,c --ships runner,runner", 2, "one for each of the 3 players"),
        ("grid --decks heron.yaml", 2, "names 1 deck"),
        ("grid --decks heron.yaml heron.yaml --ships runner,carrier", 2, "is a runner"),
        ("grid --decks heron.yaml the-narrows.yaml", 1, "armadas-deck is needed"),
        ("grid --card-list heron.yaml", 2, "needs --decks"),
        ("grid --reefs -1", 2, "0 or more"),
        ("grid --reefs 3", 1, "0 or 4"),
        ("reach --ship runner --from E5", 2, "A1 to D4"),
        ("reach --ship runner --from A1 --grid nowhere.json", 1, "no such file"),
        ("reach --ship runner --from A3 --grid the-narrows.yaml", 1, "A3 is a reef"),
        ("reach --ship runner --from A1 --grid heron.yaml", 1, "armadas-grid is needed"),
    ],
)
def test_a_wrong_request_is_explained(cli, arguments, code, words):
    given = [NARROWS.with_name(w) if w.endswith(".yaml") else w for w in arguments.split()]
    assert words in cli("armadas", *given, code=code).stderr
    assert not Path("out").exists()


def test_names_may_come_from_a_file():
    Path("players.txt").write_text("Ines\nTom Ash\n", "utf-8")
    assert api.armadas.grid("x", names="players.txt") == api.armadas.grid("x", names="Ines,Tom Ash")


def test_two_seats_of_one_name_get_a_remark(cli):
    grid = ["armadas", "grid", "-f", "json", "--decks", DECKS[1], DECKS[0], DECKS[1]]
    assert 'Two seats are called "Tom"' in cli(*grid).stderr
    assert "Two seats" not in cli(*grid, "--names", "A,B,C").stderr
