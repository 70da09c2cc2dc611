import json
from statistics import fmean

import pytest
from solo_referee import referee

from tablesetter import api
from tablesetter.api.cartographers.bot import par_of
from tablesetter.api.cartographers.dealing import sheet_model

par, score, sheet = api.cartographers.par, api.cartographers.score, api.cartographers.sheet
simulate = api.cartographers.simulate
SHEETS = [
    {"map": "a"},
    {"map": "b", "ambush": "new"},
    {"wasteland": True, "ambush": "mixed"},
    {"size": "5x6", "mountains": 2, "ruins": 3},
    {"size": "7x15", "ruins": 0, "mountains": 0},
    {"size": "14x6", "wasteland_size": 20},
]


def own_map(*grid, **more):
    return {"kind": "cartographers-map", "rules": "custom", "grid": list(grid), **more}


def saved(document, name="saved.json"):
    with open(name, "w", encoding="utf-8") as file:
        json.dump(document, file)
    return name


@pytest.mark.slow
@pytest.mark.parametrize("options", SHEETS, ids=str)
@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_par_plays_the_sheets_own_game_by_the_rules(seed, options, cli):
    game, printed = par(seed=seed, **options), sheet(seed, solo=True, **options)
    referee(game)
    cli("validate", "--strict", saved(game))
    assert all(game[key] == printed[key] for key in ("grid", "edicts", "ambushes"))
    order = [(season, card) for season, cards in printed["card_order"].items() for card in cards]
    assert [(move["season"], move["card"]) for move in game["moves"]] == order
    assert score(game)["total"] == par_of(sheet_model(seed, solo=True, **options)[0])


@pytest.mark.parametrize("grid", [["."], ["R" * 26], ["."] * 26, ["MW", "WM"], ["." * 26] * 26])
def test_any_map_can_be_played(grid, cli):
    game = par(own_map(*grid), seed="odd")
    referee(game)
    cli("validate", "--strict", saved(game))


def test_the_referee_notices_a_wrong_move():
    game = par(seed="one", map="a")
    move = next(move for move in game["moves"] if len(move["spaces"]) > 2)
    move["card"] = "Rift Lands"
    with pytest.raises(AssertionError):
        referee(game)


def test_a_saved_solo_sheet_gives_its_game_whatever_the_seed():
    file = saved(sheet("kept", solo=True, wasteland=True))
    assert par(file, seed="other")["moves"] == par(seed="kept", wasteland=True)["moves"]


def test_ambushes_are_not_made_up_for_a_card_order_that_lists_none():
    printed = sheet("kept", solo=True, ambush="new")
    game = par(own_map(*printed["grid"], card_order=printed["card_order"]), seed="s")
    assert "ambushes" not in game and any(move["card"].startswith("New") for move in game["moves"])


def test_a_file_may_name_its_cards_in_any_way():
    ambushes = ["ogre charge", "New 1", "Ratman Strike", "new 2"]
    edicts = ["26", "golden granary", "Wildholds", "LOST BARONY"]
    game = par(own_map(*["." * 8] * 8, edicts=edicts, ambushes=ambushes), seed="s")
    assert game["edicts"] == ["Sentinel Wood", "The Golden Granary", "Wildholds", "Lost Barony"]
    referee(game)


@pytest.mark.parametrize("command", ["par", "simulate"])
@pytest.mark.parametrize(
    ("more", "options", "message"),
    [
        ({"edicts": ["Deepwood", "Canal Lake", "Wildholds", "Borderlands"]}, [], '"Deepwood"'),
        ({"ambushes": ["Harpy Swoop", "New 1", "New 2", "New 3"]}, [], '"Harpy Swoop"'),
        ({"blank": True}, [], "a blank sheet has no map"),
        ({}, ["--map", "a"], "leave out --map"),
        ({}, ["--ruins", "0"], "leave out --ruins"),
        ({"ambushes": ["New 1", "New 2", "New 3", "New 4"]}, ["--ambush", "base"], "--ambush"),
    ],
)
def test_what_cannot_be_played_is_refused(command, more, options, message, cli):
    file = saved(own_map(*["." * 6] * 6, **more))
    said = cli("cartographers", command, file, *options, code=2 if options else 1).output
    assert message in " ".join(said.split())


def test_simulate_plays_the_games_that_par_plays():
    seeds = ["trial", "trial-2", "trial-3"]
    here, side_a = ([score(par(seed=s, map=side))["total"] for s in seeds] for side in "ba")
    figures = simulate(seed="trial", games=3, map="b")
    assert (figures["games"], figures["mean"]) == (3, round(fmean(here), 2))
    assert figures["side_a"]["mean"] == round(fmean(side_a), 2)
    assert (figures["percentiles"]["0"], figures["percentiles"]["100"]) == (min(here), max(here))
    assert (figures["interval"], figures["favoured"], figures["starved"]) == (None, [], [])
    edicts = sum(one["mean"] * one["games"] for one in figures["edicts"].values()) / 3
    parts = edicts + figures["coins"]["mean"] - figures["monsters"]["mean"]
    assert parts == pytest.approx(figures["mean"], abs=0.05)


def test_one_game_is_enough_for_text_and_a_report(cli, tmp_path):
    said = cli("cartographers", "simulate", "--games", 1, "--seed", "s", "--report", "r.pdf").stdout
    assert "1 solo game by the bot on the map of s" in said and "needs 10 games" in said
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.slow
def test_a_map_without_ruins_starves_the_granary():
    edicts = ["Treetower", "The Golden Granary", "Wildholds", "Borderlands"]
    grid = [row.replace("R", ".") for row in sheet(map="a")["grid"]]
    figures = simulate(own_map(*grid, edicts=edicts), seed="s", games=10)
    assert sorted(figures["edicts"]) == sorted(edicts)
    assert figures["starved"] == ["The Golden Granary"]
    assert figures["edicts"]["The Golden Granary"]["mean"] == 0
    drawn = simulate(own_map(*grid, edicts=edicts), seed="s", games=3, random_edicts=True)
    assert len(drawn["edicts"]) > 4


@pytest.mark.slow
def test_the_figures_are_the_same_on_any_number_of_cores():
    one, two = (simulate(seed="s", games=21, map="a", workers=count) for count in (1, 2))
    assert one == two
    assert one["interval"][0] < one["mean"] < one["interval"][1]
    assert (one["side_a"]["difference"], one["favoured"], one["starved"]) == (0, [], [])


def test_par_takes_the_options_in_a_sheets_footer(cli):
    cli("cartographers", "par", "--seed", "x", "--solo", "--par", "--spoilers", "-o", "g.json")
    assert api.load("g.json")["moves"] == par(seed="x")["moves"]


def test_a_par_says_what_a_solo_sheet_lacks():
    with pytest.raises(api.BadOption, match='needs the map\'s "edicts"'):
        api.draw({k: v for k, v in sheet("x", solo=True).items() if k != "edicts"}, par=True)
