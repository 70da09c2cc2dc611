"""Files in the forms that people really produce, and the neighbours of each."""

import re
import shutil
from pathlib import Path

import pytest
from samples import codes, faults, saved, workbook

from tablesetter import api
from tablesetter.formats.tables import read_csv
from tablesetter.schemas.adania.tables import SET_TABLE

INPUTS = Path(__file__).parent / "inputs"
PLAIN = (INPUTS / "set-plain.csv").read_text("utf-8")
TABLE = PLAIN.partition("\n\n")[2]
PIRATES = (INPUTS / "pirates-total.csv").read_text("utf-8").removesuffix("Total,26,5\n")
MAP = (INPUTS / "map-remarks.csv").read_text("utf-8")


def cells(path):
    return [(found["code"], found["cell"]) for found in faults(path)]


def with_column(title, cell, table=TABLE):
    header, *rows = table.splitlines()
    return "\n".join([f"{header},{title}", *(f"{row},{cell}" for row in rows)])


@pytest.mark.parametrize(
    ("name", "key", "value", "code"),
    [
        ("set-cp1250.csv", "text", "Żołnierz zadaje obrażenia.", "encoding-guessed"),
        ("set-cp1251.csv", "name", "Гоблин", "encoding-guessed"),
        ("set-quotes.tsv", "text", '"Mine!" he cried.', None),
        ("set-error-value.xlsx", "text", "#NAME?", "spreadsheet-error"),
        ("set-date.xlsx", "text", "2025-01-03", "spreadsheet-date"),
        ("set-qty-zero.csv", "name", "Card A", "row-left-out"),
    ],
)
def test_a_sets_first_card(name, key, value, code):
    cards = api.load(INPUTS / name)["cards"]
    assert (len(cards), cards[0][key]) == (12, value)
    assert codes(faults(INPUTS / name))[-1:] == ([code] if code else [])


def test_a_line_break_from_excel():
    text = api.load(INPUTS / "set-line-break.xlsx")["cards"][0]["text"]
    assert text.count("\n") == 1 and "_x" not in text and "\r" not in text


@pytest.mark.parametrize(
    ("stem", "faction"),
    [
        ("My cards - Elves", "elves"), ("My cards - Elves (1)", "elves"), ("Elves(2)", "elves"),
        ("Elves - Sheet1", "elves"), ("Copy of Elves", "elves"), ("Elves - Copy (2)", "elves"),
        ("Elves - second try", "elves"), ("My_cards_-_Elves", "elves"), ("Trolls - v2", "Trolls"),
        ("My cards - Frost Giants", "Frost Giants"), ("Half-orcs", "Half-orcs"),
    ],
)  # fmt: skip
def test_a_faction_from_a_files_name(stem, faction):
    assert api.load(saved(f"{stem}.csv", TABLE))["faction"] == faction


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"Thornwood\n{PLAIN}", "Thornwood"),
        (f"Thornwood,,,,\n\n{TABLE}", "Thornwood"),
        (f"Thornwood\nName,Deep Wood\n{TABLE}", "Deep Wood"),
        ("Draft\nFaction,elves\n" + with_column("Set", "Deep Wood"), "Deep Wood"),
        (f"Fill in a row for each card.\n{TABLE}", None),
        (f"Author: Ines\n{TABLE}", None),
        (f"Author,\n{TABLE}", None),
    ],
)
def test_a_title_names_a_set_that_has_no_name(text, name):
    assert api.load(saved("elves.csv", text)).get("name") == name


@pytest.mark.parametrize("title", ["#", "No.", "ID", "Notes", "Designer's notes", "Comments"])
def test_the_owners_columns_are_quiet(title):
    assert cells(saved("elves.csv", with_column(title, "7"))) == []


@pytest.mark.parametrize("title", ["Flavor", "Card flavour", "flavor_value"])
def test_a_header_with_a_filler_word_is_read(title):
    assert api.load(saved("elves.csv", with_column(title, "Hm.")))["cards"][0]["flavor"] == "Hm."


def test_a_near_header_is_read_or_queried():
    assert cells(saved("elves.csv", with_column("Art file", "a.png")))[0] == ("cannot-open", "F2")
    (found,) = faults(saved("elves.csv", with_column("Art idea", "a tree")))
    assert found["message"].endswith('did you mean "art"?')


def test_a_missing_name_column_is_named_once():
    found = faults(saved("elves.csv", TABLE.replace("Name", "Who")))
    assert [one["message"] for one in found if one["severity"] == "error"] == [
        'the table has no column "name"'
    ]


