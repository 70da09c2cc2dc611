"""A user's file as its reader saw it, so that a front end can show a fault in its place."""

from typing import NamedTuple

from ...formats.decoding import decode
from ...formats.limits import FILE_BYTES, Unreadable
from ...formats.readings import Rows
from ...formats.tables import read_csv
from ...formats.workbooks.sheets import Sheets
from ...schemas import reading

ENDINGS = (*reading.ENDINGS, ".zip")
_MOST_ROWS = 2000
"""Of one sheet of a workbook, which is as many as a screen shows."""


class View(NamedTuple):
    text: str | None
    """None for a file that is not text."""
    sheets: dict[str, Rows]
    """Its tables by name. That of a text file has no name."""


def view_of(name: str, data: bytes, has_cells: bool = False, encoding: str | None = None) -> View:
    """`has_cells` says that a text was read as a table, whatever its name."""
    text = None
    try:
        if len(data) > FILE_BYTES or name.lower().endswith(".zip"):
            return View(None, {})
        if reading.is_workbook(name, data):
            from ...formats.workbooks.opening import read_workbook

            return View(None, {**read_workbook(data, Sheets(lambda _: False, True, _MOST_ROWS))})
        text = decode(data, encoding).text if data.strip() else ""
        is_table = has_cells or name.lower().endswith((".csv", ".tsv"))
        return View(text, {"": read_csv(text).rows} if is_table else {})
    except Unreadable:
        return View(text, {})
