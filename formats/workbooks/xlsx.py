"""XLSX, through openpyxl.

Its `load_workbook` makes every cell of a merged range before a limit can stop it, and in its
read-only mode loses merged cells and escapes. So its streaming parser is driven from here.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any
from xml.etree.ElementTree import fromstring

from openpyxl import Workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.writer.excel import ExcelWriter
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

from ..cells import Emphasis, date_cell, text_cell, uncomputed_cell, unless_struck
from ..readings import Rows
from .number_formats import BUILT_IN, formatted_cell
from .sheets import Sheets

_EPOCH = (1980, 1, 1, 0, 0, 0)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_TRUE = ("1", "true")
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}


class _Parser(WorkSheetParser):
    """Hands on each text as it is stored, and a formula that has no result."""

    def parse_cell(self, element: Any) -> Any:
        if (inline := element.find("{*}is")) is not None:
            element.remove(inline)
        cell: Any = super().parse_cell(element)  # pyright: ignore[reportUnknownMemberType]
        if inline is not None:
            cell["value"] = inline
        # A formula that gave empty text has been computed.
        elif cell["value"] is None and (element.get("t") != "str" or len(element) == 1):
            cell["formula"] = element.findtext("{*}f")
        return cell


def read_xlsx(archive: zipfile.ZipFile, sheets: Sheets) -> None:
    with warnings.catch_warnings(action="ignore"):
        reader: Any = ExcelReader(_transitional(archive), data_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        shared = reader.package.find(SHARED_STRINGS)
        texts: Any = list(fromstring(reader.archive.read(shared.PartName[1:]))) if shared else []
        unread = set(reader.valid_files)
        for sheet, link in reader.parser.find_sheets():
            if sheet.state in ("visible", None):
                # A part is read once, however many sheets name it.
                unread.remove(link.target)
                sheets.start(_unescaped(sheet.name))
                with reader.archive.open(link.target) as part:
                    _read_sheet(_Parser(part, texts, data_only=True), reader.wb, sheets)


def _transitional(archive: zipfile.ZipFile) -> io.BytesIO:
    """Excel's "Strict Open XML" differs by its namespaces, which openpyxl does not know."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as written:
        for name in archive.namelist():
            content = archive.read(name)
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            written.writestr(name, content)
    return copy


def _read_sheet(parser: Any, book: Any, sheets: Sheets) -> None:
    sheet = book.create_sheet()

    @cache
    def look(style: int) -> tuple[str, Emphasis]:
        cell: Any = ReadOnlyCell(sheet, 1, 1, None, style_id=style)
        return BUILT_IN.get(cell.style_array.numFmtId) or cell.number_format, _emphasis(cell.font)

    # A million cells may name one long text.
    text = cache(_text)
    for _, cells in parser.parse():
        for cell in cells:
            value, (format, emphasis) = cell["value"], look(cell["style_id"] or 0)
            if value is None:
                shown = "" if cell.get("formula") is None else uncomputed_cell(cell["formula"])
            elif isinstance(value, bool):
                shown = unless_struck(str(value).lower(), emphasis)
            elif isinstance(value, int | float):
                figure = formatted_cell(float(value), format, book.epoch.year == 1904)
                shown = unless_struck(figure, emphasis)
            else:
                shown = date_cell(str(value)) if cell["data_type"] == "d" else text(value, emphasis)
            sheets.put(max(0, cell["row"] - 1), cell["column"] - 1, shown)
        if sheets.has_enough():
            break
    for number, row in parser.row_dimensions.items():
        if row.get("hidden") in _TRUE:
            sheets.hide_rows(int(number) - 1)
    for span in parser.column_dimensions.values():
        if span.get("hidden") in _TRUE:
            sheets.hide_columns(int(span["min"]) - 1, int(span["max"]) - int(span["min"]) + 1)
    merges: Iterable[Any] = parser.merged_cells.mergeCell if parser.merged_cells else ()
    for merge in merges:
        sheets.merge(
            merge.min_row - 1, merge.min_col - 1, merge.size["rows"], merge.size["columns"]
        )


def _emphasis(font: Any) -> Emphasis:
    return Emphasis(bool(font.b), bool(font.i), bool(font.strike))


def _text(stored: Any, emphasis: Emphasis) -> str:
    """A piece without a font of its own has that of its cell."""
    if isinstance(stored, str):
        return text_cell([(_unescaped(stored), emphasis)])
    text: Any = Text.from_tree(stored)
    pieces = [(text.t, None), *((run.t, run.rPr) for run in text.r)]
    return text_cell(
        (_unescaped(piece), emphasis if font is None else _emphasis(font))
        for piece, font in pieces
        if piece
    )


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def xlsx_bytes(rows: Rows) -> bytes:
    book: Any = Workbook()
    book.properties.creator = "Tablesetter"
    book.properties.created = book.properties.modified = datetime(*_EPOCH)
    for row_number, row in enumerate(rows, 1):
        for column_number, text in enumerate(row, 1):
            cell = book.active.cell(row_number, column_number)
            if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", text):
                cell.value = int(text)
            elif text:
                cell.value = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
                cell.data_type = "s"
    stamped, timeless = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(stamped, "w")).save()
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(timeless, "w") as archive:
        for name in source.namelist():
            archive.writestr(zipfile.ZipInfo(name, _EPOCH), source.read(name), zipfile.ZIP_DEFLATED)
    return timeless.getvalue()
