import pytest
from layout import EXAMPLES, layout_faults, pages_of, texts_of

from tablesetter import api

FINISHED = EXAMPLES / "cartographers/finished-game.yaml"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_whole_game_is_one_page(paper):
    (page,) = pages_of(FINISHED, paper=paper)
    assert layout_faults([page]) == []
    assert {"99", "Journeyman Topographer", "D Lost Barony", "21"} <= set(texts_of(page))


def test_a_bare_map_shows_all_the_cards():
    pages = pages_of(EXAMPLES / "cartographers/drawn-map.txt")
    assert layout_faults(pages) == [] and {"Treetower", "The Cauldrons"} <= set(texts_of(*pages))


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (26, 5), (5, 26), (26, 26)])
def test_other_sizes_lay_out(columns, rows):
    game = api.load(FINISHED) | {"grid": ["." * columns] * rows}
    drawn = [("TVFSX" * 6)[:columns]] * rows
    assert layout_faults(pages_of(game | {"seasons": [{"drawn": drawn}]})) == []


def test_png(png_snapshot):
    assert api.draw(FINISHED, "png", dpi=60)[0] == png_snapshot
