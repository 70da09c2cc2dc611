"""Printer's marks: the caption with its check bar, alignment targets and the draft stamp."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .fonts import bold, sans
from .geometry import FILL, Box, Matrix, Point
from .papers import Backs
from .paths import Pen, circle, line, lines
from .shapes import Group
from .typesetting import Typesetter

MARK = Pen(0.15)
CUT_LINE = Pen(0.15, "#555555", (2, 1.5))
FOLD_LINE = Pen(0.15, "#555555", (0.4, 1.2))
CAPTION_HEIGHT = 2.8
_LONG_BAR_FROM = 120
_SHORT_BAR_FROM = 75


class MarginWords(NamedTuple):
    """What is printed around the pieces, in the page's language."""

    cutting: Mapping[Backs, str]
    tile: Callable[[int, int, int, int], str]
    """Takes a tile's number, how many there are, its row and its column."""
    joining: str
    draft: str


def caption_strip(box: Box, caption: str, typesetter: Typesetter) -> Group:
    """A caption, and a bar that has its stated length when the page is printed at true size."""
    length = 50 if box.width >= _LONG_BAR_FROM else 20 if box.width >= _SHORT_BAR_FROM else 0
    words, legend, bar = box.split_columns(FILL, 8, length, gap=1.5) if length else [box] * 3
    # The subject comes first and the notice last; what stands between them can be spared.
    parts, fewest = caption.split(" · "), 2 if box.width >= _LONG_BAR_FROM else 1
    while len(parts) > fewest and typesetter.width(" · ".join(parts), sans(6)) > words.width:
        del parts[-2 if len(parts) > 2 else -1]
    return Group(
        typesetter.fit(" · ".join(parts), words, sans(6.5), max_lines=1),
        _check_bar(bar, legend, length, typesetter) if length else None,
        name="the page's caption",
    )


def advice_strip(box: Box, sentences: list[str], typesetter: Typesetter) -> Group:
    """As many of the sentences as there is room for."""
    while typesetter.width(" ".join(sentences), sans(6)) > box.width:
        sentences = sentences[:-1]
    return typesetter.fit(" ".join(sentences), box, sans(6.5), max_lines=1)


def _check_bar(bar: Box, legend: Box, length: int, typesetter: Typesetter) -> Group:
    steps = length // 10
    ticks = [
        (bar.at(n / steps, 0.5 if n % steps else 0.1), bar.at(n / steps, 0.9))
        for n in range(steps + 1)
    ]
    return Group(
        typesetter.fit(f"{length} mm", legend, sans(6.5), "right"),
        line(bar.at(0, 0.9), bar.at(1, 0.9), Pen(0.2)),
        lines(ticks, Pen(0.2)),
    )


def target(center: Point) -> Group:
    cross = Box.around(center, 6)
    arms = [(cross.at(0, 0.5), cross.at(1, 0.5)), (cross.at(0.5, 0), cross.at(0.5, 1))]
    return Group(circle(center, 1.7, MARK), lines(arms, MARK))


def draft_stamp(area: Box, text: str, typesetter: Typesetter) -> Group:
    size = min(area.size) * 0.8 * min(1, 5 / len(text))
    word = typesetter.centered(text, area.center, bold(size, "#b00020"))
    slope = -math.degrees(math.atan2(area.height, area.width))
    return Group(word._replace(opacity=0.16), transform=Matrix.turn(slope, area.center))
