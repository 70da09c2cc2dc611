"""The battlefield. One player's half is drawn, then turned about for the other."""

from functools import partial
from typing import NamedTuple

from ...render import (
    FILL,
    WHITE,
    Box,
    DoesNotFit,
    Group,
    Matrix,
    Node,
    Pen,
    Piece,
    Poster,
    Sheet,
    Size,
    bold,
    hatch,
    rect,
    serif_bold,
    sketch,
)
from ...rules.adania.setup import LANES, LIFE, ROWS
from ..job import Job
from ..kit.column import Column, fit_in
from ..kit.flow import Strip, joined
from ..kit.ornaments import neatline
from ..kit.pages import PageKit
from ..kit.track import ring_track
from ..style import FAINT, FINE, HAIR, MEDIUM, Style
from . import icons
from .palette import Palette

_RULES = {
    "The battle": (
        ("Aim", f"Bring the enemy from {LIFE} life to 0."),
        ("Units", "March down a lane and fight."),
        ("Spells", "Do what their text says."),
        ("Items", "Go on a unit, or on the field if they say so."),
    ),
    "Your turn": (
        ("1 Move", "Each of your units may go forward up to its speed."),
        ("2 Draw", "Refill your hand to 6."),
        ("3 Play", "Up to 2 cards of different types. Units enter your Reinforcement Area."),
    ),
    "Combat": (
        (
            "Two units meet",
            "The weaker goes under its owner’s deck. The stronger keeps the difference: 7 against "
            "5 leaves 2. Equals both fall.",
        ),
        ("Past the Enemy Frontline", "The enemy loses life: twice the unit’s current strength."),
    ),
}
_RULINGS = "“Up to its speed” and “equals both fall” are our reading of the rules."
_ROW_HUES = ("blue", "sea", "sand", "paper", "red")
_FORWARD = "M10 55 L50 25 L90 55 M10 80 L50 50 L90 80"
_LEAST_SIDE = 26
_JOIN = 16


class _Half(NamedTuple):
    """Where the near player's things lie."""

    aids: dict[Box, tuple[str, ...]]
    """The sections of the rules that each box holds."""
    deck: Box
    life: Box
    life_rows: int
    row_names: Box
    type_size: float


def mat_pieces(players: tuple[str, ...], job: Job, full_size: bool = False) -> list[Piece]:
    if full_size:
        return [_full_size(players, job)]
    return [Sheet("mat", partial(_sheet, players=players, job=job))]


def _full_size(players: tuple[str, ...], job: Job) -> Poster:
    """Tiles usually join along the two middle lines, so every word keeps clear of both."""
    card = job.card_size
    space = Size(max(card.width + 6, 50), max(card.height + 9, 70))
    whole = Size((LANES + 2) * space.width + 12, len(ROWS) * space.height + 4)
    left, field, right = (
        whole.box().inset(0, 2).split_columns(space.width, FILL, space.width, gap=6)
    )
    place = card.box().inset(-2).size
    (rules, deck), (aim, life) = (
        side.rows(2, gap=_JOIN)[1].split_rows(FILL, max(place.height, 60), gap=3)
        for side in (left, right)
    )
    aids = {rules: ("Your turn", "Combat"), aim: ("The battle",)}
    half = _Half(aids, Box.around(deck.center, *place), life, 5, field.columns(LANES)[0], 11.5)
    table = _table(field, half, players, 4.2, job.style, card)
    return Poster("mat", whole, table, job.caption(job.name or "Adania mat"))


def _sheet(area: Box, players: tuple[str, ...], job: Job) -> Node:
    scale = min(area.width / 192, area.height / 261)
    side = area.width * 0.205
    if side < _LEAST_SIDE:
        raise DoesNotFit("the mat's rules would need type under 6 pt")
    page = PageKit(job, "Adania", job.name or job.style.tr("The Battlefield"))
    body, frame = page.frame(area, 14 * scale, gap=3 * scale)
    _, middle, life = body.split_rows(13 * scale, FILL, 13 * scale, gap=3.6 * scale)
    column, field, _ = middle.split_columns(side, FILL, side, gap=3.6 * scale)
    rules, deck = column.split_rows(FILL, side * 1.02, gap=3)
    half = _Half({rules: tuple(_RULES)}, deck.inset(side * 0.13, 0), life, 1, field, 9.5 * scale)
    return Group(frame, _table(field, half, players, 4.4 * scale, job.style, None))


