import json
from pathlib import Path

import pytest
from layout import EXAMPLES, layout_faults, pages_from, texts_of

from tablesetter import api
from tablesetter.engine.declaring.commands import command_of

ELVES, GOBLINS = (EXAMPLES / "adania" / name for name in ("thornwood.yaml", "goblins.csv"))


def set_of(name, *figures):
    units = [
        {"name": f"{name} {n}", "type": "unit", "strength": strength, "speed": speed}
        for n, (strength, speed) in enumerate(figures)
    ]
    spells = [{"name": f"S{n}", "type": "spell", "text": "x"} for n in range(12 - len(units))]
    return {"kind": "adania-set", "name": name, "faction": "orcs", "cards": units + spells}


def test_json_holds_each_units_figures_and_each_sets_record(cli):
    data = json.loads(cli("adania", "balance", ELVES, GOBLINS, "-f", "json").stdout)
    assert data == api.adania.balance([ELVES, GOBLINS])
    assert data["card_text_counted"] is False
    warden = next(unit for unit in data["units"] if unit["name"] == "Glade Warden")
    keys = ("turns_to_far_side", "damage", "damage_a_turn", "hits_to_win", "bettered_by")
    assert [warden[key] for key in keys] == [4, 10, 2.5, 2, []]
    assert warden["ties"] == [{"set": "Goblins", "name": "Three in a Coat"}]
    assert data["sets"][0]["against"] == [{"set": "Goblins", "wins": 12, "ties": 2, "losses": 2}]


def test_the_text_and_the_page_say_that_card_text_is_not_counted(cli):
    Path("giant.json").write_text(json.dumps(set_of("Giant", (40, 3), (2, 1))))
    said = cli("adania", "balance", "giant.json", "--report", "b.svg").stdout
    for words in ("text is not counted", "Giant 0 wins in one hit", "Giant 1, by Giant 0"):
        assert words in said
    assert "text is not counted" in Path("b.svg").read_text("utf-8")


def test_two_drafts_of_a_set_are_told_apart():
    for name, strength in (("v1.json", 3), ("v2.json", 4)):
        Path(name).write_text(json.dumps(set_of("Same", (strength, 1))))
    for files, names in (
        (["v1.json", "v2.json"], ["v1.json", "v2.json"]),
        (["v1.json", "v1.json"], ["Same (1)", "Same (2)"]),
    ):
        assert [one["name"] for one in api.adania.balance(files)["sets"]] == names


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ([], 2, "FILE"),
        ([ELVES] * 13, 2, "1 to 12"),
        ([ELVES.with_name("root-and-stone.yaml")], 1, "adania-set is needed"),
        (["nowhere.csv"], 1, "no such file"),
    ],
)
def test_a_wrong_request_is_explained(cli, files, code, words):
    assert words in cli("adania", "balance", *files, code=code).stderr


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize(
    "sets",
    [
        [ELVES],
        [set_of("No units")],
        [set_of("Great-Aunt Wilhelmina’s Wandering Host", (0, 0), (40, 3), (999, 1)), GOBLINS],
        [set_of("Alike", *[(3, 2)] * 12)],
        [set_of(f"Set {k}", *((k * 4 + n, n) for n in range(4))) for k in range(8)],
    ],
    ids=["one", "no units", "extreme", "alike", "many"],
)
def test_the_report_lays_out(sets, paper):
    pages = pages_from(command_of(api.adania.balance), sets=sets, paper=paper)
    assert layout_faults(pages) == []


def test_one_sets_charts_take_one_page():
    (page,) = pages_from(command_of(api.adania.balance), sets=[ELVES])
    charts = {"Strength against speed", "Hits to win", "Who beats whom", "Simply bettered"}
    assert charts <= set(texts_of(page))
