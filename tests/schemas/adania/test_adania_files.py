import json
import shutil
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api

HERE = EXAMPLES / "adania"
TABLE = (HERE / "goblins.csv").read_text("utf-8").partition("\n")[2]
SET = api.load(HERE / "goblins.csv")
DECK = api.load(HERE / "root-and-stone.yaml")
HEADER, *ROWS = TABLE.splitlines()


def saved(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def faults(name, text):
    found = api.validate(saved(name, text))["files"][0]["diagnostics"]
    return [(d["code"], d["cell"] or d["pointer"]) for d in found]


def with_column(title, *cells):
    rows = (f"{row};{cells[n] if n < len(cells) else cells[-1]}" for n, row in enumerate(ROWS))
    return "\n".join([f"{HEADER};{title}", *rows])


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(";;;", ";-;n/a;"),
        TABLE.replace(";Unit;", ";UNITS;").replace(
            HEADER, "Card name;Type;Strength;Movement speed (0-3);Effect"
        ),
        with_column("Qty", "1", "1x", ""),
        with_column("Faction", "Goblins", ""),
        with_column("Set", "goblins"),
        TABLE + "Total;12 cards;=SUM(C2:C13);-;\n",
        with_column("Qty", "1") + "\n;;;;;12\n",
        TABLE.replace(HEADER, f"{HEADER}\nUNITS (4);;;;") + "Items;4;;;\n",
    ],
    ids=["plain", "dashes", "headers", "qty", "faction", "set", "total", "sum", "headings"],
)
def test_tables_read_alike(text):
    read = api.load(saved("Goblins.csv", text))
    assert (read["kind"], read["faction"], read["cards"]) == ("adania-set", "goblins", SET["cards"])


def test_a_card_may_be_called_total():
    cards = api.load(saved("goblins.csv", TABLE.replace("Leg It", "Total")))["cards"]
    assert "Total" in [card["name"] for card in cards]


def test_columns_may_repeat_what_holds_for_the_whole_set():
    text = with_column("Set;Faction;Colour;Emblem", "Deep Halls;Dwarves;orange;anvil")
    assert faults("a.csv", text) == []
    read = api.load("a.csv")
    told = [read[key] for key in ("name", "faction", "color", "emblem")]
    assert told == ["Deep Halls", "Dwarves", "orange", "anvil"]


def test_a_table_without_a_faction_takes_the_files_name():
    assert faults("frost-giants.csv", TABLE) == [("color-chosen", "")]
    read = api.load("frost-giants.csv")
    assert read["faction"] == "frost-giants"
    assert api.check(read) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (TABLE.replace("Unit;2;3", "Unit;2;4"), ("out-of-range", "D2")),
        (TABLE.replace("Unit;2;3", "Unit;-1;3"), ("out-of-range", "C2")),
        (TABLE.replace("Unit;2;3", "Unit;;3"), ("unit-figures", "C2")),
        (TABLE.replace("Cloud;Spell;;", "Cloud;Spell;0;"), ("not-a-unit", "C7")),
        (TABLE.replace("Leg It", "loud noises"), ("duplicate-name", "A9")),
        (with_column("Qty", "1", "2", "1"), ("duplicate-card", "F3")),
        (f"Faction;Elfs\n{TABLE}", ("unknown-faction", "B1")),
        (f"Faction;Elf\n{TABLE}", ("unknown-faction", "B1")),
        (with_column("Color", "red", "blue", "red"), ("mixed-factions", "F3")),
        (f"Colour;purpel\n{TABLE}", ("unknown-value", "B1")),
        ("Faction;goblins\n" + with_column("Faction", "orcs", ""), ("mixed-factions", "F3")),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_fault_names_its_cell(text, fault):
    assert faults("goblins.csv", text) == [fault]


def test_a_faction_of_ones_own_needs_a_colour():
    (fault,) = api.check(SET | {"faction": "goblin"})
    assert fault["message"].endswith('did you mean "goblins"?')
    assert api.check(SET | {"faction": "Trolls", "color": "#345"}) == []


