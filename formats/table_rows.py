"""Tells the rows of a list that are no entries: headings, totals and benched cards."""

import re
from collections.abc import Iterable

from .cells import is_error_value
from .settings import header_word

_TOTALS = ("total", "totals", "total-cards", "cards-total", "subtotal", "grand-total", "sum")
_FIGURES = re.compile(r"^=.*|[0-9][0-9.,]*(?: ?(?:[x×]|cards?)\b)?|[-–—]", re.I)
_NUMBER = re.compile(r"[x×]? ?([-+]?[0-9]{1,15}(?:[.,][0-9]{1,15})?) ?[x×]?", re.I)


def number_in(cell: str) -> float | None:
    found = _NUMBER.fullmatch(cell)
    return float(found[1].replace(",", ".")) if found else None


def is_remark(row: list[str], cells: dict[str, str]) -> bool:
    return len(cells) == 1 and row[0].startswith("#") and not is_error_value(row[0])


def label_of(row: Iterable[str], labels: tuple[str, ...]) -> str | None:
    """The word of a row that holds nothing but figures and a word such as "Total"."""
    words = (word for cell in row if (word := header_word(_FIGURES.sub(" ", cell[:100]))))
    first = next(words, "")
    return first if first in (*_TOTALS, *labels) and all(word == first for word in words) else None


class Tally:
    """The figures of the entries so far, to tell a total from a card that is called Total."""

    def __init__(self) -> None:
        self._entries = 0
        self._sums: dict[str, float] = {}
        self._greatest: dict[str, float] = {}
        self._filled: dict[str, int] = {}

    def add(self, cells: dict[str, str]) -> None:
        self._entries += 1
        for key, cell in cells.items():
            self._filled[key] = self._filled.get(key, 0) + 1
            if (number := number_in(cell)) is not None:
                self._sums[key] = self._sums.get(key, 0) + number
                self._greatest[key] = max(self._greatest.get(key, number), number)

    def is_like_an_entry(self, cells: dict[str, str]) -> bool:
        """It has all that the others have, and figures that sum nothing."""
        figures = {key: number_in(cell) for key, cell in cells.items() if key != "name"}
        usual = {key for key, times in self._filled.items() if times == self._entries}
        if "name" not in cells or not figures or None in figures.values() or usual - cells.keys():
            return False
        if set(figures) == {"count"}:
            return figures["count"] == 1 != self._entries
        # A total that was typed may be out of date, but it still outgrows the entries.
        return not any(
            (figure == self._sums.get(key) and figure)
            or (self._entries > 2 and (figure or 0) > 2 * self._greatest.get(key, 0))
            for key, figure in figures.items()
        )
