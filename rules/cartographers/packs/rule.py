"""A scoring card's rule as data: which groups of spaces count, and what each is worth."""

from typing import NamedTuple

from ..spaces import Space

TERRAIN_TYPES = ("forest", "village", "farm", "water", "monster", "hero", "mountain")
"""What `terrains` counts. Ruins, wasteland and destroyed spaces are no terrain."""
CONTENTS = (*TERRAIN_TYPES, "ruins", "wasteland", "destroyed", "empty", "filled")
EDGE, TERRAINS = "edge", "terrains"
LINES = ("row", "column", "row-or-column", "diagonal")
"""Groups that the map gives, whatever is drawn on it."""
JOINED = ("cluster", "horizontal-run", "vertical-run")
"""Groups of one terrain, which reach as far as it does."""


class Amount(NamedTuple):
    least: int = 1
    most: int | None = None
    same_as: str = ""
    """As many as there are of this, in place of the bounds."""


NONE = Amount(0, 0)
Counts = tuple[tuple[str, Amount], ...]
"""Each is one of `CONTENTS`, `EDGE` or `TERRAINS`, with how many are asked for."""


class Rule(NamedTuple):
    points: int
    each: str
    """"space", "square", or one of `LINES` and `JOINED`."""
    of: tuple[str, ...] = ()
    """Every space of the group is one of these."""
    size: Amount | None = None
    having: Counts = ()
    """Among the group's own spaces. A file calls it `with`."""
    touching: Counts = ()
    surrounded_by: tuple[str, ...] = ()
    shape: tuple[Space, ...] = ()
    """The group holds it somewhere, in any turning."""
    linked_to: str = ""
    via: str = ""
    """A cluster of this touches both the group and a space of `linked_to` outside it."""
    among: tuple[int, ...] = ()
    """The numbers of the rows or columns that may count, from 1."""
    only: str = ""
    """One group counts: the "largest", "second-largest", "smallest" or "best"."""
    per: str = ""
    """A group scores for each "space", "row", "column" or "row-or-column" that it takes up."""
    per_touching: str = ""
    """A group scores for each space of this that it touches."""
