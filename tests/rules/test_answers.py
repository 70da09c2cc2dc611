"""An answer is drawn for the terminal and for the browser from the same blocks."""

from tablesetter.rules import listed, phrase
from tablesetter.rules.answers import GAP, Chart, Charts, Items, Table, blocks_as_json, plain_text
from tablesetter.rules.phrases import retold
from tablesetter.templates.language import Language

BLOCKS = [
    phrase("Picked {fruit}.", fruit=listed([phrase("pears"), "Cox", "Gala"])),
    GAP,
    Table([phrase("Tree"), "kg", "age"], [["Cox", "120", "7"], ["Conference", "9", "31"]], "<>"),
    Items(phrase("Tree"), [phrase("pears")]),
    Charts([Chart(["o.", ".o"], "Now"), Chart(["oo", "oo"], "Then")]),
]


def test_the_terminal_gets_aligned_columns():
    assert plain_text(BLOCKS).splitlines() == [
        "Picked pears, Cox and Gala.",
        "",
        "Tree         kg  age",
        "Cox         120    7",
        "Conference    9   31",
        "Tree",
        "  pears",
        "Now        Then",
        "o.         oo",
        ".o         oo",
    ]


def test_a_screen_gets_cells_in_its_own_language_and_a_users_words_as_they_are():
    messages = {
        "Tree": ["Baum"],
        "pears": ["Birnen"],
        "Cox": ["wrong"],
        "{others} and {last}": ["{others} und {last}"],
    }
    german = Language("de", messages, int)
    sentence, table, items, charts = blocks_as_json(BLOCKS, lambda text: retold(text, german))
    assert sentence["text"] == "Picked Birnen, Cox und Gala."
    assert (table["head"], table["rows"][0]) == (["Baum", "kg", "age"], ["Cox", "120", "7"])
    assert table["figures"] == [False, True, True]
    assert items == {"type": "list", "caption": "Baum", "items": ["Birnen"]}
    assert charts["charts"][0] == {"caption": "Now", "text": "o.\n.o"}
