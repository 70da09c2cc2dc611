"""The house style: four line weights, two greys, and each theme's tints."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from ..render import BLACK, WHITE, Pen, Typesetter
from ..render.fonts import Face, FaceName
from ..rules.phrases import filled, retold
from .language import ENGLISH, Language

HAIR = Pen(0.12)
FINE = Pen(0.2)
MEDIUM = Pen(0.32)
BOLD = Pen(0.55)
QUIET = "#555555"
"""For small print."""
FAINT = "#9a9a9a"
"""For what is written or drawn over."""

# Each hue as a light wash for areas, and as a deep shade for lines and type.
_HUES = {
    "paper": ("#fbf5e6", "#6b5226"),
    "gold": ("#f8e3a1", "#8a6410"),
    "stone": ("#e2dcd2", "#5b5348"),
    "sand": ("#efdfc0", "#8a6a35"),
    "green": ("#d3e8c8", "#2f6b34"),
    "blue": ("#d2e6f4", "#1f5582"),
    "sea": ("#ebf4f9", "#3d7396"),
    "red": ("#f5d3ca", "#9c2f21"),
    "orange": ("#fadfbf", "#9a5214"),
    "purple": ("#e3d7ee", "#5d3a85"),
    "grey": ("#e8e8e8", "#4a4a4a"),
}
THEMES: dict[str, Mapping[str, tuple[str, str]]] = {
    "ink": dict.fromkeys(_HUES, (WHITE, BLACK)),
    "color": _HUES,
}


def mixed(color: str, other: str, share: float) -> str:
    """The colour, with this share of the other in it."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


class Style(Typesetter):
    """A typesetter with a theme and a language. A run has one, so it can be part of a cache key."""

    def __init__(
        self,
        theme: str,
        faces: Mapping[FaceName, Face],
        spares: Sequence[Face] = (),
        language: Language = ENGLISH,
    ) -> None:
        super().__init__(faces, spares)
        self.language = language
        self.colored = theme != "ink"
        self._hues = THEMES[theme]

    def wash(self, hue: str) -> str:
        """A light fill; white in the ink theme."""
        return self._hues[hue][0]

    def shade(self, hue: str) -> str:
        """A deep colour for lines and type; black in the ink theme."""
        return self._hues[hue][1]

    def tr(self, message: str, /, **values: object) -> str:
        """A whole sentence of ours in the page's language. Give a literal, or a `msg`."""
        text = self.language.singular(message)
        return filled(text, values, self.language) if values else text

    def retold(self, text: str) -> str:
        """A phrase in the page's language. A user's own words stay as they are."""
        return retold(text, self.language)

    def trn(self, one: str, many: str, n: int, /, **values: object) -> str:
        return filled(self.language.counted(one, many, n), values | {"n": n}, self.language)

    def figure(self, number: float, form: str = ",") -> str:
        """A number that stands alone, with the language's signs."""
        return self.language.numeral(format(number, form))

    def listed(
        self, items: Iterable[object], last: Literal["and", "or"] = "and", most: int = 12
    ) -> str:
        """'a, b and c'; a long list ends with how many more there are."""
        words = [str(item) for item in items]
        if len(words) > most:
            words[most - 1 :] = [self.tr("{n:,} more", n=len(words) - most + 1)]
        if len(words) < 2:
            return "".join(words)
        if last == "or":
            return self.tr("{others} or {last}", others=", ".join(words[:-1]), last=words[-1])
        return self.tr("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])
