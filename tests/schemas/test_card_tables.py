import pytest
from samples import codes, faults, places, saved

from tablesetter import api

HEADER = "Name;Shape;Direction;Corner\n"
ROW = "Raid;XX/X.;clockwise;top-left\n"
CARD = {"name": "Raid", "shape": ["XX", "X."], "direction": "clockwise", "corner": "top-left"}


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROW,
        f"sep=;\n{HEADER}{ROW}",
        f"My cards, second draft\n\n{HEADER};;;\n# the first\n{ROW}{HEADER}",
        'Solo corner\t TITLE \tpass:\tShape (rows)\tx-mine\nTop Left\tRaid\tCW\t"XX\nX."\t7\n',
    ],
)
def test_tables_as_people_keep_them(text):
    path = saved("cards.csv", text)
    assert faults(path) == [] and api.load(path)["cards"] == [CARD]


def test_a_fault_names_its_row_and_cell():
    (found,) = faults(saved("cards.csv", f"Title\n{HEADER}{ROW}\nOther;X;;top-left\n"))
    assert (found["code"], found["line"], found["cell"]) == ("missing-key", 5, "C5")


def test_no_column_is_dropped_in_silence():
    text = "Name;Shape;Directon;Corner;Cost;Title\n" + ROW.replace("\n", ";3;Other;stray\n")
    assert places(faults(saved("cards.csv", text))) == [
        ("unknown-key", 1, 3), ("unknown-column", 1, 5), ("duplicate-key", 1, 6),
        ("unknown-column", 2, 7),
    ]  # fmt: skip


def test_a_table_without_a_header():
    assert "no-header" in codes(faults(saved("cards.csv", ROW), kind="cartographers-ambush"))
