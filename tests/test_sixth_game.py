"""A game that is added to the list, and nowhere else, gets everything."""

import json
from pathlib import Path

import orchard
import pytest
from layout import layout_faults, pages_of, texts_of
from samples import faults, places, saved

from tablesetter import api

pytestmark = pytest.mark.usefixtures("with_orchard")


def test_its_command_has_help_in_groups(cli):
    assert "Plots for Orchard." in cli("--help").stdout and "harvest" in cli("orchard").stdout
    shown = cli("orchard", "plot", "--help").stdout
    wanted = ["--rows 1..9", "--points", "Seed:", "Output:", "Paper:", "orchard plot --seed wind"]
    found = [shown.index(words) for words in wanted]
    assert found == sorted(found) and "Cards:" not in shown and "--spoilers" not in shown


def test_the_terminal_and_python_make_the_same_document(cli):
    written = cli("orchard", "plot", "--seed", "Wind Fall", "--without", "PLUM", "--dpi", 30).stdout
    assert [Path(path).suffix for path in written.split()] == [".pdf", ".svg", ".png", ".json"]
    document = api.load("out/orchard-plot-wind-fall.json")
    assert document == orchard.plot("wind-fall", without="plum") and document["version"] == 2
    footer = "tablesetter orchard plot --seed wind-fall --rows 3 --without plum"
    assert footer in texts_of(*pages_of(document))


def test_a_wrong_value_is_refused_on_both_sides(cli):
    assert "--rows must be from 1 to 9" in cli("orchard", "plot", "--rows", 10, code=2).stderr
    for options in ({"rows": "many"}, {"rows": 10}, {"without": "fig"}):
        with pytest.raises(api.BadOption) as refusal:
            orchard.plot(**options)
        assert [refusal.value.option] == list(options)


def test_new_schema_validate_render_and_a_query(cli):
    cli("new", "orchard-plot", "-o", "my-plot.yaml")
    assert json.loads(cli("schema", "orchard-plot").stdout)["required"] == ["kind", "trees"]
    cli("validate", "my-plot.yaml", "--strict")
    assert cli("orchard", "harvest", "my-plot.yaml").stdout == "The plot is worth 4 points.\n"
    assert (
        cli("render", "my-plot.yaml", "--points", "-f", "pdf").stdout
        == f"{Path('out/my-plot.pdf')}\n"
    )
    pages = pages_of("my-plot.yaml", points=True)
    assert layout_faults(pages) == []
    assert "3" in texts_of(*pages) and "3" not in texts_of(*pages_of("my-plot.yaml"))
    twice = saved("twice.yaml", orchard.STARTER.replace("plum, row: 2", "apple, row: 1"))
    assert places(faults(twice)) == [("fruit-twice", 5, 5)]


@pytest.mark.parametrize("version", ["", "Version: 1\n"])
def test_a_file_of_the_first_version_opens_whole(version):
    old = saved("old.yaml", f"kind: orchard-plot\n{version}name: Mine\nFruits: [Pear, plum]\n")
    trees = [{"fruit": "pear", "row": 1}, {"fruit": "plum", "row": 2}]
    assert api.load(old) == {"kind": "orchard-plot", "version": 2, "name": "Mine", "trees": trees}
    assert api.schema("cartographers-map")["properties"]["version"]["const"] == 1


def test_an_old_files_faults_are_shown_where_they_were_typed():
    old = saved("old.yaml", "kind: orchard-plot\nfruits:\n  - pear\n  - fig\n")
    assert places(faults(old)) == [("unknown-value", 4, 5)]
    newer = saved("new.yaml", orchard.STARTER.replace("version: 2", "version: 3"))
    assert places(faults(newer)) == [("newer-version", 2, 10)]
