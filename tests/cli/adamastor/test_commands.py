import json
import shlex
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api
from tablesetter.rules.adamastor.tally import confidence_interval
from tablesetter.schemas.origin import regenerating_command

PACK, VOYAGE, DECK = (
    EXAMPLES / "adamastor" / name
    for name in ("spice-routes.yaml", "first-voyage.yaml", "kinder-deck.csv")
)


@pytest.fixture
def made(cli):
    return lambda *words: json.loads(cli("adamastor", *words, "-f", "json", "-o", "-").stdout)


@pytest.fixture
def asked(cli):
    return lambda *words, code=0: json.loads(
        cli("adamastor", *words, "-f", "json", code=code).stdout
    )


def saved(document, name="file.json"):
    Path(name).write_text(json.dumps(document))
    return name


def without(document, *ids):
    return document | {"cards": [card for card in document["cards"] if card["id"] not in ids]}


@pytest.mark.parametrize(
    ("words", "digest"),
    [
        ("setup", "e30ae78f1ba8fb70"),
        ("setup --difficulty easy --less-luck", "ffdfa22a17b94880"),
        ("setup --difficulty hard --players 2", "fc72e60c04c02c9a"),
        ("setup --historical", "aded022f9d832879"),
        ("setup --difficulty hard --winnable", "069578d4630015c0"),
        ("maps", "6a774be9bdf5a135"),
    ],
)
def test_a_seed_never_changes(made, words, digest):
    assert made(*words.split(), "--seed", "frozen")["origin"]["digest"] == f"sha256:{digest}"


def test_our_deck_never_changes():
    deck = api.load(EXAMPLES.parent / "schemas" / "data" / "adamastor" / "deck.yaml")
    assert sha256(json.dumps(deck, sort_keys=True).encode()).hexdigest()[:16] == "1114d1dd02403712"


@pytest.mark.parametrize(
    "words",
    [
        "setup --difficulty hard --players 2 --less-luck",
        "setup --historical",
        "maps --regular 2 --destinations 0",
        "setup --pack pack.yaml --deck deck.csv --winnable",
        "maps --blank",
    ],
)
def test_the_footers_command_makes_the_same_document_after_a_trip_through_yaml(cli, made, words):
    shutil.copy(PACK, "pack.yaml")
    shutil.copy(DECK, "deck.csv")
    cli("adamastor", *words.split(), "-o", "saved.yaml")
    document = api.load("saved.yaml")
    assert made(*shlex.split(regenerating_command(document))[2:]) == document


def test_the_preview_shows_the_first_card_only(cli):
    told = cli("adamastor", "setup", "--seed", "x", "-f", "txt", "-o", "-").output
    assert "R1" in told and "R2" not in told and "D1" not in told
    spoilt = cli("adamastor", "setup", "--seed", "x", "--spoilers", "-f", "json").stderr
    assert f"costs {api.adamastor.setup('x')['cost']}." in spoilt


def test_a_pack_and_the_historical_voyage_report_their_real_cost(cli, asked):
    for words in (["--pack", PACK], ["--historical"]):
        told = cli("adamastor", "setup", *words, "-o", "s.json", "--force").stderr
        assert f"the cheapest route costs {asked('route', 's.json')['cost']}." in told
    assert asked("route", "s.json")["path"][0]["terrain"] == "S"


def test_a_setup_from_a_pack_holds_only_its_cards(made):
    cards = made("setup", "--pack", PACK, "--difficulty", "hard")["cards"]
    assert len(cards) == 5 and all(card in api.load(PACK)["cards"] for card in cards)


@pytest.mark.parametrize(
    ("lacking", "words", "message"),
    [
        (["R1"], "--difficulty hard", "a hard voyage needs 4 regular cards, but the pack has 3"),
        (["D1", "D2"], "", "needs 1 destination card, but the pack has none"),
        ([], "--historical", "needs historical cards"),
    ],
)
def test_a_pack_that_lacks_cards_is_refused(cli, lacking, words, message):
    pack = saved(without(api.load(PACK), *lacking))
    assert message in cli("adamastor", "setup", "--pack", pack, *words.split(), code=1).stderr
    assert not Path("out").exists()


def test_a_pack_with_no_voyage_to_sail_is_refused(cli):
    cards = [{"id": n, "type": "regular", "rows": [". . F"]} for n in "abc"]
    cards.append({"id": "d", "type": "destination", "rows": ["D L L"]})
    pack = saved({"kind": "adamastor-maps", "cards": cards})
    assert "can be sailed" in cli("adamastor", "setup", "--pack", pack, code=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        "setup --historical --difficulty easy",
        "setup --players 3",
        "maps --regular 0 --destinations 0",
        "maps --regular -1",
        "simulate --games 0",
        "simulate --report r.json",
        "simulate --workers 0",
        "simulate --report r.pdf --paper a9",
        "simulate voyage.yaml --difficulty hard",
    ],
)
def test_wrong_usage(cli, words):
    shutil.copy(VOYAGE, "voyage.yaml")
    assert "Error" in cli("adamastor", *words.split(), code=2).stderr