def _table(
    field: Box, half: _Half, players: tuple[str, ...], label: float, style: Style, card: Size | None
) -> Group:
    """`label` is the height of a row's name."""
    aids = [
        fit_in(box, style, half.type_size, partial(_aid, sections=sections), down=1)
        for box, sections in half.aids.items()
    ]
    halves = [
        Group(
            _row_names(half.row_names, label, style),
            *aids,
            _deck_place(half.deck, style),
            _life_track(half.life, half.life_rows, name, hue, style),
            transform=Matrix.turn(degrees, field.center),
        )
        for name, hue, degrees in zip((*players, "", ""), ("blue", "red"), (0, 180), strict=False)
    ]
    return Group(_field(field, label, style, card), *halves)


def _field(box: Box, label: float, style: Style, card: Size | None) -> Group:
    parts: list[Node] = []
    faint = Palette(shade=FAINT)
    for number, (row, hue) in enumerate(zip(reversed(box.rows(len(ROWS))), _ROW_HUES, strict=True)):
        parts.append(rect(row, MEDIUM, style.wash(hue)))
        for lane in row.columns(LANES):
            space = Box.around(lane.center, *card) if card else lane.inset(1.4, label + 0.2)
            mark = Box.around(space.center, min(space.size) * 0.5)
            parts.append(
                rect(space.inset(-0.3 if card else 0), FINE, WHITE, radius=min(space.size) / 20)
            )
            if number == len(ROWS) // 2:
                blade = icons.sword(mark.inset(-mark.width * 0.2), faint)
                device = Group(
                    *(Group(blade, transform=Matrix.turn(d, mark.center)) for d in (-45, 45))
                )
            elif number in (0, len(ROWS) - 1):
                device = sketch(mark, icons.SHIELD, Pen(MEDIUM.width, FAINT))
            else:
                device = sketch(mark, _FORWARD, Pen(MEDIUM.width, FAINT))
            parts.append(
                Group(device, transform=Matrix.turn(180 if number > 2 else 0, mark.center))
            )
    return Group(*parts, neatline(box, LANES * 3, len(ROWS) * 3, 1.1, style))


def _row_names(field: Box, height: float, style: Style) -> Group:
    strips = (row.split_rows(FILL, height)[1] for row in reversed(field.rows(len(ROWS))))
    font = bold(max(6, height * 2), style.shade("paper"), 0.12)
    return Group(
        *(style.centered(n.upper(), s.center, font) for n, s in zip(ROWS, strips, strict=True))
    )


def _deck_place(place: Box, style: Style) -> Group:
    outline = rect(place, MEDIUM, style.wash("sand"), radius=place.width / 18)
    plate = Box.around(place.center, place.width * 0.66, place.width * 0.28)
    return Group(
        outline,
        hatch(outline, HAIR._replace(color=FAINT), 1.6),
        rect(plate, FINE, WHITE),
        style.centered("Deck", plate.center, serif_bold(max(6, plate.height * 1.5))),
    )


def _aid(column: Column, sections: tuple[str, ...]) -> list[Strip]:
    def rules(section: str) -> list[Strip]:
        entries = (column.entry((t, column.bold), (x, column.font)) for t, x in _RULES[section])
        return column.section(section, *entries)

    return joined(map(rules, sections)) + column.remark(_RULINGS if "Combat" in sections else "")


def _life_track(box: Box, rows: int, player: str, hue: str, style: Style) -> Group:
    title, track = box.split_rows(min(7, box.height * 0.3), FILL, gap=0.2)
    words = style.tr("{player}’s life", player=player) if player else style.tr("Life")
    return Group(
        style.fit(words, title, serif_bold(title.height * 2.5, style.shade(hue)), max_lines=1),
        ring_track(track, LIFE, rows, hue, style),
    )
