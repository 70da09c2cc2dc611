import pytest
from openpyxl import load_workbook
from samples import GRID, codes, faults, places, saved, workbook

from tablesetter import api

WORDS = {".": "", "M": "Mountain", "R": "ruins"}
DOTTED = [list(row) for row in GRID]
SPARSE = [[WORDS[symbol] for symbol in row] for row in GRID]
NUMBERS = [str(n) for n in range(1, 12)]


def lettered(rows):
    return [[chr(65 + index), *row] for index, row in enumerate(rows)]


def trimmed(row):
    return row[: max((n + 1 for n, cell in enumerate(row) if cell), default=0)]


def delimited(rows, delimiter=","):
    return "".join(delimiter.join(row) + "\r\n" for row in rows)


LABELLED = [["", *NUMBERS], *lettered(SPARSE)]
TABLES = {
    "dots": DOTTED,
    "dots with a title and a remark": [["My map"], [], *DOTTED, [], ["drawn in May"]],
    "dots with empty rows": [[], *DOTTED[:4], [], *DOTTED[4:], [""] * 11],
    "dots away from the corner": [[], *(["", *row, ""] for row in DOTTED)],
    "a row in each cell": [[row] for row in GRID],
    "labels": LABELLED,
    "labels with a legend": [*LABELLED, [], ["M", "Mountain"], ["R = ruins"]],
    "labels with notes beside": [[*row, "", "a note"] for row in LABELLED],
    "dots with a legend": [*DOTTED, [], ["M", "Mountain"], ["R", "Ruins"]],
    "labels without trailing blanks": [trimmed(row) for row in LABELLED],
    "labels under a title": [["My map"], [], *LABELLED],
    "labels with empty rows": [*LABELLED[:5], [], *LABELLED[5:], []],
    "numbers along the bottom": [*lettered(SPARSE), ["", *NUMBERS]],
    "letters on top": [
        ["", *"ABCDEFGHIJK"],
        *([n, *r] for n, r in zip(NUMBERS, SPARSE, strict=True)),
    ],
    "labels as on the sheet": [
        *([chr(65 + n), str(n + 1), *row] for n, row in enumerate(SPARSE)),
        ["", "", *NUMBERS],
    ],
}


def unread(path):
    """The words that a file's notes name, when it has nothing but such notes."""
    found = faults(path)
    assert set(codes(found)) <= {"not-read", "sheet-left-out"}
    return {one["message"].split('"')[1] for one in found}


def among(words, text):
    return {word for word in words if word in str(text)}


@pytest.mark.parametrize("rows", TABLES.values(), ids=TABLES)
def test_tables_read_like_the_clean_map(rows):
    files = [saved(f"{n}.csv", delimited(rows, d)) for n, d in enumerate(",;\t")]
    for path in [*files, workbook("map.xlsx", Map=rows)]:
        assert unread(path) == among(["My map", "drawn in May", "a note"], rows)
        assert api.load(path)["grid"] == GRID


@pytest.mark.parametrize("above", [[], [["My map"]], [["My map"], [""] * 11], [NUMBERS]])
def test_blank_first_and_last_rows_belong_to_the_map(above):
    path = saved("map.csv", delimited([*above, *SPARSE]))
    assert unread(path) == among(["My map"], above) and api.load(path)["grid"] == GRID


def test_without_labels_lost_trailing_blanks_are_reported():
    (found,) = faults(workbook("map.xlsx", Map=SPARSE))
    assert found["code"] == "size-assumed" and "read as 10 × " in found["message"]


def test_labels_give_any_size():
    rows = [["", *NUMBERS], *lettered([*SPARSE, [], [], []])]
    path = workbook("long.xlsx", Notes=[["Made for", "Friday"]], Map=rows)
    assert unread(path) == {"Notes"} and api.load(path)["grid"] == GRID + ["." * 11] * 3


def test_a_fault_names_its_sheet_and_cell():
    rows = [["My map"], *(list(row) for row in LABELLED)]
    rows[5][3] = "Montain"
    found, _title = faults(workbook("map.xlsx", North=rows))
    assert (found["sheet"], found["cell"], found["line"]) == ("North", "D6", 6)
    assert 'did you mean "mountain"' in found["message"]


