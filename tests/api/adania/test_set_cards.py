"""A card's markup and pictures, in its set and in the decks that are taken from it."""

import json
import shutil
from pathlib import Path

import pytest
from layout import EXAMPLES, layout_faults, pages_of, placed, texts_of
from pictures import image_of
from PIL import Image

from tablesetter import api
from tablesetter.render import Picture, Text
from tablesetter.rules.adania.cards import ICON_NAMES
from tablesetter.templates.adania.icons import text_icons

SET = api.load(EXAMPLES / "adania" / "tidefolk.yaml")
NAMES = [card["name"] for card in SET["cards"]]


def saved(name, document):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(document), "utf-8")
    return name


def set_with(folder="a", color="red", whole=(), **card):
    """A set in its own folder, with a picture of one colour called own.png."""
    cards = [SET["cards"][0] | card, *SET["cards"][1:]]
    path = saved(f"{folder}/set.json", SET | {"name": folder, "cards": cards} | dict(whole))
    Image.new("RGB", (540, 340), color).save(f"{folder}/own.png")
    return path


def first_card(path):
    return pages_of(path, only=NAMES[0])[0]


def faults(path):
    return [(d["code"], d["message"]) for d in api.validate(path)["files"][0]["diagnostics"]]


def colors(*pages):
    nodes = (n for page in pages for n, *_ in placed(page.content) if isinstance(n, Picture))
    return [image_of(node.data).convert("RGB").getpixel((2, 2)) for node in nodes]


def deck(cards, files=("a/set.json",)):
    return saved("deck.json", {"kind": "adania-deck", "set_files": list(files), "cards": cards})


def test_every_icon_that_passes_the_check_is_drawn():
    assert set(ICON_NAMES) == set(text_icons("#000000"))
    path = set_with(text="**Swift.** " + " ".join(f"{{{name}}}" for name in ICON_NAMES))
    assert faults(path) == []
    assert not set("*{") & set("".join(texts_of(first_card(path))))


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Swift.\\nDraw a card.", {"Swift.", "Draw a card."}),
        ("Swift.<br>Draw a card.", {"Swift.", "Draw a card."}),
        ("Gain 1 ★, 2 ♥ and 1 ⚔.", {"Gain 1 ★, 2 ♥ and 1 ⚔."}),
        (
            "Verteidigungsbereitschafts\xadverstärkungsmarker",
            {"Verteidigungsbereitschafts-", "verstärkungsmarker"},
        ),
    ],
)
def test_a_text_is_set_as_it_was_meant_and_at_full_size(typed, lines):
    page = first_card(set_with(text=typed))
    texts = (node for node, *_ in placed(page.content) if isinstance(node, Text))
    assert {text.content for text in texts if text.size == 9.5} == lines
    assert layout_faults([page]) == []


def test_a_misspelt_icon_gets_a_suggestion():
    ((code, message),) = faults(set_with(text="Gain 1 {strenght}."))
    assert (code, "did you mean {strength}" in message) == ("unknown-icon", True)


def test_a_name_with_a_line_break_is_printed_whole():
    assert "Moss Giant" in texts_of(*pages_of(set_with(name="Moss\nGiant"), only="Moss Giant"))


def test_the_engraving_gives_way_before_the_text_shrinks():
    path = set_with(text="\n".join(["Line"] * 8), flavor="")
    texts = (n for n, *_ in placed(first_card(path).content) if isinstance(n, Text))
    assert [text.size for text in texts if text.content == "Line"] == [9.5] * 8


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot"])
def test_a_long_subtype_faction_and_credit_all_find_room(size):
    whole = {"faction": "The Free Cities of the Coast", "artist": "Bartholomew Wolfeschlegel"}
    path = set_with(whole=whole, subtype="Merfolk Soldier", art="own.png")
    pages = pages_of(path, card_size=size)
    words = " ".join(texts_of(*pages))
    assert layout_faults(pages) == []
    assert (words.count("UNIT · Merfolk Soldier"), words.count("Wolfeschlegel")) == (1, 1)


@pytest.mark.parametrize("key", ["emblem", "emblem_art"])
def test_an_own_emblem_is_checked_and_printed(key):
    assert set(colors(first_card(set_with(whole={key: "own.png"})))) == {(255, 0, 0)}
    assert [code for code, _ in faults(set_with(whole={key: "gone.png"}))] == ["cannot-open"]


