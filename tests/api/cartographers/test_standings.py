"""An organiser's results: how they are read, and who comes first."""

import json
from pathlib import Path

import pytest
from layout import EXAMPLES, layout_faults, pages_from, texts_of
from samples import saved, workbook

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.run import Run

standings = api.cartographers.standings
LEAGUE = [
    EXAMPLES / f"cartographers/league/{name}.csv" for name in ("january", "february", "march")
]
RIGHT = [(1, "Ben", 159, 8), (2, "Ada", 159, 13), (3, "Cleo", -4, 20)]


def summary(answer):
    return [
        (one["place"], one["name"], one["total"], one["monsters"]) for one in answer["standings"]
    ]


def table(text, name="night.csv"):
    return saved(name, text.replace(" / ", "\n") + "\n")


def findings(text):
    report = Run(GAMES).check(table(text), "cartographers-results").report
    return [
        (one.finding.severity, one.finding.code, one.position.cell) for one in report.diagnostics
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Round 1,Round 2,Monsters 1,Monsters 2 / Ada,88,71,4,9 / Ben,79,80,2,6 / Cleo,,-4,,20",
        "Spieler;1. Runde;Monster 1;2. Runde;Monster 2 / Ada;88;-4;71;-9 / Ben;79;−2;80;6 "
        "/ Cleo;–;;−4;20",
        "#,Player,R1,Monsters,R2,Monsters,Total / 2,Ada,88,4,71,9,159 / 1,Ben,79,2,80,6,159 "
        "/ 3,Cleo,DNP,,-4,20,-4 / 4,,,,,,0",
        "Winter Cup /  / Name,Round 1,,Round 2, / ,Score,Monsters,Score,Monsters / Ada,88,4,71,9 "
        "/ Ben,79,2,80,6 / Cleo,,,-4,20",
        "Cartographer,Game 1,Game 2,Total,Monsters,Place / Ada,88,71,159,13,2 / Ben,79,80,159,8,1 "
        "/ Cleo,,-4,-4,20,3",
        "Round,Table,Name,Score,Monsters / 1,1,Ada,88,4 / 1,1,Ben,79,2 / 1,2,Cleo,, "
        "/ Round 2,1,ADA ,71,9 / R2,2,b en,80,6 / 2,2,Cleo,-4,20",
        "Manche,Joueur,Total,Monstres / 1,ada,88,4 / 1,Ben,79,2 / 2,Ada,71,9 / 2,Ben,80,6 "
        "/ 2,Cleo,-4,20",
    ],
    ids=["wide", "german", "paired", "two-row header", "paper", "long", "french"],
)  # fmt: skip
def test_results_read_alike_however_they_are_kept(text):
    answer = standings(table(text))
    assert summary(answer) == RIGHT and answer["remarks"] == []
    assert answer["standings"][2]["rounds"] == [None, -4]
    assert api.validate("night.csv", strict=True)["files"][0]["kind"] == "cartographers-results"
    assert findings(text) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Name,Round 1 / Ada,8o", ("error", "wrong-type", "B2")),
        ("Name,Round 1 / Ada,80 / ,70", ("error", "no-name", "A3")),
        ("Name,Round 1 / Ada,80 / ada,70", ("error", "duplicate-name", "A3")),
        ("Name,Round,Score / Ada,1,80 / Ada,1,70", ("error", "scored-twice", "C3")),
        ("Name,Round 1,R1 / Ada,80,70", ("error", "duplicate-key", "C1")),
        ("Name,Round 1,Final / Ada,80,70", ("warning", "not-read", "C1")),
        ("Name,Round 1 / Ada,80,70", ("warning", "not-read", "C2")),
        ("Name,Round 1,Monsters 1 / Ada,,7", ("warning", "no-score", "C2")),
        ("Name,Round 1,Round 2,Total / Ada,80,7,150", ("warning", "sum-differs", "D2")),
        ("Name,Round 1,Snack / Ada,80,cake", ("note", "not-read", "C1")),
        ("Name,Round 1 / Ada,80 / Average,80.5", ("note", "row-left-out", "A3")),
    ],
)
def test_a_slip_is_reported_at_its_cell(text, found):
    assert findings(text) == [found]


def test_a_table_without_the_headers_is_told_which_they_are():
    with pytest.raises(api.InvalidContent, match="no row heads both names and scores"):
        standings(table("Who,When / Ada,80"))


def test_an_empty_cell_is_never_a_zero():
    answer = standings(table("Name,Round 1,Round 2 / Ada,, / Ben,-3, / Cleo,0,"))
    assert [(one["name"], one["games"]) for one in answer["standings"]] == [("Cleo", 1), ("Ben", 1)]
    assert answer["without_scores"] == ["Ada"]


