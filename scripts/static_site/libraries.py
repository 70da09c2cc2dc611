"""Tablesetter and all that it depends on, as files that Pyodide can import."""

import hashlib
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distribution
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .product import LANGUAGES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
Files = dict[str, bytes]
_EXCEPTIONS = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
_COMPILED = (".so", ".pyd", ".dll", ".dylib")
_LICENCE = re.compile(r"(.*/)?(licen[cs]es/.*|(licen[cs]e|copying|notice)[^/]*(?<!\.py))", re.I)
_WHEELS = Path(sys.prefix, "tablesetter-site-wheels")


class Library(NamedTuple):
    name: str
    version: str
    files: Files
    licences: Files


class Pyodide(NamedTuple):
    folder: Path
    """Its npm package."""

    @property
    def package(self) -> dict[str, Any]:
        return json.loads((self.folder / "package.json").read_bytes())

    @property
    def lock(self) -> dict[str, Any]:
        return json.loads((self.folder / "pyodide-lock.json").read_bytes())


def libraries(pyodide: Pyodide, pillow: Path | None = None) -> list[Library]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project, folders = settings["project"], settings["tool"]["setuptools"]["package-dir"]
    ours = {"LICENSE": (ROOT / "LICENSE").read_bytes()}
    for package, folder in folders.items():
        ours |= files_under(ROOT / folder, package.replace(".", "/"))
    found = [_library(project["name"], project["version"], ours)]
    for name, installed in sorted(_needed(project["dependencies"], pyodide).items()):
        if name == "pillow" and pillow:
            found.append(checked_pillow(pillow, pyodide))
        elif stand_in := _EXCEPTIONS["stand-ins"].get(name):
            found.append(
                Library(name, "", files_under(HERE / "stand_ins" / stand_in, stand_in), {})
            )
        else:
            found.append(_library(name, installed.version, _files_of(name, installed, pyodide)))
    return found


def checked_pillow(wheel: Path, pyodide: Pyodide) -> Library:
    locked = pyodide.lock["packages"]["pillow"]
    if not wheel.is_file() or hashlib.sha256(wheel.read_bytes()).hexdigest() != locked["sha256"]:
        sys.exit(f"{wheel} is not the {locked['file_name']} that Pyodide's lock file names.")
    return _library("pillow", locked["version"], _unzipped(wheel))


def files_under(place: Path, name: str) -> Files:
    """`name` is what the file or the folder is to be called."""
    if place.is_file():
        return {name: place.read_bytes()}
    paths = (path for path in sorted(place.rglob("*")) if "__pycache__" not in path.parts)
    return {
        f"{name}/{p.relative_to(place).as_posix()}": p.read_bytes() for p in paths if p.is_file()
    }


def _needed(requirements: list[str], pyodide: Pyodide) -> dict[str, Distribution]:
    python = pyodide.lock["info"]["python"]
    there = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "os_name": "posix",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
    }
    found: dict[str, Distribution] = {}
    waiting = [(Requirement(line), "") for line in requirements]
    for one, extra in waiting:
        name = canonicalize_name(one.name)
        applies = not one.marker or one.marker.evaluate(there | {"extra": extra})
        if applies and name not in (*found, *_EXCEPTIONS["only-for-the-server"]):
            found[name] = distribution(name)
            further = [Requirement(line) for line in found[name].requires or ()]
            waiting += [(next_one, extra) for next_one in further for extra in ("", *one.extras)]
    return found


def _files_of(name: str, installed: Distribution, pyodide: Pyodide) -> Files:
    paths = [path for path in installed.files or () if not {"..", "__pycache__"} & {*path.parts}]
    plain = [path for path in paths if path.suffix not in _COMPILED]
    if plain == paths or name in _EXCEPTIONS["pure-enough"]:
        return {path.as_posix(): path.read_binary() for path in plain}
    return _unzipped(_wheel(f"{name}=={installed.version}", pyodide))


def _wheel(wanted: str, pyodide: Pyodide) -> Path:
    info = pyodide.lock["info"]
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    folder = _WHEELS / platform / wanted
    if not any(folder.glob("*.whl")):
        words = ["download", wanted, "-q", "--no-deps", "--only-binary=:all:", "--dest", folder]
        words += ["--platform", platform, "--python-version", info["python"]]
        if subprocess.call([sys.executable, "-m", "pip", "--disable-pip-version-check", *words]):
            sys.exit(f"No wheel of {wanted} for Pyodide was found. See {HERE / 'libraries.toml'}.")
    return next(folder.glob("*.whl"))


def _unzipped(wheel: Path) -> Files:
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _library(name: str, version: str, files: Files) -> Library:
    licences = {path: data for path, data in files.items() if _LICENCE.fullmatch(path)}
    code = {path: files[path] for path in _wanted(files) if path not in licences}
    return Library(name, version, code, licences)


def _wanted(files: Files) -> Iterator[str]:
    kept = [one.format(lang=code) for one in _EXCEPTIONS["keep"] for code in LANGUAGES]
    unwanted = ["*.dist-info/*", "*.data/*", *_EXCEPTIONS["leave-out"]]
    for path in files:
        if any(fnmatchcase(path, one) for one in kept) or not any(
            fnmatchcase(path, one) for one in unwanted
        ):
            yield path
