"""The two promises, held against what earlier releases gave and saved.

Add to tests/frozen/, and change nothing that is there: a failure here is a broken promise.
"""

import json
import os
import shlex
import subprocess
import sys

import pytest
from interface import COMMANDS, interface
from layout import ROOT

from tablesetter import api
from tablesetter.schemas.origin import regenerating_command

FROZEN = ROOT / "tests" / "frozen"


def frozen_lines(pattern):
    texts = [path.read_text("utf-8") for path in sorted(FROZEN.glob(pattern))]
    return [json.loads(line) for text in texts for line in text.splitlines()]


RUNS = {run["command"]: run for run in frozen_lines("runs*.jsonl")}
OPENED = {line["file"]: line["document"] for line in frozen_lines("opened*.jsonl")}
GENERATED = {line: run["output"] for line, run in RUNS.items() if "origin" in run["output"]}


def losses(old, new, at=""):
    """Where `new` differs from `old`, other than by added keys and the digest that covers them."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = [key for key in old if f"{at}/{key}" != "/origin/digest"]
        gone = [f"{at}/{key}" for key in keys if key not in new]
        return gone + [p for k in keys if k in new for p in losses(old[k], new[k], f"{at}/{k}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for n, entry in enumerate(old) for p in losses(entry, new[n], f"{at}/{n}")]
    return [] if (type(old), old) == (type(new), new) else [at]


def test_a_document_may_gain_keys_and_nothing_else():
    old = {"a": [1, {"b": True}], "c": "x"}
    assert losses(old, {"a": [1, {"b": True, "new": 0}], "c": "x", "new": 0}) == []
    assert losses(old, {"a": [1, {"b": 1}]}) == ["/c", "/a/1/b"]
    assert losses(old, old | {"a": [1, {"b": True}, 2]}) == ["/a"]


@pytest.mark.parametrize("line", RUNS)
def test_a_command_gives_what_it_gave(line, cli, monkeypatch):
    monkeypatch.chdir(FROZEN)
    printed = cli(*shlex.split(line), code=RUNS[line].get("exit", 0)).stdout
    assert losses(RUNS[line]["output"], json.loads(printed)) == []


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_no_result_hangs_on_the_order_of_a_set(hash_seed):
    script = (
        "import shlex, sys\nfrom tablesetter.cli.main import main\n"
        "for line in sys.argv[1:]: main(shlex.split(line), standalone_mode=False); print('\\f')"
    )
    lines = [line for line in GENERATED if line.isascii()]
    printed = subprocess.check_output(
        [sys.executable, "-P", "-c", script, *lines],
        cwd=FROZEN,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    for line, document in zip(lines, printed.split(b"\f")[:-1], strict=True):
        assert losses(GENERATED[line], json.loads(document)) == [], line


@pytest.mark.parametrize("line", GENERATED)
def test_a_generated_file_opens_whole_and_still_claims_its_seed(line, tmp_path):
    path = tmp_path / "saved.json"
    path.write_text(json.dumps(GENERATED[line]), "utf-8")
    opened = api.load(path)
    assert losses(GENERATED[line], opened) == []
    assert "--seed" in regenerating_command(opened)


@pytest.mark.parametrize("name", OPENED)
def test_a_saved_file_opens_whole_and_prints(name):
    assert losses(OPENED[name], api.load(FROZEN / name)) == []
    assert api.draw(FROZEN / name)[0].startswith(b"%PDF")


@pytest.mark.parametrize("path", sorted(FROZEN.glob("interface*.json")), ids=lambda path: path.name)
def test_no_command_option_or_function_is_gone(path):
    now = interface()
    for name, words in json.loads(path.read_bytes()).items():
        assert set(words) <= set(now[name]), name


KEYWORDS = [
    call for path in sorted(FROZEN.glob("keywords*.json")) for call in json.loads(path.read_bytes())
]


@pytest.mark.parametrize(
    "call", KEYWORDS, ids=lambda call: " ".join([call["function"], *call["keywords"]])
)
def test_a_keyword_that_hides_in_options_is_still_heeded(call, monkeypatch, tmp_path):
    """The signatures cannot show these, so each is used, and must change what comes out."""
    monkeypatch.chdir(FROZEN)

    def outcome(keywords):
        if call["function"] == "draw":
            return api.draw(call["source"], **call.get("with", {}) | keywords)
        if call["function"] == "validate":
            return api.validate(call["source"], **keywords)
        if call["function"] == "calibrate":
            return [
                p.read_bytes() for p in api.calibrate(tmp_path, **call.get("with", {}) | keywords)
            ]
        return api.adamastor.simulate(**{"games": 2, "seed": "s", "bot": "greedy"} | keywords)

    assert (outcome(call["keywords"]) != outcome({})) == call.get("changes", True)


def test_every_kind_and_every_generator_is_frozen():
    assert {document["kind"] for document in OPENED.values()} == set(api.kinds())
    seeded = {path for path, one in COMMANDS.items() if "seed" in [p.name for p in one.params]}
    assert {path for path in seeded if not any(line.startswith(path) for line in RUNS)} == set()
