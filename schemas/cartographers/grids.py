"""Grids of symbols as people type them, rewritten as rows of equal length."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

from ...rules import Finding, Location, did_you_mean, error, phrase, phrase_n, quoted
from ...rules.cartographers.world import LARGEST_SIDE

GAP = "."
MOST_LETTERS = 100_000
"""Far more than the largest grid takes, however it is spelled."""
_DOTS: dict[str, str] = dict.fromkeys(("", ".", "·", "•", "-", "_", "empty", "blank"), GAP)


class Alphabet(NamedTuple):
    spellings: Mapping[str, str]
    """Each lower-case letter or word, with the symbol that it stands for."""
    hint: str

    def symbol(self, written: str) -> str | None:
        word = written.strip().lower()
        return _DOTS.get(word) or self.spellings.get(word)


def tidy_grid(holder: dict[str, Any], at: Location, alphabet: Alphabet) -> Iterator[Finding]:
    """Rewrites holder[at[-1]]. Anything that is not rows of cells is left to the schema."""
    key = str(at[-1])
    if _is_far_too_large(holder.get(key)):
        del holder[key]
        yield too_large(at)
        return
    if _is_tidy(holder.get(key), alphabet):
        return
    rows = _cells(holder.get(key), alphabet)
    if not rows:
        return
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0] if any(rows) else 1
    tidied: list[str] = []
    for index, row in enumerate(rows):
        if len(row) != width:
            message = phrase_n(
                "row {row} has {n:,} space, but the others have {width}",
                "row {row} has {n:,} spaces, but the others have {width}",
                len(row),
                row=index + 1,
                width=width,
            )
            where = (*at, index, width) if len(row) > width else (*at, index)
            yield error("ragged-rows", message, where, phrase("Make every row the same length."))
        symbols = [alphabet.symbol(cell) for cell in row]
        for column in (column for column, symbol in enumerate(symbols) if symbol is None):
            cell = row[column]
            guess = did_you_mean(cell, alphabet.spellings) if len(cell) > 2 else ""
            message = phrase("unknown symbol {cell}{guess}", cell=quoted(cell), guess=guess)
            yield error("unknown-symbol", message, (*at, index, column), alphabet.hint)
        mended = "".join(symbol or GAP for symbol in symbols[:width])
        tidied.append(mended.ljust(min(width, LARGEST_SIDE), GAP))
    holder[key] = tidied


def too_large(at: Location) -> Finding:
    hint = phrase("A grid is at most {most} × {most}.", most=LARGEST_SIDE)
    return error("grid-too-large", phrase("the grid is too large"), at, hint)


def _is_far_too_large(grid: Any) -> bool:
    return isinstance(grid, list) and len(str(cast("list[Any]", grid))) > MOST_LETTERS


def _is_tidy(grid: Any, alphabet: Alphabet) -> bool:
    rows = cast("list[Any]", grid) if isinstance(grid, list) else []
    if {type(row) for row in rows} != {str} or len({len(row) for row in rows}) != 1:
        return False
    return bool(rows[0]) and set("".join(rows)) <= {GAP, *alphabet.spellings.values()}


def _cells(grid: Any, alphabet: Alphabet) -> list[list[str]] | None:
    if not isinstance(grid, list):
        return None
    rows = cast("list[Any]", grid)
    if len(rows) == 1 and isinstance(rows[0], str):
        block = rows[0].split("\n") if "\n" in rows[0] else _folded_block(rows[0])
        rows = [line for line in block if line.strip()]
    cells: list[list[str]] = []
    for row in rows:
        if isinstance(row, str):
            cells.append(_row_cells(row, alphabet))
        elif isinstance(row, list) and not any(
            isinstance(cell, list) for cell in cast("list[Any]", row)
        ):
            cells.append(["" if cell is None else str(cell) for cell in cast("list[Any]", row)])
        else:
            return None
    return cells


def _folded_block(text: str) -> list[str]:
    """YAML joins the lines of a block that has no | with spaces."""
    words = text.split()
    return words if len(words) > 1 and min(map(len, words)) > 1 and GAP in text else [text]


def _row_cells(row: str, alphabet: Alphabet) -> list[str]:
    # Word processors turn three dots into one character.
    row = row.strip("“” ").replace("…", "...")
    if ",," in row:
        return [cell.strip() for cell in row.split(",")]
    words = row.replace(",", " ").replace("|", " ").split()
    return [cell for word in words for cell in ([word] if alphabet.symbol(word) else word)]
