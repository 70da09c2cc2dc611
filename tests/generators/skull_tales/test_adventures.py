import json
import re
from itertools import pairwise

import pytest

from tablesetter import api
from tablesetter.generators.dice import Dice
from tablesetter.generators.skull_tales import warbands
from tablesetter.rules.skull_tales.enemies import enemy_key
from tablesetter.rules.skull_tales.tiles import TERRAIN_OF
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.schemas.skull_tales.lore import shipped_lore
from tablesetter.schemas.skull_tales.notation import Notation

LORE = shipped_lore()
TERRAINS, PLOTS = [*LORE.settings], [*LORE.plots.values()]
CASTS = list(dict.fromkeys(cast for place in LORE.settings.values() for cast in place.casts))


def run_of(series, count, **options):
    seeds = [series, *(f"{series}-{number}" for number in range(2, count + 1))]
    return [api.skull_tales.adventure(seed, **options) for seed in seeds]


@pytest.mark.slow
@pytest.mark.parametrize("terrain", TERRAINS)
@pytest.mark.parametrize("threat", [1, 2, 3])
def test_every_plot_passes_strictly_and_keeps_to_the_books_pattern(terrain, threat):
    for document in run_of(f"{terrain}{threat}", len(PLOTS), terrain=terrain, threat=threat):
        assert [f["message"] for f in api.check(document) if f["severity"] != "note"] == []
        adventure = adventure_model(document)
        assert adventure.terrain[0] == terrain and 16 <= adventure.flag <= 20
        used = {*adventure.start.tiles, *(t for s in adventure.steps for t in s.tokens)}
        markers = {"m1", "m2", "m3", "g7", "i7"}
        assert {TERRAIN_OF[tile] for tile in used - markers} <= set(adventure.terrain)
        assert 3 <= len(adventure.goals) <= 5
        assert all(g.fame in (5, 10) and g.coins in (0, 10, 30, 50) for g in adventure.goals)
        assert sum(moment.effects.ends for moment in adventure.moments) == 1
        for moment in adventure.moments:
            words = f"{moment.story} {moment.text}"
            assert not re.search(r"[{}]|\. [a-z]|^[a-z]|\bthe the\b", words), words
            assert all(f"Goal {goal}" in moment.text for goal in moment.effects.gives)
            assert ("difficulty by 1" in moment.text) == bool(moment.effects.harder)


def test_no_tile_that_matters_is_left_to_a_random_pick():
    for document in run_of("certain", 16):
        assert "left-to-chance" not in {found["code"] for found in api.check(document)}


@pytest.mark.parametrize("cast", CASTS, ids=lambda cast: cast.called)
def test_charts_rise_with_the_roll_the_difficulty_and_the_threat(cast):
    weights = {enemy_key(rank.name): rank.weight for rank in cast.ranks}

    def weighed(cell):
        return sum(weights[enemy_key(n)] * size for n, size in Notation().enemies(cell, ()).squads)

    charts = [
        [[weighed(cell) for cell in row.split(" | ")[1:]] for row in reversed(rows)]
        for rows in (warbands.chart_rows(cast, threat, Dice("x")) for threat in (1, 2, 3))
    ]
    for chart in charts:
        assert [len(row) for row in chart] == [3, 3, 3]
        for line in (*chart, *zip(*chart, strict=True)):
            assert all(low < high for low, high in pairwise(line))
    assert charts[0][0][0] < charts[1][0][0] < charts[2][0][0]


@pytest.mark.parametrize("options", [{}, {"terrain": "cave", "threat": 2}])
def test_ten_in_a_row_differ(options):
    run = run_of("low-tide", 10, **options)
    for key in ("name", "premise"):
        assert len({document[key] for document in run}) == 10
    assert len({document["goals"][-2]["name"] for document in run}) >= len(PLOTS) - 1
    assert len({json.dumps(document["enemy_charts"]) for document in run}) >= 8


def test_the_threat_leaves_the_story_alone():
    easy, hard = (api.skull_tales.adventure("x", threat=threat) for threat in (1, 3))
    assert easy["premise"] == hard["premise"] and easy["pile"] == hard["pile"]
    assert easy["enemy_charts"] != hard["enemy_charts"]


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_plot_that_comes_round_again_has_other_foes_and_another_opening(terrain):
    run = run_of("low-tide", 2 * len(PLOTS), terrain=terrain)
    for first, again in zip(run, run[len(PLOTS) :], strict=False):
        assert first["enemies"] != again["enemies"]
        assert first["premise"].split()[-3:] != again["premise"].split()[-3:]


def test_beasts_neither_write_ransom_notes_nor_bargain():
    run = run_of("beasts", 5 * len(PLOTS), terrain="cave")
    aims = {d["objective"].split()[0] for d in run if "Darkclaw" in d["enemies"]}
    assert aims == {"Find", "Gather", "Carry"}
    assert not [d for d in run if "Darkclaw" in d["enemies"] and "shipmate" in d["objective"]]


def test_no_verb_has_to_agree_with_a_site_whose_name_may_be_plural():
    beats = [beat for plot in PLOTS for beat in plot.beats] + [*LORE.scenes, *LORE.omens]
    texts = [story for beat in beats for story in beat.stories]
    texts += [premise for plot in PLOTS for premise in plot.premises]
    subject = r"(?:^|[,.] |and |All of )\{site(?:!c)?\} "
    assert [text for text in texts if re.search(subject, text)] == []


def test_a_verb_agrees_with_the_foes():
    premises = [d["premise"] for d in run_of("kraken", 40, plot="beacons")]
    endings = {premise.partition("the tinder ")[2] for premise in premises}
    assert {"stands a rival crew.", "stand the restless dead."} <= endings
    assert "stand a rival crew." not in endings


@pytest.mark.parametrize("plot", LORE.plots)
def test_a_plot_can_be_asked_for_with_any_opening(plot):
    for start, terrain in zip(LORE.openings, TERRAINS[len(plot) % 5 :] + TERRAINS, strict=False):
        document = api.skull_tales.adventure(plot, plot=plot, start=start, terrain=terrain)
        assert document["plot"] == plot
        assert [row["when"] for row in document["narrative"]].count("start") == 1
        assert {found["code"] for found in api.check(document)} <= {"miniatures-not-checked"}


def test_asking_for_a_seeds_own_plot_changes_nothing():
    usual = api.skull_tales.adventure("brine")
    asked = api.skull_tales.adventure("brine", plot=usual["plot"])
    assert asked | {"origin": None} == usual | {"origin": None}


def test_played_plots_are_avoided_until_all_are_played():
    *played, one, other = LORE.plots
    assert {d["plot"] for d in run_of("x", 2, played=played)} == {one, other}
    assert api.skull_tales.adventure("x", played=[*LORE.plots])["plot"] in LORE.plots
    with pytest.raises(api.Refusal, match='did you mean "heist"'):
        api.skull_tales.adventure("x", played="hiest")
    with pytest.raises(api.Refusal, match="among those of --played"):
        api.skull_tales.adventure("x", plot="hunt", played="Hunt")


def test_a_seed_keeps_its_adventure(snapshot):
    document = api.skull_tales.adventure("low-tide")
    kept = ("name", "terrain", "flag", "start", "pile", "board", "enemy_charts", "narrative")
    assert {key: document[key] for key in kept} == snapshot
