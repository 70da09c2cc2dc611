"""What a workbook or a CSV holds, against what its owner sees on the screen."""

import csv
import io
import zipfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from samples import codes, faults, saved, workbook

from tablesetter import api
from tablesetter.formats.cells import Emphasis, marked_up, text_cell
from tablesetter.formats.tables import read_csv
from tablesetter.formats.workbooks.number_formats import formatted_cell
from tablesetter.render.markup import parse

INPUTS = Path(__file__).parent / "inputs"
PLAIN = (INPUTS / "set-plain.csv").read_text("utf-8")
SET = api.load(INPUTS / "set-plain.csv")
ROWS = list(csv.reader(io.StringIO(PLAIN)))
TEXT_CELL = (
    '<table:table-cell office:value-type="string" calcext:value-type="string">'
    "<text:p>Draw a card.</text:p></table:table-cell>"
)


def texts(path):
    return [card.get("text") for card in api.load(path)["cards"]]


def cells(path):
    return [(found["code"], found["cell"]) for found in faults(path)]


def xlsx_with(changes):
    book = load_workbook(workbook("a.xlsx", Sheet1=ROWS))
    for place, attributes in changes.items():
        for name, value in attributes.items():
            setattr(book.active[place], name, value)
    book.save("a.xlsx")
    return "a.xlsx"


def ods_with(*changes):
    with zipfile.ZipFile(INPUTS / "set-plain.ods") as source, zipfile.ZipFile("a.ods", "w") as copy:
        content = source.read("content.xml").decode()
        for old, new in changes:
            assert old in content
            content = content.replace(old, new, 1)
        copy.writestr("content.xml", content)
    return "a.ods"


def ods_cell(attributes, inner):
    return TEXT_CELL, f"<table:table-cell {attributes}>{inner}</table:table-cell>"


@pytest.mark.parametrize("name", ["set-plain.ods", "set-plain.xls"])
@pytest.mark.parametrize("renamed", ["a.ods", "a.xls", "a.xlsx", "a.csv"])
def test_every_workbook_reads_as_its_csv_whatever_it_is_called(name, renamed):
    saved(renamed, (INPUTS / name).read_bytes())
    assert api.load(renamed) == SET
    assert [(file["valid"], file["diagnostics"]) for file in api.validate(".")["files"]] == [
        (True, [])
    ]


def test_a_table_of_text_may_be_called_xls():
    assert api.load(saved("a.xls", PLAIN.replace(",", "\t"))) == SET


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.5, "0%", "50%"), (0.125, "0.0%", "12.5%"), (2, "+0;-0;0", "+2"), (-2, "+0;-0;0", "-2"),
        (0, '+0;-0;"none"', "none"), (2, r"\+General", "+2"), (7, "000", "007"), (2.5, "0", "3"),
        (1234.5, "#,##0.00", "1,234.50"), (3, '0" gold"', "3 gold"), (-3, "0.0", "-3.0"),
        (3, "[$€-407] 0.00_);[Red](0.00)", "€ 3.00"), (1.5, "# ?/?", "1 1/2"), (2.5, "0.##", "2.5"),
        (0.1 + 0.2, "General", "0.3"), (3, '0 "days"', "3 days"), (45660, "d-mmm", "2025-01-03"),
        (0.0840277, "h:mm", "02:01:00"), (1e300, "0.00", "1e+300"),
        (9e14, "d-mmm", "900000000000000"),
    ],
)  # fmt: skip
def test_a_number_is_shown_by_its_format(value, format, shown):
    cell = formatted_cell(float(value), format)
    assert (getattr(cell, "shown", "") or cell) == shown


def test_text_reads_as_it_is_shown_and_a_figure_as_its_value():
    card = {
        "C4": {"value": 3, "number_format": '0" str"'},
        "E4": {"value": 0.5, "number_format": "0%"},
    }
    assert api.load(xlsx_with(card))["cards"][0] == SET["cards"][0] | {"text": "50%"}


