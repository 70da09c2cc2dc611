import pytest
from layout import EXAMPLES, layout_faults, pages_of, texts_of

from tablesetter import api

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
