"""What a template hands over to be printed, and the pages that come of it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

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
    title: str = ""
    """Its bookmark in a PDF, if the name of the part will not do."""
    alone: bool = False
    """It has whole pages to itself and is printed once, whatever is asked for other sheets."""
    secret: bool = False
    """It shows what the game keeps hidden, so a preview covers it until asked."""


class Card(NamedTuple):
    """Cards that share one `back` function share one back image."""

    name: str
    size: Size
    face: CardSide
    back: CardSide
    keeps_back: bool = False
    """The game needs what is on its back, so no picture may replace that."""
    edition: str | None = None
    """The draft that it belongs to, if that is not the one of the document being drawn."""


class Deck(NamedTuple):
    part: str
    cards: Sequence[Card]
    caption: str
    backs: Backs = "none"
    title: str = ""
    cutting: str = ""
    """A sentence to follow the margin's usual advice on how to cut."""
    starts_face_up: bool = False
    """Its first card is never turned over, and may do without a back to save a page."""
    secret: bool = False


class Poster(NamedTuple):
    """A drawing of a fixed size, tiled over several pages if one is too small."""

    part: str
    size: Size
    content: Node
    caption: str
    title: str = ""
    secret: bool = False


Piece: TypeAlias = Sheet | Deck | Poster


class TableImage(NamedTuple):
    """What Tabletop Simulator has to be told about a page."""

    role: Literal["faces", "back", "backs", "board"]
    title: str = ""
    cards: tuple[str, ...] = ()
    columns: int = 1
    rows: int = 1
    card_size: Size | None = None


class Page(NamedTuple):
    size: Size
    content: Group
    part: str = ""
    max_pixels: int | None = None
    """A limit on the longer side of its PNG."""
    bookmark: str = ""
    trim: Box | None = None
    """Where it is cut, if it has bleed all round."""
    is_rgb: bool = False
    """Its PNG must have three channels even if it is all grey."""
    on_table: TableImage | None = None
    secret: bool = False


class DoesNotFit(Exception):
    """The area is too small for the piece. Larger paper may help.

    Give the reason as a literal with {fields}, so that it can be translated.
    """

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason.format_map(values))
        self.reason, self.values = reason, values
