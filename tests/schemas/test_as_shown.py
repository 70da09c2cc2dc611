"""Hidden and struck-out cells, styles that a cell inherits, and sheets that are not ours."""

import csv
import io
import unicodedata
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from PIL import Image
from samples import codes, faults, saved, workbook
from sheet_files import SPACES, ods_bytes

from tablesetter import api
from tablesetter.formats.workbooks.sheets import HEAD_ROWS, Sheets

INPUTS = Path(__file__).parent / "inputs"
PLAIN = (INPUTS / "set-plain.csv").read_text("utf-8")
SET = api.load(INPUTS / "set-plain.csv")
ROWS = list(csv.reader(io.StringIO(PLAIN)))
SPARE = ["Spare", "unit", "1", "1", "Too weak."]
FIRST_TEXT = "<table:table-cell><text:p>Draw a card."


def said(path):
    return [(found["code"], found["cell"]) for found in faults(path)]


def xlsx(rows, change):
    book = load_workbook(workbook("a.xlsx", Sheet1=rows))
    change(book.active)
    book.save("a.xlsx")
    return "a.xlsx"


def ods(rows, *changes, named=""):
    content = zipfile.ZipFile(io.BytesIO(ods_bytes(rows))).read("content.xml").decode()
    for old, new in changes:
        assert old in content
        content = content.replace(old, new, 1)
    with zipfile.ZipFile("a.ods", "w") as archive:
        archive.writestr("content.xml", content)
        styles = f"<office:styles>{named}</office:styles>"
        archive.writestr(
            "styles.xml", f"<office:document-styles {SPACES}>{styles}</office:document-styles>"
        )
    return "a.ods"


def style(name, look="", parent=""):
    start = f'<style:style style:name="{name}" style:parent-style-name="{parent}">'
    return f"{start}<style:text-properties {look}/></style:style>"


def test_a_struck_digit_is_left_out_with_a_note():
    path = INPUTS / "set-struck-text.xlsx"
    assert "Deal 2 damage." in [card.get("text") for card in api.load(path)["cards"]]
    (found,) = faults(path)
    assert (found["severity"], found["code"]) == ("note", "struck-out") and '"3"' in found[
        "message"
    ]


def test_a_struck_word_takes_its_space_along():
    text = CellRichText("Draw ", TextBlock(InlineFont(strike=True), "two"), " a card.")
    assert api.load(xlsx(ROWS, lambda sheet: sheet.cell(4, 5, text))) == SET


def test_a_struck_row_with_numbers_is_no_card():
    def strike(sheet):
        for cell in sheet[16]:
            cell.font = Font(strike=True)

    path = xlsx([*ROWS, ["Spare", "unit", 1, 1]], strike)
    assert api.load(path) == SET and said(path) == [("struck-out", "A16")]


def test_a_hidden_row_is_left_out_and_named():
    (found,) = faults(INPUTS / "set-hidden-row.xlsx")
    assert found["code"] == "hidden" and f"hidden row {found['line']} " in found["message"]
    assert len(api.load(INPUTS / "set-hidden-row.xlsx")["cards"]) == 12


def test_hidden_columns_are_left_out_and_named():
    rows = [*ROWS[:2], [*ROWS[2], "Flavor", "Artist"], [*ROWS[3], "Old words.", "Tom"], *ROWS[4:]]
    path = xlsx(rows, lambda sheet: sheet.column_dimensions.group("F", "G", hidden=True))
    assert api.load(path) == SET and said(path) == [("hidden", "F3"), ("hidden", "G3")]


def test_a_table_that_needs_its_hidden_rows_still_opens():
    path = xlsx(ROWS, lambda sheet: sheet.row_dimensions.group(5, 7, hidden=True))
    (found,) = faults(path)
    assert api.load(path) == SET and "rows 5 to 7" in found["message"]
    assert "was read" in found["message"]


