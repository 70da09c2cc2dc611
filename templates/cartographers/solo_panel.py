"""Beside a solo sheet's map: where each ambush starts and which way it goes, and the rating."""

from ...render import BLACK, FILL, WHITE, Box, Group, Node, bold, line, rect, sans, serif_bold
from ...rules import phrase
from ...rules.cartographers.components import EDICT_LETTERS
from ...rules.cartographers.edicts import ScoringCard
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.scoring import solo_stars
from ...rules.cartographers.solo_cards import AmbushCard
from ...rules.cartographers.world import Map
from ..kit.ornaments import double_frame
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from . import icons, words

_FULL_WIDTH = 27.8


def solo_panel(box: Box, world: Map, par: int | None, style: Style) -> Group:
    scale = min(box.width / _FULL_WIDTH, box.height / 150)
    gap = 2.4 * scale
    parts = [FILL, max(21, 42 * scale)] + ([] if par is None else [max(8, 16 * scale)])
    ambushes, rating, *target = box.split_rows(*parts, gap=gap)
    return Group(
        _ambushes(ambushes, world, scale, style),
        _rating(rating, world, scale, style),
        *(_par(own, str(par), scale, style) for own in target),
        name=phrase("the solo panel"),
    )


def _titled(box: Box, title: str, scale: float, style: Style) -> tuple[Box, Group]:
    """A framed box, and the room below its title."""
    head, body = box.split_rows(max(3.4, 6 * scale), FILL)
    return body, Group(
        rect(head, fill=style.wash("paper")),
        style.fit(title, head.inset(0.6, 0.3), serif_bold(max(6, 10 * scale)), "center"),
        line(head.at(0, 1), head.at(1, 1), FINE),
        rect(box, MEDIUM),
    )


def _ambushes(box: Box, world: Map, scale: float, style: Style) -> Group:
    names, named = world.ambushes, box_of(world.pack).ambush_named
    body, frame = _titled(box, style.tr("Ambushes"), scale, style)
    rows = body.rows(max(len(names), 4))
    return Group(
        frame,
        *(line(row.at(0, 0), row.at(1, 0), HAIR) for row in rows[1:]),
        *(
            _ambush(row, name, named(name), scale, style)
            for row, name in zip(rows, names, strict=False)
        ),
    )


def _ambush(box: Box, name: str, card: AmbushCard | None, scale: float, style: Style) -> Node:
    inner, font = box.inset(max(0.6, 1.3 * scale), max(0.3, scale)), bold(max(6, 8.5 * scale))
    if card is None:
        return style.fit(name, inner, font, "center")
    ambush, small = card.ambush, sans(max(6, 7.5 * scale))
    way = style.tr(words.DIRECTIONS[ambush.clockwise])
    said = f"{style.tr(words.CORNERS[ambush.corner])}\n{way}"
    # The number is the same in every language, so it finds the card in any box.
    name = card.name if card.number is None else f"{card.name} ({card.number})"
    needed = style.height(said, inner.width, small)
    if inner.height < needed + 8:
        icon, title = inner.split_columns(min(4.4, inner.height), FILL, gap=0.7)
        route = icons.route(icon.square(), ambush.corner, ambush.clockwise)
        return Group(route, style.fit(name, title, font))
    block = Box.around(inner.center, inner.width, min(inner.height, needed + 11 * scale))
    top, below = block.split_rows(FILL, needed, gap=0.5)
    icon, title = top.split_columns(min(top.height, inner.width * 0.34), FILL, gap=1.3 * scale)
    return Group(
        icons.route(icon.square(), ambush.corner, ambush.clockwise),
        style.fit(name, title, font),
        style.fit(said, below, small._replace(color=QUIET), valign="top"),
    )


def _rating(box: Box, world: Map, scale: float, style: Style) -> Group:
    body, frame = _titled(box, style.tr("Solo rating"), scale, style)
    line_height = max(2.7, 5 * scale)
    cards, sum_, answer = body.inset(max(0.7, 1.5 * scale)).split_rows(
        2 * line_height, max(4.8, 7.4 * scale), FILL, gap=0.3
    )
    cells = [cell for row in cards.rows(2) for cell in row.columns(2, 2.4 * scale)]
    stars = solo_stars(world)
    said = style.tr("Total less {stars} stars", stars="____" if stars is None else stars)
    edicts = map(box_of(world.pack).scoring_card, world.edicts or ("",) * len(EDICT_LETTERS))
    return Group(
        frame,
        *(_stars(*own, scale, style) for own in zip(cells, EDICT_LETTERS, edicts, strict=True)),
        style.fit(said, sum_, bold(max(6, 8.5 * scale)), "center"),
        rect(answer, FINE, WHITE),
    )


def _stars(box: Box, letter: str, card: ScoringCard | None, scale: float, style: Style) -> Group:
    size = max(6, 9 * scale)
    initial, star, figure = box.split_columns(size * 0.3, size * 0.36, FILL, gap=0.2)
    return Group(
        style.centered(letter, initial.center, bold(size)),
        icons.star(star.square(), BLACK),
        style.fit(str(card.stars), figure, sans(size))
        if card and card.stars is not None
        else line(figure.at(0, 0.9), figure.at(1, 0.9), HAIR),
    )


def _par(box: Box, par: str, scale: float, style: Style) -> Group:
    label, figure = box.inset(max(0.8, 1.6 * scale)).split_rows(max(2.3, 3.6 * scale), FILL)
    return Group(
        double_frame(box, max(0.45, 0.7 * scale), style.wash("paper"), MEDIUM),
        style.fit(style.tr("Par (total)"), label, bold(max(6, 8.5 * scale)), "center"),
        style.centered(par, figure.center, serif_bold(max(9, 20 * scale))),
    )
