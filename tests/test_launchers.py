"""The files to double-click: the one for Windows there, and elsewhere the one for macOS."""

import os
import shutil
import subprocess
import sys

import pytest
from layout import ROOT

ON_WINDOWS = os.name == "nt"
STAYS = "any key" if ON_WINDOWS else "Press Return"


@pytest.fixture
def launch(tmp_path):
    """From another folder, with this `run.py` and only this Python."""
    (folder := tmp_path / "my games").mkdir()
    (programs := tmp_path / "bin").mkdir()
    name = "Start Tablesetter.bat" if ON_WINDOWS else "Start Tablesetter.command"
    launcher = shutil.copy(ROOT / name, folder)
    if not ON_WINDOWS:
        (programs / "dirname").symlink_to(shutil.which("dirname"))

    def run(script, python=sys.executable):
        (folder / "run.py").write_text(script)
        settings = {"PATH": str(programs), "TABLESETTER_PYTHONS": python}
        if ON_WINDOWS:
            settings = os.environ | {
                "PATH": os.path.dirname(python) or str(programs),
                "WINEPATH": "",
            }
        done = subprocess.run([launcher], env=settings, input="\n", capture_output=True, text=True)
        return done.returncode, done.stdout

    return run


def test_it_starts_the_web_app(launch):
    code, said = launch("import sys; print(sys.argv[1:])")
    assert (code, said.splitlines()[-1]) == (0, "['web']")


def test_after_an_error_the_window_stays(launch):
    code, said = launch("raise SystemExit(3)")
    assert (code, "has stopped" in said, STAYS in said) == (1, True, True)


@pytest.mark.parametrize("python", ["", shutil.which("false") or ""], ids=["none", "too old"])
def test_without_a_python_it_says_where_to_get_one(python, launch):
    code, said = launch("", python)
    assert (code, "python.org" in said, STAYS in said) == (1, True, True)
