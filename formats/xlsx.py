"""XLSX. openpyxl writes it. Its streaming reader loses escapes, emphasis, merged cells and
formulas without a result, so the cells are read from the XML."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse

from .cells import PLAIN, Emphasis, date_cell, text_cell, uncomputed_cell
from .number_formats import BUILT_IN, formatted_cell
from .readings import Rows
from .sheets import Sheets

_EPOCH = (1980, 1, 1, 0, 0, 0)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_PLACE = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,8})")
_Text = list[tuple[str, Emphasis | None]]
"""A piece without emphasis of its own has that of its cell."""


class _Style(NamedTuple):
    format: str = ""
    emphasis: Emphasis = PLAIN


class _Book(NamedTuple):
    texts: list[_Text]
    styles: dict[str, _Style]
    from_1904: bool
    known: dict[tuple[int, Emphasis], str]
    """The shared texts that were met already: a million cells may name a long one."""


def read_xlsx(archive: zipfile.ZipFile, sheets: Sheets) -> None:
    main = next(path for _, kind, path in _links(archive, "") if kind == "officeDocument")
    links = list(_links(archive, main))
    paths, parts = {id: path for id, _, path in links}, {kind: path for _, kind, path in links}
    names = set(archive.namelist())
    shared, styles = (
        fromstring(archive.read(parts[kind])) if parts.get(kind) in names else Element(kind)
        for kind in ("sharedStrings", "styles")
    )
    root = fromstring(archive.read(main))
    from_1904 = any(one.get("date1904") in ("1", "true") for one in root)
    book = _Book([_text(one) for one in shared.iterfind("{*}si")], _styles(styles), from_1904, {})
    for sheet in root.iterfind("{*}sheets/{*}sheet"):
        link = next((id for key, id in sheet.items() if key.endswith("}id")), "")
        if sheet.get("state", "visible") == "visible" and (path := paths.pop(link, None)):
            sheets.start(_unescaped(sheet.get("name", "")))
            # A part is read once, however many sheets name it.
            names.remove(path)
            _read_sheet(archive.read(path), book, sheets)


def _links(archive: zipfile.ZipFile, part: str) -> Iterator[tuple[str, str, str]]:
    """The id, kind and path of each part of the archive that this one refers to."""
    folder, name = posixpath.split(part)
    for link in fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))):
        path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        yield link.get("Id", ""), posixpath.basename(link.get("Type", "")), path


def _emphasis(font: Element) -> Emphasis:
    marks = (font.find("{*}b"), font.find("{*}i"))
    return Emphasis(*(one is not None and one.get("val") not in ("0", "false") for one in marks))


def _styles(root: Element) -> dict[str, _Style]:
    formats = {str(number): format for number, format in BUILT_IN.items()}
    for one in root.iterfind("{*}numFmts/{*}numFmt"):
        formats[one.get("numFmtId", "")] = one.get("formatCode", "")
    fonts = {str(n): _emphasis(font) for n, font in enumerate(root.iterfind("{*}fonts/{*}font"))}
    return {
        str(n): _Style(
            formats.get(xf.get("numFmtId", ""), ""), fonts.get(xf.get("fontId", ""), PLAIN)
        )
        for n, xf in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _text(holder: Element) -> _Text:
    runs = ((run, run.find("{*}rPr")) for run in (holder, *holder.iterfind("{*}r")))
    return [
        (_unescaped(text), None if font is None else _emphasis(font))
        for run, font in runs
        if (text := run.findtext("{*}t"))
    ]


def _place(name: str) -> tuple[int, int]:
    letters, number = _PLACE.findall(name.upper())[0]
    column = sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(letters[::-1]))
    return int(number) - 1, column - 1


def _read_sheet(markup: bytes, book: _Book, sheets: Sheets) -> None:
    row = -1
    for _, element in iterparse(io.BytesIO(markup)):
        if element.tag.endswith("}row"):
            row, column = max(0, int(float(element.get("r", row + 2))) - 1), -1
            for cell in element.iterfind("{*}c"):
                column = _place(name)[1] if (name := cell.get("r")) else column + 1
                sheets.put(row, column, _cell(cell, book))
            element.clear()
        elif element.tag.endswith("}mergeCell"):
            first, _, last = element.get("ref", "").partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            sheets.merge(top, left, bottom - top + 1, right - left + 1)


def _cell(cell: Element, book: _Book) -> str:
    kind, value = cell.get("t", "n"), cell.findtext("{*}v")
    style = book.styles.get(cell.get("s", "0"), _Style())
    if (inline := cell.find("{*}is")) is not None:
        return _styled(_text(inline), style)
    if not value:
        formula = cell.findtext("{*}f")
        # A formula that gave empty text has been computed.
        is_computed = formula is None or (kind == "str" and value is not None)
        return "" if is_computed else uncomputed_cell(formula or "")
    if kind == "n":
        return formatted_cell(float(value), style.format, book.from_1904)
    if kind == "b":
        return "false" if value in ("0", "false") else "true"
    if kind == "d":
        return date_cell(value)
    if kind != "s":
        return _styled([(_unescaped(value), None)], style)
    if (key := (int(value), style.emphasis)) not in book.known:
        book.known[key] = _styled(book.texts[int(value)], style)
    return book.known[key]


def _styled(text: _Text, style: _Style) -> str:
    return text_cell((piece, emphasis or style.emphasis) for piece, emphasis in text)


def xlsx_bytes(rows: Rows) -> bytes:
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
                cell.value = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
                cell.data_type = "s"
    stamped, timeless = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(stamped, "w")).save()
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(timeless, "w") as archive:
        for name in source.namelist():
            archive.writestr(zipfile.ZipInfo(name, _EPOCH), source.read(name), zipfile.ZIP_DEFLATED)
    return timeless.getvalue()
