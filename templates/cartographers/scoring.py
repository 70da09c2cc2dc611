"""Below the map: the edicts, the season boxes, the coin track and the final total."""

from ...render import FILL, Box, Group, Prose, bold, line, lines, rect, sans, serif, serif_bold
from ...render.typesetting import SMALLEST_TYPE
from ...rules import phrase
from ...rules.cartographers.components import Season
from ...rules.cartographers.edicts import ScoringCard
from ...rules.cartographers.world import COINS
from ..job import Job
from ..style import BOLD, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons, words

SEASON_HUES = {"spring": "green", "summer": "gold", "fall": "orange", "winter": "blue"}
_REMINDERS_FROM = 30
"""A narrower box has room for a card's name and number alone."""


def _pad(scale: float) -> float:
    return max(0.6, 1.6 * scale)


def _name_height(scale: float) -> float:
    return max(2.8, 4.6 * scale)


def edict_height(width: float, is_drawn: bool, scale: float) -> float:
    if not is_drawn:
        return max(4.2, 8.5 * scale)
    if width < _REMINDERS_FROM:
        return 5.2
    return _name_height(scale) + max(5.4 if width > 42 else 7.8, 7 * scale)


def edict_box(box: Box, letter: str, scale: float, style: Style) -> Group:
    """Empty, for a card's name to be written or printed in."""
    tab = _edict_parts(box, scale)[0]
    return Group(
        rect(tab, fill=style.wash("paper")),
        style.centered(letter, tab.center, serif_bold(max(7, 12 * scale))),
        line(tab.at(1, 0), tab.at(1, 1), HAIR),
        rect(box, FINE),
    )


def _edict_parts(box: Box, scale: float) -> list[Box]:
    return box.split_columns(max(2.8, 5.4 * scale), FILL)


def reminder_of(card: ScoringCard, job: Job) -> Prose:
    """Our sentence in the page's language, or the designer's own text with its markup read."""
    said = job.style.retold(card.reminder)
    return job.rich(said, icons.in_text(job.style)) if card.rules else said


def edict_text(box: Box, name: str, card: ScoringCard | None, scale: float, job: Job) -> Group:
    """A known card also gets any number, and in a wide box its rule."""
    room = _edict_parts(box, scale)[1].inset(_pad(scale) * 0.7, 0.25)
    style, font = job.style, bold(max(6, 9 * scale))
    if card is None:
        return Group(style.fit(name, room, font), name=phrase("the edicts"))
    small = sans(max(6, 7.5 * scale))
    head, reminder = room.split_rows(_name_height(scale), FILL)
    has_reminder = box.width >= _REMINDERS_FROM
    number = str(card.number or "")
    title, corner = (head if has_reminder else room).split_columns(
        FILL, small.size * 0.4 if number else 0
    )
    said = reminder_of(card, job)
    if card.rules and style.height(said, reminder.width, sans(SMALLEST_TYPE)) > reminder.height:
        said = style.tr("See its card.")
    return Group(
        style.fit(card.name, title, font),
        style.fit(number, corner, small._replace(color=QUIET), "right") if number else None,
        style.fit(said, reminder, small, valign="top") if has_reminder else None,
        name=phrase("the edicts"),
    )


def season_height(scale: float) -> float:
    return max(14.4, 30 * scale)


def season_head(box: Box, season: Season, scale: float, style: Style) -> Group:
    """The season's name and its time."""
    title, glass, time = box.inset(_pad(scale), 0.4).split_columns(
        FILL, box.height * 0.55, 2.2 * scale + 0.5
    )
    name = style.tr(words.SEASONS[season.name])
    return Group(
        rect(box, fill=style.wash(SEASON_HUES[season.name])),
        style.fit(name, title, serif_bold(max(7, 11.5 * scale)), max_lines=1),
        icons.hourglass(glass.square(), style),
        style.centered(str(season.time), time.center, bold(max(6.5, 10 * scale))),
    )


def season_box(box: Box, season: Season, scale: float, style: Style) -> Group:
    head, clock, body = box.split_rows(max(3.4, 6.2 * scale), max(2.2, 3.8 * scale), FILL)
    pad = _pad(scale)
    scores, subtotal = body.split_columns(FILL, body.width * 0.3)
    cells = [cell for row in scores.rows(2) for cell in row.columns(2)]
    mark = max(2.2, 3.3 * scale)
    first, second, coins, monsters = (Box(c.x + pad / 2, c.y + pad / 2, mark, mark) for c in cells)
    small = bold(max(6, 9 * scale))
    return Group(
        season_head(head, season, scale, style),
        _time_track(clock, season.time, style),
        lines(
            [(scores.at(0.5, 0), scores.at(0.5, 1)), (scores.at(0, 0.5), scores.at(1, 0.5))], HAIR
        ),
        line(body.at(0, 0), body.at(1, 0), FINE),
        line(subtotal.at(0, 0), subtotal.at(0, 1), FINE),
        style.centered(season.edicts[0], first.center, small),
        style.centered(season.edicts[1], second.center, small),
        icons.coin(coins.inset(mark * 0.05), style),
        line(monsters.at(0, 0.55), monsters.at(0.3, 0.55), FINE),
        icons.monster(monsters.moved(mark * 0.35, 0), style),
        style.centered("=", first._replace(x=subtotal.x + pad / 2).center, small),
        rect(box, MEDIUM),
    )


def _time_track(box: Box, time: int, style: Style) -> Group:
    """A space to cross off for each step of the season's time."""
    steps, font = box.columns(time), sans(max(6, box.height * 1.7), QUIET)
    return Group(
        lines([(box.at(0, 0), box.at(1, 0)), *((s.at(0, 0), s.at(0, 1)) for s in steps[1:])], HAIR),
        *(style.centered(str(n), step.center, font) for n, step in enumerate(steps, 1)),
    )


def coin_track(box: Box, scale: float, style: Style) -> Group:
    label, font = style.tr("Coins"), serif(max(6, 10 * scale))
    # On a small sheet the coins need the whole width, and explain themselves.
    words_width = min(box.width / 5, style.width(label, font) + 2) if box.width > 90 else 0
    name, track = box.split_columns(words_width, FILL)
    slots = track.columns(COINS)
    size = min(slots[0].width * 0.86, box.height)
    return Group(
        style.fit(label, name, font) if words_width else None,
        *(icons.coin(Box.around(slot.center, size), style) for slot in slots),
    )


def total_box(box: Box, scale: float, style: Style) -> Group:
    inner = box.inset(max(0.5, 0.8 * scale))
    name = inner.inset(max(0.5, 1.2 * scale), 0.3).split_columns(inner.width * 0.42, FILL)[0]
    return Group(
        rect(box, BOLD if scale > 0.6 else MEDIUM, style.wash("paper")),
        rect(inner, HAIR),
        style.fit(style.tr("Total"), name, serif_bold(max(6.5, 11.5 * scale)), max_lines=1),
    )
