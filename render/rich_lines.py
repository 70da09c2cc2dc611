"""Measures rich text, breaks it into lines, and draws a line."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Protocol

from .fonts import Font
from .geometry import POINT, Box, Point
from .rich import SOFT_HYPHEN, Look, Rich
from .shapes import Group, Node

# In ems.
_ICON_HEIGHT = 1.0
_ICON_DEPTH = 0.18
_ICON_MARGIN = 0.06
_BULLET_WIDTH = 0.85
_SLACK = 1e-6
# A line may end at spaces, at a soft hyphen, after a hyphen within a word, and anywhere in Chinese
# or Japanese. A figure stays with its icon or symbol, a last figure with its word.
_BREAK = re.compile(
    r"(?!(?<=\d) [\ufffc\u25a0-\u27bf]| \d\d?\.$) +|\xad|(?<=[^\W\d]{2}-)(?=[^\W\d]{2})"
    r"|(?<=[\u2e80-\ud7ff\uf900-\uffef])(?=[\u3040-\ud7ff])|$"
)


class _PlainSetter(Protocol):
    def width(self, text: str, font: Font) -> float: ...

    def label(self, text: str, at: Point, font: Font) -> Node: ...


class RichLines:
    def __init__(self, typesetter: _PlainSetter, font: Font) -> None:
        self._typesetter, self._font = typesetter, font
        self._em = font.size * POINT
        self._gap = font.tracking * self._em
        self._known: dict[tuple[str, Look], float] = {}

    def width(self, text: Rich) -> float:
        indent = _BULLET_WIDTH * self._em if text.hangs else 0
        return max(0, indent + sum(map(self._advance, text.letters, text.looks)) - self._gap)

    def lines(self, text: Rich, width: float) -> Iterator[Rich]:
        return (row for row, _ in self._broken(text, width))

    def keeps_words(self, text: Rich, width: float) -> bool:
        return not any(is_forced for _, is_forced in self._broken(text, width))

    def drawn(self, row: Rich, at: Point) -> Group:
        (x, y), em = at, self._em
        x += _BULLET_WIDTH * em if row.hangs else 0
        parts: list[Node] = []
        for look, alike in groupby(zip(row.letters, row.looks, strict=True), lambda pair: pair[1]):
            letters = "".join(letter for letter, _ in alike)
            for run in letters if look.icon else [letters]:
                if look.icon:
                    height, top = _ICON_HEIGHT * em, y - (_ICON_HEIGHT - _ICON_DEPTH) * em
                    box = Box(x + _ICON_MARGIN * em, top, height * look.icon.aspect, height)
                    parts.append(look.icon.draw(box))
                else:
                    parts.append(self._typesetter.label(run, (x, y), look.of(self._font)))
                x += sum(self._advance(letter, look) for letter in run)
        return Group(*parts)

    def _advance(self, letter: str, look: Look) -> float:
        if look.icon:
            return (_ICON_HEIGHT * look.icon.aspect + 2 * _ICON_MARGIN) * self._em + self._gap
        if look.bullet:
            return _BULLET_WIDTH * self._em
        if letter == SOFT_HYPHEN:
            return 0
        if (letter, look) not in self._known:
            own = self._typesetter.width(letter.replace("\n", " "), look.of(self._font))
            self._known[letter, look] = own + self._gap
        return self._known[letter, look]

    def _broken(self, text: Rich, width: float) -> Iterator[tuple[Rich, bool]]:
        """Each line, and whether it had to end in the middle of a word."""
        start = 0
        for paragraph in text.letters.split("\n") if text else ():
            yield from self._paragraph(text[start : start + len(paragraph)].strip(), width)
            start += len(paragraph) + 1

    def _paragraph(self, text: Rich, width: float) -> Iterator[tuple[Rich, bool]]:
        edges = [0.0, *accumulate(map(self._advance, text.letters, text.looks))]
        is_item = bool(text) and text.looks[0].bullet
        start = 0

        def fits(end: int, hyphen: bool = False) -> bool:
            needed = edges[end] - edges[start] - self._gap
            needed += self._advance("-", text.looks[end]) if hyphen else 0
            needed += _BULLET_WIDTH * self._em if is_item and start else 0
            return needed <= width + _SLACK

        def row(end: int, hyphen: bool = False) -> Rich:
            part = Rich(text.letters[start:end], text.looks[start:end], is_item and start > 0)
            return part + Rich("-", (text.looks[end],)) if hyphen else part

        last: re.Match[str] | None = None
        for chance in _BREAK.finditer(text.letters):
            end, is_soft = chance.start(), chance[0] == SOFT_HYPHEN
            if last and not fits(end):
                yield row(last.start(), last[0] == SOFT_HYPHEN), False
                start, last = last.end(), None
            while end - start > 1 and not fits(end):
                stop = start + 1
                while fits(stop + 1):
                    stop += 1
                space = text.letters.rfind(" ", start + 1, stop + 1)
                yield row(space if space > 0 else stop), space < 0
                start = space + 1 if space > 0 else stop
            if end > start and (not is_soft or fits(end, hyphen=True)):
                last = chance
        yield row(len(text)), False
