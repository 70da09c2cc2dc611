"""Text whose letters each have a look: bold, italic, or an icon in the letter's place."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from .fonts import FaceName, Font
from .geometry import Box
from .shapes import Node

ICON_LETTER = "\ufffc"
SOFT_HYPHEN = "\xad"


class Icon(NamedTuple):
    """Draws itself in a box that is `aspect` times as wide as it is tall."""

    name: str
    draw: Callable[[Box], Node]
    aspect: float = 1


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None
    bullet: bool = False
    """The letter is a bullet, from which the rest of its paragraph hangs."""

    def of(self, font: Font) -> Font:
        """Italics within italics are upright. Our serif has no italic, so the sans lends one."""
        if not (self.bold or self.italic):
            return font
        is_slanted = self.italic != (font.face == "italic")
        face: FaceName = "sans"
        if is_slanted:
            is_heavy = self.bold or font.face in ("bold", "serif-bold")
            face = "strong-italic" if is_heavy else "italic"
        elif self.bold:
            face = "serif-bold" if font.face in ("serif", "serif-bold") else "strong"
        return font._replace(face=face)


PLAIN = Look()


class Rich:
    """It can be sliced and joined like a `str`, and `str()` gives its bare words."""

    __slots__ = ("hangs", "letters", "looks")

    def __init__(self, letters: str, looks: tuple[Look, ...] = (), hangs: bool = False) -> None:
        self.letters = letters
        self.looks = looks or (PLAIN,) * len(letters)
        self.hangs = hangs
        """It is a later line of a bullet's paragraph."""

    def __len__(self) -> int:
        return len(self.letters)

    def __getitem__(self, part: slice) -> "Rich":
        return Rich(self.letters[part], self.looks[part], self.hangs)

    def __add__(self, other: "Prose") -> "Rich":
        other = as_rich(other)
        return Rich(self.letters + other.letters, self.looks + other.looks, self.hangs)

    def __radd__(self, other: str) -> "Rich":
        return Rich(other) + self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rich) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __str__(self) -> str:
        pairs = zip(self.letters, self.looks, strict=True)
        words = "".join(f"{{{look.icon.name}}}" if look.icon else c for c, look in pairs)
        return words.replace(SOFT_HYPHEN, "")

    def __repr__(self) -> str:
        return f"Rich({str(self)!r})"

    @property
    def _key(self) -> tuple[object, ...]:
        return self.letters, self.looks, self.hangs

    def strip(self) -> "Rich":
        start = len(self.letters) - len(self.letters.lstrip())
        return self[start : len(self.letters.rstrip())]

    def rstrip(self) -> "Rich":
        return self[: len(self.letters.rstrip())]


Prose: TypeAlias = str | Rich
"""A `str` is printed letter for letter. Only `markup.parse` makes a `Rich` of it."""


def as_rich(text: Prose) -> Rich:
    return text if isinstance(text, Rich) else Rich(text)


def has_bullets(text: Prose) -> bool:
    return isinstance(text, Rich) and any(look.bullet for look in text.looks)
