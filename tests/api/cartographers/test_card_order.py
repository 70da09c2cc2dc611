"""The options that fix a game's cards, and the pages that they add."""

import subprocess
import sys

import pytest
from layout import layout_faults, pages_of, texts_of
from samples import codes

from tablesetter import api
from tablesetter.api.cartographers.bot import play_solo
from tablesetter.rules.cartographers.calling import calls
from tablesetter.rules.cartographers.packs.box import box_of
from tablesetter.rules.cartographers.packs.pack import NO_PACK
from tablesetter.rules.cartographers.scoring import score_game
from tablesetter.schemas.cartographers.game_model import game_content
from tablesetter.schemas.cartographers.map_codec import map_model

sheet = api.cartographers.sheet
SOLO = sheet("a", solo=True, ambush="new")
LONGEST = ["New 1", "New 2", "New 3", "New 4", "Temple Ruins", "Outpost Ruins", "Rift Lands"]
LONGEST += ["Great River", "Farmland", "Hamlet", "Forgotten Forest", "Hinterland Stream"]


def test_solo_implies_the_cards_and_changes_none_of_them():
    spelt_out = sheet("x", edicts=True, ambush="base", card_order=True)
    solo = sheet("x", solo=True)
    assert all(solo[key] == spelt_out[key] for key in ("edicts", "ambushes", "card_order"))
    assert solo["grid"] == sheet("x")["grid"] and "edicts" not in sheet("x", card_order=True)


def test_a_ruins_card_waits_through_an_ambush_for_the_next_shape():
    called = calls(
        ["Temple Ruins", "Gnoll Raid", "Outpost Ruins", "Orchard", "Hamlet"], box_of(NO_PACK)
    )
    assert [call.on_ruins for call in called] == [False, False, False, True, False]
    assert [call.clock for call in called] == [0, 0, 0, 2, 3]


def test_pages_name_the_new_ambushes_and_files_may_too():
    assert SOLO["ambushes"][0] == SOLO["card_order"]["fall"][0] == "New 1"
    for page in pages_of(SOLO):
        words = " ".join(texts_of(page))
        assert "Flayer Incursion" in words and "New 1" not in words
    fall = ["flayer incursion", *SOLO["card_order"]["fall"][1:]]
    assert api.check(SOLO | {"card_order": SOLO["card_order"] | {"fall": fall}}) == []


def test_only_the_callers_page_gives_the_order_away(cli):
    assert "Hamlet" not in cli("cartographers", "sheet", "--seed", "a", "--card-order").output
    pages = pages_of(SOLO, copies=4, per_page=4)
    assert [(page.part, "Hamlet" in texts_of(page)) for page in pages] == [
        ("sheet", False),
        ("caller", True),
    ]


@pytest.mark.parametrize(
    ("winter", "found"),
    [
        (["Orchard", "Homestead"], ["season-length"]),
        (["Orchard", "Homestead", "Marshlands", "Hamlet"], ["season-length"]),
        (["Orchard", "Orchard", "Marshlands"], ["card-turned-twice"]),
        (["Ratman Strike", "Orchard", "Homestead", "Marshlands"], ["card-turned-twice"]),
        (["Orchid", "Homestead", "Marshlands"], ["unknown-explore-card"]),
    ],
)
def test_an_edited_order_is_checked(winter, found):
    assert codes(api.check(SOLO | {"card_order": SOLO["card_order"] | {"winter": winter}})) == found


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{}, {"paper": "a5"}, {"paper": "a3"}]
    + [{"paper": paper, "per_page": n} for paper in ("a4", "letter") for n in (1, 2, 4)],
    ids=str,
)
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_the_longest_season_and_the_fullest_solo_sheet_fit(options, lang):
    short = ["Orchard", "Homestead", "Marshlands", "Treetop Village"]
    order = {"spring": short, "summer": short, "fall": short, "winter": LONGEST}
    assert (
        layout_faults(pages_of(SOLO | {"card_order": order}, par=True, lang=lang, **options)) == []
    )


def test_the_solo_sheet_has_the_stars_the_corners_and_the_bots_score():
    played = play_solo(map_model(SOLO))
    assert api.check({"kind": "cartographers-game", **game_content(played)}) == []
    texts = texts_of(pages_of(SOLO, par=True)[0])
    assert texts[texts.index("Par (total)") + 1] == str(score_game(played).total)
    assert {"Total less 83 stars", "Top right", "Counterclockwise"} <= set(texts)


def test_a_par_needs_a_solo_game(cli):
    assert "--solo" in cli("cartographers", "sheet", "--par", code=2).stderr


@pytest.mark.slow
def test_the_plain_sheet_loads_neither_scoring_nor_the_bot():
    script = (
        "import sys\nfrom tablesetter import api\napi.draw(api.cartographers.sheet('x'))\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-P", "-c", script], text=True).split()
    unwanted = ("rules.cartographers.scoring", ".matching", ".sentences", ".bot", ".caller_page")
    assert [name for name in loaded if name.endswith(unwanted)] == []
