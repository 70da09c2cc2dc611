"""A drawing larger than the paper, cut into overlapping, numbered tiles."""

import math
from collections.abc import Iterator

from .geometry import FILL, Box, Matrix, Size
from .marks import CAPTION_HEIGHT, CUT_LINE, MarginWords, caption_strip, target
from .papers import Printing
from .paths import lines, rect
from .pieces import Page, Poster
from .shapes import Group, Stamp
from .typesetting import Typesetter

OVERLAP = 10


def poster_pages(
    poster: Poster, printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterator[Page]:
    # The rim keeps the outer half of a line on the drawing's edge.
    whole, paper, edge = poster.size.box().inset(-0.5), printing.paper, printing.edge
    page = min(paper, paper.turned(), key=lambda p: math.prod(_tile_counts(whole.size, p, edge)))
    columns, rows = _tile_counts(whole.size, page, edge)
    window, strip = _window_and_strip(page, edge)
    step_x, step_y = (whole.width - OVERLAP) / columns, (whole.height - OVERLAP) / rows
    drawing = Stamp(poster.content)
    for row in range(rows):
        for column in range(columns):
            x, y = whole.x + column * step_x, whole.y + row * step_y
            tile = Box(x, y, step_x + OVERLAP, step_y + OVERLAP)
            joins = (column > 0, row > 0, column < columns - 1, row < rows - 1)
            spot = Box.around(window.center, *tile.size)
            shown = Group(
                drawing,
                _join_marks(tile, joins),
                clip=rect(tile),
                transform=Matrix.move(spot.x - x, spot.y - y),
            )
            caption = poster.caption
            if rows * columns > 1:
                place = words.tile(row * columns + column + 1, rows * columns, row + 1, column + 1)
                subject, *rest = caption.split(" · ")
                caption = " · ".join((place, subject, words.joining, *rest))
            yield Page(page, Group(shown, caption_strip(strip, caption, typesetter)), poster.part)


def _window_and_strip(page: Size, edge: float) -> list[Box]:
    return page.box().inset(edge).split_rows(FILL, CAPTION_HEIGHT, gap=1)


def _tile_counts(size: Size, page: Size, edge: float) -> tuple[int, int]:
    window = _window_and_strip(page, edge)[0]
    return (
        max(1, math.ceil((size.width - OVERLAP) / (window.width - OVERLAP))),
        max(1, math.ceil((size.height - OVERLAP) / (window.height - OVERLAP))),
    )


def _join_marks(tile: Box, joins: tuple[bool, bool, bool, bool]) -> Group:
    """Targets down the middle of each overlap, and a line to cut along at the left and top."""
    middle = tile.inset(OVERLAP / 2)
    left, top, right, bottom = (
        [(x, tile.y + tile.height * share) for share in (0.15, 0.85)]
        if upright
        else [(tile.x + tile.width * share, x) for share in (0.15, 0.85)]
        for upright, x in ((1, middle.x), (0, middle.y), (1, middle.right), (0, middle.bottom))
    )
    sides = zip((left, top, right, bottom), joins, strict=True)
    cuts = [
        ((middle.x, tile.y), (middle.x, tile.bottom)),
        ((tile.x, middle.y), (tile.right, middle.y)),
    ]
    return Group(
        *(target(point) for points, joined in sides if joined for point in points),
        lines((cut for cut, joined in zip(cuts, joins, strict=False) if joined), CUT_LINE),
    )
