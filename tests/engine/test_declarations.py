"""What follows from declaring an option once, for every command."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from interface import public_names
from samples import MAP, MAP_YAML, saved

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.orders import Rendering
from tablesetter.engine.reading.inputs import Inputs
from tablesetter.engine.reading.validation import Validator
from tablesetter.engine.run import Run

WRONG = {
    "flag": ["yes", 2, []],
    "whole": ["3", 1.5, True, [1]],
    "number": ["3", True],
    "length": ["wide", True, [3]],
    "choice": ["no-such-choice", 11, []],
    "text": [11, True, ["a"]],
    "seed": [["a"], {"a": 1}, b"a"],
    "list": [True, [None], {"a": 1}],
    "file": [11, True, ["a"]],
    "files": [11, [11]],
}
FUNCTIONS = {name: one for name, one in public_names() if hasattr(one, "command")}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_wrong_type_from_python_names_its_option(name):
    function = FUNCTIONS[name]
    parameters = function.command.parameters
    needed = {
        p.name: [*p.choices, 2 if p.form == "whole" else "x"][0] for p in parameters if p.required
    }
    for one in parameters:
        beyond = [one.option.between[1] + 1] if one.option.between else []
        for value in [*WRONG[one.form], *beyond]:
            with pytest.raises(api.BadOption) as refusal:
                function(**needed | {one.name: value})
            assert refusal.value.option == one.name and one.label in str(refusal.value)


@pytest.mark.parametrize(
    "one", [*Rendering.PARAMETERS, *Run(GAMES).kinds.options(True)], ids=lambda one: one.name
)
def test_so_does_a_wrong_drawing_option(one):
    for value in WRONG[one.form]:
        with pytest.raises(api.BadOption) as refusal:
            api.draw(MAP, **{one.name: value})
        assert refusal.value.option == one.name


def test_a_number_for_a_size_is_no_attribute_error():
    with pytest.raises(api.BadOption, match='--size must be text, not the int "11"'):
        api.cartographers.sheet(size=11)


def test_an_unknown_drawing_option_gets_a_suggestion():
    with pytest.raises(api.BadOption, match='did you mean "with_deck"'):
        api.draw(MAP, with_dek=True)


def test_two_runs_at_once_share_nothing():
    def read(name):
        run = Run(GAMES)
        run.open(saved(name, MAP_YAML))
        return {Path(path).name for path in run.inputs.opened}

    names = [f"{number}.yaml" for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, names)) == [{name} for name in names]


def test_a_run_with_a_root_sees_nothing_outside_it():
    saved("root/maps/in.yaml", MAP_YAML)
    outside = Path(saved("secret.yaml", MAP_YAML)).resolve()
    run = Run(GAMES, Inputs("root"))
    (inside,) = Validator(run, {}).validate(["maps"]).reports
    assert (Path(inside.path), inside.passes()) == (Path("maps/in.yaml"), True)
    for path in ("../secret.yaml", "../secrets.yaml", outside, "..", "-"):
        (report,) = Validator(run, {}).validate([path]).reports
        assert [found.finding.message for found in report.diagnostics] == ["there is no such file"]
