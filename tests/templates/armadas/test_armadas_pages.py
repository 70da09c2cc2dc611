from collections import Counter

import pytest
from layout import EXAMPLES, contains, layout_faults, overlap, pages_of, placed, texts_of
from pictures import ink_coverage

from tablesetter import api
from tablesetter.render import Path, Text

GRID = api.armadas.grid("gentle-puffin-meadow", ships="runner,carrier,leviathan,breacher", reefs=4)
NAMED = GRID | {
    "name": "The Long Lost Straits of the Northern Queen",
    "seats": [seat | {"name": "Bartholomew Jr."} for seat in GRID["seats"]],
}
DECK = api.load(EXAMPLES / "armadas" / "heron.yaml")
LONG_DECK = DECK | {
    "author": "Bartholomew Wolfeschlegel",
    "welcome_decks": True,
    "cards": [card | {"name": f"{card['name']} of the Deep"} for card in DECK["cards"]],
}
PRINTINGS = [
    *({"paper": paper} for paper in ("a4", "letter", "a5", "tabloid")),
    *({"paper": paper, "per_page": n} for paper in ("a4", "letter") for n in (2, 4)),
]


@pytest.mark.parametrize("printing", PRINTINGS, ids=str)
def test_nothing_overlaps_or_is_cut(printing):
    for source in (GRID, NAMED, LONG_DECK, EXAMPLES / "armadas" / "card-list.csv"):
        assert layout_faults(pages_of(source, **printing)) == []


@pytest.mark.parametrize("size", ["poker", "mini", "square", "jumbo"])
def test_mats_and_cards_lay_out_at_any_card_size(size):
    assert layout_faults(pages_of(NAMED, knot_cards=True, backs="fold", card_size=size)) == []
    assert layout_faults(pages_of(NAMED, full_size=True, card_size=size), tiled=True) == []


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_one_page_holds_the_sea_and_the_whole_aid(paper):
    (page,) = pages_of(api.armadas.grid("x"), paper=paper)
    wanted = "Carrier,Runner,Leviathan,Breacher,Sail,Prepare,Raise the Tides,Fire a cannon,Breach"
    assert {*wanted.split(","), "Who wins", "A1", "D4", "First player"} <= set(texts_of(page))
    words = " ".join(texts_of(page))
    for rule in ("50 minutes", "Broken traits", "initiative moves one seat clockwise"):
        assert rule in words
    assert "Player 1" not in words


