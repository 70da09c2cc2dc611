"""The 40 player cards. What a fanned hand must show runs down the left edge."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ....render import (
    FILL,
    WHITE,
    Box,
    Card,
    Deck,
    Group,
    Node,
    Pen,
    as_name,
    bold,
    circle,
    hatch,
    line,
    rect,
    sans,
    serif_bold,
)
from ....rules.adamastor.cards import FREE_TEXT, THREATS, PlayerCard, PlayerDeck
from ...job import Job
from ...kit.ornaments import card_ground
from ...style import FINE, HAIR, MEDIUM, QUIET, Style
from ..charts import sea_icons
from ..charts.hexes import USUAL_CARD
from ..charts.map_cards import card_back_ground
from ..reference_cards import reference_cards
from .card_icons import ICONS, counted_icons, icon_grid, text_icons, wheel
from .deck_words import ICON_NAMES, SKILL_TEXTS, bonus_text, card_title, deck_name
from .scenes import picture

_SMALLEST_PICTURE = 11
_SHORTEST_RAIL = 44


class Anatomy(NamedTuple):
    """Where each part of a card lies."""

    number: Box
    wheel: Box
    weather: Box
    icons: Box
    title: Box
    middle: Box
    """For the picture and the land bonus."""
    strip: Box
    rail: Box
    unit: float


def player_cards(deck: PlayerDeck, job: Job, extras: Sequence[Card] = ()) -> Deck:
    size, style = job.card_size, job.style
    back = partial(_back, style=style)
    cards = [
        Card(str(card.number), size, partial(card_face, card=card, deck=deck, job=job), back)
        for card in sorted(deck.cards, key=lambda card: card.number)
    ]
    title = style.tr("Player cards")
    caption = job.caption(deck_name(deck.name, style) or title)
    cards += [*reference_cards(deck, job), *extras]
    return Deck("player-cards", cards, caption, "fold", title=title)


def card_margin(box: Box) -> float:
    return 3 if min(box.size) >= 50 else 2


def anatomy(box: Box) -> Anatomy:
    unit = min(box.width / USUAL_CARD.width, box.height / USUAL_CARD.height)
    upper, strip = box.inset(card_margin(box)).split_rows(FILL, max(10.5, 15 * unit))
    rail, main = upper.split_columns(max(8, 12.5 * unit), FILL)
    slim, main = rail.inset(0.7 * unit, 0.8 * unit), main.inset(1.6 * unit, 1.3 * unit)
    side = slim.width
    number, helm, weather, icons = slim.split_rows(side * 0.75, side, side * 0.85, FILL, gap=unit)
    title, middle = main.split_rows(max(4.8, 9 * unit), FILL, gap=unit)
    if rail.height < _SHORTEST_RAIL * min(1, side / 9):
        icons, middle = middle.split_rows(max(5, 8 * unit), FILL, gap=unit)
    return Anatomy(number, helm, weather.square(), icons, title, middle, strip, rail, unit)


def card_face(box: Box, bleed: float, card: PlayerCard, deck: PlayerDeck, job: Job) -> Node:
    style, at = job.style, anatomy(box)
    tint, paper = style.wash("gold"), style.wash("paper")
    title = as_name(card_title(card, deck, style))
    return Group(
        card_ground(box, bleed, tint, paper, pen=MEDIUM, margin=card_margin(box), gap=0),
        line(at.rail.at(1, 0), at.rail.at(1, 1), HAIR),
        style.centered(str(card.number), at.number.center, serif_bold(at.number.width * 2.15)),
        wheel(at.wheel, card.navigation, style),
        ICONS[card.weather](at.weather, style),
        icon_grid(at.icons, counted_icons(card), max(5, 8 * at.unit), style),
        style.fit(title, at.title, serif_bold(12.5 * at.unit), "center"),
        _picture_and_bonus(at.middle, card, at.unit, job),
        card_strip(at, card, style),
    )


def card_strip(at: Anatomy, card: PlayerCard, style: Style) -> Group:
    return _skill(at.strip, card, at.unit, style) if card.skill else _trauma(at.strip, card, style)


def _picture_and_bonus(box: Box, card: PlayerCard, unit: float, job: Job) -> Group:
    """The picture gives way before the text shrinks."""
    style, font = job.style, sans(max(7, 9.5 * unit))
    text = bonus_text(card.bonus, style)
    words = job.rich(text, text_icons(style)) if card.bonus.kind == FREE_TEXT else text
    head = max(2.3, 2.6 * unit)
    needed = head + max(7 * unit, style.height(words, box.width, font) + 0.4)
    room = min(box.height - needed - 1.2 * unit, box.width * 1.15)
    has_picture = room >= _SMALLEST_PICTURE
    scene, bonus = box.split_rows(room, FILL, gap=1.2 * unit) if has_picture else (box, box)
    bonus = Box.around(bonus.center, bonus.width, min(bonus.height, needed))
    label, body = bonus.split_rows(head, FILL)
    kicker = bold(max(6, 6.5 * unit), style.shade("green"), 0.1 if unit > 0.8 else 0)
    return Group(
        picture(scene, card, style) if has_picture else None,
        style.fit(style.tr("Land bonus").upper(), label, kicker, "center", max_lines=1),
        style.fit(words, body, font, "center"),
    )


def trauma_ground(box: Box, style: Style) -> Group:
    ruling = hatch(rect(box), Pen(0.24, style.shade("red")), 0.7)
    return Group(rect(box, fill=style.wash("red")), ruling, rect(box, MEDIUM))


def _trauma(box: Box, card: PlayerCard, style: Style) -> Group:
    """Dark, with one icon: all that shows once the card is tucked under others."""
    if card.trauma is None:
        return trauma_ground(box, style)
    name, plate = THREATS[card.trauma], box.inset(box.width * 0.13, box.height * 0.13)
    icon, words = plate.inset(1, 0.6).split_columns(plate.height - 1.2, FILL, gap=0.6)
    kicker, threat = words.split_rows(words.height * 0.42, FILL)
    font = bold(max(6, box.height * 0.46), style.shade("red"), 0.1)
    return Group(
        trauma_ground(box, style),
        rect(plate, FINE, WHITE, radius=1.2),
        ICONS[name](icon.square(), style),
        style.fit(style.tr("Trauma").upper(), kicker, font, "center", max_lines=1),
        style.fit(style.tr(ICON_NAMES[name]), threat, serif_bold(box.height * 0.75), "center"),
    )


def _skill(box: Box, card: PlayerCard, unit: float, style: Style) -> Group:
    """Light, with its cost beside the word, where it is not taken for icons that count."""
    head, words = box.inset(1.2 * unit + 0.4, 0.8 * unit + 0.2).split_rows(max(2.8, 4 * unit), FILL)
    font = bold(max(6, 7.5 * unit), style.shade("green"))
    name, needs, cost = head.split_columns(FILL, FILL, head.height * card.skill_cost, gap=0.6)
    return Group(
        rect(box, MEDIUM, style.wash("green")),
        style.fit(style.tr("Skill").upper(), name, font._replace(tracking=0.1), max_lines=1),
        style.fit(style.tr("needs"), needs, sans(font.size), "right", max_lines=1),
        icon_grid(cost, ["motivation"] * card.skill_cost, head.height, style),
        style.fit(style.tr(SKILL_TEXTS[card.skill]), words, bold(max(7, 10 * unit)), "center"),
    )


def _back(box: Box, bleed: float, style: Style) -> Node:
    radius = min(box.width * 0.35, box.height / 2 - 11)
    plate = Box.around((box.center[0], box.bottom - 7.8), min(36, box.width - 11), 4.8)
    return Group(
        card_back_ground(box, bleed, "gold", box.center, style),
        circle(box.center, radius, MEDIUM, style.wash("gold")),
        ICONS["navigation"](Box.around(box.center, radius * 1.85), style),
        sea_icons.ship(Box.around(box.center, radius * 0.82), style),
        rect(plate, HAIR, style.wash("paper")),
        style.fit(style.tr("Unofficial fan card"), plate, sans(6.5, QUIET), "center"),
    )