@pytest.mark.parametrize("ending", ["csv", "xlsx", "yaml"])
def test_sets_and_decks_survive_conversion(ending):
    deck = {key: value for key, value in DECK.items() if key != "set_files"}
    for document in (api.load(HERE / "tidefolk.yaml"), deck):
        (path,) = api.render(document, f"{document['kind']}.{ending}")
        assert api.load(path) == document


def test_a_table_of_names_and_sets_is_a_deck():
    text = "Qty,Card,Set\n" + "".join(f"1,{card['name']},{card['set']}\n" for card in DECK["cards"])
    assert faults("deck.csv", text) == [("cards-not-checked", "")]
    assert ("too-many-sets", "C2") in faults("deck.csv", text.replace("elves", "orcs", 1))


def test_a_table_that_might_be_a_set_says_that_it_was_read_as_a_deck():
    assert ("read-as-deck", "") in faults("a.csv", with_column("Faction", "goblin", "goblins"))


def test_a_deck_takes_its_cards_from_its_sets():
    assert (DECK["cards"][0]["strength"], DECK["cards"][-1]["type"]) == (3, "item")


@pytest.mark.parametrize(
    ("files", "name", "fault"),
    [
        (["dwarves.xlsx"], "Thorn Archer", ("cards-not-checked", "/set_files")),
        (DECK["set_files"], "Thorn Archr", ("unknown-card", "/cards/0/name")),
        (["deck.json"], "Thorn Archer", ("set-unusable", "/set_files/0")),
        (["art/moonlit-path.png"], "Thorn Archer", ("set-unusable", "/set_files/0")),
        (["../elves.yaml"], "Thorn Archer", ("outside-folder", "/set_files/0")),
    ],
)
def test_looking_a_deck_up(files, name, fault):
    shutil.copytree(HERE, "sets")
    cards = [DECK["cards"][0] | {"name": name}, *DECK["cards"][1:]]
    assert faults("sets/deck.json", json.dumps(DECK | {"set_files": files, "cards": cards})) == [
        fault
    ]


def looked_up(first, files=DECK["set_files"]):
    cards = [first, *DECK["cards"][1:]]
    deck = json.dumps(DECK | {"set_files": files, "cards": cards})
    return [code for code, _ in faults("sets/deck.json", deck)]


def test_a_set_is_one_set_by_any_of_its_names():
    shutil.copytree(HERE, "sets")
    assert looked_up({"name": "Thorn Archer", "set": "Thornwood"}) == []
    assert looked_up({"name": DECK["cards"][1]["name"], "set": "Thornwood"}) == ["duplicate-card"]


def test_two_sets_of_one_faction_are_two_sets():
    shutil.copytree(HERE, "sets")
    saved("sets/more.csv", f"Faction;elves\n{TABLE}")
    files = [*DECK["set_files"], "more.csv"]
    assert looked_up({"name": "Leg It", "set": "elves"}, files) == ["too-many-sets"]


def test_a_curled_apostrophe_makes_no_other_card():
    text = TABLE.replace("Leg It", "Nob's Pot").replace("Loud Noises", "Nob’s Pot")
    assert faults("goblins.csv", text) == [("duplicate-name", "A9")]


def deck_of(*sets):
    return {"sets": list(sets), "cards": [{"name": str(n), "set": sets[0]} for n in range(12)]}


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({"picking_order": [1, 2, 2, 1]}, {"picking-order"}),
        ({"decks": [deck_of("a", "b")]}, {"deck-count"}),
        ({"decks": [deck_of("a", "b"), deck_of("c", "B")]}, {"set-picks"}),
        ({"decks": [deck_of("a", "b"), deck_of("c")]}, {"set-picks"}),
        ({"decks": [deck_of("a", "b"), deck_of("a") | {"sets": ["c", "d"]}]}, {"set-picks"}),
        ({"decks": [deck_of("a", "b"), deck_of("c", "d") | {"cards": []}]}, {"card-count"}),
    ],
)
def test_a_typed_setup_is_checked_and_can_be_drafted(change, codes):
    setup = {"kind": "adania-setup", "picks_first": 1, "plays_first": 2} | change
    assert {found["code"] for found in api.check(setup)} == codes
    assert api.draw(setup, draft=True)[0].startswith(b"%PDF")
