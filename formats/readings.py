"""What readers pass on: a table's rows, and the document that is made of them."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any

from ..rules import Finding, Location

Document = dict[str, Any]
Rows = list[list[str]]
"""A table's cells as trimmed text. Blank rows are kept, so that indexes are true."""
Place = tuple[int, int]
"""A row and a column, from 0. In plain text they are a line and a letter."""


class Rule(Enum):
    """The only reasons for which a cell may give no value and get no message of its own.

    The manual states each of them.
    """

    LABEL = auto()
    """A header, heading, label or legend that the reader understood."""
    OWN = auto()
    """A column of the owner's remarks, or one that the kind is documented to have no use for."""
    FOLDED = auto()
    """It went into another value, or says only what the document says anyway."""
    REPORTED = auto()
    """A message about its row or its column speaks for it."""


class Aside(str):
    """The last step of a location that is a place in the file, and no part of the document."""


class Reading:
    """A document made from a table or from plain text.

    A cell counts as read only while its location in `places` has a value in `data`. The ledger
    reports every other cell that is neither reported nor excused here.
    """

    def __init__(
        self,
        data: Document | None = None,
        places: dict[Location, Place] | None = None,
        findings: list[Finding] | None = None,
    ) -> None:
        self.data: Document = data or {}
        self.places = places or {}
        self.findings = findings or []
        self.excused: dict[Place, Rule] = {}
        self.excused_rows: dict[int, Rule] = {}
        self.own_columns: list[str] = []
        self.vital = ""
        """The pattern of a row that would change the result, so that losing it is a warning."""

    def excuse(self, rule: Rule, places: Iterable[Place]) -> None:
        self.excused.update(dict.fromkeys(places, rule))

    def excuse_row(self, rule: Rule, row: int) -> None:
        self.excused_rows[row] = rule

    def excuse_value(self, rule: Rule, *locations: Location) -> None:
        """For values that were read, and are then taken out of the document."""
        self.excuse(rule, (self.places[at] for at in locations if at in self.places))

    def report(self, finding: Finding, place: Place) -> None:
        """A message about a cell that gives no value."""
        at = (Aside(len(self.findings)), Aside(place))
        self.findings.append(finding._replace(at=at))
        self.places[at] = place

    def move(self, moved: Callable[[Place], Place]) -> None:
        """For a reading of rows that were shifted or cut out of the file's."""
        self.places = {at: moved(place) for at, place in self.places.items()}
        self.excused = {moved(place): rule for place, rule in self.excused.items()}
        self.excused_rows = {moved((row, 0))[0]: rule for row, rule in self.excused_rows.items()}

    def take(self, part: "Reading", located: Callable[[Location], Location] = tuple) -> None:
        """Takes over the accounts of a part of the file. Its data is for the caller to put."""
        self.places.update({located(at): place for at, place in part.places.items()})
        self.findings += [found._replace(at=located(found.at)) for found in part.findings]
        self.own_columns += part.own_columns
        self.excused |= part.excused
        self.excused_rows |= part.excused_rows
