"""The 40 player cards, and the reference that goes with them."""

from functools import partial

from ...render import (
    FILL,
    Box,
    Card,
    Deck,
    Group,
    Matrix,
    Node,
    Pen,
    bold,
    circle,
    hatch,
    line,
    lines,
    rect,
    sans,
    serif_bold,
    sketch,
)
from ...render.geometry import toward
from ...rules.adamastor.cards import BLACK_CLOUD, SKILLS, SUN, THREATS, PlayerCard, PlayerDeck
from ..job import Job
from ..kit.ornaments import card_ground
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from . import sea_icons
from .card_icons import ICONS
from .hexes import USUAL_CARD, wobble
from .map_cards import card_back_ground
from .reference_cards import events_side, weather_side


def player_cards(deck: PlayerDeck, job: Job) -> Deck:
    size, style = job.card_size, job.style
    back = partial(_back, style=style)
    weather, events = (
        partial(weather_side, deck=deck, style=style),
        partial(events_side, style=style),
    )
    ordered = sorted(deck.cards, key=lambda card: card.number)
    cards = [Card(str(c.number), size, partial(_face, card=c, style=style), back) for c in ordered]
    cards += [Card("weather", size, weather, events), Card("events", size, events, weather)]
    return Deck("player-cards", cards, job.caption(deck.name or "Adamastor player cards"))


def _face(box: Box, bleed: float, card: PlayerCard, style: Style) -> Node:
    unit = min(box.width / USUAL_CARD.width, box.height / USUAL_CARD.height)
    main, side = box.inset(3).split_columns(FILL, max(9.5, 12 * unit))
    head, icons, picture, foot = main.inset(1.8 * unit).split_rows(
        12 * unit, 9 * unit, FILL, max(13, 15 * unit), gap=1.6 * unit
    )
    sky, title = head.split_columns(head.height, FILL, gap=1.2)
    return Group(
        card_ground(box, bleed, style.wash("gold"), style.wash("paper"), pen=MEDIUM, gap=0),
        ICONS[card.weather](sky, style),
        style.fit(card.title, title, serif_bold(13 * unit)),
        line(icons.at(0, 0), icons.at(1, 0), HAIR),
        _icon_row(icons.split_rows(1.2 * unit, FILL)[1], card, style),
        _seascape(picture, card, style),
        _wheel(
            Box.around((picture.right - 8.6 * unit, picture.bottom - 8.6 * unit), 16 * unit),
            card,
            style,
        ),
        _foot(foot, card, unit, style),
        _side(side, card, unit, style),
    )


def _icon_row(box: Box, card: PlayerCard, style: Style) -> Group:
    counts = zip((*THREATS, "motivation"), (*card.threats, card.motivation), strict=True)
    names = [name for name, count in counts for _ in range(count)]
    step = min(box.height * 1.22, box.width / max(1, len(names)))
    first = box.center[0] - step * (len(names) - 1) / 2
    slots = (Box.around((first + n * step, box.center[1]), step / 1.22) for n in range(len(names)))
    return Group(*(ICONS[name](slot, style) for name, slot in zip(names, slots, strict=True)))


def _seascape(box: Box, card: PlayerCard, style: Style) -> Group:
    """The ship in the card's weather. It shows no icon, so that nothing is counted twice."""
    sky, sea = box.split_rows(FILL, box.height * 0.36)
    is_stormy, ink = card.weather == BLACK_CLOUD, style.shade("sea")
    side = min(box.height * 0.82, box.width * 0.68)
    ship = Box(box.x + box.width * 0.03, sea.y + sea.height * 0.45 - side * 0.9, side, side)
    lean = (-9 if is_stormy else 0) + 3 * wobble(card.number)
    return Group(
        Group(
            _sky(sky, card, style),
            rect(sea, FINE, style.wash("blue")),
            *(_swell(sea, row, card.number, is_stormy, ink) for row in range(6)),
            Group(sea_icons.ship(ship, style), transform=Matrix.turn(lean, ship.at(0.5, 0.85))),
            clip=rect(box),
        ),
        rect(box, MEDIUM),
    )


def _sky(box: Box, card: PlayerCard, style: Style) -> Group:
    if card.weather == SUN:
        sun = box.at(0.82, 0.36 + 0.1 * wobble(card.number, "sun"))
        rays = ((toward(sun, 10 * n, 5), toward(sun, 10 * n, 70)) for n in range(36))
        return Group(
            rect(box, fill=style.wash("gold")),
            lines(rays, Pen(0.08, style.shade("gold"))),
            circle(sun, 3.8, FINE, style.wash("paper")),
        )
    # Level streaks of overcast, or slanting rain.
    slant, length, count = (205, 3.2, 170) if card.weather == BLACK_CLOUD else (90, 9, 46)
    starts = (
        box.at(0.45 + 0.62 * wobble(card.number, n), (n / count) ** 1.25 - 0.04)
        for n in range(count)
    )
    streaks = ((start, toward(start, slant, length)) for start in starts)
    return Group(rect(box, fill=style.wash("grey")), lines(streaks, Pen(0.11, style.shade("grey"))))


