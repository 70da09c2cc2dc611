"""Font files: which letters they have, how HarfBuzz shapes those, and their outlines."""

import zlib
from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .geometry import Matrix, numbers
from .paths import BLACK, Path, parse_outline

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FaceName = Literal["sans", "bold", "italic", "serif", "serif-bold", "strong", "strong-italic"]
_FEATURES = {"liga": False, "clig": False}
"""Optional ligatures would part words for a PDF's search. Those that a script needs stay."""


class Font(NamedTuple):
    """A face at a size in points. `tracking` is extra space after each letter, in ems."""

    face: FaceName
    size: float
    color: str = BLACK
    tracking: float = 0

    def sized(self, size: float) -> "Font":
        return Font(self.face, size, self.color, self.tracking)


sans = partial(Font, "sans")
bold = partial(Font, "bold")
italic = partial(Font, "italic")
serif = partial(Font, "serif")
serif_bold = partial(Font, "serif-bold")


class Shaped(NamedTuple):
    """Glyphs from left to right. Lengths are in ems."""

    glyphs: tuple[int, ...]
    starts: tuple[float, ...]
    rises: tuple[float, ...]
    clusters: tuple[int, ...]
    """For each glyph, the index of the letter that it came from."""
    advances: tuple[float, ...]
    """For each letter. Of those that share a glyph, the first has its whole advance."""
    is_spelt: bool
    """Each letter has its usual glyph, in order, so a PDF can hold the letters themselves."""


class Face:
    """One font file (the first font of a collection), read when it is first needed."""

    def __init__(self, read: Callable[[], bytes], is_ours: bool = False) -> None:
        self._read = read
        self._is_ours = is_ours
        self._outlines: dict[int, Path] = {}

    @cached_property
    def embedded(self) -> "TTFont | None":
        """The font as a PDF holds it; None if it cannot be embedded and is drawn as outlines."""
        from reportlab.pdfbase.ttfonts import TTFError, TTFont

        mark = f"{zlib.crc32(self._data):08x}"
        try:
            font = TTFont(f"face-{mark}", BytesIO(self._data))
        except TTFError:
            return None
        if not self._is_ours:
            # ReportLab takes two fonts of one PostScript name for the same font.
            face: Any = font.face
            face.name += f"-{mark}".encode()
        return font

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(map(chr, self._font.face.unicodes))

    @property
    def has_pictures(self) -> bool:
        """Its letters are coloured pictures, as in an emoji font."""
        return bool({"CBDT", "sbix", "COLR", "SVG "}.intersection(self._font.face.table_tags))

    def shape(self, text: str, right_to_left: bool = False) -> Shaped:
        buffer = _harfbuzz().Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        # Left to itself, HarfBuzz would take the computer's language, and pages would differ.
        buffer.language, buffer.direction = "und", "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        _harfbuzz().shape(self._font, buffer, _FEATURES)
        units, pen = self._font.face.upem, 0
        starts: list[float] = []
        advances = [0.0] * len(text)
        infos, places = buffer.glyph_infos, buffer.glyph_positions
        for info, place in zip(infos, places, strict=True):
            starts.append((pen + place.x_offset) / units)
            advances[info.cluster] += place.x_advance / units
            pen += place.x_advance
        glyphs = tuple(info.codepoint for info in infos)
        return Shaped(
            glyphs=glyphs,
            starts=tuple(starts),
            rises=tuple(place.y_offset / units for place in places),
            clusters=tuple(info.cluster for info in infos),
            advances=tuple(advances),
            is_spelt=glyphs == tuple(self._font.get_nominal_glyph(ord(one)) for one in text),
        )

    def advance(self, glyph: int) -> float:
        """In ems, without kerning."""
        return self._font.get_glyph_h_advance(glyph) / self._font.face.upem

    def outline(self, glyph: int) -> Path:
        """One em tall, with its baseline at y = 0."""
        if glyph not in self._outlines:
            pen, units = _Pen(), self._font.face.upem
            self._font.draw_glyph_with_pen(glyph, pen)
            upright = Matrix(1 / units, 0, 0, -1 / units)
            # Not remembered there, or a user's letters would outlive their font.
            segments = parse_outline.__wrapped__(" ".join(pen.steps))
            self._outlines[glyph] = Path(segments).transformed(upright)
        return self._outlines[glyph]

    @cached_property
    def _data(self) -> bytes:
        return self._read()

    @cached_property
    def _font(self) -> Any:
        return _harfbuzz().Font(_harfbuzz().Face(self._data))


def _harfbuzz() -> Any:
    return import_module("uharfbuzz")


class _Pen:
    """Writes down what HarfBuzz draws, as an SVG path."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.moveTo, self.lineTo, self.qCurveTo, self.curveTo, self.closePath = (
            partial(self._step, verb) for verb in "MLQCZ"
        )

    def _step(self, verb: str, *points: tuple[float, float]) -> None:
        self.steps += [verb, *map(numbers, points)]
