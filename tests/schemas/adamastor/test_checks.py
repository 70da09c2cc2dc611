from copy import deepcopy
from pathlib import Path

import pytest
from layout import EXAMPLES
from samples import checked, shipped

from tablesetter import api
from tablesetter.rules.adamastor.cards import OUR_WEATHER, SKILLS, Bonus

SEA, COAST = [". . . . ."] * 2, [". . . D L", ". . . D L"]
SETUP = api.adamastor.setup("checked", difficulty="easy")
DECK = shipped("adamastor", "deck.yaml").document


def pack_text(*cards):
    lines = ["kind: adamastor-maps", "cards:"]
    for number, (kind, rows) in enumerate(cards):
        lines += [f"  - id: C{number}", f"    type: {kind}", "    rows:"]
        lines += [f'      - "{row}"' for row in rows]
    return "\n".join(lines)


def faults_in(text, name="pack.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return [found.as_json() for found in checked(name).report.diagnostics]


def codes(document):
    return [found.finding.code for found in checked(document).report.diagnostics]


@pytest.mark.parametrize(
    ("kind", "rows", "severity", "code", "token"),
    [
        ("regular", [". . CE* . .", SEA[0]], "error", "unknown-token", "CE*"),
        ("regular", [SEA[0], ". . . . . I1"], "error", "ragged-rows", "I1"),
        ("regular", [". . . F", ". . . ."], "error", "even-columns", "F"),
        ("regular", ["F", "."], "error", "card-too-narrow", "F"),
        ("regular", [*SEA, "I3 . . . ."], "error", "card-heights", '"I3'),
        ("regular", [SEA[0], ". . D . ."], "error", "stray-destination", "D"),
        ("regular", [SEA[0], ". . . . L"], "error", "land-on-edge", "L"),
        ("regular", [". . L . .", ". . L . ."], "error", "card-blocked", "L"),
        ("regular", [". . . . . . ."] * 2, "note", "large-card", "rows"),
        ("destination", [COAST[0], "L . . D L"], "error", "land-on-edge", "L"),
        ("destination", SEA, "error", "no-destination", "destination"),
        ("destination", [". . L D L", ". . L . L"], "error", "unreachable-destination", "D"),
        ("destination", [". D L . L", ". . L D* L"], "warning", "unreachable-landing", "D*"),
        ("destination", [". S . D L", COAST[0]], "warning", "start-ignored", "S"),
    ],
)
def test_a_fault_points_at_its_token(kind, rows, severity, code, token):
    text = pack_text(("regular", SEA), ("destination", COAST), (kind, rows))
    (fault,) = faults_in(text)
    assert (fault["severity"], fault["code"]) == (severity, code)
    assert text.split("\n")[fault["line"] - 1][fault["column"] - 1 :].startswith(token)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [("fog", "F"), ("II", "I2"), ("NE*", "CNE*"), ("*F", "F*"), ("CSEE", "CSE"), ("I4", "I3")],
)
def test_an_unknown_token_gets_a_suggestion(slip, meant):
    (fault,) = faults_in(pack_text(("destination", [f". {slip} . D L"])))
    assert fault["message"].endswith(f'did you mean "{meant}"?')


def test_halves_that_could_meet_must_agree():
    fog, island, both = ([row, SEA[0]] for row in (". . . . F", "I1 . . . .", "I1 . . . F"))
    cards = ("regular", fog), ("regular", island), ("destination", COAST)
    assert [fault["code"] for fault in faults_in(pack_text(*cards))] == ["edge-clash"]
    assert faults_in(pack_text(("regular", both), ("destination", COAST))) == []


def test_a_pack_without_a_destination_is_only_a_warning():
    (fault,) = faults_in(pack_text(("regular", SEA)))
    assert (fault["severity"], fault["code"]) == ("warning", "no-destination-card")


def test_historical_cards_join_only_in_their_order():
    assert (
        faults_in(pack_text(("historical", ["L . . . .", "S . . . ."]), ("historical", COAST)))
        == []
    )


def test_a_huge_card_is_refused():
    found = faults_in(pack_text(("destination", [". " * 2000 + "D"] * 40)))
    assert "card-too-large" in [fault["code"] for fault in found]


@pytest.mark.parametrize(
    "rows",
    [
        "|\n      . cse* . d l\n      . * . D L",
        '[[., CSE*, ., D, L], [., ".*", ., D, L]]',
        '[".,CSE*,.,D,L", "|.|.*|.|D|L|"]',
    ],
)
def test_rows_as_people_type_them(rows):
    Path("p.yaml").write_text(
        f"kind: adamastor-maps\ncards:\n  - id: 1\n    type: Final Destination\n    rows: {rows}\n"
    )
    assert api.load("p.yaml")["cards"][0]["rows"] == [".  CSE*  .  D  L", ".  .*    .  D  L"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"deck": SETUP["deck"][1:]}, ["missing-card"]),
        ({"deck": [*SETUP["deck"], SETUP["deck"][0]]}, ["repeated-card"]),
        ({"adventure_row": SETUP["adventure_row"][::-1]}, ["row-order"]),
        (
            {"hands": [SETUP["hands"][0] + SETUP["deck"][:1]], "deck": SETUP["deck"][1:]},
            ["deal-size"],
        ),
        ({"hands": [*SETUP["hands"], SETUP["deck"][:3]], "deck": SETUP["deck"][3:]}, ["captain"]),
        ({"hands": SETUP["hands"][0]}, []),
        ({"cards": SETUP["cards"][:2]}, ["destination-not-last"]),
        ({"cards": [SETUP["cards"][0], *SETUP["cards"]]}, ["duplicate-id"]),
        ({"cost": 1}, ["stale-cost"]),
        ({"proof": {"deck": "Ours", "moves": ["draw"]}}, ["proof-fails"]),
        ({"player_deck": DECK | {"cards": DECK["cards"][1:]}}, ["missing-card"]),
        ({"player_deck": {"cards": 5}}, None),
    ],
)
def test_setup_faults(change, expected):
    found = codes(SETUP | change)
    assert "wrong-type" in found if expected is None else found == expected