@pytest.mark.parametrize(
    ("written", "read"),
    [("a_x000D_\nb", "a\nb"), ("_x005F_x000D_", "_x000D_"), ("_xD83D__xDC09_", "🐉")],
)
def test_escapes_are_decoded(written, read):
    assert texts(xlsx_with({"E4": {"value": written}}))[0] == read


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("#REF!", "spreadsheet-error"),
        ("=A1&A2", "formula-not-computed"),
        (date(2025, 1, 3), "spreadsheet-date"),
    ],
)
def test_a_mishap_is_named_at_its_cell(value, code):
    assert cells(xlsx_with({"E5": {"value": value}})) == [(code, "E5")]
    assert (code, "C5") in cells(xlsx_with({"C5": {"value": value}}))
    assert cells(xlsx_with({"F3": {"value": "Notes"}, "F5": {"value": value}})) == []


def test_a_date_is_at_home_in_the_notes():
    assert cells(xlsx_with({"A2": {"value": "Notes"}, "B2": {"value": date(2025, 1, 3)}})) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#NAME?", "spreadsheet-error"),
        ("Err:509", "spreadsheet-error"),
        ("3-Jan", "spreadsheet-date"),
    ],
)
def test_a_mishap_survives_in_a_csv(text, code):
    assert cells(saved("a.csv", PLAIN.replace("Draw a card.", text, 1))) == [(code, "E4")]


def test_emphasis_becomes_markup_in_prose_alone():
    bold, italic = InlineFont(b=True), InlineFont(i=True)
    rich = CellRichText(TextBlock(bold, "Flying. "), "Draw a ", TextBlock(italic, "card"), ".")
    changes = {"E4": {"value": rich}, "A5": {"value": rich}, "E6": {"font": Font(i=True)}}
    changes |= {f"{column}{row}": {"font": Font(b=True)} for column in "ABCDE" for row in (3, 7)}
    cards = api.load(xlsx_with(changes))["cards"]
    assert [card["text"] for card in cards[:4]] == [
        "**Flying.** Draw a *card*.", "Draw a card.", "*Draw a card.*", "Draw a card.",
    ]  # fmt: skip
    assert cards[1]["name"] == "Flying. Draw a card."


def test_the_look_of_a_whole_column_is_no_emphasis():
    assert api.load(xlsx_with({f"E{row}": {"font": Font(i=True)} for row in range(4, 16)})) == SET


@given(
    st.lists(st.tuples(st.text("ab .,(\n", min_size=1, max_size=4), st.booleans(), st.booleans()))
)
def test_the_markup_prints_as_the_cell_looked(pieces):
    runs = [(text, Emphasis(bold, italic)) for text, bold, italic in pieces]
    printed = parse(marked_up(text_cell(runs)))
    looks = getattr(printed, "looks", None)
    found = [
        (letter, (looks[n].bold, looks[n].italic) if looks else (False, False))
        for n, letter in enumerate(str(printed))
        if letter.strip()
    ]
    assert found == [(letter, look[:2]) for text, look in runs for letter in text if letter.strip()]


def test_an_xls_reads_as_it_is_shown():
    path = INPUTS / "set-formats.xls"
    assert texts(path)[:6] == [
        "50%", "**Flying.** Draw a *card*", "#NAME?", "2025-01-03", "Shared.", "Shared.",
    ]  # fmt: skip
    assert cells(path) == [("spreadsheet-error", "E6"), ("spreadsheet-date", "E7")]


