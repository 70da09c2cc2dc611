import json
import shlex
import shutil
from pathlib import Path

import pytest
from layout import EXAMPLES

from tablesetter import api
from tablesetter.schemas.origin import regenerating_command

SETS = ["sets/thornwood.yaml", "sets/dwarves.xlsx", "sets/goblins.csv", "sets/tidefolk.yaml"]


@pytest.fixture(autouse=True)
def sets(own_folder):
    shutil.copytree(EXAMPLES / "adania", "sets")


@pytest.mark.parametrize("command", ["setup", "mat"])
def test_no_option_is_needed(cli, command):
    cli("adania", command, "--dpi", 30)
    assert {path.suffix for path in Path("out").iterdir()} == {".json", ".pdf", ".png", ".svg"}


@pytest.mark.parametrize(
    "words",
    [
        ["--sets", *SETS, "--seed", "x"],
        ["--seed", "x", f"--sets={SETS[0]}", *SETS[1:]],
        ["--sets", *SETS[:2], "--seed", "x", "--sets", *SETS[2:]],
    ],
)
def test_sets_takes_several_files(cli, words):
    printed = cli("adania", "setup", *words, "-f", "json", "-o", "-").stdout
    assert json.loads(printed) == api.adania.setup("x", sets=SETS)


def test_a_saved_draft_regenerates_and_needs_no_set_to_be_drawn(cli):
    cli("adania", "setup", "--sets", *SETS, "-o", "setup.yaml")
    saved = api.load("setup.yaml")
    again = cli(*shlex.split(regenerating_command(saved))[1:], "-f", "json", "-o", "-")
    assert json.loads(again.stdout) == saved
    shutil.rmtree("sets")
    assert api.draw("setup.yaml", "svg") == api.draw(json.loads(again.stdout), "svg")


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        (SETS[:3], 2, "gives 3 sets, but a draft needs 4"),
        ([*SETS[:3], SETS[2]], 1, 'two of the sets are called "goblins"'),
        ([*SETS[:3], "sets/tidefok.yaml"], 1, 'did you mean "tidefolk.yaml"'),
        ([*SETS, "sets/root-and-stone.yaml"], 1, "adania-set is needed"),
    ],
)
def test_wrong_sets_are_explained(cli, files, code, words):
    assert words in cli("adania", "setup", "--sets", *files, code=code).stderr
    assert not Path("out").exists()
