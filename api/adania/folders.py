"""Finds the files that a document names, which must lie in or below its own folder."""

import os
import posixpath
from pathlib import Path, PureWindowsPath

from ...rules import Finding, did_you_mean, error, quoted

_NAMES_TO_COMPARE = 500


class Unusable(Exception):
    """A file that a document names cannot be used."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


def file_within(folder: Path, name: str) -> Path:
    """The file's real path. A refusal says nothing about what exists outside the folder."""
    # Either slash works on every system, so that a set can be shared.
    relative = posixpath.normpath(name.replace("\\", "/"))
    if PureWindowsPath(relative).anchor or relative.split("/")[0] == "..":
        raise _outside(f"{quoted(name)} is not a path within this file's folder")
    try:
        home = Path(os.path.realpath(folder))
        path = Path(os.path.realpath(home / relative))
        if not path.is_relative_to(home):
            raise _outside(f"{quoted(name)} is a link that leads out of this file's folder")
        # After a loop of links, realpath gives up and leaves the rest of the path unresolved.
        if path.is_file() and Path(os.path.realpath(path, strict=True)) == path:
            return path
        problem = "is not a file" if os.path.lexists(path) else f"was not found{_guess(path, home)}"
    except (OSError, ValueError):
        problem = "cannot be opened"
    hint = "The path starts from the folder that this file is in."
    raise Unusable(error("cannot-open", f"{quoted(name)} {problem}", hint=hint))


def _guess(path: Path, home: Path) -> str:
    folder = Path(os.path.realpath(path.parent))
    if not folder.is_relative_to(home) or not folder.is_dir():
        return ""
    return did_you_mean(path.name, sorted(os.listdir(folder))[:_NAMES_TO_COMPARE])


def _outside(message: str) -> Unusable:
    hint = "Copy it into that folder or one below it, and name it from there, as in art/archer.png."
    return Unusable(error("outside-folder", message, hint=hint))
