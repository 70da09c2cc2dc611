"""XLSX workbooks. Formulas are never run: a cell gives the value that was saved with it."""

import io
import re
import warnings
import zipfile
from datetime import datetime, time
from html import unescape
from typing import Any, cast

from .. import limits
from ..codec import Rows
from ..limits import Unreadable
from .tables import trimmed

_EPOCH = (1980, 1, 1, 0, 0, 0)
_UNCOMPUTED = re.compile(r'<c r="([A-Z]+\d+)"([^<>]*)><f[^<>]*>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
_MERGED = re.compile(r'<mergeCell ref="([A-Z]{1,2}\d{1,5}:[A-Z]{1,2}\d{1,5})"')
_MOST_MERGES = 1000
_LONGEST_MERGE = 60


def read_workbook(data: bytes) -> dict[str, Rows]:
    """The visible sheets that hold anything, by name."""
    try:
        _check_archive(data)
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):
            book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = _sheets(book)
    except Unreadable:
        raise
    except (
        Exception
    ):  # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl.
        raise _not_a_workbook() from None
    if not sheets:
        raise Unreadable("empty-file", "every sheet of the workbook is empty")
    return sheets


def _not_a_workbook() -> Unreadable:
    hint = "Open it in a spreadsheet and save it as .xlsx, or rename it if it is really CSV."
    return Unreadable("not-a-workbook", "this is not an .xlsx workbook, or it is damaged", hint)


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
            message = "the workbook unpacks to more than 50 MB"
            raise Unreadable("file-too-large", message, "Copy the table into a new workbook.")
        # No spreadsheet declares XML entities, and they can expand without bound.
        if any(b"<!DOCTYPE" in archive.read(e).replace(b"\0", b"") for e in archive.infolist()):
            raise _not_a_workbook()


def _sheets(book: Any) -> dict[str, Rows]:
    sheets: dict[str, Rows] = {}
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # The stated size is often wrong, and may be a million rows of nothing.
        sheet.reset_dimensions()
        rows: Rows = []
        for values in sheet.iter_rows(values_only=True):
            cells += len(values) + 1
            if cells > limits.TABLE_CELLS:
                message = f"the workbook spans more than {limits.TABLE_CELLS:,} cells"
                raise Unreadable("file-too-large", message, "Copy the table into a new workbook.")
            rows.append([_cell_text(value) for value in values])
        _restore_hidden_values(rows, sheet)
        if any(any(row) for row in rows):
            sheets[sheet.title] = rows
    return sheets


def _restore_hidden_values(rows: Rows, sheet: Any) -> None:
    """Two things that openpyxl's streaming reader gives as empty cells, though they are not."""
    from openpyxl.utils.cell import range_boundaries

    def put(column: int, row: int, text: str) -> None:
        rows.extend([] for _ in range(row - len(rows)))
        rows[row - 1].extend([""] * (column - len(rows[row - 1])))
        rows[row - 1][column - 1] = text

    with sheet._get_source() as source:
        markup: str = source.read().decode(errors="replace")
    for place, attributes, formula in _UNCOMPUTED.findall(markup):
        # A formula that gave empty text has been computed. One that has not shows as itself.
        if 't="str"' not in attributes:
            column, row, *_ = cast("tuple[int, ...]", range_boundaries(place))
            put(column, row, f"={unescape(formula)}")
    for place in _MERGED.findall(markup)[:_MOST_MERGES]:
        left, top, right, bottom = cast("tuple[int, ...]", range_boundaries(place))
        text = "".join(rows[top - 1][left - 1 : left]) if top <= len(rows) else ""
        for row in range(top, min(bottom, top + _LONGEST_MERGE) + 1) if text else ():
            for column in range(left, min(right, left + _LONGEST_MERGE) + 1):
                put(column, row, text)


def _cell_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else trimmed(str(value).replace("\r\n", "\n"))


def workbook_bytes(rows: Rows) -> bytes:
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book: Any = Workbook()
    book.properties.creator = "Tablesetter"
    book.properties.created = book.properties.modified = datetime(*_EPOCH)
    for row_number, row in enumerate(rows, 1):
        for column_number, text in enumerate(row, 1):
            cell = book.active.cell(row_number, column_number)
            if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", text):
                cell.value = int(text)
            elif text:
                cell.value = re.sub(r"[\x00-\x08\x0b-\x1f]", "", text)
                cell.data_type = "s"
    stamped, timeless = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(stamped, "w")).save()
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(timeless, "w") as archive:
        for name in source.namelist():
            archive.writestr(zipfile.ZipInfo(name, _EPOCH), source.read(name), zipfile.ZIP_DEFLATED)
    return timeless.getvalue()
