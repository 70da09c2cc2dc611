import json
import re
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api

HERE = EXAMPLES / "armadas"
DECK = api.load(HERE / "heron.yaml")
TYPED = (HERE / "heron-typed.txt").read_text("utf-8")
CARD_LIST = str(HERE / "card-list.csv")
CREW = "Captain: Mara Voss\nCaptain: Old Tace\nWarship: The Heron (runner)\n"
LINES = TYPED.partition(CREW)[2].strip()
ROWS = "".join(f"1;{c['name']};;{c['gambit'].title()};{c['traits'][0]}\n" for c in DECK["cards"])
TABLE = (
    "My deck\n\nQty;Card Name;Type;Gambit;Traits\n1;Mara Voss;Captain;;Corsair, North, Gunnery\n"
    f"1;Old Tace;Captain;-;Mystic/Reef/Tides\n1;The Heron;Warship - Runner;;\n{ROWS}63;Total;;;\n"
)
GAMBIT_FORMS = (r" - \1", r", \1", r" [\1]", r" – \1")


def saved(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def faults(name, text, **options):
    found = api.validate(saved(name, text), **options)["files"][0]["diagnostics"]
    return [(d["code"], d["line"]) for d in found]


def outline(deck):
    cards = sorted((card["name"], card["gambit"], card.get("count", 1)) for card in deck["cards"])
    return [captain["name"] for captain in deck["captains"]], deck["warship"], cards


def by_gambit(gambit):
    return "".join(f"1 {card['name']}\n" for card in DECK["cards"] if card["gambit"] == gambit)


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        CREW + LINES.replace("1x ", "1 "),
        CREW + LINES.replace("1x ", ""),
        CREW + LINES.replace("1x ", "- 1 × ").replace("green", "G").replace("yellow", "YELLOW"),
        CREW + re.sub(r"1x (.*)", r"\1 x1", LINES),
        CREW + re.sub(r"1x (.*) (\(.*)", r"\1 x1 \2", LINES),
        CREW + LINES.replace("1x ", "1x\t"),
        CREW + LINES.replace("1x ", "1x"),
        f"{LINES}\nTotal: 60\n\n{CREW}",
        f"Captains: Mara Voss, Old Tace\nShip: The Heron (Runner)\nDeck:\n{LINES}",
        f"Captains (2)\n1x Mara Voss\n1x Old Tace\n\nWarship\n1x The Heron (runner)\n\n{LINES}",
        f"## Captains\nMara Voss\nOld Tace\n## Warship\nThe Heron (runner)\n## Deck\n{LINES}",
        f"1x Mara Voss (captain)\n1x Old Tace (captain)\n1x The Heron (runner)\n{LINES}",
        CREW + "".join(f"\n{g} (20):\n{by_gambit(g)}" for g in ("green", "yellow", "purple")),
        *(CREW + re.sub(r" \((\w+)\)", form, LINES) for form in GAMBIT_FORMS),
        CREW + LINES.replace("1x ", "(1) "),
        CREW + re.sub(r"1x (.*)", r"\1 (1)", LINES),
        CREW + LINES.replace("1x ", "1\t").replace(" (", "\t").replace(")", ""),
        CREW + LINES.replace("(green)", "(green) # the best (so far)"),
        CREW + re.sub(r"1x (.*\(.)\w+", r"\1", LINES),
        CREW.replace("(runner)", "- Runner") + LINES,
        "Warship type: Runner\n" + CREW.replace("(runner)", "") + LINES,
        f"My deck\n\n{CREW}Weapons:\nActions (60)\n{LINES}",
        f"**Captains**\nMara Voss\nOld Tace\n== Warship ==\nThe Heron [Runner]\n{LINES}",
        f"{CREW}{LINES}\n\nSideboard\n1x Spare Oar (green)\n",
    ],
    ids=lambda text: "",
)
def test_typed_lists_read_alike(text):
    assert outline(api.load(saved("deck.txt", text))) == outline(DECK)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("\n1;", "\n1x;"),
        TABLE.replace("\n1;", "\n1,0;"),
        re.sub(r"(?m)^\w+;", "", TABLE),
        f"Captain;Mara Voss\nCaptain;Old Tace\nWarship;The Heron (runner)\n\n"
        f"Qty;Name;Type;Gambit;Traits\n{ROWS}",
        re.sub(r";;(Green|Yellow|Purple);", r" (\1);;;", TABLE),
        TABLE.replace("63;Total", "63;"),
        "Player;Ines\nWarship type;Runner\n" + TABLE.replace(" - Runner", ""),
    ],
    ids=["plain", "times", "decimal", "no-qty", "crew-above", "gambit-in-name", "sum", "settings"],
)
def test_tables_read_alike(text):
    assert outline(api.load(saved("deck.csv", text))) == outline(DECK)


