import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import EXAMPLES, layout_faults, pages_from, texts_of

from tablesetter import api
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS
from tablesetter.rules.skull_tales.graph import Link, story_graph
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.templates.skull_tales.layers import layered, threads

STARTER = api.starter("skull-tales-adventure")


def graph_of(source, **options):
    return pages_from(api.skull_tales.graph.command, adventure=source, **options)


def test_links_follow_codes_goals_and_tokens():
    links = story_graph(adventure_model(yaml.safe_load(STARTER))).links
    assert sorted(links) == [
        (3110, 3475, False), (3110, 3640, False), (3475, 3640, True), (3640, 3902, False),
    ]  # fmt: skip


def test_opening_a_pile_leads_to_the_tokens_that_join_it_from_the_board():
    document = yaml.safe_load((EXAMPLES / "skull-tales/the-salt-bell.yaml").read_bytes())
    assert (5377, 5808, False) in story_graph(adventure_model(document)).links


def test_the_gap_in_our_source_shows_as_a_dead_end_above_a_moment_never_reached():
    scenes = story_graph(adventure_model(api.skull_tales.export("devils-cauldron-5"))).scenes
    fates = {code: scene.fate for code, scene in scenes.items() if scene.fate != "goes on"}
    assert fates == {2873: "dead end", 1278: "never reached", 1648: "ending", 1303: "dead end"}


@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_each_of_the_books_adventures_has_an_ending_and_no_way_on_is_a_dead_end(id):
    scenes = story_graph(adventure_model(api.skull_tales.export(id))).scenes.values()
    assert any(scene.fate == "ending" for scene in scenes)
    for effects in (scene.moment.effects for scene in scenes if scene.fate == "dead end"):
        assert not (effects.places or effects.opens)


def test_the_hatch_of_sheeps_clothing_leads_through_the_caves_to_its_ending():
    scenes, links = story_graph(adventure_model(api.skull_tales.export("devils-cauldron-4")))
    assert {link.target for link in links if link.source == 2903} == {1556, 2879, 2917}
    assert [code for code, scene in scenes.items() if scene.fate == "ending"] == [2023]


def test_a_file_with_faults_is_drawn_with_them_marked():
    document = yaml.safe_load(STARTER.replace("may read 3640", "may read 3604"))
    text = " ".join(texts_of(*graph_of(document)))
    assert "Missing: 3604" in text and "Never reached: 3640" in text
    with pytest.raises(api.Refusal, match="skull-tales-pvp"):
        graph_of({"kind": "skull-tales-pvp", "scenario": 1, "players": 2})


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sets(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=1), st.integers(1, 4))
def test_every_link_is_drawn_or_named_even_in_loops(pairs, across):
    links = [Link(source, target, True) for source, target in sorted(pairs) if source != target]
    found = set()
    for codes in threads(links):
        layers, upward = layered(codes, links, across)
        found.update(upward)
        carried = {}
        for layer in layers:
            assert 1 <= sum(not place.passing for place in layer.places) <= across
            arriving = {}
            for above, below, _ in layer.wires:
                sources = carried[above] if above.passing else {above.code}
                arriving.setdefault(below, set()).update(sources)
            carried = arriving
            found |= {Link(s, p.code, True) for p in carried if not p.passing for s in carried[p]}
    assert found == set(links)


@pytest.mark.slow
def test_the_books_adventures_and_a_campaign_lay_out():
    for number, id in enumerate(ADVENTURE_IDS):
        assert layout_faults(graph_of(id, paper=["a4", "letter", "a5"][number % 3])) == [], id
    pages = graph_of(api.skull_tales.campaign("low-tide"), paper="letter")
    assert layout_faults(pages) == []
    assert {page.part for page in pages} == {"graph-1", "graph-2", "graph-3"}
