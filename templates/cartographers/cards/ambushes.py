"""Fan ambush cards: the shape, the way that sheets are passed, and the solo corner."""

from functools import partial

from ....render import (
    BLACK,
    FILL,
    Box,
    Card,
    Deck,
    Group,
    Matrix,
    Node,
    Pen,
    Piece,
    line,
    rect,
    sans,
    sketch,
)
from ....rules.cartographers.ambush import Ambush
from ...job import Job
from ...kit.card_text import CardText
from ...style import HAIR, MEDIUM, Style
from .. import icons
from .frame import back, framed, shape_in

_ARC = "M24 78 C2 58 10 12 50 10 C84 10 98 46 82 70"
_ARROW_HEAD = "M70 60 L72 86 L95 75 Z"


def ambush_pieces(cards: tuple[Ambush, ...], job: Job) -> list[Piece]:
    style = job.style
    own_back = partial(
        back, hue="purple", emblem=lambda box: icons.monster(box, style), style=style
    )
    printed = [
        Card(card.name, job.card_size, partial(ambush_face, card=card, job=job), own_back)
        for card in cards
    ]
    caption = job.caption(job.name or style.tr("Cartographers ambushes"))
    return [Deck("cards", printed, caption, "fold")]


def ambush_face(box: Box, bleed: float, card: Ambush, job: Job) -> Node:
    style = job.style
    frame, body, unit = framed(box, bleed, style.tr("Ambush"), card.name, "purple", style)
    middle, rules = body.split_rows(FILL, max(8, (11 if card.text else 14) * unit), gap=1.2 * unit)
    ability = CardText(style, job.rich(card.text, icons.in_text(style)), size=9 * unit)
    tall = ability.room_for_ornament(middle.inset(0, 0.6), middle.height, middle.height * 0.36)
    shape, text = middle.split_rows(tall, FILL, gap=0.6)
    passing, solo = rules.split_rows(1.2, FILL)[1].columns(2, gap=1)
    return Group(
        frame,
        shape_in(shape.inset(unit), card.monsters, 13 * unit, "purple", icons.monster, style),
        ability.draw(text) if card.text else None,
        line(rules.at(0, 0), rules.at(1, 0), HAIR),
        _passing(passing, card.clockwise, style),
        _solo_corner(solo, card.corner, style),
    )


def _passing(box: Box, clockwise: bool, style: Style) -> Group:
    icon, words = box.split_rows(FILL, 2.8, gap=0.8)
    icon = icon.square()
    way = style.tr("Pass left") if clockwise else style.tr("Pass right")
    mirror = None if clockwise else Matrix(-1, 0, 0, 1, 2 * icon.center[0], 0)
    return Group(
        Group(
            sketch(icon, _ARC, Pen(icon.width / 18)),
            sketch(icon, _ARROW_HEAD, fill=BLACK),
            transform=mirror,
        ),
        style.fit(way, words, sans(7.5), "center"),
    )


def _solo_corner(box: Box, corner: str, style: Style) -> Group:
    icon, words = box.split_rows(FILL, 2.8, gap=0.8)
    icon = icon.square().inset(0.4)
    cells = [cell for row in icon.rows(3) for cell in row.columns(3)]
    row = icon.rows(3)[-1 if corner.startswith("bottom") else 0]
    start = row.columns(3)[-1 if corner.endswith("right") else 0]
    return Group(
        *(rect(cell, HAIR) for cell in cells),
        rect(start, fill=BLACK),
        rect(icon, MEDIUM),
        style.fit(style.tr("Solo start"), words, sans(7.5), "center"),
    )
