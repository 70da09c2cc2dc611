"""An author's own enemies, as cards."""

import math
from collections.abc import Sequence
from functools import partial

from ...render import (
    FILL,
    WHITE,
    Box,
    Card,
    Deck,
    Group,
    Matrix,
    Node,
    as_name,
    bold,
    circle,
    hatch,
    italic,
    line,
    rect,
    sans,
    serif_bold,
)
from ...rules import phrase
from ...rules.skull_tales.adventure import OwnEnemy
from ...rules.skull_tales.artwork import portrait
from ..job import Job
from ..kit.art import credit_on_picture, cropped_picture
from ..kit.card_text import CardText
from ..kit.ornaments import card_ground
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from . import icons, phrases
from .symbols import MEANINGS, rich, symbol

_SMALL_LINE = 2.6


def enemy_deck(enemies: Sequence[tuple[OwnEnemy, str, Job]], job: Job) -> list[Deck]:
    """Each enemy comes with a remark for its card, and the job of the adventure that it is in."""
    back = partial(_back, style=job.style)
    cards = [
        Card(
            f"{enemy.name} {remark}".strip(),
            job.card_size,
            partial(_face, enemy=enemy, remark=remark, job=own),
            back,
        )
        for enemy, remark, own in enemies
    ]
    title = job.style.tr("Enemies")
    return [Deck("enemies", cards, job.caption(title), title=title)] if cards else []


def _face(box: Box, bleed: float, enemy: OwnEnemy, remark: str, job: Job) -> Node:
    style, k = job.style, min(box.width / 63, box.height / 88)
    inner = box.inset(3 + 2 * k, 3 + 1.6 * k)
    traits = [style.tr(phrases.TRAITS[word]) for word in (enemy.nature, *enemy.behaviors) if word]
    traits += [style.tr("Threat {n}", n=enemy.threat)] if enemy.threat is not None else []
    about = " · ".join(filter(None, (remark, *traits)))
    notes = _notes(enemy, style)
    across, row = 2 if inner.width > 46 else 1, max(_SMALL_LINE, 4.4 * k)
    row = min(row, max(_SMALL_LINE, inner.height * 0.3 * across / max(1, len(enemy.values))))
    name, subtitle, rest, foot = inner.split_rows(
        max(5, 7.5 * k),
        style.height(about, inner.width, italic(max(6, 7 * k))) + 1.2,
        FILL,
        style.height(notes, inner.width, sans(6)),
        gap=0.4,
    )
    figures_height = row * math.ceil(len(enemy.values) / across)
    rules = "\n".join(filter(None, (enemy.text.strip(), *enemy.abilities)))
    words = CardText(style, rich(rules, job), rich(enemy.flavor, job), 8.2 * k, "left")
    shared = rest._replace(height=rest.height - figures_height - 2.4)
    window = portrait(box.size)
    if enemy.art:
        ornament = words.room_for_ornament(shared, window[1], window[1] / 2)
    else:
        ornament = words.room_for_ornament(shared, window[1])
        ornament = ornament if ornament > 7 * k else 0
    picture, figures, text = rest.split_rows(ornament, figures_height, FILL, gap=1.1)
    return Group(
        card_ground(box, bleed, style.wash("red"), WHITE, margin=2.6),
        style.fit(as_name(enemy.name), name, serif_bold(13 * k, style.shade("red")), "center"),
        style.fit(about, subtitle, italic(max(6, 7 * k)), "center", "top"),
        _portrait(picture, enemy, job) if ornament else None,
        *_figures(figures, enemy, across, style),
        words.draw(text, "top"),
        style.fit(notes, foot, sans(6, QUIET), "center", "bottom"),
        name=phrase("the card {name}", name=enemy.name),
    )


def _notes(enemy: OwnEnemy, style: Style) -> str:
    notes = [style.tr("Miniature: {enemy}.", enemy=enemy.figure)] if enemy.figure else []
    if any("/" in value for value in enemy.values.values()):
        notes.append(style.tr("Pairs are for 1–3 / 4–5 characters."))
    return "\n".join(notes)


def _portrait(box: Box, enemy: OwnEnemy, job: Job) -> Node:
    art, style = enemy.art, job.style
    if art and (picture := cropped_picture(box, art.file, job, art.focus)):
        return Group(picture, credit_on_picture(box, art.artist, style), rect(box, FINE))
    field = rect(box, FINE, style.wash("paper"))
    return Group(field, hatch(field, HAIR, 1.1, 0), _emblem(box.inset(0.8).square(), style))


def _figures(box: Box, enemy: OwnEnemy, across: int, style: Style) -> list[Node]:
    rows = box.rows(math.ceil(len(enemy.values) / across)) if enemy.values else []
    cells = (cell for row in rows for cell in row.columns(across, 2.5))
    parts: list[Node] = []
    for (key, typed), cell in zip(enemy.values.items(), cells, strict=False):
        value = " / ".join(map(str.strip, typed.split("/")))
        font = bold(max(6, cell.height * 2))
        needed = min(style.width(value, font) + 0.1, cell.width * 0.5)
        icon, label, figure = cell.split_columns(cell.height * 0.76, FILL, needed, gap=0.7)
        parts += [
            symbol(icon.square(), key, style),
            style.fit(style.tr(MEANINGS[key]), label, sans(font.size * 0.82), max_lines=1),
            style.fit(value, figure, font, "right", max_lines=1),
            line(cell.at(0, 1), cell.at(1, 1), HAIR),
        ]
    return parts


def _emblem(box: Box, style: Style) -> Node:
    """A skull over crossed cutlasses, on a roundel."""
    radius = box.width / 2
    blade = symbol(Box.around(box.at(0.5, 0.52), radius * 1.3), "attack", style)
    return Group(
        circle(box.center, radius, MEDIUM, style.wash("gold")),
        circle(box.center, radius * 0.92, HAIR),
        blade,
        Group(blade, transform=Matrix(a=-1, e=2 * box.center[0])),
        icons.skull(Box.around(box.at(0.5, 0.44), radius * 0.8)),
    )


def _back(box: Box, bleed: float, style: Style) -> Node:
    field = rect(box.inset(4.4))
    emblem = Box.around(box.center, min(box.size) * 0.6)
    return Group(
        card_ground(box, bleed, style.wash("red"), WHITE, margin=2.6),
        *(hatch(field, HAIR, 3, degrees) for degrees in (-55, 55)),
        _emblem(emblem, style),
    )
