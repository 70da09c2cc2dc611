import zipfile

import pytest
from openpyxl import load_workbook
from samples import MAP, MAP_YAML, codes, faults, saved, workbook

from tablesetter import api

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
CASES = {
    "large": ("a.yaml", MAP_YAML + "#" * 5_000_000, "file-too-large"),
    "deep-yaml": ("a.yaml", "x: " + "[" * 100_000, "too-deep"),
    "deep-json": ("a.json", "[" * 100_000, "too-deep"),
    "deep-aliases": (
        "a.yaml",
        f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}",
        "too-deep",
    ),
    "laughs": ("a.yaml", LAUGHS, "aliases-too-large"),
    "long-aliases": ("a.yaml", f"a: &a {'x' * 100_000}\nb: [{'*a,' * 99}]", "aliases-too-large"),
    "loop": ("a.yaml", "a: &a [*a]", "alias-loop"),
    "digits-yaml": ("a.yaml", "version: " + "9" * 9000, "number-too-long"),
    "digits-json": ("a.json", '{"version": ' + "9" * 9000 + "}", "number-too-long"),
    "binary": ("a.yaml", bytes(range(256)), "binary-file"),
    "empty": ("a.json", b"", "empty-file"),
    "empty-workbook": ("a.xlsx", b"", "empty-file"),
    "comments": ("a.yaml", "# nothing\n", "empty-file"),
    "false-workbook": ("a.xlsx", "a,b\n1,2\n", "not-a-workbook"),
    "open-quote": ("a.csv", 'a,"b\n1,2\n', "syntax"),
    "a-list": ("a.json", "[1]", "not-a-document"),
}


@pytest.mark.parametrize("case", CASES)
def test_one_message_names_the_file(case, cli):
    name, content, code = CASES[case]
    assert codes(faults(saved(name, content))) == [code]
    assert cli("validate", name, code=1).stdout.startswith(name)
    assert code in cli("render", name, "--draft", code=1).stderr


@pytest.mark.parametrize("name", ["map.png", "IMG_0042.HEIC"])
def test_a_photo_is_called_a_picture(name, cli):
    saved(name, bytes(range(256)))
    assert "this is a picture" in cli("validate", name, code=1).stdout


def test_nesting_of_fifty_is_allowed():
    assert faults(saved("a.yaml", f"{MAP_YAML}x-deep: {'[' * 49}{']' * 49}")) == []
    assert codes(faults(saved("a.yaml", f"{MAP_YAML}x-deep: {'[' * 50}{']' * 50}"))) == ["too-deep"]


def test_a_workbook_that_unpacks_too_large():
    with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sheet.xml", bytes(50_000_001))
    assert codes(faults("a.xlsx")) == ["file-too-large"]


def test_a_workbook_that_declares_entities():
    with zipfile.ZipFile(workbook("a.xlsx", Map=[["M"]]), "a") as archive:
        archive.writestr("xl/more.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>')
    assert codes(faults("a.xlsx")) == ["not-a-workbook"]


def test_a_flood_of_faults_ends_with_a_note():
    found = api.check(MAP | {"rolls": [13] * 6000})
    assert codes(found).count("out-of-range") == 5000 and found[-1]["code"] == "too-many-faults"


def test_a_flood_of_broken_documents_ends_with_a_note():
    found = faults(saved("a.jsonl", "[]\n" * 6000))
    assert codes(found) == ["not-a-document"] * 5000 + ["too-many-faults"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f"kind: cartographers-map\ngrid: {'x' * 200_000}"),
        ("a.txt", "...........\n" * 20_000),
        ("a.csv", ".,M,.,R\n" * 300),
        ("b.csv", ".,M,.,R\n" * 27),
    ],
    ids=["yaml", "text", "long table", "table"],
)
def test_a_huge_grid_gets_one_error(name, text):
    assert codes(faults(saved(name, text))) == ["grid-too-large", "rules-not-checked"]


def test_a_picture_over_200_megapixels_is_refused(cli):
    result = cli("cartographers", "sheet", "--dpi", 2400, "-f", "png", code=1)
    assert "200 megapixels" in result.stderr


@pytest.mark.parametrize("name", ["=1+1", "@x", "+x", "-x", "'=x"])
def test_a_formula_stays_text_in_a_spreadsheet(name):
    csv, xlsx = api.render(MAP | {"name": name}, name.encode().hex() + "/", formats="csv,xlsx")
    assert f"name,'{name}" in csv.read_text("utf-8-sig")
    assert load_workbook(xlsx).active["B2"].data_type == "s"
    assert api.load(csv)["name"] == api.load(xlsx)["name"] == name
