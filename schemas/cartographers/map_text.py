"""A map typed as plain text, read by turning its lines into a table."""

import re

from ...formats.ledger import account_for_cells
from ...formats.readings import Document, Place, Reading, Rows
from ...rules.cartographers.spaces import Extent
from ..codec import TextForm
from .grids import GAP, MOST_LETTERS, too_large
from .map_layout import SEARCHED, TERRAIN, is_grid_line, label_run, looks_like_a_map
from .map_tables import labelled, read_map


def _text_cells(line: str) -> list[tuple[int, str]]:
    """Each cell with the column that it starts in."""
    words = [(match.start(), match.group()) for match in re.finditer(r"[^\s|]+", line)]
    if label_run([word for _, word in words[:SEARCHED]], False):
        return words
    in_words = sum(TERRAIN.symbol(word) is not None for _, word in words) > 0.65 * len(words)
    if not is_grid_line(line) and not (in_words and "=" not in line and len(words) > 2):
        return [(0, line.strip())] if words else []
    cells: list[tuple[int, str]] = []
    for index, (start, word) in enumerate(words):
        if TERRAIN.symbol(word) or (index < 2 and re.fullmatch(r"(\d+|[A-Za-z])[:)]?", word)):
            cells.append((start, word))
        else:
            letters = enumerate(word, start)
            cells += [(n, one) for n, letter in letters for one in letter.replace("…", "...")]
    return cells


def _text_table(text: str) -> list[list[tuple[int, str]]]:
    lines = text.split("\n")
    if GAP * 2 in text.replace(" ", ""):
        # Where dots are the empty spaces, a line of dashes is only a rule under a title.
        lines = [line if line.strip(" -_") else "" for line in lines]
    table = [[] if _is_comment(line) else _text_cells(line) for line in lines]
    drawn = [n for n, cells in enumerate(table) if len(cells) > 1]
    # Whatever stands between two rows of the map is a row too, however wrong its symbols are.
    for n in range(drawn[0], drawn[-1]) if drawn else range(len(table)):
        if len(table[n]) == 1:
            table[n] = [(match.start(), match.group()) for match in re.finditer(r"\S", lines[n])]
    return table


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#") and not is_grid_line(line)


def _text_rows(table: list[list[tuple[int, str]]]) -> tuple[Rows, list[int]]:
    """The lines that hold anything, and their numbers. A header is moved over to its columns."""
    numbers = [n for n, cells in enumerate(table) if cells]
    rows = [[cell for _, cell in table[n]] for n in numbers]
    body = [row for row in rows[:SEARCHED] if len(row) > 2 and not label_run(row[:SEARCHED], False)]
    labels = sum(bool(label_run([row[column] for row in body], False)) for column in (0, 1))
    moved = [[""] * labels + row if label_run(row[:SEARCHED], False) else row for row in rows]
    return moved, numbers


def _read_text(text: str) -> Reading:
    if len(text) > MOST_LETTERS:
        return Reading({}, {}, [too_large(("grid",))])
    table = _text_table(text)
    rows, numbers = _text_rows(table)
    spaced: Rows = [[] for _ in table]
    for number, row in zip(numbers, rows, strict=True):
        spaced[number] = row
    reading = read_map(spaced, pad=False)
    # A line may be read in part, so its words are accounted for one by one.
    account_for_cells(reading, spaced)

    def in_the_text(place: Place) -> Place:
        line, index = place
        cells = table[line]
        return line, cells[min(index, len(cells) - 1)][0] if cells else 0

    reading.move(in_the_text)
    return reading


def _write_text(document: Document) -> str:
    grid: list[str] = document["grid"]
    if Extent(len(grid[0]), len(grid)) == Extent():
        return "\n".join(grid)
    return "\n".join("".join(cell.rjust(3) for cell in row)[2:] for row in labelled(grid))


def _is_text_grid(text: str) -> bool:
    head = text[:20_000]
    is_table = re.search(r"[,;].*[,;].*[,;]|\t\t|\| *\|", head) or re.match(
        r"\s*\w+:\s*[|\n]", head
    )
    return not is_table and looks_like_a_map(_text_rows(_text_table(head))[0])


MAP_TEXT = TextForm(_is_text_grid, _read_text, _write_text)