@pytest.mark.parametrize("top", [10, 20, 33, 40])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_seat_has_both_tracks_on_the_one_page(paper, top):
    (page,) = pages_of(NAMED, paper=paper, max_health=top)
    counts = Counter(texts_of(page))
    assert [counts[word] for word in ("Health", "Stress", "Initiative")] == [4, 4, 1]
    assert [counts[str(n)] for n in (top // 2, top // 2 + 1, top, top + 1)] == [8, 4, 4, 0]
    assert layout_faults([page]) == []


def test_reefs_are_marked_as_a_house_rule_in_every_form():
    for view in ({}, {"full_size": True}, {"knot_cards": True}):
        assert "House rule" in " ".join(texts_of(*pages_of(GRID, **view)))
        assert "House rule" not in " ".join(texts_of(*pages_of(api.armadas.grid("x"), **view)))


def test_ships_are_tokens_and_are_never_printed_on_the_sea():
    def sails(only, **options):
        grid = api.armadas.grid("x", **options)
        pages = pages_of(grid, knot_cards=True, full_size=True, only=only, theme="color")
        nodes = [node for page in pages for node, *_ in placed(page.content)]
        drawn = (node for node in nodes if isinstance(node, Path) and not node.sharp)
        return sum(node.fill == "#d3e8c8" for node in drawn)

    assert (sails("tokens", players=2), sails("tokens", ships="runner,runner")) == (0, 2)
    assert sails("mat,knots", ships="runner,runner") == 0


def test_a_knot_of_the_mat_holds_a_card():
    pages = pages_of(api.armadas.grid("x"), full_size=True, only="mat")
    at = {n.content: box for n, box, *_ in placed(pages[0].content) if isinstance(n, Text)}
    assert len(pages) == 4
    assert (at["B3"].x - at["B2"].x, at["C2"].y - at["B2"].y) == pytest.approx((69, 94))


@pytest.mark.parametrize("printing", PRINTINGS, ids=str)
def test_the_mat_and_the_cards_come_with_the_aid_and_the_tokens(printing):
    pages = pages_of(NAMED, full_size=True, knot_cards=True, **printing)
    loose = [page for page in pages if page.part in ("aid", "tokens")]
    assert {"Leviathan", "Breach", "Who wins", "Health", "Initiative"} <= set(texts_of(*loose))
    assert layout_faults(loose) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_join_of_the_mat_cuts_its_rules(paper):
    pages = pages_of(GRID, full_size=True, only="mat", paper=paper)
    for page in pages:
        for node, box, clip, _ in placed(page.content):
            if isinstance(node, Text) and clip and overlap(box, clip) and len(node.content) > 2:
                assert contains(clip, box), node.content


def test_there_are_sixteen_sea_cards():
    assert len(pages_of(GRID, knot_cards=True, singles=True)) == 16 + 1


def test_the_registration_sheet_lists_every_card_on_one_page():
    (page,) = pages_of(DECK, paper="letter")
    texts = texts_of(page)
    names = {card["name"] for card in DECK["cards"]}
    assert sum(text in names for text in texts) == 60
    assert {"Mara Voss", "Old Tace", "The Heron", "60 cards", "Green 20"} <= set(texts)


@pytest.mark.parametrize(
    "broken",
    [
        GRID | {"seats": []},
        GRID | {"seats": GRID["seats"] * 3},
        DECK | {"captains": [], "cards": [], "warship": []},
        DECK | {"cards": DECK["cards"] * 2},
    ],
)
def test_a_broken_document_is_drawn_as_a_draft(broken):
    assert api.draw(broken, draft=True)[0].startswith(b"%PDF")


def test_the_grid_costs_little_toner():
    assert ink_coverage(api.draw(GRID, "png", dpi=150)[0]) < 0.09


def test_png(png_snapshot):
    assert api.draw(GRID, "png", dpi=60)[0] == png_snapshot


def listed_cards(count, **more):
    cards = [{"name": f"Card {number:03}", **more} for number in range(count)]
    return {"kind": "armadas-card-list", "cards": [{"name": "Mara", "type": "captain"}, *cards]}


@pytest.mark.parametrize("count", [1, 28, 31, 58, 59, 200])
def test_a_card_list_names_every_card_once_in_level_columns(count):
    pages = pages_of(listed_cards(count))
    names = [text for text in texts_of(*pages) if text.startswith("Card ") and text[5:].isdigit()]
    assert names == [f"Card {number:03}" for number in range(count)]
    across = Counter(
        box.x for node, box, *_ in placed(pages[0].content) if getattr(node, "content", "") in names
    )
    assert max(across.values()) - min(across.values()) <= 3
    assert {"Captains", "Cards"} <= set(texts_of(pages[0]))


def test_a_card_list_explains_gambits_only_if_it_has_some():
    assert "Purple" in texts_of(*pages_of(listed_cards(2, gambit="green")))
    assert "Purple" not in texts_of(*pages_of(listed_cards(2)))


def test_tracks_too_small_for_the_one_page_get_their_own():
    seats = [seat | {"warship": "The Unsinkable Wilhelmina"} for seat in NAMED["seats"]]
    pages = pages_of(NAMED | {"seats": seats}, paper="a5", max_health=40)
    assert (len(pages), layout_faults(pages)) == (3, [])
    assert texts_of(pages[-1]).count("40") == 4
