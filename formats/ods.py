"""OpenDocument spreadsheets, as LibreOffice saves them."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from .cells import PLAIN, Emphasis, date_cell, number_cell, text_cell, uncomputed_cell
from .sheets import Sheets

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style")
)
_FONT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-"
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_LONGEST_BLANK = 60
"""A longer run of nothing only fills the sheet out to its edge, a million rows away."""
_Styles = dict[str, dict[str, str]]


def read_ods(archive: zipfile.ZipFile, sheets: Sheets) -> None:
    root = fromstring(archive.read("content.xml"))
    styles: _Styles = {
        style.get(f"{_STYLE}name", ""): {key: v for part in style for key, v in part.items()}
        for style in root.iter(f"{_STYLE}style")
    }
    (body,) = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    for table in body.iterfind(f"{_TABLE}table"):
        if styles.get(table.get(f"{_TABLE}style-name", ""), {}).get(f"{_TABLE}display") != "false":
            sheets.start(table.get(f"{_TABLE}name", ""))
            _read_table(table, styles, sheets)


def _number(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _read_table(table: Element, styles: _Styles, sheets: Sheets) -> None:
    top = 0
    merges: list[tuple[int, int, int, int]] = []
    for row in table.iter(f"{_TABLE}table-row"):
        left = 0
        spans: list[tuple[int, int, str]] = []
        for cell in (one for one in row if one.tag in _CELLS):
            text, width = _cell(cell, styles), _number(cell, "columns-repeated")
            if text or width <= _LONGEST_BLANK:
                spans.append((left, width, text))
            size = _number(cell, "rows-spanned"), _number(cell, "columns-spanned")
            if size != (1, 1):
                merges.append((top, left, *size))
            left += width
        height = _number(row, "rows-repeated")
        if any(text for *_, text in spans) or height <= _LONGEST_BLANK:
            for column, width, text in spans:
                sheets.put(top, column, text, height, width)
        top += height
    for merge in merges:
        sheets.merge(*merge)


def _cell(cell: Element, styles: _Styles) -> str:
    emphasis = _emphasis(styles.get(cell.get(f"{_TABLE}style-name", ""), {}), PLAIN)
    lines = cell.iterfind(f"{_TEXT}p")
    runs = [run for line in lines for run in (("\n", PLAIN), *_runs(line, emphasis, styles))]
    shown, kind = text_cell(runs[1:]), cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency") and not shown.startswith(("#", "Err:")):
        value = cell.get(f"{_OFFICE}value", shown)
        return number_cell(float(value), shown or value)
    if kind in ("date", "time"):
        return date_cell(cell.get(f"{_OFFICE}date-value", shown))
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", shown)
    if not (runs or kind) and (formula := cell.get(f"{_TABLE}formula")):
        return uncomputed_cell(formula.partition("=")[2])
    return shown or cell.get(f"{_OFFICE}string-value", "")


def _emphasis(style: dict[str, str], around: Emphasis) -> Emphasis:
    weight, slant = style.get(f"{_FONT}weight"), style.get(f"{_FONT}style")
    return Emphasis(
        weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
        slant != "normal" if slant else around.italic,
    )


def _runs(element: Element, around: Emphasis, styles: _Styles) -> Iterator[tuple[str, Emphasis]]:
    emphasis = _emphasis(styles.get(element.get(f"{_TEXT}style-name", ""), {}), around)
    blanks = {
        f"{_TEXT}s": " " * min(int(element.get(f"{_TEXT}c", 1)), _LONGEST_BLANK),
        f"{_TEXT}tab": "\t",
        f"{_TEXT}line-break": "\n",
    }
    yield blanks.get(element.tag, element.text or ""), emphasis
    for inner in element:
        yield from _runs(inner, emphasis, styles)
        yield inner.tail or "", emphasis
