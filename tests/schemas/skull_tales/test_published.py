"""Every figure that we take from the rulebook."""

import re
from pathlib import Path

import pytest
import yaml

from tablesetter import api
from tablesetter.rules.skull_tales import duel
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS, CROSSOVER_ANNEX
from tablesetter.rules.skull_tales.enemies import MINIATURES
from tablesetter.rules.skull_tales.exchange import PROFILES
from tablesetter.rules.skull_tales.piles import PilePlan
from tablesetter.rules.skull_tales.tiles import FAMILIES, in_box_order, runs
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.schemas.skull_tales.lore import shipped_lore
from tablesetter.templates.skull_tales import reference

PUBLISHED = yaml.safe_load(Path(__file__).with_name("published.yaml").read_bytes())


def tiles(names):
    return " ".join(runs(in_box_order(names))) if len(names) < 20 else "any"


def setup_of(adventure):
    plan = PilePlan(adventure)
    heaps = [*plan.piles.items(), *(("table", heap) for _, heap in plan.scattered)]
    harder = [space for event in adventure.board if event.effects.harder for space in event.spaces]
    yield tiles(adventure.start.tiles)
    yield from (f"{name} {heap.size} of {tiles(heap.candidates)}" for name, heap in heaps)
    for name, spaces in (("board", plan.board), ("harder", harder)):
        if spaces:
            yield " ".join([name, *map(str, sorted(spaces))])


def row_of(row):
    cells = []
    for cell in row.cells:
        squads = [f"{size} {name.removesuffix('s')}" for name, size in cell.squads]
        cells.append(", ".join(["flag", *squads] if "flag" in cell.text.lower() else squads) or "-")
    return " | ".join([row.label, *cells])


def trigger_of(trigger):
    is_pinned = trigger.when.form in ("start", "explore", "search", "reveal")
    return f"{trigger.when.words} {trigger.code}" if is_pinned else str(trigger.code)


def moment_of(moment):
    effects = moment.effects
    words = [str(moment.code), *(f"G{goal}" for goal in sorted(effects.gives))]
    words += ["harder"] * effects.harder
    return " ".join(words + [f">{code}" for code, _ in sorted(effects.leads_to)])


@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_an_adventure_has_the_figures_of_the_book(id):
    adventure = adventure_model(api.skull_tales.export(id))
    rolled = [chart.chart for chart in adventure.enemy_charts]
    assert PUBLISHED[id] == {
        "flag": adventure.flag,
        "lost": adventure.lost_enemy or adventure.enemy_charts[0].lost_enemy,
        "goals": " ".join(f"{goal.type}:{goal.fame}/{goal.coins}" for goal in adventure.goals),
        "setup": "; ".join(setup_of(adventure)),
        "charts": [row_of(row) for chart in rolled for row in chart.rows],
        "narrative": ", ".join(map(trigger_of, adventure.narrative)),
        "success": " ".join(
            row.then.partition("-")[0] or f"{row.fame}/{row.coins}" for row in adventure.success
        ),
        "moments": ", ".join(sorted(map(moment_of, adventure.moments))),
    }


def test_the_box():
    assert [f"{letter}{last}" for letter, last in FAMILIES.values()] == (
        ["i16", "c6", "t7", "v4", "s7", "g7", "p6", "m3"]
    )
    assert MINIATURES == {
        "Mermaid": 6, "Drowned One": 6, "Buccaneer": 6, "Bounty Hunter": 4, "Ghost": 4,
        "Amazon": 6, "Strangler": 4, "Tarantula": 1,
    }  # fmt: skip
    assert CROSSOVER_ANNEX == 6


def test_the_enemy_exchange_chart():
    assert [" ".join([p.name, p.nature, *p.behaviors, str(p.threat)]) for p in PROFILES] == [
        "Redcoat human soldier 1",
        "Officer human soldier 2",
        "Cannibal human savage 2",
        "Bounty Hunter human criminal soldier 2",
        "Buccaneer human criminal 2",
        "Amazon human savage 3",
    ]


def test_generated_charts_weigh_an_enemy_by_its_threat_value():
    threats = {profile.name: profile.threat for profile in PROFILES}
    casts = [cast for setting in shipped_lore().settings.values() for cast in setting.casts]
    weights = {(r.name, r.weight) for cast in casts for r in cast.ranks if r.name in threats}
    assert weights == set(threats.items())


def test_pillage_and_plunder():
    assert (duel.FEWEST_PLAYERS, duel.MOST_PLAYERS, duel.PARTY_SIZE) == (2, 4, 3)
    assert (duel.PAR_COST, duel.MOST_DESTINY) == (90, 3)
    assert (duel.ENEMY_POINTS, duel.PIRATE_POINTS) == (1, 3)
    assert duel.COMPANIONS == {"Anne": "Ember", "Jolly": "Roger"}
    assert [
        (s.name, s.rounds, " ".join(s.tiles), s.prize_points, s.destiny)
        for s in duel.SCENARIOS.values()
    ] == [
        ("Raid the Governor", 8, "v1 v2 v3 v4", 10, 0),
        ("Blackbeard's Legacy", 7, "i2 i4 i5 i11 i12 i13 i14 i16 s3 c1 c6", 5, 0),
        ("Settling the Score", 7, "v2 i7 s2 s3 s4 t1 t2", 1, 2),
    ]
    assert [re.findall(r"\d \w+", s.reinforcements) for s in duel.SCENARIOS.values()] == [
        ["1 Bounty"],
        ["1 Darkclaw", "1 Longshade"],
        ["1 Bounty"],
    ]


def test_the_numbers_of_the_reference_page():
    rules = [row[-2:] for row in (*reference._SPACES, *reference._TILES, *reference._ABILITIES)]
    numbers = {name: " ".join(re.findall(r"\b\d+\b", rule)) for name, rule in rules}
    assert {name: figures for name, figures in numbers.items() if figures} == {
        "Open": "1", "Water": "1 2", "Current": "4", "Piranhas": "1", "Slope": "1 2",
        "Roof": "1 1", "Lava": "2 1", "Suspension bridge": "2 1 2 4", "Geysers": "1 2 3 4 1",
        "Fight pit": "4 1 4 1", "Great temple": "1 4 2 4 5 6 8", "Its traps": "5 2 1 4",
        "Spectral": "0", "Frenzied (a character’s condition)": "1",
    }  # fmt: skip
