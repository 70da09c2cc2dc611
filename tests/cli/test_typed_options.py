"""Options and their files, as people in other countries and on other systems give them."""

import os
from pathlib import Path

import pytest
from layout import ROOT, pages_of, texts_of
from samples import saved, starter

from tablesetter.engine.declaring.lengths import offset_of

POEDIT = ROOT / "tests" / "schemas" / "inputs" / "poedit-obsolete.po"


@pytest.mark.parametrize(
    "text", ["1,5;-0,5", "1.5,-0.5", "1,5 -0,5", "1,5, -0,5", "1.5; -0.5 mm", "1.5 -0.5"]
)
def test_an_offset_may_have_decimal_commas(text):
    assert offset_of(text) == (1.5, -0.5)


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--gap", "0,3", '--gap: "0,3" is read as 0.3 mm.'),
        ("--card-size", "63,5x88", "is read as 63.5 × 88 mm."),
        ("--back-offset", "1,5", "1 mm to the right and 5 mm down. For decimal commas"),
        ("--back-offset", "1,5;-0,5", "1.5 mm to the right and -0.5 mm down.\n"),
    ],
)
def test_it_is_said_how_a_comma_was_read(option, value, said, cli):
    cli("new", "cartographers-ambush", "-o", "a.yaml")
    assert said in cli("render", "a.yaml", "--backs", "duplex", option, value).stderr


def test_nothing_is_said_without_a_comma_between_digits(cli):
    assert "is read as" not in cli("calibrate", "--back-offset", "1.5,-0.5").stderr


@pytest.mark.parametrize("header", ["", '"POT-Creation-Date: \\n"\n"PO-Revision-Date: \\n"\n'])
def test_poedits_own_files_open(header):
    text = POEDIT.read_text("utf-8").replace('"Language:', f'{header}"Language:')
    pages = pages_of(starter("cartographers-map"), lang=str(saved("nl.po", text)))
    assert "Lente" in texts_of(*pages)


@pytest.mark.parametrize(
    "given", [".", "./maps", os.path.join(".", "maps", "x.yaml"), "{here}/maps"]
)
def test_an_annotation_names_its_file_as_the_repository_does(given, cli):
    Path("maps").mkdir()
    saved("maps/x.yaml", "kind: cartographers-map\ngrid: ['..Q']")
    printed = cli("validate", given.format(here=Path.cwd()), "-f", "github", code=1).stdout
    assert "::error file=maps/x.yaml," in printed


def test_a_file_that_is_open_in_a_viewer_is_to_be_closed(cli, monkeypatch):
    def in_use(*_):
        fault = PermissionError(13, "Access is denied")
        fault.winerror = 5
        raise fault

    saved("sheet.pdf", "old")
    if os.name != "nt":
        monkeypatch.setattr(os, "replace", in_use)
    with open("sheet.pdf"):
        refused = cli("cartographers", "sheet", "-o", "sheet.pdf", code=1)
    assert "Close it there" in refused.stderr and Path("sheet.pdf").read_text() == "old"
