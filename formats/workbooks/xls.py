"""The workbooks of Excel 97 to 2003."""

import io
from typing import Any

import xlrd

from ..cells import Emphasis, text_cell, unless_struck
from .number_formats import BUILT_IN, formatted_cell
from .sheets import Sheets


def read_xls(data: bytes, sheets: Sheets) -> None:
    library: Any = xlrd
    # One sheet at a time, and no row longer than its last cell: a far cell then costs little.
    book = library.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        # Loading makes every row, even of a hidden sheet, at several times the cost of a cell.
        sheets.spend(sheet.nrows * 10 + sum(map(sheet.row_len, range(sheet.nrows))) // 2)
        if not sheet.visibility:
            sheets.start(sheet.name)
            for row in range(sheet.nrows):
                for column in range(sheet.row_len(row)):
                    text = _cell(book, sheet, row, column)
                    sheets.put(row, column, text)
                    # The blanks that were trimmed off count too.
                    sheets.spend(0, max(0, len(str(sheet.cell_value(row, column))) - len(text)))
                if sheets.has_enough():
                    break
            for row in (row for row, look in sheet.rowinfo_map.items() if look.hidden):
                sheets.hide_rows(row)
            for column in (column for column, look in sheet.colinfo_map.items() if look.hidden):
                sheets.hide_columns(column)
            for top, bottom, left, right in sheet.merged_cells:
                sheets.merge(top, left, bottom - top, right - left)
        book.unload_sheet(index)


def _cell(book: Any, sheet: Any, row: int, column: int) -> str:
    kind, value = sheet.cell_type(row, column), sheet.cell_value(row, column)
    if value == "":
        return ""
    if kind == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(value, "#N/A")
    if kind == xlrd.XL_CELL_BOOLEAN:
        return "true" if value else "false"
    style = book.xf_list[sheet.cell_xf_index(row, column)]
    if kind != xlrd.XL_CELL_TEXT:
        format = book.format_map[style.format_key].format_str or BUILT_IN.get(style.format_key, "")
        figure = formatted_cell(float(value), format, bool(book.datemode))
        return unless_struck(figure, _emphasis(book.font_list[style.font_index]))
    changes = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row, column), ())]
    ends = [start for start, _ in changes[1:]] + [None]
    return text_cell(
        (value[start:end], _emphasis(book.font_list[font]))
        for (start, font), end in zip(changes, ends, strict=True)
    )


def _emphasis(font: Any) -> Emphasis:
    return Emphasis(font.weight >= 600, bool(font.italic), bool(font.struck_out))
