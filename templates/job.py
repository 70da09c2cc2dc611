"""What a template is told besides its model."""

from pathlib import Path
from typing import NamedTuple

from ..render import Size
from ..render.papers import CARD_SIZES
from .style import Style


class View(NamedTuple):
    """The drawing options that decide what is shown. A game heeds those that concern it."""

    card_size: Size = CARD_SIZES["poker"]
    lang: str = "en"
    spoilers: bool = False
    chart: bool = False
    with_deck: bool = False
    full_size: bool = False
    knot_cards: bool = False


class Job(NamedTuple):
    style: Style
    view: View = View()
    name: str = ""
    author: str = ""
    seed: str = ""
    """Empty, like `command`, unless the document is exactly as it was generated."""
    command: str = ""
    game_number: int | None = None
    """Which game of a pad this is."""
    folder: Path | None = None
    """Where the document's file lies, for `api` to find its pictures."""

    @property
    def credit(self) -> str:
        return f"Seed {self.seed}" if self.seed else f"By {self.author}" if self.author else ""

    def caption(self, subject: str) -> str:
        """The line beside a page of cards or a tile."""
        return " · ".join(filter(None, (subject, self.credit, "Unofficial, made with Tablesetter")))
