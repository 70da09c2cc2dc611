import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import GRID, MAP, MAP_YAML, codes, faults, places, saved

from tablesetter import api

NAMED = MAP | {"name": "Café der Größe, ‘Bär’"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, line_end):
    texts = {
        "map.yaml": f"{MAP_YAML}name: {NAMED['name']}\n",
        "map.json": json.dumps(NAMED, indent="\t", ensure_ascii=False),
    }
    for name, text in texts.items():
        assert api.load(saved(name, text.replace("\n", line_end).encode(encoding))) == NAMED


@pytest.mark.parametrize("name", ["map.json", "map.yaml", "map.txt", "map"])
def test_escaped_emoji_in_json_under_any_name(name):
    assert api.load(saved(name, json.dumps(MAP | {"name": "🗺"})))["name"] == "🗺"


def test_case_spaces_and_types_make_no_difference():
    text = MAP_YAML.replace("kind: cartographers-map", "KIND : Cartographers Map")
    text += "' Rules ': TABULA_RASA\nVersion: '1'\nname: 007\nauthor: no\nnotes:\nblank: No\n"
    expected = {"name": "007", "author": "no", "rules": "tabula-rasa", "blank": False}
    assert api.load(saved("map.yaml", text)) == MAP | expected


@pytest.mark.parametrize(
    "grid",
    [
        json.dumps([list(row.lower()) for row in GRID]),
        json.dumps([" ".join(row) for row in GRID]),
        json.dumps("\n".join(GRID)),
        "|\n" + "".join(f"  {' '.join(row)}\n" for row in GRID),
        "\n" + "".join(f"- “{row}”\n" for row in GRID),
        json.dumps([",".join(row).replace(".", "") for row in GRID]),
        "\n" + "".join(f"  {row}\n" for row in GRID),
        "\n" + "".join(f"\xa0\xa0-\xa0{row}\n" for row in GRID),
    ],
)
def test_every_spelling_of_a_grid(grid):
    assert api.load(saved("map.yaml", f"kind: cartographers-map\ngrid: {grid}")) == MAP


@pytest.mark.parametrize(
    ("name", "text", "line", "column"),
    [
        ("a.yaml", 'name: Über 🗺\nkind: cartographers-map\ngrid: ["...", ". . x"]', 3, 20),
        ("a.yaml", "kind: cartographers-map\nGrid: | # x\n  . . .\n\n  . x .\n", 5, 5),
        ("a.yaml", "kind: cartographers-map\ngrid:\n- [., .]\n- [., x]\n", 4, 7),
        ("a.json", '{"kind": "cartographers-map",\n\t"grid": ["..",\n".x"]}', 3, 3),
        ("a.json", '{"kind": "cartographers-map", "grid": "..\\n.x"}', 1, 45),
    ],
)
def test_a_fault_points_at_its_symbol(name, text, line, column):
    assert places(faults(saved(name, text))) == [("unknown-symbol", line, column)]


def test_one_run_reports_faults_of_every_layer():
    text = MAP_YAML.replace("...M.R", "...MMR").replace('"...........', '"?..........', 1)
    found = faults(saved("map.yaml", text + "rules: tabula-raza\nauther: Me\nblank: perhaps\n"))
    assert set(codes(found)) == {
        "unknown-symbol", "mountains-adjacent", "mountain-count", "unknown-value", "unknown-key",
        "wrong-type",
    }  # fmt: skip
    messages = " ".join(one["message"] for one in found)
    assert 'did you mean "tabula-rasa"' in messages and 'did you mean "author"' in messages
    assert {one["pointer"] for one in found} >= {"/grid/1", "/rules", "/auther"}


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.yaml", MAP_YAML + "name: a\nname: b\n", 15),
        ("a.yaml", MAP_YAML + "name: a\nNAME: b\n", 15),
        ("a.json", json.dumps(MAP)[:-1] + ', "name": "a",\n"name": "b"}', 2),
    ],
)
def test_a_key_given_twice(name, text, line):
    assert places(faults(saved(name, text))) == [("duplicate-key", line, 1)]


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("a.yaml", "kind: x\ngrid:\n\t- a\n", 3, "tab"),
        ("a.yaml", 'kind: x\nname: "open\ngrid: 1\n', 2, "never closed"),
        ("a.yaml", "kind: x\nname: Part 1: Dawn\n", 2, "colon"),
        ("a.yaml", "kind: x\ngrid: [a, b\nname: c\n", 2, "bracket"),
        ("a.json", '{"a": 1,\n}', 1, "no comma"),
        ("a.json", '{"a": 1\n"b": 2}', 2, "comma"),
        ("a.json", '{\n// mine\n"a": 1}', 2, "comments"),
    ],
)
def test_syntax_faults_are_put_plainly(name, text, line, words):
    (found,) = faults(saved(name, text))
    assert (found["code"], found["line"]) == ("syntax", line) and words in found["message"]


@pytest.mark.parametrize("line", ["name: Map #2", "x-color: #aa00ff"])
def test_text_lost_to_a_comment_is_reported(line):
    assert codes(faults(saved("map.yaml", MAP_YAML + line))) == ["hash-comment"]


def test_tags_are_reported_and_never_run():
    text = MAP_YAML + "x-own: !!python/object/apply:os.mkdir [made]\n"
    assert codes(faults(saved("map.yaml", text))) == ["yaml-tag"]


def test_aliases_and_merges_work():
    text = """kind: cartographers-ambush
x-usual: &usual {shape: [XX], direction: cw, corner: top-left}
cards: [{<<: *usual, name: A}, {<<: *usual, name: B, corner: top-right}]"""
    cards = api.load(saved("a.yaml", text))["cards"]
    assert [card["corner"] for card in cards] == ["top-left", "top-right"]


@pytest.mark.parametrize("seven", ["7", " +7", "7.0", "7,00", "7E+00", "0.7e1", "７", 7.0])
def test_every_spelling_of_a_whole_number(seven):
    assert api.load(saved("a.json", json.dumps(MAP | {"rolls": [seven]})))["rolls"] == [7]


@pytest.mark.parametrize("other", ["7.5", "1.000", "1,000", "seven", True])
def test_what_is_no_whole_number(other):
    assert codes(api.check(MAP | {"rolls": [other]})) == ["wrong-type"]


def test_a_newer_version_asks_for_an_upgrade_and_nothing_else():
    assert codes(api.check(MAP | {"version": 2, "rivers": []})) == ["newer-version"]


def test_a_fault_in_json_lines_names_its_line():
    lines = [json.dumps(MAP), json.dumps(MAP | {"rules": "odd"}), "{"]
    found = faults(saved("maps.jsonl", "\n".join(lines)))
    assert [(one["code"], one["line"]) for one in found] == [("unknown-value", 2), ("syntax", 3)]


@given(st.text() | st.sampled_from(["no", "1e3", "089", "null", "=1+1", "'=x", "-", "a: b", "<<"]))
def test_a_name_survives_the_formats_that_hold_any_text(name):
    (first,) = api.render(MAP | {"name": name}, "first.json", force=True)
    (second,) = api.render(first, "second.yaml", force=True)
    assert api.load(second) == api.load(first)
