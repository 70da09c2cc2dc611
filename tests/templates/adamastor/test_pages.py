import re
from copy import deepcopy

import pytest
from layout import EXAMPLES, layout_faults, pages_from, pages_of, placed, texts_of
from pictures import image_of, ink_coverage
from PIL import ImageChops
from samples import checked, saved, shipped

from tablesetter import api
from tablesetter.render import Text

SETUP = api.adamastor.setup("monsoon")
FULLEST = api.adamastor.setup(
    "gentle-puffin-meadow-100", difficulty="hard", players=2, less_luck=True, winnable=True
) | {"name": "The Long Way Round to the Spice Islands"}
HISTORICAL = api.adamastor.setup("gama", historical=True)
DECK = shipped("adamastor", "deck.yaml").document
PACK = EXAMPLES / "adamastor" / "spice-routes.yaml"


def pack_of(*cards):
    listed = [{"id": f"C{n}", "type": "regular", "rows": rows} for n, rows in enumerate(cards)]
    return {"kind": "adamastor-maps", "cards": listed}


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "tabloid"])
@pytest.mark.parametrize("document", [FULLEST, HISTORICAL], ids=["fullest", "historical"])
def test_a_setup_lays_out(document, paper):
    assert layout_faults(pages_of(document, paper=paper, only="sheet,cards")) == []


@pytest.mark.parametrize("per_page", [2, 4])
def test_the_sheet_flows_into_small_areas(per_page):
    assert layout_faults(pages_of(FULLEST, only="sheet", per_page=per_page)) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_fullest_sheet_is_one_page(paper):
    assert len(pages_of(FULLEST, paper=paper, only="sheet")) == 1


@pytest.mark.parametrize("size", ["poker", "bridge", "euro", "mini", "square", "tarot", "jumbo"])
def test_every_card_size(size):
    assert layout_faults(pages_of(HISTORICAL, card_size=size, only="cards", bleed=2)) == []
    assert (
        layout_faults(pages_of(DECK, card_size=size, only="22,30,35,37,weather", backs="fold"))
        == []
    )


def test_a_deck_with_long_texts_and_many_icons():
    deck = deepcopy(DECK)
    deck["cards"][0] |= {
        "title": "The Wreck of the Second Armada off Sofala",
        "land_bonus": "Look at the next two map cards, and put them back in either order.",
        **dict.fromkeys(("unrest", "disease", "fatigue", "motivation"), 3),
    }
    deck["weather_table"][:0] = [{"name": "Squall", "suns": 1, "black_clouds": 2, "actions": 1}] * 6
    pages = pages_of(deck)
    assert layout_faults(pages) == []
    assert deck["cards"][0]["land_bonus"] in " ".join(texts_of(pages[0]))


@pytest.mark.parametrize(
    "document", [SETUP, FULLEST, HISTORICAL], ids=["regular", "hard", "historical"]
)
def test_the_chart_with_its_route(document):
    pages = pages_of(document, chart=True, spoilers=True, only="chart")
    assert layout_faults(pages, tiled=True) == []
    assert f"The cheapest route costs {document['cost']}" in texts_of(*pages)


def test_nothing_but_the_cards_shows_what_is_hidden():
    pages = pages_of(SETUP)
    assert [page.part for page in pages] == ["sheet", "cards"]
    other = deepcopy(SETUP)
    other["cards"][1]["rows"] = other["cards"][2]["rows"]
    sheets = [
        api.draw(d | {"source": "generated", "origin": {}}, "svg", only="sheet")[0]
        for d in (SETUP, other)
    ]
    assert sheets[0] == sheets[1]
    assert "Cheapest route: 28 to 33 sailing points" in texts_of(pages[0])


def test_backs_show_type_order_and_seed():
    texts = texts_of(*pages_of(SETUP, only="D1"))
    assert {"DESTINATION", "4 of 4", "Seed monsoon"} <= set(texts)


def test_backs_of_a_pack_are_alike():
    assert not [text for text in texts_of(*pages_of(PACK)) if re.match(r"\d+ of", text)]


def test_the_sheet_promises_a_win_only_while_the_proof_holds():
    def words(document):
        return " ".join(texts_of(*pages_of(document, only="sheet")))

    assert "holds for the deck Southern Seas (unofficial) in this stacked order" in words(FULLEST)
    assert "can be won" not in words(FULLEST | {"deck": FULLEST["deck"][::-1]})


@pytest.mark.parametrize("document", [SETUP, FULLEST], ids=["solo", "two"])
def test_the_printed_recipe_stacks_the_deck(document):
    """Reads the letters off the page, and deals real piles with them."""
    (page,) = pages_of(document, only="sheet", recipe=True)
    letters = [
        (box.x > page.size.width / 2, round(box.y, 1), box.x, node.content)
        for node, box, *_ in placed(page.content)
        if isinstance(node, Text) and re.fullmatch("[A-G]", node.content)
    ]
    recipe = [letter for *_, letter in sorted(letters)]
    stack = list(range(1, 41))
    for deal in (recipe[:40], recipe[40:]):
        piles = {letter: [] for letter in "ABCDEFG"}
        for card, letter in zip(stack, deal, strict=True):
            piles[letter].insert(0, card)
        stack = [card for pile in piles.values() for card in pile]
    preview = [document["preview"]] if "preview" in document else []
    hands = [card for hand in document["hands"] for card in hand]
    assert stack == document["adventure_row"] + preview + hands + document["deck"]


