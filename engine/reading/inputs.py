"""Where a run may read, and what it has read, so that none of that is replaced."""

import errno
import os
import posixpath
import sys
import unicodedata
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from ...formats import limits
from ...rules import Finding, did_you_mean, error, phrase, quoted
from ..declaring.options import PathLike
from .archives import ZIP_BYTES, Archive

T = TypeVar("T")
STDIN = "-"
PICTURE_BYTES = 50_000_000
_USUAL_BYTES = 32_768
_NAMES_TO_COMPARE = 500


class Unusable(Exception):
    """A file that a document names cannot be used."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


class Inputs:
    """With a `root`, paths start from that folder, and nothing outside it seems to exist."""

    def __init__(self, root: PathLike | None = None) -> None:
        self._root = None if root is None else Path(os.path.realpath(root))
        self._cache: dict[Hashable, Any] = {}
        self.opened: set[str] = set()
        self.named: dict[Path, Path] = {}
        """The files that documents have named, each with the real path behind any link."""

    def afresh(self) -> "Inputs":
        return Inputs(self._root)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker is told where it may read, and no more."""
        return Inputs, (self._root,)

    def locate(self, path: PathLike) -> str:
        """The path to hand to the system. All access to a user's files starts here."""
        if self._root is None:
            return os.fspath(path)
        real = None if "\0" in str(path) else Path(os.path.realpath(self._root / path))
        if real is None or not real.is_relative_to(self._root):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
        return str(real)

    def exists(self, path: PathLike, test: Callable[[str], bool] = os.path.lexists) -> bool:
        try:
            return test(self.locate(path))
        except OSError:
            return False

    def names_in(self, folder: PathLike) -> list[str]:
        if not self.exists(folder, os.path.isdir):
            return []
        return sorted(os.listdir(self.locate(folder)))[:_NAMES_TO_COMPARE]

    def note(self, path: PathLike) -> None:
        """Marks a file that is opened only later, or by a worker."""
        if self.exists(path):
            self.opened.add(os.path.abspath(self.locate(path)))

    def read(self, path: PathLike, most: int = limits.FILE_BYTES) -> bytes:
        """At most one byte more than `most`, so that the caller can tell that there is more."""
        if path == STDIN and self._root is None:
            if not sys.stdin:
                raise OSError(errno.EBADF, "standard input is closed")
            return sys.stdin.buffer.read(most + 1)
        if packed := self._packed(Path(path).parent):
            return packed[0].read((packed[1] / Path(path).name).as_posix(), most)
        located = self.locate(path)
        with open(located, "rb") as file:
            self.opened.add(os.path.abspath(located))
            # Asking for the whole allowance at once would reserve megabytes for each small file.
            head = file.read(min(most, _USUAL_BYTES))
            return head + file.read(most + 1 - len(head)) if file.peek(1) else head

    def archive(self, path: PathLike) -> Archive:
        """Raises OSError or Unreadable."""
        key = ("zip", os.path.realpath(self.locate(path)))
        return self.cached(key, lambda: Archive(self.read(path, ZIP_BYTES)))

    def _packed(self, folder: Path) -> tuple[Archive, Path] | None:
        """For a folder in a zip, such as set.zip/art: the zip, and the rest of the way."""
        for outer in (folder, *folder.parents):
            if outer.suffix.lower() == ".zip" and self.exists(outer, os.path.isfile):
                try:
                    return self.archive(outer), folder.relative_to(outer)
                except limits.Unreadable as fault:
                    raise OSError(errno.EIO, str(fault)) from None
        return None

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Lets many seeds or documents share one reading of a file."""
        if key not in self._cache:
            self._cache[key] = compute()
        return self._cache[key]

    def clear_cache(self) -> None:
        self._cache.clear()

    def file_within(self, folder: Path, name: str) -> Path:
        """The real path of a file that a document names. It must lie in or below its folder."""
        # Either slash works on every system, so that a document can be shared.
        relative = posixpath.normpath(name.replace("\\", "/"))
        if PureWindowsPath(relative).anchor or relative.split("/")[0] == "..":
            raise _outside(
                phrase("{file} is not a path within this file's folder", file=quoted(name))
            )
        try:
            home = Path(os.path.realpath(self.locate(folder)))
            path = Path(os.path.realpath(_as_stored(home, relative)))
            if not path.is_relative_to(home):
                raise _outside(
                    phrase(
                        "{file} is a link that leads out of this file's folder", file=quoted(name)
                    )
                )
            if packed := self._packed(folder):
                if (packed[1] / relative).as_posix() in packed[0]:
                    self.named[path] = path
                    return path
                guess = did_you_mean(relative, packed[0].names[:_NAMES_TO_COMPARE])
                message = phrase("{file} is not in the zip{guess}", file=quoted(name), guess=guess)
                raise Unusable(error("cannot-open", message))
            # After a loop of links, realpath gives up and leaves the rest of the path unresolved.
            if path.is_file() and Path(os.path.realpath(path, strict=True)) == path:
                self.named[home / relative] = path
                return path
            parent = Path(os.path.realpath(path.parent))
            nearby = self.names_in(parent) if parent.is_relative_to(home) else []
            if os.path.lexists(path):
                message = phrase("{file} is not a file", file=quoted(name))
            else:
                guess = did_you_mean(path.name, nearby)
                message = phrase("{file} was not found{guess}", file=quoted(name), guess=guess)
        except (OSError, ValueError):
            message = phrase("{file} cannot be opened", file=quoted(name))
        hint = phrase("The path starts from the folder that this file is in.")
        raise Unusable(error("cannot-open", message, hint=hint))


def _as_stored(folder: Path, relative: str) -> Path:
    """macOS stores é as e and an accent, and the name keeps that form on any other system."""
    composed = partial(unicodedata.normalize, "NFC")
    for part in relative.split("/"):
        is_missing = not part.isascii() and folder.is_dir() and not os.path.lexists(folder / part)
        names = sorted(os.listdir(folder)) if is_missing else []
        folder /= next((name for name in names if composed(name) == composed(part)), part)
    return folder


def _outside(message: str) -> Unusable:
    hint = phrase(
        "Copy it into that folder or one below it, and name it from there, as in art/archer.png."
    )
    return Unusable(error("outside-folder", message, hint=hint))


def file_name(source: object) -> str | None:
    """What a command would call the source; None if no command could open it again."""
    return source if isinstance(source, str) and source != STDIN else None


def file_stamp(path: PathLike) -> tuple[int, int] | None:
    """Changes whenever the file is saved."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
