"""The pictured parts of a page: rows of tiles and tokens, and the track of the Pirate Flag."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..kit.column import Column
from ..kit.flow import Draw, Strip
from ..kit.track import icon_rows, track
from . import icons


def tile_row(column: Column, tiles: Sequence[str]) -> list[Strip]:
    """Up to six stay in one row."""
    gap, across = 1.4 * column.scale, max(1, min(len(tiles), 6))
    size = max(9.5, min(16 * column.scale, (column.width + gap) / across - gap))
    marks = [partial(icons.tile, name=tile, style=column.style) for tile in tiles]
    return icon_rows(column, marks, size, gap)


def token_row(column: Column, tokens: Sequence[str]) -> list[Strip]:
    marks = [partial(icons.token, name=token, style=column.style) for token in tokens]
    return icon_rows(column, marks, max(5.6, 7.4 * column.scale), 0.8 * column.scale)


def flag_track(column: Column, start: int, marks: Mapping[int, Sequence[Draw]]) -> list[Strip]:
    """The spaces from the flag's start down to 0."""
    shown = {**marks, start: [icons.flag, *marks.get(start, ())]}
    shown[0] = [*marks.get(0, ()), icons.skull]
    return track(column, range(start, -1, -1), shown)
