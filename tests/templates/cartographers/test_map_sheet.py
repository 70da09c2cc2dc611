import json

import pytest
from layout import ROOT, layout_faults, pages_from, pages_of, placed, texts_of
from pictures import ink_coverage
from samples import MAP, saved

from tablesetter import api
from tablesetter.engine.declaring.commands import command_of
from tablesetter.generators.cartographers.cards import SEEDED_STACKS
from tablesetter.render import Text
from tablesetter.templates.cartographers.label_keys import MESSAGES

SHEET = api.cartographers.sheet("first-light", wasteland=True)
FULLEST = api.cartographers.sheet(
    "gentle-puffin-meadow-100", wasteland=True, balanced=True, edicts=True, ambush="base"
) | {"name": "The Long Lost Marches of the Northern Queen"}
FULLEST_BLANK = api.cartographers.sheet("first-light", blank=True, edicts=True, ambush="base")


def space_size(page):
    """The distance between the last two column numbers."""
    boxes = [(n.content, box) for n, box, *_ in placed(page.content) if isinstance(n, Text)]
    lowest = max(box.y for text, box in boxes if text == "11")
    centers = {text: box.center[0] for text, box in boxes if abs(box.y - lowest) < 0.01}
    return centers["11"] - centers["10"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("per_page", "least"), [(1, 14), (2, 10), (4, 6.5)])
@pytest.mark.parametrize(
    "document", [SHEET, FULLEST, FULLEST_BLANK], ids=["plain", "full", "blank"]
)
def test_spaces_are_large_enough_to_draw_in(document, paper, per_page, least):
    assert space_size(pages_of(document, paper=paper, per_page=per_page)[0]) >= least


@pytest.mark.parametrize("lang", ["en", "de", "fr", "es", "pt"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_nothing_overlaps_or_is_cut(lang, paper, per_page):
    for document in (FULLEST, FULLEST_BLANK):
        pages = pages_of(document, lang=lang, paper=paper, per_page=per_page, copies=per_page)
        assert layout_faults(pages) == []


@pytest.mark.parametrize(
    ("size", "paper"),
    [("5x5", "a4"), ("26x5", "a4"), ("5x26", "legal"), ("26x26", "a3"), ("11x14", "a5")],
)
def test_other_sizes_lay_out(size, paper):
    assert layout_faults(pages_of(api.cartographers.sheet("x", size=size), paper=paper)) == []


def test_a_map_too_fine_for_the_paper_names_one_that_fits():
    document = api.cartographers.sheet("x", size="26x26")
    with pytest.raises(
        api.Refusal, match=r"under 6\.5 mm\. It fits with --paper (\w+)\."
    ) as refusal:
        pages_of(document, paper="a5")
    assert pages_of(document, paper=str(refusal.value).split()[-1].rstrip("."))


def test_the_sheet_has_everything_that_the_pad_has():
    texts = texts_of(*pages_of(SHEET))
    wanted = ["Cartographer", "Title", "Crest", "Spring", "Winter", "Coins", "Total", "Farm", "K"]
    assert set(wanted) <= set(texts)
    assert "tablesetter cartographers sheet --seed first-light --wasteland" in texts


def test_each_edict_has_its_name_its_number_and_a_reminder():
    names = ["Treetower", "Canal Lake", "Wildholds", "Borderlands"]
    texts = texts_of(*pages_of(SHEET | {"edicts": names}))
    assert [names.index(text) for text in texts if text in names] == [0, 1, 2, 3]
    assert {"28", "30", "34", "38", "6 per filled row or column"} <= set(texts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ink_coverage_is_under_seven_percent(paper):
    assert ink_coverage(api.draw(FULLEST, "png", paper=paper)[0]) < 0.07


def test_svg(svg_snapshot):
    assert api.draw(SHEET, "svg")[0] == svg_snapshot


@pytest.mark.parametrize(
    "options",
    [{}, {"theme": "color", "paper": "letter", "per_page": 4, "copies": 4}],
    ids=["ink", "color-four"],
)
def test_png(options, png_snapshot):
    assert api.draw(FULLEST if options else SHEET, "png", dpi=80, **options)[0] == png_snapshot


def test_rows_have_die_numbers_on_the_blank_sheet_alone():
    lettered, numbered = (texts_of(*pages_of(one)) for one in (SHEET, FULLEST_BLANK))
    assert (lettered.count("K"), lettered.count("11")) == (1, 1)
    assert (numbered.count("K"), numbered.count("11")) == (0, 2)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("per_page", [1, 2])
def test_every_reminder_fits(paper, per_page):
    for edicts in zip(*SEEDED_STACKS, strict=True):
        options = {"paper": paper, "per_page": per_page}
        assert layout_faults(pages_of(SHEET | {"edicts": list(edicts)}, **options)) == []


@pytest.mark.parametrize("lang", ["en", "de", "fr", "es", "pt"])
def test_a_pad_at_four_a_page_names_its_games_uncut(lang):
    pages = pages_from(command_of(api.cartographers.sheet), count=4, per_page=4, lang=lang)
    assert layout_faults(pages) == []
    assert sum(text.endswith("4 · CARTOGRAPHERS") for text in texts_of(*pages)) == 1


def test_a_special_rule_is_printed():
    texts = texts_of(*pages_of(SHEET | {"special_rule": "No {farms} on row A."}))
    assert "Special rule: No {farms} on row A." in texts


def test_every_key_of_a_labels_file_still_reaches_the_page():
    english = json.loads((ROOT / "docs/cartographers-labels.json").read_bytes())
    assert english == MESSAGES
    labels = saved("own.json", json.dumps({key: f"{{{n}}}" for n, key in enumerate(english)}))
    options = {"lang": labels, "count": 2, "copies": 2, "ambush": "base"}
    pages = pages_from(command_of(api.cartographers.sheet), blank=True, **options)
    words = " ".join(texts_of(*pages, *pages_of(MAP, lang=labels)))
    assert [key for n, key in enumerate(english) if f"{{{n}}}" not in words] == []


def test_the_plain_sheet_needs_little_ink():
    assert ink_coverage(api.draw(api.cartographers.sheet("x"), "png")[0]) < 0.048
