"""Pages as a PDF. Stamps become forms, which the file stores once."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from .geometry import NUDGE, POINT, Box, Matrix, number, numbers
from .paths import Path
from .pieces import Page
from .shapes import Group, Node, Picture, Run, Stamp, Text

_OPERATORS = {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
_FORM_REACH = 5000
_PRIVATE_USE = range(0xE000, 0xF900)
_VERSION = (1, 6)
"""The first that has PrintScaling."""


def pdf_bytes(pages: Iterable[Page], title: str = "") -> bytes:
    writer = _Writer(title)
    # Binary streams are a fifth smaller and much quicker to write than the default ASCII ones.
    was_ascii, rl_config.useA85 = rl_config.useA85, 0
    try:
        for page in pages:
            writer.add(page)
        return writer.canvas.getpdfdata()
    finally:
        rl_config.useA85 = was_ascii


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # The usual one selects Helvetica, which print services flag as a font not embedded.
        self._preamble = ""


class _Writer:
    def __init__(self, title: str) -> None:
        self.canvas: Any = _Canvas(BytesIO(), invariant=1, pageCompression=1, pdfVersion=_VERSION)
        self.canvas.setTitle(_encodable(title))
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Tablesetter")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self._bookmark = ""
        self._emit = self.canvas.addLiteral
        self._forms: dict[Hashable, str] = {}

    def add(self, page: Page) -> None:
        width, height = page.size.width / POINT, page.size.height / POINT
        self.canvas.setPageSize((width, height))
        self._draw(Group(page.content, transform=Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height)))
        self._set_boxes(page)
        if page.bookmark and page.bookmark != self._bookmark:
            self._bookmark, key = page.bookmark, f"page{self.canvas.getPageNumber()}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(_encodable(page.bookmark), key)
        self.canvas.showPage()

    def _set_boxes(self, page: Page) -> None:
        def corners(box: Box) -> tuple[float, ...]:
            up = page.size.height
            return tuple(n / POINT for n in (box.x, up - box.bottom, box.right, up - box.y))

        self.canvas.setTrimBox(corners(page.trim) if page.trim else None)
        self.canvas.setBleedBox(corners(page.size.box()) if page.trim else None)

    def _draw(self, node: Node) -> None:
        if isinstance(node, Path):
            self._path(node)
        elif isinstance(node, Group):
            self._group(node)
        elif isinstance(node, Text):
            self._text(node)
        elif isinstance(node, Stamp):
            self._stamp(node)
        else:
            self._picture(node)

    def _group(self, group: Group) -> None:
        scoped = group.transform is not None or group.clip is not None
        if scoped:
            self._emit("q")
        if group.transform is not None:
            self._emit(f"{numbers(group.transform, 6)} cm")
        if group.clip is not None:
            self._emit(f"{_outline(group.clip)} W n")
        for child in group.children:
            self._draw(child)
        if scoped:
            self._emit("Q")

    def _path(self, path: Path) -> None:
        pen = path.pen
        if not path.segments or not (pen or path.fill):
            return
        state = f"{_rgb(path.fill)} rg " if path.fill else ""
        if pen:
            dash = numbers(pen.dash)
            ends = "0 J 0 j" if path.sharp else "1 J 1 j"
            state += f"{_rgb(pen.color)} RG {number(pen.width)} w [{dash}] 0 d {ends} "
        self._emit(f"{state}{_outline(path)} {'B' if pen and path.fill else 'S' if pen else 'f'}")

    def _text(self, text: Text) -> None:
        if text.opacity < 1:
            self.canvas.saveState()
            self.canvas.setFillAlpha(text.opacity)
        self._emit(f"{_rgb(text.color)} rg")
        for run in text.runs:
            font, codes = run.face.embedded, _codes(run)
            if not (codes and run.is_spelt):
                self._emit(
                    f"/Span <</ActualText <feff{run.letters.encode('utf-16-be').hex()}>>> BDC"
                )
            if font and codes:
                self._written(text, run, font, codes)
            else:
                self._outlined(text, run)
            if not (codes and run.is_spelt):
                self._emit("EMC")
        if text.opacity < 1:
            self.canvas.restoreState()

    def _written(self, text: Text, run: Run, font: Any, codes: str) -> None:
        """As text, with each glyph moved from where the font's widths would leave it."""
        document = self.canvas._doc
        place = numbers((text.x + run.starts[0] * text.size * POINT, text.y))
        steps = [f"BT {POINT:.6f} 0 0 {-POINT:.6f} {place} Tm"]
        placed = zip(run.glyphs, run.starts, run.rises, strict=True)
        spacing = text.tracking
        steps.append(f"{number(spacing * text.size)} Tc 0 Ts")
        pen, level = run.starts[0], 0.0
        for subset, letters in font.splitString(codes, document):
            steps.append(
                f" {font.getSubsetInternalName(subset, document)} {number(text.size)} Tf [<"
            )
            for code, (glyph, start, rise) in zip(letters, placed, strict=False):
                if rise != level:
                    steps.append(f">] TJ {number(rise * text.size)} Ts [<")
                if shift := round((pen - start) * 1000 + NUDGE, 1):
                    steps.append(f"> {shift:g} <")
                steps.append(f"{code:02x}")
                pen, level = start + run.face.advance(glyph) + spacing, rise
            steps.append(">] TJ")
        self._emit(f"{steps[0]} {''.join(steps[1:])} ET")

    def _outlined(self, text: Text, run: Run) -> None:
        em = text.size * POINT
        for glyph, start, rise in zip(run.glyphs, run.starts, run.rises, strict=True):
            place = Matrix(em, 0, 0, em, text.x + start * em, text.y - rise * em)
            self._path(run.face.outline(glyph).transformed(place)._replace(fill=text.color))

    def _stamp(self, stamp: Stamp) -> None:
        if stamp.key not in self._forms:
            name = self._forms[stamp.key] = f"s{len(self._forms)}"
            # A form begun on a page that has no drawing yet would lose that page's state.
            self._emit("")
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._group(stamp.content)
            self.canvas.endForm()
        self.canvas.doForm(self._forms[stamp.key])

    def _picture(self, picture: Picture) -> None:
        box = picture.box
        self._emit(f"q 1 0 0 -1 {number(box.x)} {number(box.bottom)} cm")
        self.canvas.drawImage(ImageReader(BytesIO(picture.data)), 0, 0, *box.size, mask="auto")
        self._emit("Q")


def _codes(run: Run) -> str:
    """The characters by which ReportLab finds the glyphs. Empty if they must be drawn as outlines.

    It knows glyphs by their letters alone, so a joined form is lent a private character.
    """
    font: Any = run.face.embedded
    if font is None or run.is_spelt:
        return run.letters if font else ""
    for glyph in run.glyphs:
        if glyph >= len(_PRIVATE_USE) or chr(_PRIVATE_USE[glyph]) in run.face.letters:
            return ""
        font.face.charToGlyph[_PRIVATE_USE[glyph]] = glyph
        font.face.charWidths[_PRIVATE_USE[glyph]] = run.face.advance(glyph) * 1000
    return "".join(chr(_PRIVATE_USE[glyph]) for glyph in run.glyphs)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _outline(path: Path) -> str:
    return path.spelled(_OPERATORS).rstrip()


@lru_cache(maxsize=512)
def _rgb(color: str) -> str:
    return " ".join(number(channel / 255) for channel in bytes.fromhex(color[1:]))