def _swell(sea: Box, row: int, key: int, is_stormy: bool, ink: str) -> Node:
    """One line of waves. The nearer it is, the longer they are."""
    length, rise = 6 + 2.2 * row, (4 + row) * (2.2 if is_stormy else 1)
    start, level = -length * (1 + wobble(key, row)), 9 + 12 * row + row * row
    troughs = (start + (n + 0.5) * length for n in range(int(100 / length) + 3))
    crests = " ".join(f"Q{x:.1f} {level + rise:.1f} {x + length / 2:.1f} {level}" for x in troughs)
    return sketch(sea, f"M{start:.1f} {level} {crests}", Pen(0.1 + 0.02 * row, ink))


def _wheel(box: Box, card: PlayerCard, style: Style) -> Group:
    return Group(
        circle(box.center, box.width / 2, HAIR, style.wash("paper")),
        ICONS["navigation"](box.inset(0.5), style),
        style.centered(str(card.navigation), box.center, serif_bold(box.width * 1.3)),
    )


def _foot(box: Box, card: PlayerCard, unit: float, style: Style) -> Group:
    number, bonus = box.split_columns(11.5 * unit, FILL, gap=1.5)
    label, words = bonus.split_rows(2.8, FILL, gap=0.4)
    return Group(
        style.fit(str(card.number), number, serif_bold(26 * unit), "center", max_lines=1),
        line((bonus.x - 0.9, box.y), (bonus.x - 0.9, box.bottom), HAIR),
        style.fit(
            "LAND BONUS",
            label,
            bold(6.5, style.shade("green"), 0.12 if unit > 0.8 else 0),
            "center",
        ),
        style.fit(card.bonus.wording or "None.", words.inset(0.6, 0), sans(10 * unit), "center"),
    )


def _side(box: Box, card: PlayerCard, unit: float, style: Style) -> Group:
    """All that shows once the card is tucked under others as a trauma or a skill."""
    hue = "green" if card.skill else "red"
    inner = box.inset(1.5 * unit, 2 * unit)
    threats = [] if card.trauma is None else [THREATS[card.trauma]]
    names = ["motivation"] * card.skill_cost if card.skill else threats
    side = inner.width * (0.62 if card.skill else 1)
    marks, words = inner.split_rows(side * len(names), FILL, gap=2 * unit)
    lying = Box.around(words.center, words.height, words.width)
    if card.skill:
        kicker, effect = lying.split_rows(2.4, FILL, gap=0.2)
        text = Group(
            style.fit("SKILL", kicker, bold(6.5, style.shade(hue), 0.2), "center"),
            style.fit(SKILLS[card.skill], effect, sans(10 * unit), "center"),
        )
    else:
        text = style.fit(
            " · ".join(("TRAUMA", *names)).upper(),
            lying,
            bold(9 * unit, style.shade(hue), 0.2),
            "center",
            max_lines=1,
        )
    slots = (
        Box.around((marks.center[0], marks.y + (n + 0.5) * side), side) for n in range(len(names))
    )
    band = Box(box.x, box.y, 1.1 * unit, box.height)
    return Group(
        rect(box, MEDIUM, style.wash(hue)),
        None
        if card.skill
        else Group(hatch(rect(band), Pen(0.15, style.shade(hue)), 0.6), rect(band, HAIR)),
        *(
            ICONS[name](slot.moved(0.4 * unit, 0), style)
            for name, slot in zip(names, slots, strict=True)
        ),
        Group(text, transform=Matrix.turn(90, words.center)),
    )


def _back(box: Box, bleed: float, style: Style) -> Node:
    radius = min(box.size) * 0.35
    plate = Box.around((box.center[0], box.bottom - 9.5), min(30, box.width - 12), 4.5)
    return Group(
        card_back_ground(box, bleed, "orange", box.center, style),
        circle(box.center, radius, MEDIUM, style.wash("gold")),
        ICONS["navigation"](Box.around(box.center, radius * 1.85), style),
        sea_icons.ship(Box.around(box.center, radius * 0.82), style),
        rect(plate, HAIR, style.wash("paper")),
        style.fit("Unofficial fan card", plate, sans(6.5, QUIET), "center"),
    )
