"""The caller's page: each season's cards in a column, under a flap that hides those to come."""

from functools import partial

from ...render import (
    FILL,
    Box,
    DoesNotFit,
    Group,
    Node,
    Pen,
    Sheet,
    bold,
    circle,
    italic,
    line,
    rect,
    sans,
)
from ...rules import phrase, term
from ...rules.cartographers.calling import Call, calls
from ...rules.cartographers.components import SOLO_TITLES, Season
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.solo_cards import AmbushCard, ExploreCard
from ...rules.cartographers.world import Map
from ..job import Job
from ..kit.column import Column, fit_in
from ..kit.flow import Strip, height_of, stack
from ..kit.pages import PageKit
from ..kit.table import Cell, table
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from . import icons, words
from .scoring import season_head

_FULL_WIDTH = 192
_LEAST_WIDTH = 112
_LEAST_MARGIN = 6
"""The flaps run on to the paper's edge, which is at least this far below the page's area."""
_FOLD = Pen(0.25, dash=(2.4, 1.4))
_CUT = Pen(0.25, dash=(0.25, 1))


def caller_sheet(part: str, world: Map, job: Job, game: str = "", night: str = "") -> Sheet:
    """`game` tells it from the others of a pad, or of the club night that is called `night`."""
    own = job.style.tr("The caller’s page")
    title = " · ".join(filter(None, (game, own)))
    return Sheet(
        part,
        partial(_page, world=world, job=job, heads=(night, title) if night else (own, game)),
        alone=True,
        secret=True,
        title=title,
    )


def _page(area: Box, world: Map, job: Job, heads: tuple[str, str]) -> Node:
    if area.width < _LEAST_WIDTH:
        raise DoesNotFit("the caller's page would be too narrow for the cards' names")
    style, scale = job.style, min(1.3, area.width / _FULL_WIDTH)
    kit = PageKit(job, "Cartographers", *heads)
    body, frame = kit.frame(area, max(12, 16 * scale))
    steps = _steps(Column(style, body.width, max(6, 9 * scale)), world.solo)
    top, seasons_row, rest = body.split_rows(
        height_of(steps), max(5, 7.5 * scale), FILL, gap=2.5 * scale
    )
    # Folded up, a flap ends where its list begins.
    lists, flaps = rest.split_rows((area.bottom + _LEAST_MARGIN - rest.y) / 2, FILL)
    cards = box_of(world.pack)
    seasons = [calls(names, cards) for names in world.card_order]
    row = min(11.5 * scale, (lists.height - 1) / (max(map(len, seasons)) + 1))
    columns = zip(seasons_row.columns(4), lists.columns(4), cards.seasons, seasons, strict=True)
    return Group(
        frame,
        stack(steps, top),
        *(
            Group(
                _head(head.inset(1.5 * scale, 0), season, scale, style),
                _season(box.inset(1.5 * scale, 0), season, called, row, world.solo, style),
                name=phrase("the cards of {season}", season=term(season.name)),
            )
            for head, box, season, called in columns
        ),
        _flaps(flaps, world.solo, scale, style),
    )


def _steps(column: Column, is_solo: bool) -> list[Strip]:
    tr = column.style.tr
    steps = [
        tr(
            "Without reading the lists, cut along the three dotted lines, and fold the four flaps "
            "up over them on the dashed line."
        ),
        tr(
            "Lay out your box’s explore and ambush cards. Each turn, draw the season’s flap down "
            "by one line, and play the card that it names."
        ),
    ]
    if is_solo:
        steps.append(
            tr(
                "Move an ambush’s shape, unturned, from its corner along the arrow and round the "
                "map’s edge. Draw it where it first fits. Failing that, go round again one space "
                "further in. If it fits nowhere, skip it."
            )
        )
    return column.steps(steps)


def _head(box: Box, season: Season, scale: float, style: Style) -> Group:
    return Group(season_head(box, season, scale, style), rect(box, MEDIUM))