def face(rows, **options):
    return image_of(api.draw(pack_of(rows), "png", singles=True, dpi=254, **options)[0]).convert(
        "L"
    )


def test_cards_are_poker_sized_and_their_hexagons_meet_at_the_edges():
    narrow, wide = face([". . . . ."] * 4), face([". . . . . . ."] * 4)
    assert (narrow.size, wide.size) == ((630, 880), (945, 880))

    def dark_rows(image, x):
        return image.crop((x, 0, x + 1, 880)).point(lambda value: 255 * (value < 110))

    right, left = dark_rows(narrow, 628), dark_rows(wide, 1)
    assert ImageChops.difference(right, left).getbbox() is None
    sides = [y for y in range(60, 800) if right.getpixel((0, y)) and not right.getpixel((0, y - 1))]
    assert [round((y - 31) / 181.9, 1) for y in sides[:4]] == [1, 2, 3, 4]


def test_other_shapes_of_card_lay_out():
    assert layout_faults(pages_of(pack_of([". I2 I3*"], ["S* . . . . . CN*"]))) == []
    assert (
        layout_faults(pages_of(pack_of([". . F . L . . . ."] * 5 + [". " * 9]), paper="a3")) == []
    )


@pytest.mark.parametrize(
    "change",
    [
        {"cards": [{"id": "A", "type": "regular", "rows": ["L"]}, {"id": "A", "rows": [5, "? ?"]}]},
        {"hands": [], "adventure_row": [], "deck": [], "proof": {"deck": "x", "moves": []}},
        {
            "hands": [[1], [], list(range(1, 41))],
            "player_deck": DECK | {"cards": DECK["cards"][:1] * 2},
        },
    ],
)
def test_a_broken_setup_is_drawn_as_a_draft(change):
    assert not checked(SETUP | change).report.passes()
    assert api.draw(SETUP | change, draft=True, spoilers=True, with_deck="player_deck" in change)[
        0
    ].startswith(b"%PDF")


@pytest.mark.parametrize(
    ("source", "paper"),
    [(None, "letter"), (FULLEST, "a4"), (PACK, "a4"), (PACK, "a5")],
    ids=["new", "setup", "pack", "small"],
)
def test_the_report_lays_out_and_shows_the_figures(source, paper):
    pages = report_pages(source, paper)
    wins = api.adamastor.simulate(source, games=20, seed="r")["wins"]
    assert layout_faults(pages) == []
    assert {f"{wins / 20:.1%}", "Where fleets are lost"} <= set(texts_of(*pages))


def test_pages_cost_little_toner():
    assert max(map(ink_coverage, api.draw(FULLEST, "png", dpi=150))) < 0.1


@pytest.mark.parametrize(
    ("document", "options"),
    [(SETUP, {"only": "cards"}), (HISTORICAL, {"chart": True, "only": "chart", "theme": "color"}),
     (DECK, {"only": "5,13,37,weather,events"})],
    ids=["cards", "chart", "deck"],
)  # fmt: skip
def test_png(document, options, png_snapshot):
    assert api.draw(document, "png", dpi=60, **options)[0] == png_snapshot


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("source", "count"), [(None, 1), (PACK, 2)], ids=["new", "pack"])
def test_each_page_of_a_report_has_its_deck_and_both_heat_maps(source, count, paper):
    pages = [texts_of(page) for page in report_pages(source, paper)]
    assert len(pages) == count
    for texts in pages:
        assert {"Where fleets sail", "Where fleets are lost"} <= set(texts)
        assert "Southern Seas" in " ".join(texts)


def report_pages(source, paper):
    return pages_from(
        api.adamastor.simulate.command, source=source, games=20, seed="r", paper=paper
    )


def test_a_generated_sea_is_named_in_the_pages_language_and_a_fans_is_not():
    document = api.adamastor.maps("1", regular=1, destinations=1)
    place, namesake = document["cards"][0]["name"].split(" ", 1)
    saved(
        "nl.po",
        f'msgid "{place} {{of_something}}"\nmsgstr "Zee {{of_something}}"\n\n'
        f'msgid "{namesake}"\nmsgstr "der Robben"\n',
    )
    assert "Zee der Robben" in " ".join(texts_of(*pages_of(document, lang="nl.po")))
    own = {"kind": document["kind"], "cards": document["cards"]}
    assert "Zee" not in " ".join(texts_of(*pages_of(own, lang="nl.po")))