def test_an_ods_reads_as_it_is_shown():
    style = (
        '<style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>'
    )
    span = '<text:span text:style-name="B">Flying.</text:span><text:s text:c="2"/>Go'
    comment = "<office:annotation><text:p>too strong?</text:p></office:annotation>"
    path = ods_with(
        ("<office:automatic-styles>", f"<office:automatic-styles>{style}"),
        ods_cell('office:value-type="percentage" office:value="0.5"', "<text:p>50%</text:p>"),
        ods_cell("", f"{comment}<text:p>{span}</text:p><text:p>on.</text:p>"),
        ods_cell('table:formula="of:=x" office:value-type="string"', "<text:p>#NAME?</text:p>"),
        ods_cell('office:value-type="date" office:date-value="2025-01-03"', "<text:p>1/3</text:p>"),
        ods_cell('table:formula="of:=1+1"', ""),
        ods_cell('table:number-rows-spanned="2"', "<text:p>Shared.</text:p>"),
        (TEXT_CELL, "<table:covered-table-cell/>"),
    )
    assert texts(path)[:7] == [
        "50%", "**Flying.**  Go\non.", "#NAME?", "2025-01-03", "=1+1", "Shared.", "Shared.",
    ]  # fmt: skip
    assert cells(path) == [
        ("spreadsheet-error", "E6"), ("spreadsheet-date", "E7"), ("formula-not-computed", "E8"),
    ]  # fmt: skip


def repeated(rows, columns, inner):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}">{inner}</table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return "</table:table>", f"{row}</table:table>"


def test_an_ods_may_be_filled_out_with_nothing():
    assert api.load(ods_with(repeated(1_048_000, 16_384, ""))) == SET


@pytest.mark.parametrize(
    "changes",
    [
        [repeated(10**9, 1, "<text:p>x</text:p>")],
        [repeated(1, 10**9, "<text:p>x</text:p>")],
        [repeated(1000, 1, f"<text:p>{'x' * 100_000}</text:p>")],
        [repeated(10**9, 1, ""), repeated(1, 1, "<text:p>x</text:p>")],
    ],
    ids=["rows", "columns", "letters", "a far cell"],
)
def test_an_ods_that_repeats_past_the_limits(changes):
    assert codes(faults(ods_with(*changes))) == ["file-too-large"]


@pytest.mark.slow
def test_an_xls_with_far_cells_is_past_the_limits():
    assert codes(faults(INPUTS / "far-cells.xls")) == ["file-too-large"]


@pytest.mark.parametrize("name", ["set-plain.ods", "set-plain.xls", "set-date.xlsx"])
def test_a_workbook_that_was_cut_short(name):
    assert codes(faults(saved(name, (INPUTS / name).read_bytes()[:2000]))) == ["not-a-workbook"]


def test_a_password_is_named():
    data = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    assert "password" in faults(saved("a.xlsx", data))[0]["message"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ('a,"Mine!" he cried.,b', ["a", '"Mine!" he cried.', "b"]),
        ('a,"Go, now" she said,b', ["a", '"Go, now" she said', "b"]),
        ('a, "b, ""c""" ,6" nail', ["a", 'b, "c"', '6" nail']),
        ('"Run!"\t"Mine!" he cried.', ['"Run!"', '"Mine!" he cried.']),
        ('"a"\t"b\nc"', ["a", "b\nc"]),
    ],
)
def test_quotation_marks_that_are_a_cells_own(text, row):
    assert read_csv(text).rows == [row]


@given(st.lists(st.lists(st.text('ab,;"\n', max_size=4), min_size=2, max_size=3), min_size=1))
def test_we_split_what_the_csv_module_writes(rows):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    wanted = [[text_cell([(cell, Emphasis())]) for cell in row] for row in rows]
    assert read_csv(f"sep=,\n{out.getvalue()}").rows[1:] == wanted


def test_github_gets_the_true_line_and_json_the_row(cli):
    text = PLAIN.replace("Draw a card.", '"Draw\na\ncard."', 1).replace("B,unit,3,1", "B,unit,3,9")
    (found,) = faults(saved("a.csv", text))
    first = cli("validate", "a.csv", "-f", "github", code=1).stdout
    assert found["line"] == 5
    assert first.startswith("::error file=a.csv,line=7,title=") and "(cell D5)" in first


def test_github_names_a_workbooks_sheet_and_cell(cli):
    first = cli("validate", xlsx_with({"D5": {"value": 9}}), "-f", "github", code=1).stdout
    assert first.startswith("::error file=a.xlsx,title=") and '(sheet "Sheet1", cell D5)' in first
