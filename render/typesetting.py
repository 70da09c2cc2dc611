"""Measuring text, and wrapping or shrinking it into a box."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, overload

from .fonts import Face, FaceName, Font
from .geometry import POINT, Box, Point
from .letters import printable
from .rich import SOFT_HYPHEN, Prose, Rich, has_bullets
from .rich_lines import WORD_GAP, RichLines, breaks_within
from .shapes import Group, Node, Run, Text
from .shaping import Shaper

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
SMALLEST_TYPE = 6.0
LEADING = 1.2
ASCENT = 0.82
"""A line is one em tall, and this much of it stands above the baseline."""

_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_SLACK = 1e-6
_LONGEST_REMEMBERED = 600


def _is_short(text: str) -> bool:
    return len(text) <= _LONGEST_REMEMBERED


def _breakable(text: Prose) -> Prose:
    """Plain text takes the quick path, unless it may break within its words."""
    if isinstance(text, Rich):
        return text
    text = printable(text)
    return Rich(text) if breaks_within(text) else text


class Typesetter:
    """Sets text in the named faces. A character that one lacks comes from the spare faces."""

    def __init__(self, faces: Mapping[FaceName, Face], spares: Sequence[Face] = ()) -> None:
        self._shaper = Shaper(faces, spares)
        # A page is tried in several sizes, and the next page has mostly the same words.
        self._known_ems = lru_cache(maxsize=8192)(self._ems)
        self._known_rows = lru_cache(maxsize=2048)(self._all_rows)
        self._known_line = lru_cache(maxsize=2048)(self._line)
        self.shelves: dict[object, Any] = {}
        """For others' caches of what was set in these faces, so that they go when the faces do."""

    def width(self, text: Prose, font: Font) -> float:
        if isinstance(text, Rich):
            return RichLines(self, font).width(text)
        text = text.replace(SOFT_HYPHEN, "")
        ems = (self._known_ems if _is_short(text) else self._ems)(text, font.face)
        return (ems + font.tracking * max(0, len(text) - 1)) * font.size * POINT

    def advances(self, text: str, font: Font) -> list[float]:
        """Each letter's, as it is kerned among the others, with its tracking."""
        em = font.size * POINT
        return [(ems + font.tracking) * em for ems in self._shaper.advances(text, font.face)]

    def height(self, text: Prose, width: float, font: Font) -> float:
        """How tall a box must be to hold the text at this width without shrinking it."""
        return block_height(len(self.wrap(text, width, font)), font.size)

    @overload
    def wrap(self, text: str, width: float, font: Font) -> list[str]: ...
    @overload
    def wrap(self, text: Rich, width: float, font: Font) -> list[Rich]: ...
    def wrap(self, text: Prose, width: float, font: Font) -> Sequence[Prose]:
        rows = self._rows(_breakable(text), width, font)
        return list(rows) if isinstance(text, Rich) else list(map(str, rows))

    @overload
    def label(self, text: str, at: Point, font: Font, align: Align = "left") -> Text: ...
    @overload
    def label(self, text: Rich, at: Point, font: Font, align: Align = "left") -> Group: ...
    def label(self, text: Prose, at: Point, font: Font, align: Align = "left") -> Text | Group:
        """One line on the baseline through `at`. Use `fit` for text of unknown length."""
        if isinstance(text, Rich):
            setter = RichLines(self, font)
            return setter.drawn(text, (at[0] - setter.width(text) * _SHARE[align], at[1]))
        text, width, runs, missing = (self._known_line if _is_short(text) else self._line)(
            text, font
        )
        x = at[0] - width * _SHARE[align]
        return Text(text, x, at[1], width, font.size, font.color, font.tracking, runs, missing)

    def centered(self, text: str, center: Point, font: Font) -> Text:
        """A short label whose capitals and figures are centred on a point."""
        return self.label(text, (center[0], center[1] + 0.325 * font.size * POINT), font, "center")

    def fit(
        self,
        text: Prose,
        box: Box,
        font: Font,
        align: Align = "left",
        valign: VerticalAlign = "middle",
        *,
        max_lines: int | None = None,
        min_size: float = SMALLEST_TYPE,
    ) -> Group:
        """The text wrapped in the box, shrunk if need be. What is still too long is marked cut."""
        if max_lines == 1 and isinstance(text, str):
            text = text.replace("\n", " ")
        whole = _breakable(text).strip()
        align = "left" if has_bullets(whole) else align
        # No letter is so narrow that more could fit, and measuring a megabyte takes seconds.
        text = whole[: int(abs(box.width * box.height) * 4) + 100]
        font = font.sized(max(font.size, SMALLEST_TYPE))
        while True:
            room = int((box.height / (font.size * POINT) - 1) / LEADING + _SLACK) + 1
            room = max(1, min(room, max_lines or room))
            rows = list(islice(self._rows(text, box.width, font), room + 1))
            too_tall = block_height(len(rows), font.size) > box.height + _SLACK
            fits = len(rows) <= room and not too_tall
            if font.size <= min_size or (fits and self._keeps_words(text, box.width, font)):
                break
            font = font.sized(max(min_size, font.size - max(0.25, font.size // 12 / 2)))
        is_cut = len(rows) > room or len(text) < len(whole)
        if is_cut:
            last = min(room, len(rows)) - 1
            rows[last:] = [self._with_ellipsis(rows[last], box.width, font)]
        em = font.size * POINT
        x, top = box.at(_SHARE[align], 0)
        top += (box.height - block_height(len(rows), font.size)) * _SHARE[valign]
        placed: list[Node] = [
            self.label(row, (x, top + em * (ASCENT + LEADING * index)), font, align)
            for index, row in enumerate(rows)
        ]
        if is_cut:
            placed[-1] = self._marked_cut(placed[-1], str(whole))
        return Group(*placed)

    def _marked_cut(self, row: Node, whole: str) -> Node:
        """The mark goes on the letters that end in the ellipsis."""
        if isinstance(row, Group):
            return Group(*row.children[:-1], self._marked_cut(row.children[-1], whole))
        return row._replace(cut_from=whole) if isinstance(row, Text) else row

    def _ems(self, text: str, name: FaceName) -> float:
        return sum(self._shaper.advances(text, name))

    def _line(self, text: str, font: Font) -> tuple[str, float, tuple[Run, ...], str]:
        """What is printed of the text, its width, its runs, and the letters that no font has."""
        text = printable(text).replace("\n", " ").replace(SOFT_HYPHEN, "")
        return text, self.width(text, font), *self._shaper.runs(text, font.face, font.tracking)

    def _rows(self, text: Prose, width: float, font: Font) -> Iterable[Prose]:
        """Rich text is not remembered: its icons may hold a user's pictures."""
        if isinstance(text, Rich):
            return RichLines(self, font).lines(text, width)
        return (self._known_rows if _is_short(text) else self._lines)(text, width, font)

    def _all_rows(self, text: str, width: float, font: Font) -> tuple[str, ...]:
        return tuple(self._lines(text, width, font))

    def _keeps_words(self, text: Prose, width: float, font: Font) -> bool:
        if isinstance(text, Rich):
            return RichLines(self, font).keeps_words(text, width)
        return all(self.width(word, font) <= width + _SLACK for word in text.split())

    def _with_ellipsis(self, row: Prose, width: float, font: Font) -> Prose:
        while row and self.width(row + "…", font) > width:
            row = row[:-1]
        return row.rstrip() + "…"

    def _words(self, paragraph: str, width: float, font: Font) -> list[str]:
        """Words that should stay together are one, if they fit on a line."""
        words: list[str] = []
        for glued in filter(None, WORD_GAP.split(paragraph.strip(" "))):
            is_too_wide = " " in glued and self.width(glued, font) > width
            words += filter(None, glued.split(" ")) if is_too_wide else [glued]
        return words

    def _lines(self, text: str, width: float, font: Font) -> Iterator[str]:
        gap = font.tracking * font.size * POINT
        space = self.width(" ", font) + 2 * gap
        face, size, _, tracking = font
        ems = self._known_ems if _is_short(text) else self._ems
        for paragraph in text.split("\n") if text else ():
            row, used = "", 0.0
            for word in self._words(paragraph, width, font):
                needed = (ems(word, face) + tracking * (len(word) - 1)) * size * POINT
                if row and used + space + needed <= width + _SLACK:
                    row, used = f"{row} {word}", used + space + needed
                    continue
                if row:
                    yield row
                row, used = word, needed
                if needed > width + _SLACK:
                    *full, row = map(str, RichLines(self, font).lines(Rich(word), width))
                    yield from full
                    used = self.width(row, font)
            yield row


def block_height(rows: int, size: float) -> float:
    return (1 + (rows - 1) * LEADING) * size * POINT if rows else 0