def test_a_label_must_be_on_its_card():
    card = SETUP["cards"][0] | {"labels": [{"at": "F9", "text": "Nowhere"}]}
    assert codes(SETUP | {"cards": [card, *SETUP["cards"][1:]]}) == ["label-off-card"]


def with_first_card(**change):
    deck = deepcopy(DECK)
    deck["cards"][0] |= change
    return deck


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (with_first_card(number=2), ["repeated-card", "missing-card"]),
        (with_first_card(skill="draw-two", skill_cost=2), ["trauma-or-skill"]),
        (with_first_card(trauma="-"), ["trauma-or-skill"]),
        (with_first_card(trauma="none", skill="+1 Action"), ["skill-cost"]),
        (with_first_card(land_bonus="Peek at a map card"), ["bonus-not-simulated"]),
        (with_first_card(weather="Black Cloud", unrest="x", skill_cost=0), []),
        (DECK | {"weather_table": DECK["weather_table"][:-1]}, ["weather-gap"]),
        (
            DECK | {"weather_table": [*DECK["weather_table"], {"name": "Never", "actions": 1}]},
            ["weather-unused"],
        ),
        ({key: DECK[key] for key in ("kind", "cards")}, ["weather-assumed"]),
    ],
)
def test_deck_faults(deck, expected):
    assert codes(deck) == expected


@pytest.mark.parametrize("text", ["morale 2", "+2 Morale", "Win 2 morale.", "morale +2"])
def test_ways_to_write_a_bonus(text):
    assert checked(with_first_card(land_bonus=text)).loaded[0].model.cards[0].bonus == Bonus(
        "morale", 2
    )


@pytest.mark.parametrize("format", ["csv", "xlsx", "yaml"])
def test_a_deck_survives_every_format(format):
    (path,) = api.render(DECK, formats=format)
    assert checked(path).loaded[0].model == checked(DECK).loaded[0].model


def test_the_weather_table_may_stand_above_the_cards_and_its_faults_name_the_cell():
    lines = api.render(DECK, "d.csv")[0].read_text("utf-8-sig").splitlines()
    cards, weather = lines[3:44], [line.replace("Fair,2,,3", "Fair,2,,lots") for line in lines[-5:]]
    (fault,) = faults_in("\n".join(weather + cards), "moved.csv")
    assert (fault["code"], fault["cell"]) == ("wrong-type", "D4")


def test_our_deck_has_every_skill_and_our_weather():
    deck = checked(DECK).loaded[0].model
    skills = [card.skill for card in deck.cards if card.skill]
    assert (set(skills), skills.count("navigation"), deck.weather) == (set(SKILLS), 2, OUR_WEATHER)


@pytest.mark.parametrize(
    "path", sorted((EXAMPLES / "adamastor").iterdir()), ids=lambda path: path.name
)
def test_the_examples_are_clean(path):
    assert checked(path).report.passes(True)


@pytest.mark.parametrize(
    ("slip", "advice"), [("..F*CSE", '". . F* CSE"?'), ("C", 'needs its way: "CNE"')]
)
def test_run_together_tokens_and_a_bare_current_are_explained(slip, advice):
    (fault,) = faults_in(pack_text(("destination", [f". {slip} . D L"])))
    assert fault["message"].endswith(advice)


def test_a_fixed_start_clashes_with_nothing():
    assert faults_in(pack_text(("regular", [". . S"]), ("destination", ["F D L"]))) == []


@pytest.mark.parametrize("landings", ["D . L", "D L D"])
def test_a_voyage_whose_only_reachable_landing_is_covered(landings):
    cards = [{"id": "a", "type": "regular", "rows": [". . F"]}]
    cards.append({"id": "d", "type": "destination", "rows": [landings]})
    assert "unreachable-destination" in codes(SETUP | {"cards": cards})


def test_a_blank_card_does_not_end_the_historical_voyage():
    card = {"id": "a", "type": "historical", "rows": SEA}
    pack = {"kind": "adamastor-maps", "cards": [card, card | {"id": "b", "blank": True}]}
    assert codes(pack) == ["no-destination"]


def test_a_deck_typed_in_from_our_printed_cards_is_the_same_deck():
    ours, typed = checked(DECK).loaded[0].model, deepcopy(DECK)
    for written, card in zip(typed["cards"], ours.cards, strict=True):
        written["land_bonus"] = card.bonus.wording or "None."
        written |= {"skill": SKILLS[card.skill]} if card.skill else {}
    assert checked(typed).loaded[0].model == ours
