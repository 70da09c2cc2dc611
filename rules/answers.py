"""What a query's answer is made of: sentences, tables and charts, which each front end draws.

`templates/GAME/answers.py` builds them. Every text is a phrase, or a user's own words.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from .phrases import in_a_row

GAP = ""
"""Stands between two paragraphs."""
_INDENT = "  "


class Table(NamedTuple):
    """A row's first cell names it."""

    head: Sequence[str]
    """Empty if the rows explain themselves."""
    rows: Sequence[Sequence[str]]
    align: str = ""
    """`<` or `>` for each column. The last one goes for the rest, so `<>` is names and figures."""
    caption: str = ""
    indented: bool = False
    """In the terminal."""

    def alignments(self) -> str:
        align = self.align or "<"
        return align.ljust(len(self.head or self.rows[0]), align[-1])


class Items(NamedTuple):
    """Sentences under a heading."""

    caption: str
    items: Sequence[str]


class Chart(NamedTuple):
    """A map in characters of one width."""

    lines: Sequence[str]
    caption: str = ""


class Charts(NamedTuple):
    """Side by side, where there is room."""

    charts: Sequence[Chart]


Block: TypeAlias = str | Table | Items | Chart | Charts
_CHART_GAP = 7


def plain_text(blocks: Iterable[Block]) -> str:
    """For the terminal and for a .txt file."""
    lines = (line for block in blocks for line in _lines(block))
    return in_a_row((line.rstrip() if line[-1:].isspace() else line for line in lines), "\n")


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Table | Items | Chart) and block.caption:
        yield block.caption
    match block:
        case str():
            yield block
        case Table():
            yield from _table_lines(block)
        case Items():
            yield from (_INDENT + item for item in block.items)
        case Chart():
            yield from block.lines
        case Charts():
            sides = [list(_lines(chart)) for chart in block.charts]
            width = max(len(line) for side in sides for line in side) + _CHART_GAP
            for row in zip(*sides, strict=True):
                yield "".join(line.ljust(width) for line in row)


def _table_lines(table: Table) -> Iterator[str]:
    rows = [table.head, *table.rows] if table.head else table.rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, table.alignments(), widths, strict=False)
        line = "  ".join(f"{cell:{align}{width}}" for cell, align, width in cells)
        yield _INDENT + line if table.indented else line


def blocks_as_json(blocks: Iterable[Block], say: Callable[[str], str] = str) -> list[Any]:
    """For web/static/core/answer.js. `say` puts a phrase into the reader's language."""
    return [_as_json(block, say) for block in blocks if block != GAP]


def _as_json(block: Block, say: Callable[[str], str]) -> dict[str, Any]:
    match block:
        case str():
            return {"type": "sentence", "text": say(block)}
        case Table():
            return {
                "type": "table",
                "caption": say(block.caption),
                "head": [*map(say, block.head)],
                "rows": [[*map(say, row)] for row in block.rows],
                "figures": [align == ">" for align in block.alignments()],
            }
        case Items():
            return {
                "type": "list",
                "caption": say(block.caption),
                "items": [*map(say, block.items)],
            }
        case Chart():
            return _as_json(Charts([block]), say)
        case Charts():
            charts = [{"caption": say(c.caption), "text": "\n".join(c.lines)} for c in block.charts]
            return {"type": "charts", "charts": charts}