def test_a_deck_prints_each_card_with_the_art_and_icons_of_its_own_set():
    card = {"art": "own.png", "text": "Pay {gold}.", "whole": {"icons": {"gold": "own.png"}}}
    files = [set_with("a", "red", **card), set_with("b", "blue", **card)]
    path = deck([{"name": name, "set": home} for home in "ab" for name in NAMES[:6]], files)
    red, blue = (255, 0, 0), (0, 0, 255)
    assert faults(path) == []
    assert colors(*pages_of(path, as_cards=True)) == [red, red, blue, blue]
    assert colors(*pages_of(path)) == [red, blue]


def test_a_deck_may_list_bare_names():
    set_with()
    assert faults(deck(NAMES)) == []
    assert [(c["name"], c["set"], c["type"]) for c in api.load("deck.json")["cards"]] == [
        (card["name"], SET["faction"], card["type"]) for card in SET["cards"]
    ]
    Path("deck.csv").write_text("\n".join(["Set files,a/set.json", "Name", *NAMES]), "utf-8")
    assert api.load("deck.csv")["cards"] == api.load("deck.json")["cards"]


def test_a_bare_name_must_be_in_exactly_one_set():
    files = [set_with("a"), set_with("b", name="Other")]
    homed = [{"name": name, "set": "a"} for name in NAMES[2:]]
    ((code, message),) = faults(deck(["Other", NAMES[1], *homed], files))
    assert (code, '"a" and "b"' in message) == ("ambiguous-card", True)
    ((code, message),) = faults(deck(["Othr", {"name": NAMES[1], "set": "a"}, *homed], files))
    assert (code, 'did you mean "Other"' in message) == ("unknown-card", True)


def test_bare_names_need_set_files():
    found = api.check({"kind": "adania-deck", "cards": NAMES})
    assert [one["code"] for one in found if one["severity"] == "error"] == ["missing-key"] * 12


def test_a_deck_without_its_sets_is_not_printed_as_cards():
    cards = [{"name": name, "set": "elves"} for name in NAMES]
    with pytest.raises(api.Refusal, match="set_files"):
        api.draw({"kind": "adania-deck", "cards": cards}, as_cards=True)


def test_a_draft_prints_as_cards_at_once_or_later(cli):
    shutil.copytree(EXAMPLES / "adania", "s")
    sets = ["s/thornwood.yaml", "s/dwarves.xlsx", "s/goblins.csv", "s/tidefolk.yaml"]
    cli("adania", "setup", "--seed", "x", "--sets", *sets, "--as-cards", "-f", "pdf,json")
    assert b"/Subtype /Image" in Path("out/adania-setup-x.pdf").read_bytes()
    file = "out/adania-setup-x.json"
    for player, drafted in enumerate(api.load(file)["decks"], 1):
        texts = texts_of(*pages_of(file, as_cards=True, sets=sets, only=f"player-{player}"))
        assert {card["name"].replace("'", "’") for card in drafted["cards"]} <= set(texts)
    assert "--sets" in cli("render", file, "--as-cards", code=1).stderr
    cli("render", file, "--as-cards", "--sets", *sets, "-o", "later.pdf")
    assert "has none" in cli("adania", "setup", "--as-cards", code=1).stderr


@pytest.mark.parametrize("ending", ["csv", "xlsx", "yaml"])
def test_every_key_of_a_set_survives_conversion(ending):
    icons = {"gold": "own.png", "dark gem": "own.png"}
    whole = {"icons": icons, "artist": "Ann", "emblem_art": "own.png"}
    path = set_with(whole=whole, subtype="Guard", art="own.png", focus="30% 20%", artist="Bo")
    api.render(path, f"a/copy.{ending}")
    assert api.load(f"a/copy.{ending}") == api.load(path)


def test_a_table_names_its_own_icons_above_the_header():
    set_with()
    table = (EXAMPLES / "adania" / "goblins.csv").read_text("utf-8")
    Path("a/goblins.csv").write_text(f"Icon gold;own.png\n{table}", "utf-8")
    assert api.load("a/goblins.csv")["icons"] == {"gold": "own.png"}
