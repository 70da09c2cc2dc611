#!/usr/bin/env python3
"""Run Tablesetter from a checkout, in a private environment that is made on first use.

python3 run.py cartographers sheet    any tablesetter command
python3 run.py site DIR               build the web app as a static site
python3 run.py test [PYTEST OPTIONS]  the tests
python3 run.py lint                   ruff, pyright, tsc and Biome
python3 run.py wine                   the tests on Python for Windows, under Wine
python3 run.py bench                  the benchmarks
python3 run.py gallery                redraw the manual's pictures
python3 run.py messages               update the translations' catalogues
python3 run.py reference              write the manual's list of options
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TASKS = {
    "test": [["-m", "pytest", "-n", "auto", "-rfEs"]],
    "lint": [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        ["-m", "pyright", "--pythonpath", PYTHON],
        ["scripts/node.py", "lint"],
    ],
    "wine": [["scripts/wine.py"]],
    "bench": [["benchmarks/compare.py"]],
    "gallery": [["docs/gallery.py"]],
    "messages": [["scripts/messages.py"]],
    "reference": [["scripts/reference.py"]],
}


def prepare_environment(with_tools: bool) -> None:
    # The checkout's place is part of the stamp because an editable install records it.
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = ENVIRONMENT / ("installed-dev" if with_tools else "installed")
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text("ascii") == wanted:
        return
    print("Setting up a private environment in .venv ...", file=sys.stderr)
    target = ".[dev]" if with_tools else "."
    steps = [
        [sys.executable, "-m", "venv", str(ENVIRONMENT)],
        [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target],
    ]
    for step in steps:
        if subprocess.call(step, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("The environment could not be set up; the lines above say why.")
    for done in {stamp, ENVIRONMENT / "installed"}:
        done.write_text(wanted, "ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an old Python meets first
        sys.exit("Tablesetter needs Python 3.11 or later.")
    task = TASKS.get(arguments[0]) if arguments else None
    is_site = arguments[:1] == ["site"]
    prepare_environment(with_tools=is_site or task is not None)
    if is_site:  # Its folder is named from where the user stands.
        return subprocess.call([PYTHON, str(ROOT / "scripts/build_site.py"), *arguments[1:]])
    if task is not None:
        return max(subprocess.call([PYTHON, *step, *arguments[1:]], cwd=ROOT) != 0 for step in task)
    command = [PYTHON, "-P", "-m", "tablesetter.cli", *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    return os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        sys.exit(int(main(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
