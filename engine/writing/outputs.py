"""File names that every system takes, and writing that never leaves half a file or loses one."""

import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...rules import Refusal, in_terminal, phrase
from ..reading.inputs import Inputs, file_stamp

_LONGEST_PART = 80
_WINDOWS_IN_USE = (5, 32)
"""ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION."""
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(\..*)?", re.IGNORECASE)


def safe_name(text: str) -> str:
    name = re.sub(r"[^\w.-]+|\.{2,}", "-", text).strip(".-") or "untitled"
    if len(name.encode()) > _LONGEST_PART:
        head = name.encode()[: _LONGEST_PART - 9].decode(errors="ignore")
        name = f"{head}-{zlib.crc32(name.encode()):08x}"
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name


class Outputs:
    """The files of one run, which under --watch has many rounds."""

    def __init__(
        self, inputs: Inputs, on_written: Callable[[Path], None], force: bool = False
    ) -> None:
        self._inputs = inputs
        self._on_written = on_written
        self._force = force
        self._claimed: set[str] = set()
        self._own: dict[Path, tuple[int, int] | None] = {}

    def start_round(self) -> None:
        self._claimed.clear()

    def _was_read(self, path: Path) -> bool:
        return any(os.path.exists(read) and path.samefile(read) for read in self._inputs.opened)

    def _may_replace(self, path: Path) -> bool:
        """What an earlier round wrote, and nobody has touched since, holds no edits."""
        return not self._was_read(path) and (self._force or self._own.get(path) == file_stamp(path))

    def free_stem(self, folder: Path, stem: str, contents: Mapping[str, bytes]) -> str:
        """The stem, or `stem.2` and so on, under which these endings replace nobody's work."""
        for name in (stem if number == 1 else f"{stem}.{number}" for number in count(1)):
            paths = {folder / f"{name}{ending}": data for ending, data in contents.items()}
            if name.casefold() not in self._claimed and not any(
                _differs(path, data) and not self._may_replace(path) for path, data in paths.items()
            ):
                self._claimed.add(name.casefold())
                return name
        raise AssertionError

    def write(self, path: Path, chunks: Iterable[bytes], is_content: bool = False) -> None:
        # A link stays, and what it leads to is replaced.
        target = Path(os.path.realpath(path)) if os.path.islink(path) else path
        partial = target.with_name(f".tablesetter-{os.urandom(4).hex()}.tmp")
        try:
            if path.exists() and not path.is_file() and not path.is_dir():
                # A device or a pipe must be written to, not replaced.
                with open(path, "wb") as file:
                    file.writelines(chunks)
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(partial, "wb") as file:
                if target.is_file():
                    os.chmod(partial, stat.S_IMODE(target.stat().st_mode))
                file.writelines(chunks)
            if not self._is_there_already(path, partial, is_content):
                os.replace(partial, target)
            self._own[path] = file_stamp(path)
        except OSError as fault:
            raise Refusal(
                phrase("cannot write {path}: {cause}", path=path, cause=_cause(fault, target))
            ) from None
        finally:
            with suppress(OSError):
                partial.unlink()
        self._on_written(path)

    def _is_there_already(self, path: Path, new: Path, is_content: bool) -> bool:
        if not path.is_file() or not (is_content or self._was_read(path)):
            return False
        from filecmp import cmp

        if cmp(path, new, shallow=False):
            return True
        if self._was_read(path):
            raise Refusal(
                in_terminal(
                    f"{path} was read by this run, so it is not replaced; choose another -o"
                )
            )
        if not self._may_replace(path):
            raise Refusal(in_terminal(f"{path} exists and differs; add --force to replace it"))
        return False


def _cause(fault: OSError, target: Path) -> str:
    # Windows says "access denied" of a file that a viewer or a spreadsheet has open.
    is_denied = getattr(fault, "winerror", None) in _WINDOWS_IN_USE
    if is_denied and os.path.isfile(target) and os.access(target, os.W_OK):
        return phrase("it is open in another program. Close it there, and try again")
    if any(map(os.path.isfile, target.parents)):
        return phrase("a file is where its folder should be")
    return (fault.strerror or str(fault)).lower()


def _differs(path: Path, data: bytes) -> bool:
    try:
        return path.exists() and (path.stat().st_size != len(data) or path.read_bytes() != data)
    except OSError:
        return os.path.lexists(path)
