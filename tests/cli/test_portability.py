"""Real processes, under the conditions of Windows and macOS: spawned workers and old code pages."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from samples import MAP_YAML, saved

SCRIPT = """
import multiprocessing, warnings
from tablesetter.engine import workers
from tablesetter.cli.main import main

warnings.simplefilter("ignore", EncodingWarning)
warnings.filterwarnings("error", category=EncodingWarning, module="tablesetter")
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    workers.core_count = lambda: 2
    main()
"""


def elsewhere(*arguments, code=0):
    command = [sys.executable, "-X", "warn_default_encoding", saved("start.py", SCRIPT), *arguments]
    run = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp437"}, capture_output=True
    )
    assert run.returncode == code and b"Traceback" not in run.stderr, run.stderr
    return run.stdout


def test_documents_are_utf8_whatever_the_console_is():
    printed = elsewhere("cartographers", "sheet", "--seed", "Дорога", "-f", "json", "-o", "-")
    assert json.loads(printed.decode())["seed"] == "дорога"


@pytest.mark.parametrize(
    "line", ["schema", "armadas --help", "adamastor setup -f json", "skull-tales pvp --players 2"]
)
def test_text_survives_a_console_that_lacks_its_letters(line):
    assert elsewhere(*line.split())


def test_a_fault_in_another_script_is_still_shown():
    printed = elsewhere("validate", saved("карта.yaml", MAP_YAML + "имя: 山\n"), code=1)
    assert b":14:1: error unknown-key" in printed


def test_spawned_workers_draw_what_one_process_draws(cli):
    batch = [
        "cartographers",
        "sheet",
        "--seed",
        "x",
        "--count",
        "6",
        "-f",
        "png",
        "--dpi",
        "30",
        "-o",
    ]
    elsewhere(*batch, "spawned/")
    cli(*batch, "here/")
    spawned, here = (
        [p.read_bytes() for p in sorted(Path(f).iterdir())] for f in ("spawned", "here")
    )
    assert len(here) == 6 and spawned == here


def test_spawned_workers_check_a_large_folder():
    for number in range(200):
        saved(f"maps/{number}.yaml", MAP_YAML + "nmae: x\n" * (number == 150))
    assert b"Checked 200 files: 1 error." in elsewhere("validate", "maps", code=1)


def test_spawned_workers_play_the_same_games(cli):
    line = ["adamastor", "simulate", "--games", "60", "--seed", "x", "-f", "json"]
    alone = cli(*line, "--workers", "1").stdout
    assert json.loads(elsewhere(*line, "--workers", "2")) == json.loads(alone)
