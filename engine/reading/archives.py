"""A zip that holds a document with its art. It is read as a folder, and never unpacked."""

import errno
import os
import posixpath
import unicodedata
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PureWindowsPath

from ...formats.limits import Unreadable
from ...rules import phrase, quoted
from ...schemas.reading import ENDINGS

ZIP_BYTES = 100_000_000
"""Packed or unpacked. It is the limit of an upload, as is the next."""
ZIP_FILES = 1000


class Archive:
    """Raises Unreadable."""

    def __init__(self, data: bytes) -> None:
        from zipfile import BadZipFile, ZipFile

        too_large = Unreadable(
            "file-too-large",
            phrase("the zip holds more than 100 MB or 1,000 files"),
            phrase("Leave out what the cards do not use, and save the pictures smaller."),
        )
        if len(data) > ZIP_BYTES:
            raise too_large
        try:
            self._zip = ZipFile(BytesIO(data))
        except (BadZipFile, NotImplementedError, ValueError):
            message, hint = phrase("this is no zip, or it is damaged"), phrase("Ask for it again.")
            raise Unreadable("cannot-open", message, hint) from None
        entries = [entry for entry in self._zip.infolist() if not entry.is_dir()]
        if len(entries) > ZIP_FILES or sum(entry.file_size for entry in entries) > ZIP_BYTES:
            raise too_large
        self._entries = {_inner_name(entry.filename): entry for entry in entries}
        self.names = [name for name in self._entries if not _is_litter(name)]

    @property
    def documents(self) -> list[str]:
        """The names that may be content files."""
        content = (name for name in self.names if name.lower().endswith(ENDINGS))
        return [name for name in content if not name.endswith(".schema.json")]

    def __contains__(self, name: str) -> bool:
        return unicodedata.normalize("NFC", name) in self._entries

    def read(self, name: str, most: int) -> bytes:
        """Raises OSError, as a file would."""
        from zipfile import BadZipFile

        if name not in self:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
        try:
            with self._zip.open(self._entries[unicodedata.normalize("NFC", name)]) as file:
                return file.read(most + 1)
        except (BadZipFile, zlib.error, EOFError, RuntimeError):
            raise OSError(errno.EIO, "the zip is damaged or has a password") from None


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return packed.getvalue()


def _inner_name(written: str) -> str:
    """Windows may write backslashes, and macOS takes accents apart."""
    name = posixpath.normpath(written.replace("\\", "/"))
    if PureWindowsPath(name).anchor or name.split("/")[0] == "..":
        message = phrase("the zip names {file}, which lies outside it", file=quoted(written))
        raise Unreadable("outside-folder", message, phrase("Zip the folder itself again."))
    return unicodedata.normalize("NFC", name)


def _is_litter(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) for part in name.split("/"))
