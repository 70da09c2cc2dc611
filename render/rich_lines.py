"""Measures rich text, breaks it into lines, and draws a line."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Protocol

from .fonts import Font
from .geometry import POINT, Box, Point
from .rich import ICON_LETTER, SOFT_HYPHEN, Look, Rich
from .shapes import Group, Node

# In ems.
_ICON_HEIGHT = 1.0
_ICON_DEPTH = 0.18
_ICON_MARGIN = 0.06
_BULLET_WIDTH = 0.85
_MOST_KERNING = 0.3
_SLACK = 1e-6
# French sets a space before : ; ! ? and within « », where no line may end. A last figure stays with
# its word.
WORD_GAP = re.compile(r"(?<![« ])(?! \d\d?\.$) +(?![ :;!?»])")
_EASTERN = r"\u2e80-\ud7ff\uf900-\uffef\U00020000-\U0003ffff"
_CLOSING = (
    "、。，．・：；？！）］｝〕〉》」』】〙〗…,.:;!?)%”’»"
    "々ゝゞヽヾーぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_OPENING = "（［｛〔〈《「『【〘〖(“‘«"
_FIRST_EASTERN = "\u2e80"
# A line may end between words, at a soft hyphen, after a hyphen within a word, and almost anywhere
# in Chinese or Japanese. A figure stays with its icon or symbol.
_BREAK = (
    rf"(?!(?<=\d) [\ufffc\u25a0-\u27bf]){WORD_GAP.pattern}(?![、。」』）])|\xad"
    r"|(?<=[^\W\d]{2}-)(?=[^\W\d]{2})|$"
)
_EASTERN_BREAK = rf"(?<=[^ {_OPENING}])(?:(?<=[{_EASTERN}])|(?=[{_EASTERN}]))(?=[^ {_CLOSING}])"


def breaks_within(text: str) -> bool:
    """Whether a line may end in its words."""
    return not text.isascii() and (SOFT_HYPHEN in text or _is_eastern(text))


def _is_eastern(text: str) -> bool:
    """Asked first, because the pattern for those scripts takes long to compile."""
    return max(text.replace(ICON_LETTER, ""), default="") >= _FIRST_EASTERN


class _PlainSetter(Protocol):
    def advances(self, text: str, font: Font) -> list[float]: ...

    def label(self, text: str, at: Point, font: Font) -> Node: ...


class RichLines:
    def __init__(self, typesetter: _PlainSetter, font: Font) -> None:
        self._typesetter, self._font = typesetter, font
        self._em = font.size * POINT
        self._gap = font.tracking * self._em

    def width(self, text: Rich) -> float:
        indent = _BULLET_WIDTH * self._em if text.hangs else 0
        return max(0, indent + sum(self._advances(text)) - self._gap)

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
                x += sum(self._in_one_look(run, look))
        return Group(*parts)

    def _advances(self, text: Rich) -> Iterator[float]:
        start = 0
        for look, alike in groupby(text.looks):
            end = start + len(tuple(alike))
            yield from self._in_one_look(text.letters[start:end], look)
            start = end

    def _in_one_look(self, letters: str, look: Look) -> list[float]:
        if look.icon:
            width = (_ICON_HEIGHT * look.icon.aspect + 2 * _ICON_MARGIN) * self._em + self._gap
            return [width] * len(letters)
        if look.bullet:
            return [_BULLET_WIDTH * self._em] * len(letters)
        shown = letters.replace(SOFT_HYPHEN, "").replace("\n", " ")
        advances = self._typesetter.advances(shown, look.of(self._font))
        if len(shown) == len(letters):
            return advances
        each = iter(advances)
        return [0 if letter == SOFT_HYPHEN else next(each) for letter in letters]

    def _broken(self, text: Rich, width: float) -> Iterator[tuple[Rich, bool]]:
        """Each line, and whether it had to end in the middle of a word."""
        start = 0
        for paragraph in text.letters.split("\n") if text else ():
            yield from self._paragraph(text[start : start + len(paragraph)].strip(), width)
            start += len(paragraph) + 1

    def _paragraph(self, text: Rich, width: float) -> Iterator[tuple[Rich, bool]]:
        edges = [0.0, *accumulate(self._advances(text))]
        is_item = bool(text) and text.looks[0].bullet
        start = 0

        def fits(end: int, hyphen: bool = False) -> bool:
            needed = edges[end] - edges[start] - self._gap
            needed += _BULLET_WIDTH * self._em if is_item and start else 0
            # A letter's kerning changes when its neighbour goes to the next line.
            if hyphen or (abs(needed - width) < _MOST_KERNING * self._em and end < len(text)):
                needed = self.width(row(end, hyphen))
            return needed <= width + _SLACK

        def row(end: int, hyphen: bool = False) -> Rich:
            part = Rich(text.letters[start:end], text.looks[start:end], is_item and start > 0)
            return part + Rich("-", (text.looks[end],)) if hyphen else part

        last: re.Match[str] | None = None
        breaks = f"{_BREAK}|{_EASTERN_BREAK}" if _is_eastern(text.letters) else _BREAK
        for chance in re.finditer(breaks, text.letters):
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
