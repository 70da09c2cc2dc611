"""Uploaded files are checked and drawn as they are in the terminal."""

import csv
import shutil
from pathlib import Path

import pytest
from layout import ROOT

FROZEN = ROOT / "tests/frozen"
FAULTY = (FROZEN / "faulty/map.yaml").read_text("utf-8")


def folder(name):
    shutil.copytree(FROZEN / "typed" / name, name)
    return {path.as_posix(): path.read_bytes() for path in Path(name).rglob("*") if path.is_file()}


def test_validate_answers_what_the_command_prints(post, cli):
    files = {"b.yaml": FAULTY, "a.csv": (FROZEN / "typed/adania/goblins.csv").read_text("utf-8")}
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    printed = cli("validate", *files, "--strict", "-f", "json", code=1).stdout
    assert post("/validate", files=files, strict="1").text == printed


def test_a_folder_is_checked_with_its_art(post, cli):
    files = folder("adania")
    assert post("/validate", files=files).text == cli("validate", "adania", "-f", "json").stdout
    del files["adania/art/moonlit-path.png"]
    found = post("/validate", files=files).json["files"]
    assert "cannot-open" in [one["code"] for file in found for one in file["diagnostics"]]


def test_a_file_is_drawn_as_render_draws_it(post, cli):
    files, name = folder("adania"), "adania/thornwood.yaml"
    cli("render", name, "--paper", "letter", "-o", "set.pdf")
    drawn = post("/render.pdf", files=files, shown=name, paper="letter")
    assert drawn.data == Path("set.pdf").read_bytes()


def test_the_first_file_with_errors_is_shown_as_a_draft(outcome, client):
    good = client.get("/new/cartographers-map.yaml").text
    bad = good.replace("..M....R...", "..MM...R...")
    result = outcome("/check/report", files={"a.yaml": good, "b.yaml": bad})["result"]
    assert (result["shown"], result["text"], result["formats"]) == ("b.yaml", bad, [])
    assert 'aria-label="DRAFT' in result["pages"][0]["svg"]


@pytest.mark.parametrize("name", ["adania-set.xlsx", "adania-set.csv"])
def test_a_table_comes_with_its_cells(name, outcome):
    result = outcome("/check/report", files={name: (FROZEN / "written" / name).read_bytes()})
    lines = (FROZEN / "written/adania-set.csv").read_text("utf-8-sig").splitlines()
    (table,) = result["result"]["tables"]
    assert table["rows"][-1][:2] == [*csv.reader(lines)][-1][:2]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.yaml", b"", "empty-file"),
        ("a.xlsx", b"PK\x03\x04 broken", "not-a-workbook"),
        ("a.yaml", b"#" * 5_000_001, "file-too-large"),
        ("a.csv", b'Name,Text\nx,"open', "syntax"),
    ],
    ids=["empty", "damaged", "large", "open-quote"],
)
def test_a_broken_file_gets_its_diagnostic(name, data, code, outcome):
    (file,) = outcome("/check/report", files={name: data})["result"]["files"]
    assert [one["code"] for one in file["diagnostics"]] == [code]


def test_the_file_that_is_being_edited_stays_in_view(outcome):
    files = {"mine/a.yaml": FAULTY, "mine/b.yaml": "half: typed"}
    assert (
        outcome("/check/report", files=files, shown="mine/b.yaml")["result"]["text"]
        == "half: typed"
    )


def test_no_files_is_a_plain_refusal(post):
    response = post("/validate")
    assert (response.status_code, response.json["option"]) == (400, "files")


def test_a_deck_uses_the_card_list_that_came_with_it(outcome, post, cli):
    files = {Path(name).name: data for name, data in folder("armadas").items()}
    alone = {"heron-typed.txt": files["heron-typed.txt"]}
    both = alone | {"card-list.csv": files["card-list.csv"]}
    without, found = (outcome("/check/report", files=sent)["result"] for sent in (alone, both))
    (note,) = without["files"][0]["diagnostics"]
    assert note["hint"].endswith("or supply them with “Card list”.")
    assert found["files"][0]["diagnostics"] == []
    assert found["remarks"] == ["card-list.csv is used as “Card list”."]
    cli("render", "armadas/heron-typed.txt", "--card-list", "armadas/card-list.csv", "-o", "a.json")
    assert post("/render.json", files=both).data == Path("a.json").read_bytes()


def test_no_file_that_was_chosen_goes_without_a_word(outcome):
    files = {"a.yaml": FAULTY, "b.xlsm": b"PK\x03\x04", "c.docx": b"PK\x03\x04", "photo.jpg": b"x"}
    result = outcome("/check/report", files=files)["result"]
    assert [file["path"] for file in result["files"] if file["diagnostics"]] == [*files][:3]
    assert "No file uses photo.jpg." in result["remarks"][0]
