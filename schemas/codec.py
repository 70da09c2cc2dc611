"""What a kind of document tells the readers, the checker and the writers about itself."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar, cast

from ..formats.readings import Document, Reading, Rows
from ..formats.source import Source
from ..rules import Finding

M = TypeVar("M")


class TableForm(NamedTuple):
    """How a kind is kept in CSV, TSV and workbooks."""

    recognises: Callable[[Rows], bool]
    read: Callable[[Rows, str], Reading]
    """Takes the rows, and a name for what they leave unnamed: the sheet's or the file's."""
    write: Callable[[Document], Rows]
    lacks: Callable[[Rows], str | None] | None = None
    """For a table that is nearly of this kind: what keeps it from being recognised."""


class PlainTable(NamedTuple):
    """A table that a command reads, and that is no kind of document: a list of names."""

    recognises: Callable[[Rows], bool]
    """Chooses among a workbook's sheets. If none fits, the first is read."""
    read: Callable[[Rows], Reading]
    from_tree: Callable[[Source], Source] | None = None
    """For a file of YAML or JSON."""


class TextForm(NamedTuple):
    """How a kind is typed as plain text."""

    recognises: Callable[[str], bool]
    read: Callable[[str], Reading]
    write: Callable[[Document], str]


class Codec(NamedTuple, Generic[M]):
    to_model: Callable[[Document], M]
    """Is given only documents that pass the kind's schema."""
    check: Callable[[M], Iterable[Finding]]
    describe: Callable[[M], str]
    """A small preview for the terminal, which gives away nothing that the game hides."""
    tidy: Callable[[Document], Iterable[Finding]] | None = None
    """Runs before the schema: rewrites looser spellings in place, and mends what it reports."""
    table: TableForm | None = None
    text: TextForm | None = None
    symbol: str = r"\S+"
    """What an index counts when a location goes on into a line of text."""
    to_fill_in: Callable[[Document], Rows] | None = None
    """For a kind that is no table: the table that goes with it, such as its blank score sheet."""

    @property
    def rows_of(self) -> Callable[[Document], Rows] | None:
        """What a spreadsheet of this kind is written with."""
        return self.table.write if self.table else self.to_fill_in


def entries(document: Document, key: str) -> Iterator[tuple[int, Document]]:
    """For a `tidy` step: those entries of a list that have the shape of one, with their indexes."""
    items = document.get(key)
    for index, item in enumerate(cast("list[Any]", items) if isinstance(items, list) else ()):
        if isinstance(item, dict):
            yield index, cast("Document", item)
