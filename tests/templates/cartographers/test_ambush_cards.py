import pytest
from layout import EXAMPLES, house_style, layout_faults, pages_of, texts_of
from samples import codes, faults, saved

from tablesetter import api
from tablesetter.rules.cartographers.ambush import ICON_NAMES
from tablesetter.templates.cartographers import icons

LONGEST = {
    "name": "The Midnight Stampede of the Marsh Trolls",
    "shape": ["X.........X", *["." * 11] * 9, "X.........X"],
    "direction": "counterclockwise",
    "corner": "bottom-right",
}


@pytest.mark.parametrize("size", ["poker", "mini", "square", "jumbo"])
def test_the_longest_name_and_widest_shape_fit(size):
    pages = pages_of({"kind": "cartographers-ambush", "cards": [LONGEST]}, card_size=size)
    assert layout_faults(pages) == [] and "Pass right" in texts_of(*pages)


def test_png(png_snapshot):
    assert api.draw(EXAMPLES / "cartographers/ambushes.yaml", "png", dpi=60)[0] == png_snapshot


def test_a_table_may_pass_left_or_right_and_give_an_ability():
    table = (
        "Name,Shape,Direction,Corner,Text\n"
        'Wolf Run,XX/X.,left,top-left,"After each season, add **one** {monster}."\n'
        "Crow Dive,X.X,Pass right,top-right,\n"
    )
    assert faults(saved("ambushes.csv", table)) == []
    cards = api.load("ambushes.csv")["cards"]
    assert [card["direction"] for card in cards] == ["clockwise", "counterclockwise"]
    words = " ".join(texts_of(*pages_of("ambushes.csv")))
    assert "After each season" in words and "*" not in words and "{" not in words


def test_every_icon_that_a_text_may_name_is_drawn():
    assert set(icons.in_text(house_style())) == set(ICON_NAMES)
    document = {"kind": "cartographers-ambush", "cards": [LONGEST | {"text": "{monstr}"}]}
    assert codes(api.check(document)) == ["unknown-icon"]
