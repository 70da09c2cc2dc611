"""Sorts Python's files into packs: what the main jobs use, and then each library's rest."""

import gzip
import json
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from node import node

from .libraries import HERE, Files, Library, Pyodide
from .product import STANDARD_LIBRARY

_CODE = (".py", ".so")


class Pack(NamedTuple):
    data: bytes
    modules: list[str]
    """Importing any of them brings the pack."""


class Packs(NamedTuple):
    first: bytes
    standard: bytes
    """The part of the standard library that the main jobs use."""
    later: dict[str, Pack]


def packs_of(libraries: list[Library], pyodide: Pyodide) -> Packs:
    used, compiled, standard = _rehearsed(libraries, pyodide)

    def shipped(files: Files, paths: Iterable[str]) -> Files:
        return dict(
            (f"{p}c", compiled[f"{p}c"]) if f"{p}c" in compiled else (p, files[p]) for p in paths
        )

    first: Files = {}
    later: dict[str, Pack] = {}
    for name, _, files, _ in libraries:
        # Nothing tells when a data file is opened, so they come with a library's first module.
        is_used = not used.isdisjoint(files)
        now = {p for p in files if p in used or (is_used and not p.endswith(_CODE))}
        first |= shipped(files, now)
        if rest := files.keys() - now:
            later[name] = Pack(zipped(shipped(files, rest)), _modules(rest))
    whole = (pyodide.folder / "python_stdlib.zip").read_bytes()
    unused = (name for name in ZipFile(BytesIO(whole)).namelist() if f"{name}c" not in standard)
    later[STANDARD_LIBRARY] = Pack(whole, _modules(unused))
    return Packs(_solid(first), _solid(standard), later)


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """With no dates, so that what has not changed keeps its name and is not downloaded again."""
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)
    return stream.getvalue()


def _solid(files: Files) -> bytes:
    """Compressed as a whole it is a fifth smaller, and the browser itself inflates it."""
    return gzip.compress(zipped(files, ZIP_STORED), 8, mtime=0)


def _modules(paths: Iterable[str]) -> list[str]:
    stems = (path.partition(".")[0] for path in paths if path.endswith(_CODE))
    return sorted(stem.removesuffix("/__init__").replace("/", ".") for stem in stems)


def _rehearsed(libraries: list[Library], pyodide: Pyodide) -> tuple[set[str], Files, Files]:
    """The files that were imported; then the libraries' compiled modules, and Python's own."""
    everything = {path: data for one in libraries for path, data in one.files.items()}
    with TemporaryDirectory() as folder:
        Path(folder, "all.zip").write_bytes(zipped(everything, ZIP_STORED))
        if node(HERE / "rehearsal.mjs", pyodide.folder, folder):
            sys.exit("The main jobs do not run under Pyodide; the lines above say why.")
        with ZipFile(Path(folder, "compiled.zip")) as archive:
            found = {name: archive.read(name) for name in archive.namelist()}

    def within(top: str) -> Files:
        return {n.removeprefix(top): data for n, data in found.items() if n.startswith(top)}

    return set(json.loads(found["used.json"])), within("libraries/"), within("standard/")
