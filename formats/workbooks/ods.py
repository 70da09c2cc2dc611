"""OpenDocument spreadsheets, as LibreOffice saves them."""

import zipfile
from bisect import bisect_right
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, fromstring

from ..cells import PLAIN, Cell, Emphasis, date_cell, number_cell, text_cell, uncomputed_cell
from .sheets import Sheets

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style")
)
_FONT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-"
_LOOKS = (f"{_FONT}weight", f"{_FONT}style", f"{_STYLE}text-line-through-style", f"{_TABLE}display")
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"
_DEEPEST_STYLE = 20
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_LONGEST_BLANK = 60
"""A longer run of nothing only fills the sheet out to its edge, a million rows away."""
_Styles = dict[str, dict[str, str]]


def read_ods(archive: zipfile.ZipFile, sheets: Sheets) -> None:
    root = fromstring(archive.read("content.xml"))
    named = [fromstring(archive.read(name)) for name in {"styles.xml"} & {*archive.namelist()}]
    styles = _styles([*(part for one in named for part in one.iter(f"{_OFFICE}styles")), root])
    (body,) = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    for table in body.iterfind(f"{_TABLE}table"):
        if styles.get(table.get(f"{_TABLE}style-name", ""), {}).get(f"{_TABLE}display") != "false":
            sheets.start(table.get(f"{_TABLE}name", ""))
            _read_table(table, styles, sheets)


def _styles(holders: list[Element]) -> _Styles:
    """Each with what it inherits from its parents."""
    written = {
        style.get(f"{_STYLE}name", ""): style
        for holder in holders
        for style in holder.iter(f"{_STYLE}style")
        if style.get(f"{_STYLE}family", "text") in ("table", "table-cell", "text")
    }

    def properties(name: str | None, depth: int = 0) -> dict[str, str]:
        if name not in written or depth > _DEEPEST_STYLE:
            return {}
        inherited = properties(written[name].get(f"{_STYLE}parent-style-name"), depth + 1)
        return inherited | {k: v for part in written[name] for k, v in part.items() if k in _LOOKS}

    return {name: properties(name) for name in written}


def _is_hidden(row_or_column: Element) -> bool:
    return row_or_column.get(f"{_TABLE}visibility", "visible") != "visible"


def _read_columns(table: Element, sheets: Sheets) -> Callable[[int], str]:
    """Gives the style that a column has for its cells."""
    starts, names = [0], list[str]()
    for column in table.iter(f"{_TABLE}table-column"):
        width = _number(column, "columns-repeated")
        if _is_hidden(column):
            sheets.hide_columns(starts[-1], width)
        starts.append(starts[-1] + width)
        names.append(column.get(_DEFAULT_STYLE, ""))
    names.append("")
    return lambda column: names[bisect_right(starts, column) - 1]


def _number(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _read_table(table: Element, styles: _Styles, sheets: Sheets) -> None:
    top = 0
    merges: list[tuple[int, int, int, int]] = []
    column_style = _read_columns(table, sheets)
    for row in table.iter(f"{_TABLE}table-row"):
        left = 0
        spans: list[tuple[int, int, str]] = []
        for cell in (one for one in row if one.tag in _CELLS):
            style = cell.get(f"{_TABLE}style-name") or row.get(_DEFAULT_STYLE) or column_style(left)
            text = _cell(cell, _emphasis(styles.get(style, {}), PLAIN), styles)
            width = _number(cell, "columns-repeated")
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
        if _is_hidden(row):
            sheets.hide_rows(top, height)
        if sheets.has_enough():
            break
        top += height
    for merge in merges:
        sheets.merge(*merge)


def _cell(cell: Element, emphasis: Emphasis, styles: _Styles) -> str:
    lines = cell.iterfind(f"{_TEXT}p")
    runs = [run for line in lines for run in (("\n", PLAIN), *_runs(line, emphasis, styles))]
    shown, kind = text_cell(runs[1:]), cell.get(f"{_OFFICE}value-type")
    if isinstance(shown, Cell) and shown.struck:
        return shown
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
    weight, slant, line = (style.get(key) for key in _LOOKS[:3])
    return Emphasis(
        weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
        slant != "normal" if slant else around.italic,
        line != "none" if line else around.struck,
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
