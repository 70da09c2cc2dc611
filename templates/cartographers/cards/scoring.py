"""A scoring card: its rule in words, an example with what scores marked, and its solo stars."""

from collections.abc import Callable
from functools import partial

from ....render import BLACK, FILL, Box, Card, Group, Node, bold, line, rect, sans
from ....rules import msg
from ....rules.cartographers.drawn_map import DrawnMap
from ....rules.cartographers.edicts import ScoringCard
from ....rules.cartographers.packs.sentences import sentence_of
from ...job import Job
from ...kit.card_text import CardText
from ...style import FINE, HAIR, QUIET, Style
from .. import icons
from ..scoring import reminder_of
from ..small_map import small_map
from ..words import signed
from .frame import back, framed

_STACKS = {
    "forest": (msg("Forest edict"), "green", (icons.forest,)),
    "farm and water": (msg("Farm and water edict"), "blue", (icons.farm, icons.water)),
    "village": (msg("Village edict"), "red", (icons.village,)),
    "space": (msg("Space edict"), "stone", ()),
}


def scoring_card(card: ScoringCard, example: Callable[[], DrawnMap | None], job: Job) -> Card:
    """The example is searched for only when the face is drawn."""
    _, hue, signs = _STACKS[card.stack]
    emblem = partial(_emblem, signs=signs, style=job.style)
    face = partial(_face, card=card, example=example, job=job)
    return Card(
        card.name, job.card_size, face, partial(back, hue=hue, emblem=emblem, style=job.style)
    )


def _emblem(box: Box, signs: tuple[icons.Icon, ...], style: Style) -> Node:
    if not signs:
        rows = box.inset(box.width * 0.1).rows(3)
        return Group(*(rect(cell, FINE) for row in rows for cell in row.columns(3)))
    places = zip(signs, box.columns(len(signs)), strict=True)
    return Group(*(sign(place.square(), style) for sign, place in places))


def _face(
    box: Box, bleed: float, card: ScoringCard, example: Callable[[], DrawnMap | None], job: Job
) -> Node:
    style, (sort, hue, _) = job.style, _STACKS[card.stack]
    frame, body, unit = framed(box, bleed, style.tr(sort), card.name, hue, style)
    middle, foot = body.split_rows(FILL, max(4.2, 6 * unit), gap=unit)
    if card.rules[1:] and card.reminder == sentence_of(card.rules):
        card = card._replace(reminder=sentence_of(card.rules, "\n"))
    rule, land = CardText(style, reminder_of(card, job), size=10 * unit), example()
    most = middle.height * 0.68 if land else 0
    picture, words = middle.split_rows(
        rule.room_for_ornament(middle.inset(0, 1.6 * unit), most, most * 0.6), FILL, gap=unit
    )
    return Group(
        frame,
        _example(picture, card, land, unit, style) if land else None,
        rule.draw(words),
        line(foot.at(0, 0), foot.at(1, 0), HAIR),
        _stars(foot.split_rows(0.6, FILL)[1], card.stars, unit, style),
    )


def _example(box: Box, card: ScoringCard, land: DrawnMap, unit: float, style: Style) -> Group:
    room, caption = box.split_rows(FILL, max(2.6, 3.4 * unit), gap=0.6)
    (columns, rows), scored = land.extent, card.score(land)
    side = min((room.width - 0.6) / columns, room.height / rows)
    chart = Box.around(room.center, side * columns + 0.6, side * rows)
    said = style.trn(
        "Example: {points} point",
        "Example: {points} points",
        abs(scored.points),
        points=signed(scored.points),
    )
    return Group(
        small_map(chart, side, land, scored, style, faint=False),
        style.fit(said, caption, sans(max(6, 7.5 * unit), QUIET), "center"),
    )


def _stars(box: Box, stars: int | None, unit: float, style: Style) -> Group:
    """Without a figure there is a line, to write one in after a playtest."""
    label, star, figure = box.split_columns(FILL, box.height * 0.8, FILL, gap=1.2 * unit)
    blank = figure._replace(width=8 * unit)
    return Group(
        style.fit(style.tr("Solo"), label, sans(max(6, 8 * unit)), "right"),
        icons.star(star.square(), BLACK),
        line(blank.at(0, 0.85), blank.at(1, 0.85), HAIR)
        if stars is None
        else style.fit(str(stars), figure, bold(max(6, 10 * unit))),
    )
