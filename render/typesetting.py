"""Measuring text, and wrapping or shrinking it into a box."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Literal

from .fonts import Face, FaceName, Font
from .geometry import POINT, Box, Point
from .shapes import Group, Run, Text

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
SMALLEST_TYPE = 6.0
LEADING = 1.2
ASCENT = 0.82
"""A line is one em tall, and this much of it stands above the baseline."""

_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_STAND_IN = "?"
_SLACK = 1e-6
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufe0e\ufe0f\ufeff\ufffe\uffff]"
)


def _printable(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\t", " ")


class Typesetter:
    """Sets text in the named faces. A character that one lacks comes from the spare faces."""

    def __init__(self, faces: Mapping[FaceName, Face], spares: Sequence[Face] = ()) -> None:
        self._faces = faces
        self._spares = (faces["sans"], *spares)

    def width(self, text: str, font: Font) -> float:
        own = self._faces[font.face].widths
        ems = sum(own.get(ord(c)) or self._glyph(c, font)[2] for c in text)
        return (ems + font.tracking * max(0, len(text) - 1)) * font.size * POINT

    def height(self, text: str, width: float, font: Font) -> float:
        """How tall a box must be to hold the text at this width without shrinking it."""
        return block_height(len(self.wrap(text, width, font)), font.size)

    def wrap(self, text: str, width: float, font: Font) -> list[str]:
        return list(self._lines(_printable(text), width, font))

    def label(self, text: str, at: Point, font: Font, align: Align = "left") -> Text:
        """One line on the baseline through `at`. Use `fit` for text of unknown length."""
        text = _printable(text).replace("\n", " ")
        glyphs = [self._glyph(letter, font) for letter in text]
        runs: list[Run] = []
        offset = 0.0
        for face, alike in groupby(glyphs, key=lambda glyph: glyph[0]):
            _, letters, advances = zip(*alike, strict=True)
            runs.append(Run(face, "".join(letters), offset))
            offset += (sum(advances) + font.tracking * len(letters)) * font.size * POINT
        width = max(0, offset - font.tracking * font.size * POINT)
        missing = "".join(c for c, glyph in zip(text, glyphs, strict=True) if c != glyph[1])
        x = at[0] - width * _SHARE[align]
        return Text(
            text, x, at[1], width, font.size, font.color, font.tracking, tuple(runs), missing
        )

    def centered(self, text: str, center: Point, font: Font) -> Text:
        """A short label whose capitals and figures are centred on a point."""
        return self.label(text, (center[0], center[1] + 0.325 * font.size * POINT), font, "center")

    def fit(
        self,
        text: str,
        box: Box,
        font: Font,
        align: Align = "left",
        valign: VerticalAlign = "middle",
        *,
        max_lines: int | None = None,
        min_size: float = SMALLEST_TYPE,
    ) -> Group:
        """The text wrapped in the box, shrunk if need be. What is still too long is marked cut."""
        whole = _printable(text).strip()
        # No letter is so narrow that more could fit, and measuring a megabyte takes seconds.
        text = whole[: int(abs(box.width * box.height) * 4) + 100]
        font = font._replace(size=max(font.size, SMALLEST_TYPE))
        while True:
            room = int((box.height / (font.size * POINT) - 1) / LEADING + _SLACK) + 1
            room = max(1, min(room, max_lines or room))
            rows = list(islice(self._lines(text, box.width, font), room + 1))
            too_tall = block_height(len(rows), font.size) > box.height + _SLACK
            fits = len(rows) <= room and not too_tall
            if font.size <= min_size or (fits and self._keeps_words(text, box.width, font)):
                break
            font = font._replace(size=max(min_size, font.size - max(0.25, font.size // 12 / 2)))
        is_cut = len(rows) > room or text != whole
        if is_cut:
            last = min(room, len(rows)) - 1
            rows[last:] = [self._with_ellipsis(rows[last], box.width, font)]
        em = font.size * POINT
        x, top = box.at(_SHARE[align], 0)
        top += (box.height - block_height(len(rows), font.size)) * _SHARE[valign]
        placed = [
            self.label(row, (x, top + em * (ASCENT + LEADING * index)), font, align)
            for index, row in enumerate(rows)
        ]
        if is_cut:
            placed[-1] = placed[-1]._replace(cut_from=whole)
        return Group(*placed)

    def _glyph(self, letter: str, font: Font) -> tuple[Face, str, float]:
        for face in (self._faces[font.face], *self._spares):
            advance = face.widths.get(ord(letter))
            if advance is not None:
                return face, letter, advance
        return self._glyph(_STAND_IN, font)

    def _keeps_words(self, text: str, width: float, font: Font) -> bool:
        # Chinese and Japanese have no spaces, and may break anywhere.
        words = re.findall(r"[^\s\u2e80-\U0003ffff]+", text)
        return all(self.width(word, font) <= width + _SLACK for word in words)

    def _with_ellipsis(self, row: str, width: float, font: Font) -> str:
        while row and self.width(row + "…", font) > width:
            row = row[:-1]
        return row.rstrip() + "…"

    def _words(self, paragraph: str, width: float, font: Font) -> Iterator[str]:
        """A closing figure stays with its word if it can, and is not left alone on a line."""
        for match in re.finditer(r"[^ ]+( \d\d?\.$)?", paragraph):
            is_too_wide = match[1] and self.width(match[0], font) > width
            yield from match[0].split(" ") if is_too_wide else (match[0],)

    def _lines(self, text: str, width: float, font: Font) -> Iterator[str]:
        gap = font.tracking * font.size * POINT
        space = self.width(" ", font) + 2 * gap
        for paragraph in text.split("\n") if text else ():
            row, used = "", 0.0
            for word in self._words(paragraph, width, font):
                needed = self.width(word, font)
                if row and used + space + needed <= width + _SLACK:
                    row, used = f"{row} {word}", used + space + needed
                    continue
                if row:
                    yield row
                row, used = word, needed
                if needed > width + _SLACK:
                    row, used = "", -gap
                    for letter in word:
                        advance = self.width(letter, font) + gap
                        if row and used + advance > width:
                            yield row
                            row, used = "", -gap
                        row, used = row + letter, used + advance
            yield row


def block_height(rows: int, size: float) -> float:
    return (1 + (rows - 1) * LEADING) * size * POINT if rows else 0
