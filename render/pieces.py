"""What a template hands over to be printed, and the pages that come of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from .geometry import Box, Size
from .papers import Backs
from .shapes import Group, Node

CardSide: TypeAlias = Callable[[Box, float], Node]
"""Draws one side in the card's box. Art should run past the box by the bleed that is given."""


class Sheet(NamedTuple):
    """Lays itself out in whatever area the paper leaves; a list is a run of pages."""

    part: str
    draw: Callable[[Box], Node | list[Node]]
    landscape: bool = False
    back: Callable[[Box], Node] | None = None


class Card(NamedTuple):
    """Cards that share one `back` function share one back image."""

    name: str
    size: Size
    face: CardSide
    back: CardSide


class Deck(NamedTuple):
    part: str
    cards: Sequence[Card]
    caption: str
    backs: Backs = "none"


class Poster(NamedTuple):
    """A drawing of a fixed size, tiled over several pages if one is too small."""

    part: str
    size: Size
    content: Node
    caption: str


Piece: TypeAlias = Sheet | Deck | Poster


class Page(NamedTuple):
    size: Size
    content: Group
    part: str = ""
    max_pixels: int | None = None
    """A limit on the longer side of its PNG."""


class DoesNotFit(Exception):
    """The area is too small for the piece. Larger paper may help."""
