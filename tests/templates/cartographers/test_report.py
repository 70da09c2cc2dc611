import pytest
from layout import layout_faults, pages_from, texts_of

from tablesetter.api.cartographers import GAME

SIMULATE = GAME.commands["simulate"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_report_is_one_page_with_the_edicts_against_side_a(paper):
    pages = pages_from(SIMULATE, seed="s", games=40, size="7x6", ruins=0, paper=paper)
    assert len(pages) == 1 and layout_faults(pages) == []
    assert {"40 games", "Side A", "Its interval", "Lost to monsters"} <= set(texts_of(*pages))


def test_side_a_is_not_compared_with_itself():
    pages = pages_from(SIMULATE, seed="s", games=1, map="a", theme="color")
    assert layout_faults(pages) == [] and "Side A" not in texts_of(*pages)