def test_a_tie_is_shared_and_says_if_monsters_were_not_written_down():
    answer = standings(table("Name,Round 1 / Ben,50 / Ada,50 / Cleo,40"))
    assert [one["place"] for one in answer["standings"]] == [1, 1, 3]
    assert "not given for Ada and Ben" in answer["remarks"][0]


def test_a_league_counts_each_players_best_nights():
    every, best = standings(LEAGUE)["standings"], standings(LEAGUE, best=2)["standings"]
    assert (every[0]["name"], every[0]["total"], every[0]["monsters"]) == ("Ada", 742, 42)
    assert (best[0]["name"], best[0]["total"], best[0]["monsters"]) == ("Cleo", 526, 14)
    assert [night and night["place"] for night in best[0]["nights"]] == [1, None, 1]
    assert [night["counts"] for night in best[1]["nights"]] == [True, False, True]


def test_a_name_is_the_same_in_any_case_and_spacing_and_a_near_one_gets_a_note():
    first = table("Name,Round 1 / mary  ann,10 / Jon,1 / Zoë,2 / Player 1,3 / Brian,4", "a.csv")
    second = table("Name,Round 1 / Mary Ann,20 / John,5 / Zoe,6 / Player 2,7 / Brain,8", "b.csv")
    answer = standings([first, second])
    assert summary(answer)[0] == (1, "Mary Ann", 30, 0)
    pairs = ['"Brain" and "Brian"', '"John" and "Jon"', '"Zoe" and "Zoë"']
    assert [remark.partition(" are")[0] for remark in answer["remarks"]] == pairs


def test_each_sheet_of_a_workbook_is_a_night_and_one_given_twice_is_noticed():
    rows = [["Name", "Round 1"], ["Ada", 80], ["Ben", 70]]
    answer = standings(workbook("league.xlsx", May=rows, June=rows))
    assert answer["nights"] == ["May", "June"] and "hold the same scores" in answer["remarks"][0]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_the_event_writes_the_spreadsheet_with_its_names(cli, format):
    cli("cartographers", "event", "--names", "Ada,=Ben,Cleo", "--rounds", 2, "-o", f"r.{format}")
    assert standings(f"r.{format}")["without_scores"] == ["Ada", "=Ben", "Cleo"]
    if format == "csv":
        text = Path("r.csv").read_text("utf-8-sig")
        assert text.startswith("Name,Round 1,Round 2,Monsters 1,Monsters 2\nAda,,,,\n'=Ben")
        saved("r.csv", text.replace("Cleo,,", "Cleo,70,"))
        said = cli("cartographers", "standings", "r.csv", "-f", "json").stdout
        assert summary(json.loads(said)) == [(1, "Cleo", 70, 0)]


def night(players, rounds, shift):
    def results(player):
        scores = ((n, (player * 37 + n * shift) % 150 - 9) for n in range(1, rounds + 1))
        return [{"round": n, "score": score, "monsters": n} for n, score in scores if score % 7]

    names = (f"Maximiliane von Hohenzollern-Sigmaringen {n}" for n in range(players))
    entries = [{"name": name, "results": results(n)} for n, name in enumerate(names)]
    return {"kind": "cartographers-results", "name": f"Night {shift}", "players": entries}


@pytest.mark.parametrize(
    ("players", "rounds", "nights", "options"),
    [(2, 1, 1, {}), (40, 12, 1, {"paper": "letter"}), (8, 6, 1, {"paper": "a5", "lang": "de"}),
     (14, 4, 24, {"best": 10, "theme": "color"}), (5, 4, 2, {"paper": "a5"})],
)  # fmt: skip
def test_the_page_lays_out(players, rounds, nights, options):
    files = [night(players, rounds, shift) for shift in range(1, nights + 1)]
    pages = pages_from(standings.command, files=files, **options)
    assert layout_faults(pages) == []
    leader = standings(files, best=options.get("best"))["standings"][0]
    assert str(leader["total"]) in texts_of(*pages)


@pytest.mark.parametrize(
    ("given", "played"),
    [
        ("february january march", [1, 0, 2]),
        ("dezember januar november", [2, 0, 1]),
        ("week-1 week-10 week-2", [0, 2, 1]),
        ("march january february", [0, 1, 2]),
        ("10-march 2-april 9-may", [0, 1, 2]),
    ],
)
def test_nights_that_a_folder_gives_alphabetically_are_put_in_order(given, played):
    files = [
        table(f"Name,Round 1 / Ada,{n} / Ben,50", f"{name}.csv")
        for n, name in enumerate(given.split())
    ]
    nights = standings(files)["standings"][1]["nights"]
    assert [night["total"] for night in nights] == played
