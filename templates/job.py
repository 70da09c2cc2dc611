"""What a template is told besides its model."""

from typing import NamedTuple, Protocol

from ..render import Size
from ..render.papers import CARD_SIZES
from .style import Style


class Assets(Protocol):
    """The user's other files, which the engine opens on a template's behalf."""

    def read(self, path: str) -> bytes:
        """A file that an option names."""
        ...

    def picture(self, name: str, window: Size) -> bytes | None:
        """A picture that the document names, cropped to the window. None if it is unusable."""
        ...


class Job(NamedTuple):
    style: Style
    assets: Assets
    card_size: Size = CARD_SIZES["poker"]
    lang: str = "en"
    spoilers: bool = False
    name: str = ""
    author: str = ""
    seed: str = ""
    """Empty, like `command`, unless the document is exactly as it was generated."""
    command: str = ""
    game_number: int | None = None
    """Which game of a pad this is."""

    @property
    def credit(self) -> str:
        return f"Seed {self.seed}" if self.seed else f"By {self.author}" if self.author else ""

    def caption(self, subject: str) -> str:
        """The line beside a page of cards or a tile."""
        return " · ".join(filter(None, (subject, self.credit, "Unofficial, made with Tablesetter")))
