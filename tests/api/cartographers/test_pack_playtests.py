import pytest
from layout import layout_faults, pages_from, texts_of

from tablesetter.api import cartographers
from tablesetter.api.cartographers import GAME
from tablesetter.api.cartographers.bot import published_cards
from tablesetter.api.cartographers.packs import pack_of
from tablesetter.rules.answers import plain_text
from tablesetter.rules.cartographers.edicts import SCORING_CARDS
from tablesetter.rules.cartographers.packs.trials import Trial, fair_stars, usual_miss
from tablesetter.rules.cartographers.solo_tally import Sample
from tablesetter.rules.cartographers.world import Map
from tablesetter.templates.cartographers.trials import trials_answer

PUBLISHED = published_cards()
UNFAIR = {
    "kind": "cartographers-pack",
    "name": "Unfair",
    "scoring_cards": [
        {"name": "Gold Wood", "stack": "forest", "points": 9, "each": "space", "of": "forest"},
        {"name": "Far Sea", "stack": "farm-and-water", "points": 1, "each": "row", "of": "water"},
        {"name": "Old Peaks", "stack": "space", "points": 3, "each": "space", "of": "mountain"},
    ],
}


def trial(points, unaimed=5.0):
    sample = Sample()
    for value in points:
        sample.add(value)
    return Trial(SCORING_CARDS["Treetower"], sample, unaimed, PUBLISHED)


@pytest.mark.parametrize(
    ("points", "unaimed", "verdicts", "said"),
    [
        ([15, 35] * 20, 5, [], "in range"),
        ([50, 70] * 20, 5, ["too rich"], "earns 60.0, and the richest"),
        ([2, 8] * 20, 1, ["too poor"], "earns 5.0, and the poorest"),
        ([20, 30] * 20, 24, ["all luck"], "24.0 when nobody plays for it"),
        ([2, 8] * 20, 9, ["too poor"], "may work against it"),
        ([0, 0, 0, 100] * 40, 1, ["all luck"], "anything from 0 to 100"),
        ([-9, -1] * 20, -9, ["too poor"], "earns -5.0"),
        ([20, 60] * 5, 5, [], "in range"),  # Richer than its stack, but not beyond doubt.
        ([90] * 9, 5, [], "too few games"),
        ([], None, [], "too few games"),
    ],
)
def test_a_verdict_needs_figures_beyond_every_published_card(points, unaimed, verdicts, said):
    one = trial(points, unaimed)
    assert one.verdicts == verdicts
    assert said in plain_text(trials_answer([one], Map((".",))))


def test_the_published_figures_are_of_the_published_cards():
    cards = [*SCORING_CARDS.values(), *pack_of(None, "heroes").scoring_cards]
    assert {one[:3] for one in PUBLISHED} == {(c.name, c.stack, c.stars) for c in cards}


def test_fair_stars_rise_with_the_points_and_come_near_the_printed_ones():
    stars = [fair_stars("forest", mean, PUBLISHED) for mean in (-5, 0, 7, 14, 24, 35, 70, 900)]
    assert stars == [0, 0, 9, 18, 20, 22, 44, 99]
    assert usual_miss(PUBLISHED) < 4


@pytest.mark.slow
def test_unfair_cards_are_found_by_playing_them():
    answer = cartographers.simulate(map="a", pack=UNFAIR, pack_only=True, games=10, seed="unfair")
    cards = answer["cards"]
    assert "too rich" in cards["Gold Wood"]["verdicts"]
    assert cards["Far Sea"]["verdicts"] == ["too poor"]
    peaks = cards["Old Peaks"]
    assert (peaks["mean"], peaks["unaimed"], peaks["verdicts"]) == (30, 30, ["all luck"])
    assert len(peaks["published"]) == 8 and peaks["published"]["Silos"]["stars"] == 30


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_report_ranks_each_card_among_its_stack(paper):
    pages = pages_from(
        GAME.commands["simulate"], map="a", pack=UNFAIR, games=1, seed="s", paper=paper
    )
    texts = texts_of(*pages)
    assert layout_faults(pages) == []
    assert {"Gold Wood", "Sleepy Valley", "too few games", "Fair stars"} <= set(texts)
    assert "Village edicts" not in texts and "VILLAGE EDICTS" not in texts