def _season(
    box: Box, season: Season, called: list[Call], row: float, is_solo: bool, style: Style
) -> Group:
    *rows, end = box.split_rows(*[row] * (len(called) + 1))
    first, second = season.edicts
    over = style.tr("The season ends. Score {first} and {second}.", first=first, second=second)
    return Group(
        line(box.at(0, 0), box.at(1, 0), HAIR),
        *(_call(own, call, season, is_solo, style) for own, call in zip(rows, called, strict=True)),
        line(end.at(0, 0), end.at(1, 0), MEDIUM),
        style.fit(over, end.inset(0, 0.3), italic(max(6, min(8.5, row))), "center"),
    )


def _remark(call: Call, season: Season, is_solo: bool, style: Style) -> str:
    tr, card = style.tr, call.card
    if isinstance(card, ExploreCard):
        if card.is_ruins:
            return tr("Turn one more card")
        if call.on_ruins:
            return tr("On ruins · {now} of {limit}", now=call.clock, limit=season.time)
        return tr("Time {now} of {limit}", now=call.clock, limit=season.time)
    if card is None:
        return tr("Ambush")
    if is_solo:
        return tr(words.CORNERS[card.ambush.corner])
    return tr("Ambush: pass left") if card.ambush.clockwise else tr("Ambush: pass right")


def _call(box: Box, call: Call, season: Season, is_solo: bool, style: Style) -> Group:
    remark, route = _remark(call, season, is_solo, style), None
    size = max(6, min(box.height * 1.05, box.width * 0.235))
    badge, text = box.inset(0, 0.25).split_columns(size * 0.62, FILL, gap=size * 0.13)
    if is_solo and isinstance(call.card, AmbushCard):
        text, icon = text.split_columns(FILL, badge.width * 0.9, gap=0.4)
        route = icons.route(icon.square(), call.card.ambush.corner, call.card.ambush.clockwise)
    name, below = text.split_rows(min(size * 0.42, text.height / 2), FILL)
    small = sans(max(6, size * 0.76), QUIET)
    if style.width(remark, small) > below.width:
        small = sans(6, QUIET)
    spare = max(0, below.height - style.height(remark, below.width, small)) / 2
    below = below._replace(y=below.y + spare, height=below.height - spare)
    return Group(
        _badge(badge.square().inset(0.2), call, size, style),
        style.fit(call.name, name.moved(0, spare), bold(size)),
        style.fit(remark, below, small, valign="top"),
        route,
        line(box.at(0, 1), box.at(1, 1), HAIR),
    )


def _badge(box: Box, call: Call, size: float, style: Style) -> Node:
    """The card's number: in a ring for an explore card, and in a square for an ambush."""
    number = call.card.number if call.card else None
    if number is None:
        return (icons.hourglass if isinstance(call.card, ExploreCard) else icons.monster)(
            box, style
        )
    if isinstance(call.card, ExploreCard):
        edge = circle(box.center, box.width / 2, FINE, style.wash("paper"))
    else:
        edge = rect(box.inset(0.2), MEDIUM, style.wash("purple"))
    return Group(edge, style.centered(str(number), box.center, bold(max(6, size * 0.9))))


def _flaps(box: Box, is_solo: bool, scale: float, style: Style) -> Group:
    flaps, font = box.columns(4), sans(max(6, 8 * scale), QUIET)
    labels = [flap.inset(2, 1).split_rows(5, FILL) for flap in flaps]
    return Group(
        line(box.at(0, 0), box.at(1, 0), _FOLD),
        *(line(flap.at(0, 0), flap.at(0, 1), _CUT) for flap in flaps[1:]),
        *(style.fit(style.tr("Fold up here"), top, font, "center", "top") for top, _ in labels),
        # Winter's flap is the last to be opened, which is when the titles are wanted.
        fit_in(labels[-1][1], style, max(6, 8.5 * scale), _titles) if is_solo else None,
    )


def _titles(column: Column) -> list[Strip]:
    tr = column.style.tr
    rows = [[Cell(words.signed(least), "bold"), Cell(tr(title))] for least, title in SOLO_TITLES]
    return column.section(
        tr("Your title"),
        table(column, ("", ""), rows, stretch=[1]),
        column.remark(tr("Take the highest that your rating reaches.")),
    )
