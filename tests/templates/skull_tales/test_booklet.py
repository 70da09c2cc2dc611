"""The booklet's words, its pictures and cards, and a campaign's book."""

from pathlib import Path

import pytest
import yaml
from layout import EXAMPLES, house_style, layout_faults, pages_of, placed, texts_of
from pictures import ink_coverage
from PIL import Image

from tablesetter import api
from tablesetter.render import Picture
from tablesetter.rules.skull_tales.adventure import ENEMY_VALUES
from tablesetter.rules.skull_tales.artwork import ICON_NAMES
from tablesetter.templates.skull_tales.symbols import inline_icons

SALT_BELL = api.load(EXAMPLES / "skull-tales" / "the-salt-bell.yaml")
RINGER = {
    "name": "The Ringer",
    "figure": "Mermaid",
    "nature": "abomination",
    "behavior": ["harasser", "guardian"],
    "threat": 3,
    **dict.fromkeys(ENEMY_VALUES, "4/12"),
    "abilities": ["**Toll.** Each character takes 1 {wound}."],
}


def words_on(document, part, **options):
    return " ".join(" ".join(texts_of(*pages_of(document, only=part, **options))).split())


def saved(**keys):
    for name, size in (("tall", (1200, 1800)), ("wide", (1200, 400))):
        Image.new("RGB", size, "navy").save(f"{name}.png")
    Path("bell.yaml").write_text(yaml.safe_dump(SALT_BELL | keys), "utf-8")
    return "bell.yaml"


def shapes_of_pictures(page):
    found = (node for node, *_ in placed(page.content) if isinstance(node, Picture))
    return [round(picture.box.width / picture.box.height, 1) for picture in found]


def test_a_secret_goal_is_named_only_where_it_is_found():
    goals = [SALT_BELL["goals"][0] | {"secret": True}, *SALT_BELL["goals"][1:]]
    document = SALT_BELL | {"goals": goals}
    assert "Beeswax" not in words_on(document, "adventure") + words_on(document, "title")
    assert "Goal 1 is “Beeswax”." in words_on(document, "moments")
    generated = api.skull_tales.adventure("kraken")
    assert generated["goals"][-1]["name"] not in words_on(generated, "adventure")


def test_an_effect_is_printed_once_whether_or_not_the_text_tells_it():
    text = words_on(SALT_BELL, "moments")
    assert text.count("2 Drowned Ones") == text.count("Goal 1") == text.count("cave pile") == 1
    assert "Goal 3 can be gained here. Advance the Pirate Flag 1 space." in text


def test_a_lone_adventure_has_no_next_chapter_and_none_of_our_notation():
    document = api.skull_tales.adventure("kraken", terrain="temple")
    text = " ".join(texts_of(*pages_of(document))).lower()
    assert [word for word in ("next chapter", "feat ", "main pile", " log") if word in text] == []
    assert "next chapter" in words_on(api.skull_tales.export("annex-1") | CHAPTER, "adventure")


CHAPTER = {"campaign": {"chapter": 1}, "success": [{"when": "completed", "then": "advance"}]}


def test_the_books_nameless_goals_are_told_apart():
    text = words_on(api.skull_tales.export("vanes-curse-4"), "adventure")
    assert "Item, from moment 1905" in text and "Achievement, from moment 2328" in text


def test_a_cover_is_cropped_and_a_diagram_is_not():
    cover = {"art": "tall.png", "focus": "top", "artist": "A. Painter"}
    moments = [SALT_BELL["moments"][0] | {"picture": "tall.png"}, *SALT_BELL["moments"][1:]]
    path = saved(cover=cover, pictures=[{"art": "wide.png", "caption": "The fen"}], moments=moments)
    pages = pages_of(path)
    assert api.validate(path, strict=True)["valid"] and layout_faults(pages) == []
    assert [shapes_of_pictures(page) for page in pages] == [[1.3], [3.0], [0.7]]
    assert "Art: A. Painter" in texts_of(pages[0]) and "The fen" in texts_of(pages[1])


def test_pictures_and_icons_are_checked():
    enemy = RINGER | {"art": "tall.png", "focus": "tpo", "text": "{strenght}"}
    (file,) = api.validate(saved(cover="lost.png", own_enemies=[enemy]))["files"]
    found = file["diagnostics"]
    assert {one["pointer"] for one in found if one["severity"] != "note"} == {
        "/cover/art", "/own_enemies/0/focus", "/own_enemies/0/text",
    }  # fmt: skip


def test_each_icon_that_is_accepted_is_drawn_and_explained():
    assert set(inline_icons(house_style())) == set(ICON_NAMES)
    text = words_on(SALT_BELL | {"rules": ["Spend **2** {action}."]}, "adventure")
    assert "Action Point" in text and "{" not in text and "*" not in text


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square"])
def test_an_own_enemy_is_a_card(size):
    path = saved(own_enemies=[RINGER | {"art": "wide.png"}, {"name": "Salt Crab"}])
    pages = pages_of(path, only="enemies", card_size=size, backs="duplex")
    assert layout_faults(pages) == [] and len(shapes_of_pictures(pages[0])) == 1
    assert {"The Ringer", "Salt Crab", "Intelligence", "4 / 12"} <= set(texts_of(*pages))


def test_an_own_enemy_is_in_the_summary_and_borrows_a_miniature():
    start = SALT_BELL["start"] | {"enemies": "The Ringer and 6 Mermaids"}
    (found,) = api.check(SALT_BELL | {"own_enemies": [RINGER], "start": start})
    assert found["message"] == "this needs 7 Mermaid miniatures, and the box holds 6"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "options"), [("a", {}), ("b", {"paper": "letter"}), ("c", {"card_size": "mini"})]
)
def test_a_campaign_has_a_log_two_pages_a_chapter_and_its_villains_cards(seed, options):
    campaign = api.skull_tales.campaign(seed, chapters=5)
    pages = pages_of(campaign, **options)
    assert len(pages) == 13 and layout_faults(pages) == []
    words = {m["records"] for c in campaign["chapters"] for m in c["moments"] if "records" in m}
    assert len(words) == 10 and words <= set(texts_of(pages[1]))


def test_the_engraving_costs_little_toner():
    (png,) = api.draw(SALT_BELL, "png", dpi=300, only="title")
    assert ink_coverage(png) < 0.12


def test_title_png(png_snapshot):
    assert api.draw(SALT_BELL, "png", dpi=60, only="title")[0] == png_snapshot