def test_route(cli, asked):
    calm, stormy = asked("route", VOYAGE), asked("route", VOYAGE, "--storm")
    assert calm["cost"] == sum(step["cost"] for step in calm["path"]) == api.load(VOYAGE)["cost"]
    assert calm["cost"] + 11 <= stormy["cost"] <= calm["cost"] + len(calm["path"]) - 1
    assert f"costs {calm['cost']}." in cli("adamastor", "route", VOYAGE).stdout


def test_a_pack_is_routed_in_file_order(asked):
    assert asked("route", PACK)["cards"] == ["R1", "R2", "R3", "R4", "D1"]
    assert asked("route", saved(without(api.load(PACK), "D1", "D2")))["to"] == "right edge"


def test_replay_tells_a_win(cli):
    story = cli("adamastor", "replay", VOYAGE).stdout
    assert "Round 2\n  Sunrise" in story and "reaches its destination" in story


def test_replay_stops_at_an_illegal_move_a_loss_or_the_end_of_the_moves(asked):
    document = api.load(VOYAGE)

    def replayed(moves):
        return asked("replay", saved(document | {"proof": {"deck": "", "moves": moves}}), code=1)

    start = document["proof"]["moves"][:1]
    assert replayed([*start, "draw", "sail 1-A2", "end"])["illegal_move"]["number"] == 3
    assert replayed(start)["outcome"] == "unfinished"
    assert replayed([*document["proof"]["moves"], "draw"])["outcome"] == "illegal"
    skill_free = api.load(DECK)
    for card in skill_free["cards"]:
        card.pop("motivation", None)
    document["player_deck"] = skill_free
    assert replayed(start + ["end"] * 40)["outcome"] in ("riot", "morale")


def test_replay_needs_stored_moves(cli):
    setup = saved(api.adamastor.setup("x"))
    assert "--winnable" in cli("adamastor", "replay", setup, code=1).stderr


def test_a_setup_carries_the_deck_that_it_was_made_with(cli, asked):
    shutil.copy(DECK, "deck.csv")
    cli("adamastor", "setup", "--deck", "deck.csv", "--winnable", "-o", "s.json")
    Path("deck.csv").unlink()
    assert asked("replay", "s.json")["deck"] == "Kinder Seas (unofficial)"
    figures = asked("simulate", "s.json", "--games", 2)
    assert (figures["deck"], figures["not_simulated"]) == ("Kinder Seas (unofficial)", [14])


def test_simulate_gives_the_same_on_any_number_of_cores(asked):
    one, two = (asked("simulate", "--games", 60, "--seed", "c", "--workers", n) for n in (1, 2))
    assert one == two
    assert one["wins"] + sum(one["defeats"].values()) == sum(one["rounds"]["games"].values()) == 60
    assert sum(row[0] for row in one["cards"][0]["visits"]) >= 60


def test_simulate_follows_a_setups_variants_and_a_packs_size(asked):
    setup = saved(api.adamastor.setup("x", players=2, less_luck=True))
    figures = asked("simulate", setup, "--games", 3)
    assert (figures["players"], figures["less_luck"]) == (2, True)
    for lacking, words in ((["R1", "R2"], "easy voyages"), (["R1", "R2", "R3"], "the voyage of")):
        pack = saved(without(api.load(PACK), *lacking))
        assert asked("simulate", pack, "--games", 3)["voyages"].startswith(words)


def test_simulate_writes_its_report(cli):
    result = cli("adamastor", "simulate", PACK, "--games", 20, "--report", "r.pdf")
    assert "Southern Seas (unofficial)" in result.stdout and "hardest first" in result.stdout
    assert Path("r.pdf").read_bytes().startswith(b"%PDF")


def test_the_interval_is_wilsons():
    assert confidence_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_covered_destination_is_not_taken_for_a_pack_without_one(cli):
    cards = [{"id": "a", "type": "regular", "rows": [". . F"]}]
    cards.append({"id": "d", "type": "destination", "rows": ["D . ."]})
    pack = saved({"kind": "adamastor-maps", "cards": cards})
    assert "covers every D" in cli("adamastor", "route", pack, code=1).stderr


def test_a_move_after_the_end_is_explained(cli):
    document = api.load(VOYAGE)
    document["proof"]["moves"].append("draw")
    story = cli("adamastor", "replay", saved(document), code=1).stdout
    assert story.endswith("is illegal: the game is over.\n")


def test_the_story_never_lets_a_cards_number_pass_for_a_count(cli):
    story = cli("adamastor", "replay", VOYAGE).stdout
    assert "ashore and draw card" in story and "Navigate with card" in story


def test_a_blank_pack_has_nothing_to_preview(cli):
    assert "all blank." in cli("adamastor", "maps", "--blank", "-f", "json").stderr