@pytest.mark.parametrize("ending", ["txt", "csv", "xlsx"])
def test_a_deck_survives_conversion(ending):
    api.render(DECK | {"welcome_decks": True, "author": "Me"}, f"deck.{ending}")
    again = api.load(f"deck.{ending}")
    assert again == DECK | {
        "welcome_decks": True,
        "author": "Me",
        "cards": [card | {"count": 1} for card in DECK["cards"]],
    }


def test_a_fault_in_a_table_names_its_row():
    text = TABLE.replace("1;Chain Shot;;Yellow;Gunnery", "2;Chain Shot;;Yellow;Officer")
    assert faults("deck.csv", text) == [
        ("card-count", 3),
        ("duplicate-card", 8),
        ("trait-mismatch", 8),
        ("row-left-out", 67),
    ]


def test_a_fault_in_a_typed_list_names_its_line_and_column():
    text = TYPED.replace("Chain Shot (yellow)", "Chain Shot (yelow)")
    fault = api.validate(saved("deck.txt", text))["files"][0]["diagnostics"][0]
    assert (fault["line"], fault["column"]) == (8, 16)
    assert 'did you mean "yellow"' in fault["message"]


def test_a_list_without_its_crew_says_what_is_missing():
    found = {code for code, _ in faults("deck.txt", LINES)}
    assert found == {"captain-count", "warship-count", "traits-not-checked"}


@pytest.mark.parametrize(
    ("line", "code"), [("Weapons", "count-missing"), ("Event: Friday", "line-not-read")]
)
def test_a_line_that_may_be_no_card_is_queried(line, code):
    assert (code, 5) in faults("deck.txt", CREW + LINES.replace("\n", f"\n{line}\n", 1))


def test_a_row_that_may_be_no_card_is_queried():
    assert ("count-missing", 7) in faults("deck.csv", TABLE.replace(ROWS, f";Weapons\n{ROWS}"))


def test_a_first_line_set_apart_is_the_decks_name():
    assert api.load(saved("deck.txt", f"Sea Dogs\n\n{CREW}{LINES}"))["name"] == "Sea Dogs"


def test_a_table_saved_as_text_is_no_typed_list():
    text = re.sub(r";;(Green|Yellow|Purple);", r" (\1);;;", TABLE).replace(";", "\t")
    assert outline(api.load(saved("deck.txt", text))) == outline(DECK)


def test_yaml_may_hold_typed_lines():
    typed = {"warship": "The Heron (Runner)", "cards": LINES.replace("green", "Green").split("\n")}
    assert outline(api.load(saved("deck.json", json.dumps(DECK | typed)))) == outline(DECK)


def test_a_gambit_in_the_name_does_not_hide_a_second_copy():
    text = TYPED.replace("Chain Shot (yellow)", "Chain Shot - green")
    assert ("duplicate-card", 8) in faults("deck.txt", text)


