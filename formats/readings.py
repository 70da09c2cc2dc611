"""What readers pass on: a table's rows, and the document that is made of them."""

from typing import Any, NamedTuple

from ..rules import Finding, Location

Document = dict[str, Any]
Rows = list[list[str]]
"""A table's cells as trimmed text. Blank rows are kept, so that indexes are true."""


class Reading(NamedTuple):
    """A document made from a table or from plain text."""

    data: Document
    places: dict[Location, tuple[int, int]]
    """The row and column (from 0) that each part came from."""
    findings: list[Finding]
