"""The pictured parts of a page: tiles, tokens, the flag's track, plates and ornaments."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...render import Box, Group, Node, Size, as_name, italic, polygon, rect
from ...rules.skull_tales.adventure import Artwork
from ...rules.skull_tales.artwork import PLATE
from ..job import Job
from ..kit.art import cropped_picture, whole_picture
from ..kit.column import Column
from ..kit.flow import Draw, Strip, together
from ..kit.track import icon_rows, track
from ..style import FINE, Style
from . import icons
from .symbols import rich

_TALLEST_PLATE = 70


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


def plate(column: Column, picture: Artwork, job: Job) -> list[Strip]:
    """An author's picture over its caption. It is shown whole, unless it has a focus."""
    room = Size(
        column.width, min(column.width * PLATE[1] / PLATE[0], _TALLEST_PLATE * column.scale)
    )
    found = job.assets.whole_picture(picture.file, room)
    if found is None:
        return []

    def draw(box: Box) -> Node:
        if picture.focus:
            return Group(cropped_picture(box, picture.file, job, picture.focus), rect(box, FINE))
        return Group(whole_picture(Box.around(box.center, *room), picture.file, job))

    credit = picture.artist and column.style.tr("Art: {artist}", artist=as_name(picture.artist))
    return together(
        column.picture(room.height if picture.focus else found[1].height, draw, gap=3),
        column.paragraph(rich(picture.caption, job), italic(column.size)),
        column.remark(credit),
        most=150,
    )


def flourish(box: Box, style: Style) -> Node:
    """A skull between two rules that swell toward it."""
    (x, y), side = box.center, box.height
    rule = ((side, 0), (side * 1.5, -side / 12), (box.width / 2, 0), (side * 1.5, side / 12))
    rules = (
        polygon([(x + way * across, y + down) for across, down in rule], fill=style.shade("paper"))
        for way in (-1, 1)
    )
    return Group(*rules, icons.skull(box.square()))


def tailpiece(column: Column) -> list[Strip]:
    def draw(box: Box) -> Node:
        return flourish(box.inset(box.width / 4, 0), column.style)

    return column.picture(4 * column.scale, draw, gap=4)
