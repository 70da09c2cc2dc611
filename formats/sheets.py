"""Gathers a workbook's cells within the limits, whichever format they come from."""

from . import limits
from .cells import covered_by
from .limits import Unreadable
from .readings import Rows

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

    def spend(self, cells: int, letters: int = 0) -> None:
        self._cells += cells
        self._letters += letters
        if self._cells > limits.TABLE_CELLS:
            raise too_large(f"the workbook spans more than {limits.TABLE_CELLS:,} cells")
        if self._letters > limits.UNPACKED_BYTES:
            raise too_large("the workbook unpacks to more than 50 MB")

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

    def filled(self) -> dict[str, Rows]:
        return {name: rows for name, rows in self._sheets.items() if any(map(any, rows))}
