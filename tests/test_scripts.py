"""The web app's pure modules have their tests in tests/scripts/, which Node runs."""

import subprocess
import sys

import pytest
from layout import ROOT

FILES = sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("tests/scripts/**/*.test.js"))


@pytest.mark.parametrize("file", FILES)
def test_a_module(file):
    command = [sys.executable, ROOT / "scripts/node.py", "test", file]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
