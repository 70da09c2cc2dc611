"""Gathers a workbook's cells as they are shown, within the limits, from whichever format."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from ...rules import Finding, in_a_row, note, phrase, phrase_n, quoted
from .. import limits
from ..cells import Cell, covered_by
from ..limits import Unreadable
from ..readings import Place, Rows
from ..tables import column_name

_MOST_MERGES = 1000
_LONGEST_MERGE = 60
_MOST_REMARKS = 50
HEAD_ROWS = 250
"""So many filled rows tell any table by its look."""


def too_large(message: str) -> Unreadable:
    return Unreadable("file-too-large", message, phrase("Copy the table into a new workbook."))


def unpacks_too_large() -> Unreadable:
    return too_large(phrase("the workbook unpacks to more than 50 MB"))


class Sheet(list[list[str]]):
    def __init__(self) -> None:
        self.remarks: list[tuple[Place, Finding]] = []
        """About what is hidden or struck out."""
        self.is_cut_short = False
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []


class Sheets:
    """Rows and columns count from 0, and belong to the sheet that was started last.

    A long sheet is read past its `head` only if that is `wanted`.
    """

    def __init__(
        self,
        wanted: Callable[[Rows], bool] = bool,
        with_hidden: bool = False,
        head: int = HEAD_ROWS,
    ) -> None:
        self._wanted, self._with_hidden, self._head = wanted, with_hidden, head
        self._sheets: dict[str, Sheet] = {}
        self._rows = Sheet()
        self._cells = self._letters = self._merges = self._filled_rows = 0

    def start(self, name: str) -> None:
        self._rows = self._sheets[name] = Sheet()
        self._merges = self._filled_rows = 0

    def has_enough(self) -> bool:
        """To be asked after each row."""
        if self._rows and any(self._rows[-1]):
            self._filled_rows += 1
            if self._filled_rows == self._head and not self._wanted(self._rows):
                self._rows.is_cut_short = True
        return self._rows.is_cut_short

    def spend(self, cells: int, letters: int = 0) -> None:
        self._cells += cells
        self._letters += letters
        if self._cells > limits.TABLE_CELLS:
            raise too_large(
                phrase("the workbook spans more than {n:,} cells", n=limits.TABLE_CELLS)
            )
        if self._letters > limits.UNPACKED_BYTES:
            raise unpacks_too_large()

    def put(self, top: int, left: int, text: str, height: int = 1, width: int = 1) -> None:
        """Fills a block of cells. It is counted, with the gap before it, before it is made."""
        rows, right = self._rows, left + width
        new_rows = max(0, top + height - len(rows))
        self.spend(new_rows + height * width, height * width * len(text))
        rows.extend([] for _ in range(new_rows))
        for row in rows[top : top + height]:
            if len(row) < left:
                self.spend(left - len(row))
                row.extend([""] * (left - len(row)))
            row[left:right] = [text] * width

    def merge(self, top: int, left: int, height: int, width: int) -> None:
        """Gives the first cell's value to each cell that it covers."""
        self._merges += 1
        first = self._rows[top][left : left + 1] if top < len(self._rows) else []
        if any(first) and min(height, width) > 0 and self._merges <= _MOST_MERGES:
            size = (min(n, _LONGEST_MERGE) for n in (height, width))
            self.put(top, left, covered_by(first[0]), *size)
            self._rows[top][left] = first[0]

    def hide_rows(self, top: int, height: int = 1) -> None:
        self._rows.hidden_rows.append(range(top, top + height))

    def hide_columns(self, left: int, width: int = 1) -> None:
        self._rows.hidden_columns.append(range(left, left + width))

    def filled(self) -> dict[str, Sheet]:
        """Those that hold anything, if only where it is hidden."""
        filled = {name: rows for name, rows in self._sheets.items() if any(map(any, rows))}
        for sheet in filled.values():
            _show(sheet, self._with_hidden)
        return filled


def _covered(spans: list[range], end: int) -> set[int]:
    found: set[int] = set()
    reached = 0
    for span in sorted(spans, key=lambda span: span.start):
        found.update(range(max(span.start, reached), min(span.stop, end)))
        reached = max(reached, span.stop)
    return found


def _show(sheet: Sheet, with_hidden: bool) -> None:
    """Empties what is hidden, so that every other cell keeps its address."""
    rows = _covered(sheet.hidden_rows, len(sheet))
    columns = _covered(sheet.hidden_columns, max(map(len, sheet)))
    hidden = [
        (n, column)
        for n, row in enumerate(sheet if rows or columns else ())
        for column, cell in enumerate(row)
        if cell and (n in rows or column in columns)
    ]
    remarks = [*_hidden_rows(sheet, (place for place in hidden if place[0] in rows))]
    remarks += _hidden_columns(sheet, (place for place in hidden if place[0] not in rows))
    for place, what in remarks[:_MOST_REMARKS]:
        if with_hidden:
            message = phrase("{what} was read, as the table has errors without it", what=what)
            sheet.remarks.append((place, note("hidden", message)))
        else:
            message = phrase("{what} is left out", what=what)
            hint = phrase("To have it read, show it again.")
            sheet.remarks.append((place, note("hidden", message, hint=hint)))
    for n, column in () if with_hidden else hidden:
        sheet[n][column] = ""
    sheet.remarks += [*_struck(sheet)][:_MOST_REMARKS]


def _hidden_rows(sheet: Sheet, cells: Iterable[Place]) -> Iterator[tuple[Place, str]]:
    """Each run of rows, with a cell to know it by."""
    firsts = [next(row) for _, row in groupby(cells, lambda place: place[0])]
    for _, numbered in groupby(enumerate(firsts), lambda pair: pair[1][0] - pair[0]):
        run = [place for _, place in numbered]
        top, column = run[0]
        yield (
            run[0],
            phrase_n(
                "the hidden row {first} ({text})",
                "the hidden block of rows {first} to {last} (from {text} on)",
                len(run),
                first=top + 1,
                last=run[-1][0] + 1,
                text=quoted(sheet[top][column]),
            ),
        )


def _hidden_columns(sheet: Sheet, cells: Iterable[Place]) -> Iterator[tuple[Place, str]]:
    tops: dict[int, int] = {}
    for row, column in cells:
        tops.setdefault(column, row)
    for column, top in sorted(tops.items()):
        name, text = column_name(column), quoted(sheet[top][column])
        yield (top, column), phrase("the hidden column {name} ({text})", name=name, text=text)


def _struck(sheet: Sheet) -> Iterator[tuple[Place, Finding]]:
    """One for each row."""
    for n, row in enumerate(sheet):
        cells = [(c, cell) for c, cell in enumerate(row) if isinstance(cell, Cell) and cell.struck]
        if cells := [(column, cell) for column, cell in cells if not cell.is_covered]:
            text = in_a_row((quoted(cell.struck) for _, cell in cells[:5]), ", ")
            message = phrase("what is struck out here is left out: {text}", text=text)
            yield (n, cells[0][0]), note("struck-out", message)
