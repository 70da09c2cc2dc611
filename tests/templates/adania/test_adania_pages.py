import pytest
from layout import EXAMPLES, layout_faults, overlap, pages_of, placed, texts_of
from pictures import ink_coverage

from tablesetter import api
from tablesetter.render import Path, Text

HERE = EXAMPLES / "adania"
FILES = [HERE / name for name in ("thornwood.yaml", "dwarves.xlsx", "goblins.csv", "tidefolk.yaml")]
SET = api.load(FILES[3])
LONG_TEXT = "When this unit enters play, each enemy unit in its lane loses 1 strength. " * 4


def with_cards(**changes):
    return SET | {"cards": [SET["cards"][0] | changes, *SET["cards"][1:]]}


WORDY = with_cards(
    name="Grand Admiral of the Drowned Northern Fleet",
    strength=100,
    text=LONG_TEXT,
    flavor="So it goes.",
) | {"faction": "The Free Cities of the Coast"}
DRAFTED = api.adania.setup("first-blood", sets=[api.load(file) for file in FILES])
MAT = api.adania.mat() | {"players": ["Bartholomew Wolfeschlegel", "Ines"]}


@pytest.mark.parametrize(
    "printing",
    [
        *({"paper": paper} for paper in ("a4", "letter", "a5", "tabloid")),
        *({"paper": paper, "per_page": n} for paper in ("a4", "letter") for n in (2, 4)),
    ],
    ids=str,
)
def test_sheets_have_nothing_overlapping_or_cut(printing):
    sources = [api.adania.setup("x"), DRAFTED, HERE / "root-and-stone.yaml"]
    for source in sources + [MAT] * (printing.get("per_page") != 4):
        assert layout_faults(pages_of(source, **printing)) == []


def test_a_mat_too_small_to_read_is_refused():
    with pytest.raises(api.Refusal, match="It fits with"):
        pages_of(MAT, per_page=4)


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "square", "tarot", "jumbo"])
def test_cards_and_mats_lay_out_at_any_card_size(size):
    source = FILES[0] if size in ("mini", "square") else WORDY
    assert layout_faults(pages_of(source, card_size=size, backs="duplex", bleed=3)) == []
    assert layout_faults(pages_of(MAT, card_size=size, full_size=True), tiled=True) == []


def test_text_that_does_not_fit_is_reported_with_its_card():
    with pytest.warns(UserWarning, match='on "Reef Sentry", .* does not fit'):
        api.draw(with_cards(text=LONG_TEXT * 5))


def test_only_units_show_strength_and_speed():
    unit, spell = (texts_of(*pages_of(SET, only=name)) for name in ("Foam Lancer", "Undertow"))
    assert {"UNIT", "Tidefolk", "STR", "4", "SPD", "2"} <= set(unit)
    assert "SPELL" in spell
    assert "STR" not in spell


def shapes(page):
    return tuple(node for node, *_ in placed(page.content) if isinstance(node, Path))


def test_factions_differ_without_colour_and_share_one_back():
    plain = {key: value for key, value in SET.items() if key not in ("color", "emblem")}
    factions = ("humans", "elves", "orcs", "goblins", "general")
    for theme in ("ink", "color"):
        printed = [
            pages_of(plain | {"faction": faction}, only="Undertow", singles=True, theme=theme)
            for faction in factions
        ]
        assert len({shapes(face) for face, _ in printed}) == 5
        assert len({shapes(back) for _, back in printed}) == 1


def test_a_factions_initial_is_not_that_of_its_article():
    plain = {key: value for key, value in WORDY.items() if key != "emblem"}
    plain["cards"] = [card | {"scene": "shield"} for card in plain["cards"]]
    assert {"F", "T"} & set(texts_of(*pages_of(plain, only="Foam Lancer"))) == {"F"}


