import copy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import EXAMPLES, pages_of
from samples import checked

from tablesetter import api
from tablesetter.rules.skull_tales.enemies import Squad
from tablesetter.schemas.skull_tales.notation import Notation

STARTER = api.starter("skull-tales-adventure")
KINDS = [kind for kind in api.kinds() if kind.startswith("skull-tales")]


@pytest.mark.parametrize(
    "text",
    ["i1-i3 g2", "I1 to I3, G2", "i1–3 and g2", "tokens i1, i2, i3, g2", "i1-i4 g2 except i4"],
)
def test_ways_to_write_tiles(text):
    notation = Notation()
    assert (notation.tiles(text, ()), notation.findings) == (["i1", "i2", "i3", "g2"], [])


@pytest.mark.parametrize(
    ("text", "squads"),
    [
        ("Nothing happens", []),
        ("Advance the Pirate Flag by one and place 2 Ghosts on a random tile", [("Ghosts", 2)]),
        ("flag + 1, an Amazon + 2x Ghost", [("Amazon", 1), ("Ghost", 2)]),
        ("Skeletons and Mummy (asleep, and cross)", [("Skeletons", None), ("Mummy", 1)]),
    ],
)
def test_ways_to_write_enemies(text, squads):
    assert Notation().enemies(text, ()).squads == tuple(Squad(*squad) for squad in squads)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- take i1-i4", "- take: i1-i4"),
        ("- pick 2 from g1-g4", "- {pick: 2, from: [g1-g4]}"),
        ("- set aside i8", "- set_aside: i8"),
        ("- 5-3 | 1 Bounty Hunter | 2 Buccaneers", "- [5-3, 1 Bounty Hunter, 2 Buccaneers]"),
        ("- 5-3 | 1 Bounty Hunter | 2 Buccaneers", "- 5-3: [1 Bounty Hunter, 2 Buccaneers]"),
        ("[Buccaneer, Bounty Hunter, Ghost]", "Buccaneer, Bounty Hunter and Ghost"),
        ("[island, feat]", "Island, Feat"),
        ("enemies: 1 Ghost", "Enemies: [1 Ghost]"),
    ],
)
def test_looser_spellings_give_the_same_document(old, new):
    Path("clean.yaml").write_text(STARTER)
    Path("loose.yaml").write_text(STARTER.replace(old, new, 1))
    assert old in STARTER
    assert api.load("loose.yaml") == api.load("clean.yaml")


def test_the_caret_stands_under_the_word_at_fault():
    text = STARTER.replace("pick 2 from g1-g4", "pick 2 from g1, g9")
    Path("mine.yaml").write_text(text.replace("| 2 Buccaneers and 1", "| 9 Buccaneers and 1"))
    lines = Path("mine.yaml").read_text().split("\n")
    found = api.validate("mine.yaml")["files"][0]["diagnostics"]
    assert [lines[f["line"] - 1][f["column"] - 1 :][:2] for f in found] == ["g9", "9 "]


def test_a_setup_reports_faults_in_its_adventure_and_in_its_deal():
    document = api.skull_tales.setup("annex-2", "x")
    document["adventure"]["flag"] = 8
    document["piles"][0]["tokens"][0] = "c1"
    assert {(f["code"], f["pointer"]) for f in api.check(document) if f["severity"] == "error"} >= {
        ("beyond-the-flag", "/adventure/board/0/space"),
        ("deal-mismatch", "/piles"),
    }


def test_pirates_may_be_a_plain_list_of_names():
    Path("crew.txt").write_text("Anne\nEmber\nJolly\nroger\n\nAl\nBo\nCy\nDi\n")
    hands = api.skull_tales.pvp("x", players=2, pirates="crew.txt")["hands"]
    names = sorted(pirate["name"] for hand in hands for pirate in hand)
    assert names == ["Al", "Anne", "Bo", "Cy", "Di", "Jolly"]


def test_a_spreadsheets_total_is_not_a_pirate():
    Path("crew.csv").write_text("Name,Cost,Initiative\nAl,30,1\nTotal,30,\n")
    assert api.load("crew.csv")["pirates"] == [{"name": "Al", "cost": 30, "initiative": 1}]


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


SAMPLES = [yaml.safe_load(api.starter(kind)) for kind in KINDS]
SAMPLES += [api.load(EXAMPLES / "skull-tales" / "the-salt-bell.yaml")]
SAMPLES += [api.skull_tales.export(id) for id in ("story-weaver-2", "annex-1")]
ODD_VALUES = [
    None,
    "",
    "|",
    "?",
    0,
    99,
    -1,
    True,
    [],
    {},
    [[]],
    [{}],
    {"a": []},
    "i1-i16",
    "shuffle",
]


@pytest.mark.slow
@settings(max_examples=80)
@given(st.data())
def test_any_slip_of_the_hand_is_reported_and_drawn_as_a_draft(data):
    document = copy.deepcopy(data.draw(st.sampled_from(SAMPLES)))
    for _ in range(2):
        holder, key = data.draw(st.sampled_from(list(places_in(document))[1:]))
        holder[key] = copy.deepcopy(data.draw(st.sampled_from(ODD_VALUES)))
    report, loaded, _ = checked(document)
    if loaded:
        assert pages_of(document, spoilers=True, draft=True)
    else:
        told = {found.finding.code for found in report.diagnostics}
        assert told & {"no-kind", "unknown-kind", "newer-version", "rules-not-checked"}
        assert not report.passes()


def test_typed_pirates_keep_their_figures_and_odd_names():
    pirates = [
        {"name": "#1 Mate", "cost": 32, "initiative": 7},
        {"name": "Al (the Elder)", "initiative": 0},
        {"name": "Captain: Bo"},
    ]
    (path,) = api.render({"kind": "skull-tales-pirates", "pirates": pirates}, formats="txt")
    assert api.load(path)["pirates"] == pirates
    Path("crew.txt").write_text("Red Maud\t(Initiative:\u00a07 ; Cost 32 )", "utf-8")
    (maud,) = api.load("crew.txt", kind="skull-tales-pirates")["pirates"]
    assert maud == {"name": "Red Maud", "cost": 32, "initiative": 7}


@pytest.mark.parametrize(
    ("text", "names"),
    [("Anne, the Red\nBo\n", ["Anne, the Red", "Bo"]), ("Name,Cost\nAnne,30\n", ["Anne"])],
)
def test_a_comma_makes_a_table_only_under_a_header(text, names):
    Path("crew.txt").write_text(text)
    assert [p["name"] for p in api.load("crew.txt", kind="skull-tales-pirates")["pirates"]] == names
