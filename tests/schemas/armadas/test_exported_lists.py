"""Deck lists as sites export them."""

import json
import re
from pathlib import Path

import pytest
from samples import checked, faults, saved

from tablesetter import api
from tablesetter.rules.repeats import near_twins

INPUTS = Path(__file__).parents[1] / "inputs"
CREW, LINES = (INPUTS / "deck-sb-prefix.txt").read_text("utf-8").split("SB:")[0].split("\n\n")
CREW += "\n\n"


def outline(path):
    deck = checked(path).loaded[0].model
    return deck.captains, deck.warship, deck.warship_type, deck.cards


def told(path):
    found = (one for one in faults(path) if one["code"] != "traits-not-checked")
    return [(one["severity"], one["code"], one["line"]) for one in found]


def each(form):
    return CREW + re.sub(r"1 (.*) \((\w+)\)", form, LINES)


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("set-codes", [("error", "duplicate-card", 65)]),
        ("bare-gambit", [("error", "duplicate-card", 63), ("error", "duplicate-card", 64)]),
        ("sb-prefix", [("warning", "line-not-read", 65)]),
        ("site-export", [("note", "line-not-read", line) for line in (5, 69, 70)]),
        ("bracket-code", [("note", "set-code", 5)]),
    ],
)
def test_an_export_is_sixty_cards_with_their_gambits(name, wanted):
    path = INPUTS / f"deck-{name}.txt"
    cards = outline(path)[-1]
    assert told(path) == wanted
    assert len(cards) == 60 and all(card.gambit and not card.traits for card in cards)


def test_a_list_with_hardly_a_count():
    path = INPUTS / "deck-no-counts.txt"
    cards = outline(path)[-1]
    assert len(cards) == 60 and cards[0][:2] == ("Rusty Cutlass", "green")
    assert [line for _, _, line in told(path)] == [5, 62, 63, 64]


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        *map(each, [
            r"\1 \2", r"1 \1 \2", r"1 \1 (\2) (SLT) 12", r"1 \1 (SLT) 12 (\2)",
            r"1 \1 (\2) (SLT) 12 *F*", r"1 \1 (\2) [SLT-012]", r"1 \1 (\2) [SLT:12] (foil)",
            r"1 \1 (\2) SLT012", r"1 \1 (SLT) (\2)", r"1 [SLT] \1 (\2)", r"1 \1 (\2) #12",
            r"1 \1 (\2) [SLT] 12", r"1 \1 \2 (SLT) 12", r"1 \1 - \2 (SLT)", r"1 \1 (\2) [Foil]",
            r"1 \1 (\2) 12/180", r"1 \1 (\2) ★", r"\1 \2 x1", r"1 \1 (\2) [SLT]",
            r"1 \1 (\2) (SLT012)", r"1 \1 (\2) (slt) 12a",
        ]),
        each(lambda card: f"{card[1]} {card[2].title()}"),
        each(lambda card: f"1 {card[1]} ({card[2].upper()})"),
        CREW.replace("Voss", "Voss (SLT) 1").replace("(runner)", "(runner) (SLT) 3") + LINES,
        each(r"1 \1 (\2) [SLT]").replace("Voss", "Voss [SLT]").replace("Tace", "Tace [SLT]"),
        f"About\nName Night Raid\n\n{CREW}Main Deck - 60\n{LINES}\nExported from a site",
        f"Format: Armadas\nDate: 3 May\n{CREW}Deck [60]\n{LINES}\nhttps://decks.example/1",
        f"{CREW}{LINES}0x Spare Oar (green)",
    ],
    ids=lambda text: "",
)  # fmt: skip
def test_exports_read_alike_and_pass_strictly(text):
    assert outline(saved("a.txt", text)) == outline(saved("plain.txt", CREW + LINES))
    assert api.validate("a.txt", strict=True)["valid"]


def test_a_list_of_bare_names_is_known_by_its_crew():
    saved("a.txt", CREW + "".join(f"Card {n}\n" for n in range(60)))
    assert [file["kind"] for file in api.validate(".")["files"]] == ["armadas-deck"]


