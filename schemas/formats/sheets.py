"""Gathers a workbook's cells within the limits, whichever format they come from."""

from .. import limits
from ..codec import Rows
from ..limits import Unreadable

_MOST_MERGES = 1000
_LONGEST_MERGE = 60


def too_large(message: str) -> Unreadable:
    return Unreadable("file-too-large", message, "Copy the table into a new workbook.")


class Sheets:
    """Rows and columns count from 0, and belong to the sheet that was started last."""

    def __init__(self) -> None:
        self._sheets: dict[str, Rows] = {}
        self._rows: Rows = []
        self._cells = self._letters = self._merges = 0

    def start(self, name: str) -> None:
        self._rows = self._sheets[name] = []
        self._merges = 0

    def put(self, row: int, column: int, text: str) -> None:
        """The gap before a far cell is counted before it is made."""
        rows = self._rows
        width = len(rows[row]) if row < len(rows) else 0
        self._cells += max(0, row + 1 - len(rows)) + max(1, column + 1 - width)
        self._letters += len(text)
        if self._cells > limits.TABLE_CELLS:
            raise too_large(f"the workbook spans more than {limits.TABLE_CELLS:,} cells")
        if self._letters > limits.UNPACKED_BYTES:
            raise too_large("the workbook unpacks to more than 50 MB")
        if row >= len(rows):
            rows.extend([] for _ in range(row + 1 - len(rows)))
        rows[row].extend([""] * (column + 1 - width))
        rows[row][column] = text

    def merge(self, top: int, left: int, height: int, width: int) -> None:
        """Gives the first cell's value to each cell that it covers."""
        self._merges += 1
        first = self._rows[top][left : left + 1] if top < len(self._rows) else []
        if any(first) and self._merges <= _MOST_MERGES:
            for row in range(top, top + min(height, _LONGEST_MERGE)):
                for column in range(left, left + min(width, _LONGEST_MERGE)):
                    self.put(row, column, first[0])

    def filled(self) -> dict[str, Rows]:
        return {name: rows for name, rows in self._sheets.items() if any(map(any, rows))}