def test_an_ods_hides_and_strikes_too():
    rows = [*ROWS[:2], [*ROWS[2], "Flavor"], [*ROWS[3], "Old words."], *ROWS[4:], SPARE]
    columns = '<table:table-column table:number-columns-repeated="5"/>'
    columns += '<table:table-column table:visibility="collapse"/>'
    spare = "<table:table-cell><text:p>Spare"
    path = ods(
        rows,
        ("<table:table-row>", f"{columns}<table:table-row>"),
        (f"<table:table-row>{spare}", f'<table:table-row table:visibility="filter">{spare}'),
        ("Draw a card.", 'Draw a <text:span text:style-name="Gone">new</text:span> card.'),
        named=style("Gone", 'style:text-line-through-style="solid"'),
    )
    assert api.load(path) == SET
    assert said(path) == [("hidden", "A16"), ("hidden", "F3"), ("struck-out", "E4")]


def test_an_ods_cell_has_the_style_of_its_column_and_of_its_parent():
    columns = '<table:table-column table:number-columns-repeated="4"/>'
    columns += '<table:table-column table:default-cell-style-name="Own"/>'
    own = style("Own", parent="Strong")
    path = ods(
        ROWS,
        ("<table:table-row>", f"{columns}<table:table-row>"),
        (
            "<office:body>",
            f"<office:automatic-styles>{own}</office:automatic-styles><office:body>",
        ),
        (FIRST_TEXT, FIRST_TEXT.replace("cell>", 'cell table:style-name="Default">')),
        named=style("Default") + style("Strong", 'fo:font-weight="bold"', "Default"),
    )
    assert [card["text"] for card in api.load(path)["cards"][:2]] == [
        "Draw a card.",
        "**Draw a card.**",
    ]


def test_only_the_head_of_an_unrelated_sheet_is_read(monkeypatch):
    path = workbook("a.xlsx", Sales=[[f"order {n}", n] for n in range(900)], Sheet1=ROWS)
    reached, put = [], Sheets.put
    monkeypatch.setattr(Sheets, "put", lambda *given: reached.append(given[1]) or put(*given))
    assert codes(faults(path)) == ["sheet-left-out"] and max(reached) == HEAD_ROWS - 1


def test_a_long_sheet_of_ours_is_read_to_its_end():
    rows = [["Name", "Cost", "Initiative"], *([f"Pirate {n}", 30, 5] for n in range(400))]
    assert len(api.load(workbook("a.xlsx", Pirates=rows))["pirates"]) == 400
    names = workbook("b.xlsx", Pirates=[row[:1] for row in rows])
    assert len(api.load(names, kind="skull-tales-pirates")["pirates"]) == 400


def test_strict_open_xml_opens():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    with (
        zipfile.ZipFile(workbook("a.xlsx", Sheet1=ROWS)) as source,
        zipfile.ZipFile("b.xlsx", "w") as copy,
    ):
        for name in source.namelist():
            copy.writestr(
                name,
                source.read(name).replace(usual, b"http://purl.oclc.org/ooxml/spreadsheetml/main"),
            )
    assert api.load("b.xlsx") == SET


@pytest.mark.parametrize("stored", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_a_picture_is_found_whichever_way_its_accents_are_stored(stored, typed):
    name = "héros/épée.png"
    file = Path(unicodedata.normalize(stored, name))
    file.parent.mkdir()
    Image.new("RGB", (640, 400)).save(file)
    rows = [*ROWS[:2], [*ROWS[2], "Art"], [*ROWS[3], unicodedata.normalize(typed, name)], *ROWS[4:]]
    path = saved("a.csv", "\n".join(map(",".join, rows)))
    assert faults(path) == []
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.write(path)
        archive.write(file)
    assert faults("a.zip") == []


def test_a_draft_called_version_2_is_told_its_key():
    (found,) = faults(INPUTS / "set-own-version.xlsx")
    assert found["code"] == "newer-version" and '"edition"' in found["hint"]
