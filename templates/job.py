"""What a template is told besides its model."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Protocol
from urllib.parse import urlencode

from ..render import Box, Node, Picture, Prose, Size
from ..render.papers import CARD_SIZES
from ..render.rich import Icon
from ..rules import fold
from .style import Style

Icons = Mapping[str, Callable[[Box], Node]]
"""A game's icons by name, each of which draws itself in a square."""
_NO_ICONS: Icons = {}
_NO_FILES: Mapping[str, str] = {}
_ICON_ROOM = Size(24, 8)
_LONGEST_LINK = 320
"""Its code is 21 mm wide, which is all that a footer can spare."""


class Assets(Protocol):
    """The user's other files, which the engine opens on a template's behalf."""

    def read(self, path: str) -> str:
        """The text of a file that an option names."""
        ...

    def picture(self, name: str, window: Size, focus: str = "") -> bytes | None:
        """A picture that the document names, cropped to the window. None if it is unusable."""
        ...

    def whole_picture(self, name: str, room: Size) -> tuple[bytes, Size] | None:
        """The picture uncropped, and its size when it just fits the room."""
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
    icons: Mapping[str, str] = _NO_FILES
    """The files of the designer's own icons, by name."""
    site: str = ""
    """The address of the web app, if pages are to lead there."""
    link: str = ""
    """What the footer's QR code opens."""
    links: set[str] | None = None
    """Collects every link that is made, since the parts of one document may lead apart."""
    edition: str = ""

    def leading_to(self, screen: str, options: Mapping[str, object]) -> "Job":
        """For pages whose code opens this screen with these options, the seed among them."""
        values = {
            name: 1 if value is True else value
            for name, value in options.items()
            if value is not None and value is not False
        }
        link = f"{self.site}/{screen}?{urlencode(values)}"
        if not self.site or len(link) > _LONGEST_LINK:
            return self._replace(link="")
        if self.links is not None:
            self.links.add(link)
        return self._replace(link=link)

    def rich(self, text: str, icons: Icons = _NO_ICONS) -> Prose:
        """A designer's text with its markup read. Their own icons come before the game's."""
        from ..render.markup import parse

        return parse(text, partial(self._icon, icons))

    def _icon(self, icons: Icons, name: str) -> Icon | None:
        file = next((file for own, file in self.icons.items() if fold(own) == fold(name)), None)
        if file and (found := self.assets.whole_picture(file, _ICON_ROOM)):
            data, size = found
            return Icon(name, partial(Picture, data=data), size.width / size.height)
        return next(
            (Icon(name, draw) for own, draw in icons.items() if fold(own) == fold(name)), None
        )

    @property
    def credit(self) -> str:
        if self.seed:
            return self.style.tr("Seed {seed}", seed=self.seed)
        return self.style.tr("By {author}", author=self.author) if self.author else ""

    def caption(self, subject: str) -> str:
        """The line beside a page of cards or a tile."""
        notice = self.style.tr("Unofficial, made with Tablesetter")
        return " · ".join(filter(None, (subject, self.credit, notice)))
