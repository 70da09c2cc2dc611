"""Paper and card sizes, and the choices that a print run makes."""

from typing import Literal, NamedTuple

from .geometry import Point, Size
from .services import Service

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "tabloid": Size(279.4, 431.8),
}
CARD_SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 89),
    "euro": Size(59, 92),
    "mini": Size(44, 68),
    "square": Size(70, 70),
    "tarot": Size(70, 120),
    "jumbo": Size(89, 127),
}
EDGE = 6.2
"""Printers cannot reach the outer 6 mm; the rest allows for the width of a line."""

Backs = Literal["none", "duplex", "fold", "only"]


class Printing(NamedTuple):
    paper: Size = PAPERS["a4"]
    per_page: int = 1
    copies: int = 1
    bleed: float = 0
    backs: Backs | None = None
    """None leaves the choice to each deck."""
    flip: Literal["long", "short"] = "long"
    back_offset: Point = (0, 0)
    singles: bool = False
    tts: bool = False
    gap: float = 0
    margin: float | None = None
    """None is what suits most printers."""
    service: Service | None = None

    @property
    def edge(self) -> float:
        """How near to the paper's edge the middle of a line may come."""
        return EDGE if self.margin is None else self.margin + 0.2

    @property
    def is_paperless(self) -> bool:
        return self.singles or self.tts or self.service is not None
