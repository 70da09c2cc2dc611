"""A played game: the finished map, its score, and for each edict the spaces that earned it."""

from functools import partial

from ...render import FILL, Box, Group, Node, Pen, Piece, rect, sans, serif_bold
from ...rules.cartographers.drawn_map import DrawnMap
from ...rules.cartographers.edicts import Scored, monster_penalty, mountain_coins
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.scoring import GameScore, SeasonScore, score_game, solo_title
from ...rules.cartographers.world import Map
from ..job import Job
from ..kit.column import Column, fit_in
from ..kit.flow import Band, Strip, joined, together
from ..kit.legend import legend_grid
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.table import Cell, table
from ..style import QUIET, Style
from . import icons, words
from .scoring import reminder_of
from .small_map import small_map
from .terrain_grid import (
    chart_in,
    features,
    icon_stamp,
    region_outline,
    ruled_grid,
    space_box,
    terrain_keys,
)
from .words import signed

_NARROW = 125


def game_pieces(game: PlayedGame, job: Job) -> list[Piece]:
    score, tr = score_game(game), job.style.tr

    def content(page: Column) -> list[Band]:
        narrow = page.divided(4 if page.width > _NARROW else 2)
        if game.start.edicts:
            blocks = [_season(narrow, job, game.start, season) for season in score.seasons]
        else:
            blocks = [
                _card(narrow, job, game.start, score.land, name, name, scored)
                for name, scored in score.cards.items()
            ]
        key = page.remark(tr("On the small maps, a heavy line goes round the spaces that scored."))
        return [
            page.band(_overview(page, game.start, score)),
            page.band(narrow.abreast(blocks, 4 * page.scale), key if blocks else []),
        ]

    kit = PageKit(job, "Cartographers", job.name or tr("The finished map"))
    return [kit.sheet("game", content, SQUEEZABLE[3:])]


def _overview(page: Column, start: Map, score: GameScore) -> list[Strip]:
    """The large map, with the result beside it or, on a narrow page, below it."""
    style, tall = page.style, 102 * page.scale
    chart = partial(_large_map, start=start, land=score.land, style=style)
    result = partial(_result, start=start, score=score)
    if page.width <= _NARROW:
        return page.picture(min(tall, page.width), chart) + result(page)

    def draw(box: Box) -> Node:
        left, right = box.split_columns(min(tall + 1, box.width * 0.6), FILL, gap=7)
        return Group(chart(left), fit_in(right.inset(0, 0.5), style, page.size, result))

    return page.picture(tall, draw)


def _large_map(box: Box, start: Map, land: DrawnMap, style: Style) -> Node:
    chart = chart_in(box, start.extent)
    side = chart.width / start.extent.columns
    boxes = [(space_box(chart, side, space), name) for space, name in land.drawings.items()]
    tints = (rect(own, fill=style.wash(icons.HUES[name])) for own, name in boxes if style.colored)
    return Group(
        *tints,
        ruled_grid(chart, start.extent, style),
        features(chart, start, style),
        *(icon_stamp(icons.MARKS[name], side, style, 0.15).at(b.x, b.y) for b, name in boxes),
        *(
            region_outline(spaces, (chart.x, chart.y), side)._replace(pen=Pen(0.4))
            for spaces in land.drawn.values()
        ),
    )


def _result(column: Column, start: Map, score: GameScore) -> list[Strip]:
    style, tr = column.style, column.style.tr
    if start.edicts:
        rows = [(tr(words.SEASONS[season.season]), season.total) for season in score.seasons]
    else:
        rows = [
            (tr("Coins from mountains"), mountain_coins(score.land).points),
            (tr("Monsters"), -monster_penalty(score.land).points),
        ]
    cells = [[Cell(name), Cell(signed(points))] for name, points in rows]
    if start.edicts:
        cells.append([Cell(tr("Total"), "bold"), Cell(signed(score.total), "bold")])
    rating: list[Strip] = []
    if score.rating is not None:
        sum_ = tr(
            "{total} less {stars} stars gives {rating}.",
            total=signed(score.total),
            stars=score.stars,
            rating=signed(score.rating),
        )
        title = column.paragraph(tr(solo_title(score.rating)), serif_bold(column.size * 1.2))
        rating = column.section(tr("Solo rating"), column.paragraph(sum_), title)
    side = 5.6 * column.scale
    keys = terrain_keys(style, {*score.land.drawings.values()})
    legend = partial(legend_grid, keys=keys, style=style, size=column.small, columns=2, side=side)
    return [
        *column.section(tr("Score"), table(column, ("", ""), cells, stretch=[0])),
        *rating,
        *column.picture((len(keys) + 1) // 2 * (side + 1), legend, gap=4),
    ]


def _season(column: Column, job: Job, start: Map, season: SeasonScore) -> list[Strip]:
    tr = column.style.tr
    cards = [
        _card(column, job, start, season.land, f"{letter}  {name}", name, scored)
        for letter, name, scored in season.edicts
    ]
    others = [(tr("Coins"), season.coins), (tr("Monsters"), -season.monsters)]
    return column.section(
        tr(words.SEASONS[season.season]),
        *cards,
        joined(_figure(column, name, signed(points), False) for name, points in others),
        _figure(column, tr("Total"), signed(season.total)),
    )


def _figure(column: Column, label: str, figure: str, is_bold: bool = True) -> list[Strip]:
    style, font = column.style, column.bold if is_bold else column.font
    room = column.width - style.width("−00", column.bold)
    height = style.height(label, room, font._replace(size=column.small))

    def draw(box: Box) -> Node:
        name, points = box.split_columns(room, FILL)
        return Group(style.fit(label, name, font), style.fit(figure, points, font, "right"))

    return column.picture(min(max(height, column.leading), 2 * column.leading), draw, gap=0.3)


def _card(
    column: Column,
    job: Job,
    start: Map,
    land: DrawnMap,
    label: str,
    name: str,
    scored: Scored | None,
) -> list[Strip]:
    style, (columns, rows) = column.style, start.extent
    side = min(column.width - 0.6, 42 * column.scale) / max(columns, rows)
    chart = partial(small_map, side=side, land=land, scored=scored, style=style)
    card = box_of(start.pack).scoring_card(name)
    reminder = reminder_of(card, job) if card else style.tr("An unknown card: add its points.")
    font = sans(column.small, QUIET)
    # Every card gets the same room, so that the maps stand level.
    room = style.height("x\nx" if column.width > 40 else "x\nx\nx", column.width, font)
    for other in map(box_of(start.pack).scoring_card, start.edicts or (name,)):
        if other and other.rules:
            room = max(room, style.height(reminder_of(other, job), column.width, font))
    said = partial(style.fit, reminder, font=font, valign="top")
    return together(
        _figure(column, label, str(scored.points) if scored else "?"),
        column.picture(room, said, gap=0),
        column.picture(side * rows + 1.4, chart, gap=0.8),
    )
