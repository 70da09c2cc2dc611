"""A drawing larger than the paper, cut into overlapping, labelled tiles."""

import math
from collections.abc import Iterator

from .geometry import FILL, Box, Matrix, Size
from .marks import CAPTION_HEIGHT, CUT_LINE, caption_strip, target
from .papers import EDGE
from .paths import lines, rect
from .pieces import Page, Poster
from .shapes import Group, Stamp
from .typesetting import Typesetter

OVERLAP = 10


def poster_pages(poster: Poster, paper: Size, typesetter: Typesetter) -> Iterator[Page]:
    # The rim keeps the outer half of a line on the drawing's edge.
    whole = poster.size.box().inset(-0.5)
    page = min(paper, paper.turned(), key=lambda page: math.prod(_tile_counts(whole.size, page)))
    columns, rows = _tile_counts(whole.size, page)
    window, strip = _window_and_strip(page)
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
                caption = f"Tile {_tile_name(row, column)} of {columns} × {rows} · {caption}"
            yield Page(page, Group(shown, caption_strip(strip, caption, typesetter)), poster.part)


def _window_and_strip(page: Size) -> list[Box]:
    return page.box().inset(EDGE).split_rows(FILL, CAPTION_HEIGHT, gap=1)


def _tile_counts(size: Size, page: Size) -> tuple[int, int]:
    window = _window_and_strip(page)[0]
    return (
        max(1, math.ceil((size.width - OVERLAP) / (window.width - OVERLAP))),
        max(1, math.ceil((size.height - OVERLAP) / (window.height - OVERLAP))),
    )


def _tile_name(row: int, column: int) -> str:
    return f"{chr(ord('A') + row % 26) * (row // 26 + 1)}{column + 1}"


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
