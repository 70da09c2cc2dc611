"""Reads input files, and remembers which they were so that none of them is replaced."""

import os
import sys
from pathlib import Path

from ..schemas import limits

PathLike = str | os.PathLike[str]
STDIN = "-"
_USUAL_BYTES = 32_768
_opened: set[str] = set()


def files_read() -> frozenset[Path]:
    """Every file that was opened as input since `forget_files_read`."""
    return frozenset(map(Path, _opened))


def forget_files_read() -> None:
    _opened.clear()


def note_input(path: PathLike) -> None:
    _opened.add(os.path.abspath(path))


def read_bytes(path: PathLike, most: int = limits.FILE_BYTES) -> bytes:
    """At most one byte more than `most`, so that the caller can tell a file that is too large."""
    if path == STDIN:
        return sys.stdin.buffer.read(most + 1)
    with open(path, "rb") as file:
        note_input(path)
        # Asking for the whole allowance at once would reserve megabytes for each small file.
        head = file.read(min(most, _USUAL_BYTES))
        return head + file.read(most + 1 - len(head)) if file.peek(1) else head


def file_stamp(path: PathLike) -> tuple[int, int] | None:
    """Changes whenever the file is saved."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
