"""Printer's marks: the caption with its check bar, alignment targets and the draft stamp."""

import math

from .fonts import bold, sans
from .geometry import FILL, Box, Matrix, Point
from .paths import Pen, circle, line, lines
from .shapes import Group
from .typesetting import Typesetter

MARK = Pen(0.15)
CUT_LINE = Pen(0.15, "#555555", (2, 1.5))
FOLD_LINE = Pen(0.15, "#555555", (0.4, 1.2))
CAPTION_HEIGHT = 2.8
_CHECK_BAR = 50


def caption_strip(box: Box, caption: str, typesetter: Typesetter) -> Group:
    """A caption, and a bar that measures 50 mm when the page is printed at true size."""
    words, legend, bar = box.split_columns(FILL, 8, _CHECK_BAR, gap=1.5)
    # The subject comes first and the notice last; what stands between them can be spared.
    parts = caption.split(" · ")
    while len(parts) > 2 and typesetter.width(" · ".join(parts), sans(6)) > words.width:
        del parts[-2]
    ticks = [(bar.at(n / 5, 0.1 if n in (0, 5) else 0.5), bar.at(n / 5, 0.9)) for n in range(6)]
    return Group(
        typesetter.fit(" · ".join(parts), words, sans(6.5), max_lines=1),
        typesetter.fit("50 mm", legend, sans(6.5), "right"),
        line(bar.at(0, 0.9), bar.at(1, 0.9), Pen(0.2)),
        lines(ticks, Pen(0.2)),
        name="the page's caption",
    )


def target(center: Point) -> Group:
    cross = Box.around(center, 6)
    arms = [(cross.at(0, 0.5), cross.at(1, 0.5)), (cross.at(0.5, 0), cross.at(0.5, 1))]
    return Group(circle(center, 1.7, MARK), lines(arms, MARK))


def draft_stamp(area: Box, typesetter: Typesetter) -> Group:
    word = typesetter.centered("DRAFT", area.center, bold(min(area.size) * 0.8, "#b00020"))
    slope = -math.degrees(math.atan2(area.height, area.width))
    return Group(word._replace(opacity=0.16), transform=Matrix.turn(slope, area.center))
