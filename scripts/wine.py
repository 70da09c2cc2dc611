"""Runs Tablesetter on Python for Windows, under Wine. It needs `wine` and `micromamba` on PATH.

python3 run.py wine                  the tests, the launcher's among them
python3 run.py wine PYTEST OPTIONS   some of them
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = Path.home() / ".cache" / "tablesetter-wine"
"""Not in the checkout: it links to the whole disk, and a linter would follow that."""
PYTHON = HOME / "python"
PACKAGES = PYTHON / "Lib" / "site-packages"
VERSION = "3.11"
"""Later ones copy files with a call that Wine 8 lacks."""
NOT_FOR_THE_TESTS = ("marionette", "pyright", "resvg", "ruff", "types-", "uv")
LEFT_OUT = [
    "test_scripts.py",
    "web/test_other_browsers.py",
    "web/test_site.py",
    "render/test_shaping.py",
    "render/test_text_and_pictures.py",
]
"""Node, the browsers and resvg do not run there, so what needs one is left out or skipped."""
FOR_WINE_8 = ["rpds-py==0.18.0", "hypothesis<6.140", "numpy<2"]
"""Their later builds call parts of Windows that it lacks."""


def as_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(*words: str | Path) -> int:
    settings = {
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEPATH": ";".join(map(as_windows, (PYTHON, PYTHON / "Library" / "bin"))),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    # Python under Wine 8 starts only with pipes for all three streams.
    with subprocess.Popen(
        ["wine", *words],
        cwd=ROOT,
        env=os.environ | settings,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as run:
        assert run.stdin and run.stdout
        run.stdin.close()
        while chunk := os.read(run.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), chunk)
    return run.returncode


def install(*requirements: str) -> None:
    place = ["--python-platform", "windows", "--python-version", VERSION, "--target", str(PACKAGES)]
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet"]
    subprocess.run([*uv, *place, *requirements], check=True)


def prepare() -> None:
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"This needs {' and '.join(missing)} on PATH.")
    if not (HOME / "prefix").exists():
        create = ["micromamba", "create", "-qy", "-p", PYTHON, "--platform", "win-64"]
        subprocess.run([*create, "-c", "conda-forge", f"python={VERSION}"], check=True)
        wine("wineboot", "--init")
        wine("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"]
    wanted = [one for one in tools if not re.match("|".join(NOT_FOR_THE_TESTS), one)]
    install("--reinstall-package", "tablesetter", str(ROOT), *wanted, *FOR_WINE_8)


if __name__ == "__main__":
    prepare()
    ignored = [f"--ignore=tests/{name}" for name in LEFT_OUT]
    sys.exit(wine(PYTHON / "python.exe", "-P", "-m", "pytest", "-rfE", *ignored, *sys.argv[1:]))
