import json
import shlex
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api
from tablesetter.schemas.origin import regenerating_command

NARROWS = EXAMPLES / "armadas" / "the-narrows.yaml"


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