def test_a_bare_line_apart_is_a_card_only_if_the_deck_needs_it():
    assert told(saved("a.txt", f"{CREW}{LINES}\nGood luck")) == [("warning", "line-not-read", 66)]
    short = LINES.partition("\n")[2]
    assert told(saved("a.txt", f"{CREW}{short}\nSpare Oar")) == [("warning", "count-missing", 65)]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Chain Shot Green", ("error", "duplicate-card")),
        ("Bowling Green", ("note", "name-leftover")),
        ("Chain Shot (green) signed", ("warning", "name-leftover")),
        ("Chain Shot (SLT) signed (green)", ("note", "name-leftover")),
        ("Chain Shott (green)", ("note", "similar-names")),
        ("Chian Shot (green)", ("note", "similar-names")),
        ("Grog (RED)", ("error", "unknown-value")),
    ],
)
def test_a_name_that_may_hide_a_copy(line, wanted):
    text = CREW + LINES.replace("Spare Canvas (yellow)", line)
    assert told(saved("a.txt", text)) == [(*wanted, 64)]


def test_a_code_in_a_tables_names_hides_no_copy():
    text = "Qty,Name,Gambit\n1,Grog (SLT) 1,green\n1,Grog (PRM) 7,green\n"
    assert ("error", "duplicate-card", 3) in told(saved("a.csv", text))


def test_a_card_list_keeps_the_cards_that_one_does_not_own():
    text = "Kind,armadas-card-list\nQty,Name,Gambit\n0,Grog,green\n"
    assert len(api.load(saved("a.csv", text))["cards"]) == 1


@pytest.mark.parametrize(
    "names",
    [("Card A", "Card B"), ("Volley II", "Volley III"), ("Gun 10", "Gun 11"), ("Rum", "Run")],
)
def test_names_that_are_meant_to_be_alike(names):
    assert list(near_twins(names)) == []


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["txt", "csv"])
@pytest.mark.parametrize(
    "name",
    [
        "Grog (old)",
        "Star ★",
        "7 Seas",
        "007",
        "Gun (SLT) 1",
        "Sea green",
        "No # 2",
        "A)#",
        "`A`",
        "A \\# b",
    ],
)
def test_a_name_that_looks_like_something_else_survives_writing(name, ending):
    deck = api.load(saved("a.txt", CREW + LINES)) | {"name": name}
    deck["captains"][0]["name"] = name
    deck["cards"][0] = {"name": name, "count": 1}
    assert api.load(*api.render(deck, f"again.{ending}")) == deck


@pytest.mark.parametrize("name", ["Blast (AOE)", "Sloop HMS101", "Lucky ★"])
def test_a_mark_on_one_card_is_part_of_its_name(name):
    typed = saved("a.txt", CREW + LINES.replace("Spare Canvas (yellow)", f"{name} (yellow)"))
    deck = api.load(typed)
    rows = "".join(f"1,{card['name']},{card['gambit']}\n" for card in deck["cards"])
    table = saved("a.csv", f"{CREW.replace(': ', ',')}Qty,Name,Gambit\n{rows}")
    listed = deck | {"cards": [*deck["cards"][:-1], f"1x {name} (yellow)"]}
    for path in (typed, table, saved("a.json", json.dumps(listed))):
        assert api.load(path)["cards"][-1]["name"] == name
        assert api.validate(path, strict=True)["valid"]


@pytest.mark.parametrize("line", ["Chain Shot (SLT) (green)", "Chain Shot green (SLT)"])
def test_a_mark_on_one_card_hides_no_copy(line):
    text = CREW + LINES.replace("Spare Canvas (yellow)", line)
    assert told(saved("a.txt", text)) == [("error", "duplicate-card", 64)]


def test_a_card_may_start_like_a_header_line():
    path = saved("a.txt", CREW + LINES.replace("1 Spare Canvas", "Record: Log"))
    assert told(path) == [] and outline(path)[-1][-1][:2] == ("Record: Log", "yellow")