@pytest.mark.parametrize("size", ["poker", "mini", "tarot"])
def test_a_fanned_hand_shows_type_strength_and_speed_and_no_initial(size):
    plain = {key: value for key, value in SET.items() if key != "emblem"}

    def edge(name):
        face = pages_of(plain, only=name, singles=True, card_size=size)[0]
        texts = [(n.content, box) for n, box, *_ in placed(face.content) if isinstance(n, Text)]
        width, height = face.size
        return [text for text, box in texts if box.right < width / 4 and box.bottom < height / 2]

    assert edge("Foam Lancer") == ["4", "STR", "2", "SPD"]
    assert edge("Undertow") == ["SPELL"]


def test_every_emblem_of_the_schema_can_be_drawn():
    emblems = api.schema("adania-set")["properties"]["emblem"]["enum"]
    faces = {shapes(pages_of(SET | {"emblem": one}, only="Undertow")[0]) for one in emblems}
    assert len(faces) == len(emblems)


def test_the_mat_names_each_row_from_both_sides():
    (page,) = pages_of(api.adania.mat())
    texts = [
        (node.content, box.y) for node, box, *_ in placed(page.content) if isinstance(node, Text)
    ]
    rows = sorted((y, text) for text, y in texts if text.endswith(("AREA", "LINE", "LAND")))
    assert [text.split()[0] for _, text in rows[1::2]] == [
        "ENEMY",
        "ENEMY",
        "NO-MAN’S",
        "YOUR",
        "YOUR",
    ]
    assert [text for _, text in rows[::2]] == [text for _, text in rows[::-2]]
    for twice in (*map(str, range(11, 21)), "Deck", "1 Move", "2 Draw", "3 Play", "Combat"):
        assert texts_of(page).count(twice) == 2


def test_both_mats_come_with_counters_for_both_players():
    (page,) = pages_of(api.adania.mat())
    assert [texts_of(page).count(str(n)) - 2 for n in (1, 5, 10)] == [6, 4, 2]
    counters = texts_of(pages_of(api.adania.mat(), full_size=True)[-1])
    assert [counters.count(str(n)) for n in (1, 10, 15)] == [8, 4, 2]


def test_a_deck_list_names_each_set_once_and_has_no_column_for_it():
    texts = texts_of(*pages_of(HERE / "root-and-stone.yaml"))
    assert [texts.count(word) for word in ("Elves", "Dwarves", "Set")] == [1, 1, 0]
    assert "**" not in "".join(texts)


def test_the_full_size_mat_has_fifteen_spaces_that_hold_a_card():
    *pages, _counters = pages_of(api.adania.mat(), full_size=True)
    sizes = [
        tuple(round(side, 1) for side in path.bounds.size)
        for path in shapes(pages[0])
        if path.segments
    ]
    assert (len(pages), sizes.count((63.6, 88.6))) == (4, 15)


@pytest.mark.parametrize("size", ["poker", "bridge", "euro"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_word_of_the_full_size_mat_is_on_just_one_tile(paper, size):
    *pages, _counters = pages_of(MAT, full_size=True, paper=paper, card_size=size)
    tiles = [
        [one for one in placed(p.content) if isinstance(one[0], Text) and one[2]] for p in pages
    ]
    shown = [node for tile in tiles for node, box, clip, _ in tile if overlap(box, clip)]
    assert (len(pages), len(shown)) == (4, len(tiles[0]))


def test_a_draft_is_marked_as_a_house_rule_and_lists_both_decks():
    texts = texts_of(*pages_of(DRAFTED))
    assert "House rule: drafted decks" in texts
    names = {card["name"].replace("'", "’") for deck in DRAFTED["decks"] for card in deck["cards"]}
    assert names <= set(texts)
    assert "ouse rule" not in " ".join(texts_of(*pages_of(api.adania.setup("x"))))


def test_ink_cards_cost_little_toner():
    assert ink_coverage(api.draw(SET, "png", dpi=150)[0]) < 0.14


def test_png(png_snapshot):
    options = {"only": "Thorn Archer", "singles": True, "theme": "color", "dpi": 100}
    assert api.draw(FILES[0], "png", **options)[0] == png_snapshot