@pytest.mark.parametrize(
    ("row", "column", "label"), [(9, 0, "Q"), (11, 0, "L"), (0, 11, "12"), (0, 0, "0")]
)
def test_a_label_out_of_order_cuts_nothing_off_in_silence(row, column, label):
    rows = [list(row) for row in LABELLED]
    rows[row][column] = label
    found = faults(saved("map.csv", delimited(rows)))
    assert places(found)[0] == ("map-label", row + 1, column + 1)


def test_a_spacer_that_could_be_the_first_row_is_reported():
    found, _title = faults(
        workbook("map.xlsx", Map=[["My map"], [], *([*row[:10], "W"] for row in SPARSE[:10])])
    )
    assert found["code"] == "size-assumed" and "rows 2 to 12" in found["message"]


@pytest.mark.parametrize("word", ["Mtn", "Forest"])
def test_an_unknown_word_in_the_first_row_is_no_title(word):
    rows = [["", "", "", word], *SPARSE[1:]]
    assert places(faults(saved("map.csv", delimited(rows)))) == [("unknown-symbol", 1, 4)]


@pytest.mark.parametrize("first", ["#..........", "..FFFFVV...", "# # . . . . . . . . ."])
def test_a_text_row_with_unknown_symbols_is_no_comment(first):
    assert set(codes(faults(saved("map.txt", "\n".join([first, *GRID[1:]]))))) == {"unknown-symbol"}


def test_merged_cells_and_formulas_that_were_never_computed():
    book = load_workbook(workbook("map.xlsx", Map=[["Author", "Ines"], *LABELLED]))
    book.active["B3"] = "W"
    book.active.merge_cells("B3:D3")
    book.active.merge_cells("B1:F1")
    book.save("map.xlsx")
    loaded = api.load("map.xlsx")
    assert (loaded["grid"][0], loaded["author"]) == ("WWW........", "Ines")
    book.active["L13"] = '="M"'
    book.save("map.xlsx")
    found = [(one["code"], one["cell"]) for one in faults("map.xlsx")]
    assert found == [("unknown-symbol", "L13"), ("formula-not-computed", "L13")]


def test_a_misspelt_setting_is_reported():
    path = saved("map.csv", delimited([["Rulez", "tabula-rasa"], *LABELLED]))
    assert places(faults(path)) == [("unknown-setting", 1, 1)]


TEXTS = {
    "bare": "\n".join(GRID),
    "blank lines around": "\n\n" + "\n".join(GRID) + "\n\n\n",
    "spaced, small and indented": "\n".join("  " + " ".join(row.lower()) for row in GRID),
    "titled": "Warm Moor\n\n" + "\n".join(GRID) + "\n# a remark",
    "labelled": "\n".join(" ".join(row) for row in [*lettered(DOTTED), ["", *NUMBERS]]),
    "underlined, with a legend": "Marrow\n------\n" + "\n".join(GRID) + "\nM = mountain\nR: ruins",
    "dashes": "\n".join(GRID).replace(".", "-"),
    "bars": "\n".join(f"| {' | '.join(row)} |" for row in LABELLED),
    "bars without labels": "\n".join(f"| {' | '.join(row)} |" for row in SPARSE),
    "autocorrected": "\n".join(GRID).replace("...", "…"),
    "tabs": delimited(LABELLED, "\t"),
    "fenced": "```\n" + "\n".join(GRID) + "\n```\n",
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_text_reads_like_the_clean_map(text):
    path = saved("map.txt", text)
    assert unread(path) == among(["Warm Moor", "Marrow"], text) and api.load(path)["grid"] == GRID


def test_faults_in_text_have_their_line_and_column():
    rows = [*GRID[:3], "..x........", GRID[4] + ".", *GRID[5:]]
    found = faults(saved("map.txt", "\n" + "\n".join(rows)))
    assert places(found) == [("unknown-symbol", 5, 3), ("ragged-rows", 6, 12)]


@pytest.mark.parametrize("format", ["txt", "csv", "xlsx", "yaml", "json"])
@pytest.mark.parametrize("size", ["11x11", "7x20", "26x26"])
def test_what_we_write_reads_back(format, size):
    made = api.cartographers.sheet("far", size=size, mountains=3)
    (path,) = api.render(made, f"map.{format}")
    assert faults(path) == [] and api.load(path)["grid"] == made["grid"]


@pytest.mark.parametrize("text", ["item,price\nrope,3\nlamp,5\noil,1\n", "Buy rope...\nand oil\n"])
def test_other_tables_and_texts_are_not_taken_for_maps(text):
    for name in ("a.csv", "a.txt"):
        assert codes(faults(saved(name, text))) == ["no-kind"]
