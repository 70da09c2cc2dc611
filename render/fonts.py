"""Font files: which characters they have, how wide those are, and their outlines."""

# fontTools has no type annotations.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false
import zlib
from collections.abc import Callable
from functools import cached_property, partial
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .geometry import Matrix, number
from .paths import BLACK, Path, parse_outline

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FaceName = Literal["sans", "bold", "italic", "serif", "serif-bold", "strong", "strong-italic"]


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


class Face:
    """One font file (the first font of a collection), read when it is first needed."""

    def __init__(self, read: Callable[[], bytes], is_ours: bool = False) -> None:
        self._read = read
        self._is_ours = is_ours
        self._outlines: dict[str, Path] = {}

    @cached_property
    def embedded(self) -> "TTFont | None":
        """The font as a PDF holds it; None if it cannot be embedded and is drawn as outlines."""
        from reportlab.pdfbase.ttfonts import TTFError, TTFont

        data = self._read()
        mark = f"{zlib.crc32(data):08x}"
        try:
            font = TTFont(f"face-{mark}", BytesIO(data))
        except TTFError:
            return None
        if not self._is_ours:
            # ReportLab takes two fonts of one PostScript name for the same font.
            face: Any = font.face
            face.name += f"-{mark}".encode()
        return font

    @cached_property
    def widths(self) -> dict[int, float]:
        """The advance of each character that the font has, in ems."""
        if self.embedded is not None:
            face: Any = self.embedded.face
            drawn = face.charToGlyph
            return {code: w / 1000 for code, w in face.charWidths.items() if drawn.get(code)}
        metrics = self._tables["hmtx"]
        return {code: metrics[name][0] / self._units for code, name in self._glyph_names.items()}

    def outline(self, letter: str) -> Path:
        """The letter one em tall, with its baseline at y = 0."""
        if letter not in self._outlines:
            from fontTools.pens.svgPathPen import SVGPathPen

            pen: Any = SVGPathPen(self._glyphs, ntos=number)
            self._glyphs[self._glyph_names.get(ord(letter), ".notdef")].draw(pen)
            upright = Matrix(1 / self._units, 0, 0, -1 / self._units)
            # Not remembered there, or a user's letters would outlive their font.
            segments = parse_outline.__wrapped__(pen.getCommands())
            self._outlines[letter] = Path(segments).transformed(upright)
        return self._outlines[letter]

    @cached_property
    def _tables(self) -> Any:
        from fontTools.ttLib import TTFont

        return TTFont(BytesIO(self._read()), fontNumber=0, lazy=True)

    @cached_property
    def _glyph_names(self) -> dict[int, str]:
        return self._tables.getBestCmap()

    @cached_property
    def _glyphs(self) -> Any:
        return self._tables.getGlyphSet()

    @cached_property
    def _units(self) -> int:
        return self._tables["head"].unitsPerEm
