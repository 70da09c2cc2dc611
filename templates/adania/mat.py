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
    circle,
    hatch,
    rect,
    sans,
    serif_bold,
    sketch,
)  # fmt: skip
from ...rules.adania.setup import LANES, LIFE, ROWS
from ..furniture import footer, heading, masthead, neatline
from ..job import Job
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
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


class _Measures(NamedTuple):
    side: float
    """The width of the column that holds a player's rules and deck."""
    track: float
    label: float
    """The height of a row's name."""
    deck: Size
    type_size: float
    sections: tuple[str, ...]


def mat_pieces(players: tuple[str, ...], job: Job) -> list[Piece]:
    if not job.view.full_size:
        return [Sheet("mat", partial(_sheet, players=players, job=job))]
    card = job.view.card_size
    space = Size(max(card.width + 6, 46), card.height + 9)
    # These two fit in a player's own half, clear of the join across the middle.
    sections = ("Your turn", "Combat")
    measures = _Measures(
        max(card.width + 6, 50), 20, 4.2, card.box().inset(-2).size, 11.5, sections
    )
    whole = Size(LANES * space.width + 2 * (measures.side + 6), len(ROWS) * space.height + 52)
    table = _table(whole.box(), players, measures, 6, job.style, card)
    return [Poster("mat", whole, table, job.caption(job.name or "Adania mat"))]


def _sheet(area: Box, players: tuple[str, ...], job: Job) -> Node:
    scale = min(area.width / 192, area.height / 261)
    side = area.width * 0.205
    if side < _LEAST_SIDE:
        raise DoesNotFit("the mat's rules would need type under 6 pt")
    rest, foot = footer(area, job)
    top, body = rest.split_rows(14 * scale, FILL, gap=3 * scale)
    deck = Size(side * 0.74, side * 1.02)
    measures = _Measures(side, 13 * scale, 4.4 * scale, deck, 9.5 * scale, tuple(_RULES))
    return Group(
        masthead(top, "Adania", job.name or "The Battlefield", job.style),
        _table(body, players, measures, 3.6 * scale, job.style, None),
        foot,
    )


def _table(
    box: Box,
    players: tuple[str, ...],
    measures: _Measures,
    gap: float,
    style: Style,
    card: Size | None,
) -> Group:
    _, middle, track = box.split_rows(measures.track, FILL, measures.track, gap=gap)
    column, field, _ = middle.split_columns(measures.side, FILL, measures.side, gap=gap)
    halves = [
        Group(
            _row_names(field, measures.label, style),
            _aid_and_deck(column, measures, style),
            _life_track(track, name, hue, style),
            transform=Matrix.turn(degrees, box.center),
        )
        for name, hue, degrees in zip((*players, "", ""), ("blue", "red"), (0, 180), strict=False)
    ]
    return Group(_field(field, measures.label, style, card), *halves)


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
            parts.append(Group(device, transform=Matrix.turn(180 * (number > 2), mark.center)))
    return Group(*parts, neatline(box, LANES * 3, len(ROWS) * 3, 1.1, style))


def _row_names(field: Box, height: float, style: Style) -> Group:
    strips = (row.split_rows(FILL, height)[1] for row in reversed(field.rows(len(ROWS))))
    font = bold(max(6, height * 2), style.shade("paper"), 0.12)
    return Group(
        *(style.centered(n.upper(), s.center, font) for n, s in zip(ROWS, strips, strict=True))
    )


def _aid_and_deck(box: Box, measures: _Measures, style: Style) -> Group:
    aid, below = box.split_rows(FILL, measures.deck.height, gap=3)
    place = Box.around(below.center, *measures.deck)
    outline = rect(place, MEDIUM, style.wash("sand"), radius=place.width / 18)
    plate = Box.around(place.center, place.width * 0.66, place.width * 0.28)
    return Group(
        _aid(aid, measures.sections, measures.type_size, style),
        outline,
        hatch(outline, HAIR._replace(color=FAINT), 1.6),
        rect(plate, FINE, WHITE),
        style.centered("Deck", plate.center, serif_bold(max(6, plate.height * 1.5))),
    )


def _aid(box: Box, sections: tuple[str, ...], size: float, style: Style) -> Group:
    """It stands just above the deck, in the largest type that fits."""

    def heights(size: float) -> list[float]:
        needed: list[float] = []
        for section in sections:
            needed.append(size * 1.15)
            for title, text in _RULES[section]:
                needed.append(style.height(title, box.width, bold(size)) + size * 0.08)
                needed.append(style.height(text, box.width, sans(size)) + size * 0.26)
        return [*needed, style.height(_RULINGS, box.width, sans(max(6, size * 0.8))) + size * 0.2]

    while size > 6 and sum(heights(size)) > box.height:
        size = max(6, size - 0.25)
    if sum(heights(size)) > box.height:
        raise DoesNotFit("the mat's rules would need type under 6 pt")
    rows = iter(box.split_rows(FILL, *heights(size))[1:])
    parts: list[Node] = []
    for section in sections:
        parts.append(heading(next(rows).inset(0, size * 0.22), section, style))
        for title, text in _RULES[section]:
            parts.append(style.fit(title, next(rows), bold(size), valign="top"))
            parts.append(style.fit(text, next(rows), sans(size), valign="top"))
    return Group(*parts, style.fit(_RULINGS, next(rows), sans(size * 0.8, QUIET), valign="top"))


def _life_track(box: Box, player: str, hue: str, style: Style) -> Group:
    """Every fifth space has a second ring, for counting at a glance."""
    title, track = box.split_rows(box.height * 0.3, FILL, gap=0.2)
    words = f"{player}’s life" if player else "Life"
    parts: list[Node] = [
        style.fit(words, title, serif_bold(title.height * 2.5, style.shade(hue)), max_lines=1)
    ]
    for life, space in enumerate(track.columns(LIFE), 1):
        radius = min(space.width * 0.47, space.height / 2 - 0.2)
        is_fifth = life % 5 == 0
        parts.append(circle(space.center, radius, MEDIUM if is_fifth else FINE, style.wash(hue)))
        parts += [circle(space.center, radius * 0.85, HAIR)] * is_fifth
        parts.append(style.centered(str(life), space.center, serif_bold(max(6, radius * 2.4))))
    return Group(*parts)
