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
from ...rules.adania.cards import LIFE
from ...rules.adania.setup import LANES
from ..job import Job
from ..kit.column import Column, fit_in
from ..kit.flow import Strip, joined
from ..kit.ornaments import neatline
from ..kit.pages import PageKit
from ..kit.track import ring_track
from ..language import msg
from ..style import FAINT, FINE, HAIR, MEDIUM, Style
from . import icons
from .counters import counter_sheet, counter_strip, strip_height
from .palette import Palette

_ROWS = (
    msg("Your Reinforcement Area"),
    msg("Your Frontline"),
    msg("No-Man’s Land"),
    msg("Enemy Frontline"),
    msg("Enemy Reinforcement Area"),
)
_FIGHT = msg(
    "The weaker goes under its owner’s deck. The stronger keeps the difference: 7 against "
    "5 leaves 2. Equals both fall."
)
_PLAY = msg("Up to 2 cards of different types. Units enter your Reinforcement Area.")
_DAMAGE = msg("The enemy loses life: twice the unit’s current strength.")
_RULES = {
    msg("The battle"): (
        (msg("Aim"), msg("Bring the enemy from {life} life to 0.")),
        (msg("Units"), msg("March down a lane and fight.")),
        (msg("Spells"), msg("Do what their text says.")),
        (msg("Items"), msg("Go on a unit, or on the field if they say so.")),
    ),
    msg("Your turn"): (
        (msg("1 Move"), msg("Each of your units may go forward up to its speed.")),
        (msg("2 Draw"), msg("Refill your hand to 6.")),
        (msg("3 Play"), _PLAY),
    ),
    msg("Combat"): ((msg("Two units meet"), _FIGHT), (msg("Past the Enemy Frontline"), _DAMAGE)),
}
_RULINGS = msg("“Up to its speed” and “equals both fall” are our reading of the rules.")
_ROW_HUES = ("blue", "sea", "sand", "paper", "red")
_FORWARD = "M10 55 L50 25 L90 55 M10 80 L50 50 L90 80"
_LEAST_SIDE = 28
_USUAL_LEAST_SIDE = 37
"""On small paper the field gives way, so that the rules fit in any language."""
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
        return [_full_size(players, job), counter_sheet("mat", job)]
    return [Sheet("mat", partial(_sheet, players=players, job=job))]


def _full_size(players: tuple[str, ...], job: Job) -> Poster:
    """Tiles usually join along the two middle lines, so every word keeps clear of both."""
    card = job.card_size
    space = Size(max(card.width + 6, 50), max(card.height + 9, 70))
    whole = Size((LANES + 2) * space.width + 12, len(_ROWS) * space.height + 4)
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
    return Poster("mat", whole, table, job.caption(job.name or job.style.tr("Adania mat")))


def _sheet(area: Box, players: tuple[str, ...], job: Job) -> Node:
    scale = min(area.width / 192, area.height / 261)
    side = area.width * 0.22
    if side < _LEAST_SIDE:
        raise DoesNotFit("the mat's rules would need type under 6 pt")
    side = max(side, _USUAL_LEAST_SIDE)
    page = PageKit(job, "Adania", job.name or job.style.tr("The Battlefield"))
    body, frame = page.frame(area, 14 * scale, gap=3 * scale)
    body, counters = body.split_rows(FILL, strip_height(body.width), gap=2 * scale)
    _, middle, life = body.split_rows(13 * scale, FILL, 13 * scale, gap=3.6 * scale)
    column, field, _ = middle.split_columns(side, FILL, side, gap=3.6 * scale)
    rules, deck = column.split_rows(FILL, 34 * scale, gap=2)
    half = _Half(
        {rules: tuple(_RULES)},
        Box.around(deck.center, deck.height * 0.72, deck.height),
        life,
        1,
        field,
        9.5 * scale,
    )
    table = _table(field, half, players, 4.4 * scale, job.style, None)
    return Group(frame, table, counter_strip(counters, job.style))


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
    for number, (row, hue) in enumerate(
        zip(reversed(box.rows(len(_ROWS))), _ROW_HUES, strict=True)
    ):
        parts.append(rect(row, MEDIUM, style.wash(hue)))
        for lane in row.columns(LANES):
            space = Box.around(lane.center, *card) if card else lane.inset(1.4, label + 0.2)
            mark = Box.around(space.center, min(space.size) * 0.5)
            parts.append(
                rect(space.inset(-0.3 if card else 0), FINE, WHITE, radius=min(space.size) / 20)
            )
            if number == len(_ROWS) // 2:
                blade = icons.sword(mark.inset(-mark.width * 0.2), faint)
                device = Group(
                    *(Group(blade, transform=Matrix.turn(d, mark.center)) for d in (-45, 45))
                )
            elif number in (0, len(_ROWS) - 1):
                device = sketch(mark, icons.SHIELD, Pen(MEDIUM.width, FAINT))
            else:
                device = sketch(mark, _FORWARD, Pen(MEDIUM.width, FAINT))
            parts.append(
                Group(device, transform=Matrix.turn(180 if number > 2 else 0, mark.center))
            )
    return Group(*parts, neatline(box, LANES * 3, len(_ROWS) * 3, 1.1, style))


def _row_names(field: Box, height: float, style: Style) -> Group:
    strips = (row.split_rows(FILL, height)[1] for row in reversed(field.rows(len(_ROWS))))
    font = bold(max(6, height * 2), style.shade("paper"), 0.12)
    names = [style.tr(name).upper() for name in _ROWS]
    if max(style.width(name, font) for name in names) > field.width - 2:
        font = font._replace(tracking=0)
    places = zip(names, strips, strict=True)
    return Group(*(style.fit(n, s.inset(1, 0), font, "center", max_lines=1) for n, s in places))


def _deck_place(place: Box, style: Style) -> Group:
    outline = rect(place, MEDIUM, style.wash("sand"), radius=place.width / 18)
    plate = Box.around(place.center, place.width * 0.66, place.width * 0.28)
    return Group(
        outline,
        hatch(outline, HAIR._replace(color=FAINT), 1.6),
        rect(plate, FINE, WHITE),
        style.fit(style.tr("Deck"), plate, serif_bold(plate.height * 1.5), "center", max_lines=1),
    )


def _aid(column: Column, sections: tuple[str, ...]) -> list[Strip]:
    tr = partial(column.style.tr, life=LIFE)

    def rules(section: str) -> list[Strip]:
        entries = (
            column.entry((tr(title), column.bold), (tr(text), column.font))
            for title, text in _RULES[section]
        )
        return column.section(tr(section), *entries)

    rulings = column.remark(tr(_RULINGS)) if "Combat" in sections else []
    return joined(map(rules, sections)) + rulings


def _life_track(box: Box, rows: int, player: str, hue: str, style: Style) -> Group:
    title, track = box.split_rows(min(7, box.height * 0.3), FILL, gap=0.2)
    words = style.tr("{player}’s life", player=player) if player else style.tr("Life")
    return Group(
        style.fit(words, title, serif_bold(title.height * 2.5, style.shade(hue)), max_lines=1),
        ring_track(track, LIFE, rows, hue, style),
    )