@pytest.mark.parametrize(
    ("row", "is_a_pirate"),
    [
        ("Total,26,5", True), ("Sum,36,11", True), ("'Total,,", True), ("Total,338,65", False),
        ("Total,330,60", False), ("Total,12,", False), ("Total,,", False), ("#1 Fan,,", False),
        ("Total,=SUM(B4:B15),=SUM(C4:C15)", False),
    ],
)  # fmt: skip
def test_a_row_is_a_total_only_if_it_sums(row, is_a_pirate):
    path = saved("a.csv", PIRATES + row)
    assert len(api.load(path)["pirates"]) == (13 if is_a_pirate else 12)
    assert cells(path) == ([] if is_a_pirate else [("row-left-out", "A16")])


def test_a_card_above_the_header_is_not_lost_in_silence():
    assert cells(saved("elves.csv", f"Stray,unit,1,1\n{TABLE}")) == [("row-left-out", "A1")]


def test_icons_above_the_header():
    text = f"Icon gem,gem.png\nIcon: mana,mana.png\n{PLAIN}"
    reading = SET_TABLE.read(read_csv(text).rows, "")
    assert (reading.data["icons"], reading.findings) == ("gem=gem.png, mana=mana.png", [])


@pytest.mark.parametrize("position", [2, 6, 11])
def test_a_stray_column_in_a_map_is_an_error_there(position):
    rows = [line.replace(";checked", "").split(";") for line in MAP.splitlines()[4:]]
    saved("a.csv", "\n".join(";".join([*row[:position], "ok", *row[position:]]) for row in rows))
    (file,) = api.validate(".")["files"]
    assert [(d["code"], d["column"]) for d in file["diagnostics"]] == [("map-label", position + 1)]


def test_a_fault_beyond_a_stray_column_keeps_its_cell():
    found = cells(saved("a.csv", MAP.replace("Ruins", "Lake", 1)))
    assert {("map-label", "C5"), ("unknown-symbol", "D7")} <= set(found)


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        re.sub("Ruins|Mountain", "X", MAP.replace(";checked", "")),
        "Name,Direction,Corner\nWolf Run,clockwise,top-left\n",
        "Name,Shap,Direction\nWolf Run,XX,clockwise\n",
        "Kind,cartographers-ambush\nName,Form\nWolf Run,XX\n",
        "Kind,cartographer-ambush\nName,Form\nWolf Run,XX\n",
        "Qty,Karte,Gambit\n1,Grog,green\n",
        "Name,Cost,Initative\nRed Maud,32,7\n",
        TABLE.replace("Type", "Sort"),
        re.sub("unit|spell|item", "creature", TABLE),
    ],
    ids=lambda text: "",
)
def test_a_folder_run_fails_on_a_table_that_is_nearly_ours(text):
    saved("good.csv", PLAIN), saved("near.csv", text)
    checked = api.validate(".")
    assert (checked["valid"], checked["skipped"]) == (False, 0)


@pytest.mark.parametrize(
    "text",
    [
        (INPUTS / "ambush-foreign-table.csv").read_text("utf-8"),
        "Name,Set,Qty\nBolt,Alpha,4\nIsland,Beta,20\n",
        "Name,Type,Cost\nRope,item,1\nSword,weapon,9\nMail,armour,20\n",
        "Name,Description,Image\nMug,Blue,mug.png\n",
        "Name,Cost,Notes\nMug,3,chipped\n",
        "Name,Email\nInés,ines@example.org\n",
    ],
    ids=lambda text: "",
)
def test_a_foreign_table_is_given_no_kind(text):
    saved("good.csv", PLAIN), saved("other.csv", text.encode("cp1252"))
    assert codes(faults("other.csv"))[0] == "no-kind"
    assert api.validate(".")["skipped"] == 1


def test_a_sheet_that_is_nearly_ours_is_reported_beside_a_good_one():
    good, near = (
        [line.split(",") for line in t.splitlines()] for t in (TABLE, TABLE.replace("Type", "Sort"))
    )
    (found,) = faults(workbook("a.xlsx", Elves=good, Orcs=near))
    assert (found["code"], found["sheet"]) == ("sheet-not-read", "Orcs")


def test_left_and_right_in_an_ambush_table():
    shutil.copy(INPUTS / "ambush-left-right.csv", "a.csv")
    assert [card["direction"] for card in api.load("a.csv")["cards"]] == [
        "clockwise",
        "counterclockwise",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "1. Red Maud (cost 32, initiative 7)",
        "* Red Maud [Cost: 32; Initiative: 7]",
        "Red Maud, cost 32, initiative 7.",
        "• Red Maud - initiative 7, cost 32",
    ],
)
def test_typed_pirates(line):
    pirates = api.load(saved("a.txt", f"# Skull Tales pirates\n{line}"))["pirates"]
    assert pirates == [{"name": "Red Maud", "cost": 32, "initiative": 7}]


def test_figures_that_are_left_in_a_pirates_name():
    text = "# Skull Tales pirates\nRed Maud (cost 32) the Bold"
    assert "name-leftover" in codes(faults(saved("a.txt", text)))