def test_a_table_that_might_be_a_card_list_says_that_it_was_read_as_a_deck():
    text = "Name,Type,Class\nMara,Captain,Corsair\nHeron,Warship,\nBell,,Mystic\n"
    assert ("read-as-deck", None) in faults("cards.csv", text)


def test_a_second_warship_is_named():
    assert ("warship-count", 4) in faults("deck.txt", f"{CREW}Warship: The Anvil\n{LINES}")


def test_other_lists_are_not_taken_for_decks():
    saved("shopping.txt", "2x milk\n1x bread (brown)\n")
    saved("paints.csv", "Name,Colour,Qty\nMoss,green,2\n")
    assert api.validate(".")["skipped"] == 2


def test_traits_are_checked_only_with_a_card_list():
    text = TYPED.replace("Chain Shot (yellow)", "Court Martial (yellow)")
    assert faults("deck.txt", text) == [("traits-not-checked", None)]
    assert faults("deck.txt", text, card_list=CARD_LIST) == [("trait-mismatch", 8)]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Chian Shot (yellow)", "unknown-card"),
        ("Admiral Quill", "wrong-role"),
        ("Chain Shot (yellow) [Tides]", "traits-differ"),
    ],
)
def test_the_card_list_doubts_a_line(line, code):
    text = TYPED.replace("Chain Shot (yellow)", line)
    assert faults("deck.txt", text, card_list=CARD_LIST)[0] == (code, 8)


def test_the_card_list_supplies_a_gambit_and_the_warships_type():
    saved("cards.csv", "Name,Type,Gambit,Traits\nBell,,purple,world\nThe Heron,Runner,,\n")
    text = TYPED.replace("Chain Shot (yellow)", "bell").replace(" (runner)", "")
    deck = api.load(saved("deck.txt", text), card_list="cards.csv")
    assert deck["cards"][1] == {"name": "bell", "count": 1, "gambit": "purple", "traits": ["world"]}
    assert deck["warship"]["type"] == "runner"


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "no such file"), ("Name,Gambit\nBell,blue\n", "cards.csv:2"), ("", "empty")],
)
def test_a_broken_card_list_fails_the_deck(content, words):
    if content is not None:
        saved("cards.csv", content)
    (file,) = api.validate(HERE / "heron-typed.txt", card_list="cards.csv")["files"]
    assert file["diagnostics"][0]["code"] == "card-list-unusable"
    assert words in file["diagnostics"][0]["message"]


def test_a_table_of_traits_alone_says_that_it_is_no_deck():
    text = "Name,Gambit,Class\nBell,green,Mystic\nBell,green,Corsair\n"
    assert faults("cards.csv", text) == [("duplicate-card", 3), ("read-as-card-list", None)]


def seats(*corners):
    return [{"player": n, "corner": corner} for n, corner in enumerate(corners, 1)]


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({"reefs": "b2, c3"}, []),
        ({"seats": []}, ["seat-count"]),
        ({"seats": seats("A1", "A4")}, ["corners-not-opposite"]),
        ({"seats": seats("A1", "A4", "A4")}, ["seat-taken"]),
        ({"first_player": 3}, ["first-player"]),
        ({"seats": seats("A1", "D1", "D4"), "turn_order": [1, 2, 3]}, ["turn-order"]),
        ({"reefs": ["A1", "D4"]}, ["reef-on-seat", "reef-on-seat"]),
        ({"reefs": ["B2", "C3", "B2"]}, ["repeated-entry"]),
        ({"reefs": ["A2", "B1", "C4", "D3"]}, ["sea-split"]),
        ({"reefs": ["B2"]}, ["reefs-unfair"]),
        ({"seats": seats("A1", "A4", "D4"), "reefs": ["B2", "C3"]}, ["reefs-unfair"]),
    ],
)
def test_a_typed_grid_is_checked(change, codes):
    grid = {"kind": "armadas-grid", "seats": seats("A1", "D4")} | change
    assert [found["code"] for found in api.check(grid)] == codes
