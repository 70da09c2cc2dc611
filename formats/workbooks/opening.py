"""Workbooks of any format. Formulas are never run: a cell gives the value saved with it."""

import io
import zipfile

from ...rules import phrase
from .. import limits
from ..limits import Unreadable
from .sheets import Sheet, Sheets, too_large, unpacks_too_large

_LOCKED = "EncryptedPackage".encode("utf-16-le")


def read_workbook(data: bytes, sheets: Sheets) -> dict[str, Sheet]:
    """The visible sheets that hold anything, by name. The content tells the format."""
    try:
        if data.startswith(b"PK"):
            _read_archive(data, sheets)
        elif _LOCKED in data:
            raise _has_a_password()
        else:
            from .xls import read_xls

            read_xls(data, sheets)
    except (Unreadable, ImportError):
        raise
    except Exception as fault:  # A damaged file can fail anywhere in zipfile or a parser.
        raise (_has_a_password() if "encrypted" in str(fault) else _not_a_workbook()) from None
    if not (filled := sheets.filled()):
        raise Unreadable("empty-file", phrase("every sheet of the workbook is empty"))
    return filled


def _read_archive(data: bytes, sheets: Sheets) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
            raise unpacks_too_large()
        for entry in archive.infolist():
            content = archive.read(entry).replace(b"\0", b"")
            if content.count(b"<") - content.count(b"</") > limits.TABLE_CELLS:
                raise too_large(
                    phrase("the workbook has more than {n:,} parts", n=limits.TABLE_CELLS)
                )
            if entry.filename == "META-INF/manifest.xml":
                if b"encryption-data" in content:
                    raise _has_a_password()
            # No spreadsheet declares XML entities, and they can expand without bound.
            elif b"<!ENTITY" in content:
                raise _not_a_workbook()
        if "content.xml" in archive.namelist():
            from .ods import read_ods

            read_ods(archive, sheets)
        else:
            from .xlsx import read_xlsx

            read_xlsx(archive, sheets)


def _not_a_workbook() -> Unreadable:
    message = phrase("this is not an XLSX, ODS or XLS workbook, or it is damaged")
    hint = phrase(
        "Open it in a spreadsheet and save it as .xlsx, or rename it if it is really CSV."
    )
    return Unreadable("not-a-workbook", message, hint)


def _has_a_password() -> Unreadable:
    return Unreadable(
        "not-a-workbook", phrase("the workbook has a password"), phrase("Save a copy without one.")
    )
