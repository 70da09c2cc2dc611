"""The season boxes, the coin track and the final total."""

from collections.abc import Sequence

from ...render import FILL, Box, Group, Node, bold, line, lines, rect, sans, serif, serif_bold
from ...rules.cartographers.components import EDICT_LETTERS, Season
from ...rules.cartographers.world import COINS
from ..style import BOLD, FINE, HAIR, MEDIUM, Style
from . import icons

_SEASON_HUES = {"spring": "green", "summer": "gold", "fall": "orange", "winter": "blue"}


def _parts(box: Box, scale: float, with_edicts: bool) -> list[Box]:
    return box.split_rows(max(3.6, 6.4 * scale), edict_room(scale) if with_edicts else 0, FILL)


def edict_room(scale: float) -> float:
    return max(5.3, 7.8 * scale)


def season_box(
    box: Box, season: Season, name: str, with_edicts: bool, scale: float, style: Style
) -> Group:
    head, _, body = _parts(box, scale, with_edicts)
    pad = max(0.6, 1.6 * scale)
    title, glass, time = head.inset(pad, 0.4).split_columns(
        FILL, head.height * 0.55, 2.2 * scale + 0.5
    )
    scores, subtotal = body.split_columns(FILL, body.width * 0.3)
    cells = [cell for row in scores.rows(2) for cell in row.columns(2)]
    mark = max(2.2, 3.3 * scale)
    first, second, coins, monsters = (Box(c.x + pad / 2, c.y + pad / 2, mark, mark) for c in cells)
    small = bold(max(6, 9 * scale))
    return Group(
        rect(head, fill=style.wash(_SEASON_HUES[season.name])),
        style.fit(name, title, serif_bold(max(7, 11.5 * scale)), max_lines=1),
        icons.hourglass(glass.square(), style),
        style.centered(str(season.time), time.center, bold(max(6.5, 10 * scale))),
        line(head.at(0, 1), head.at(1, 1), FINE),
        lines(
            [(scores.at(0.5, 0), scores.at(0.5, 1)), (scores.at(0, 0.5), scores.at(1, 0.5))], HAIR
        ),
        line(body.at(0, 0), body.at(1, 0), FINE) if with_edicts else None,
        line(subtotal.at(0, 0), subtotal.at(0, 1), FINE),
        style.centered(season.edicts[0], first.center, small),
        style.centered(season.edicts[1], second.center, small),
        icons.coin(coins.inset(mark * 0.1), style),
        line(monsters.at(0, 0.55), monsters.at(0.3, 0.55), FINE),
        icons.monster(monsters.moved(mark * 0.35, 0), style),
        style.centered("=", first._replace(x=subtotal.x + pad / 2).center, small),
        rect(box, MEDIUM),
    )


def edict_names(
    box: Box, season: Season, edicts: Sequence[str], scale: float, style: Style
) -> Group:
    size = max(6, 8.5 * scale)
    rows = _parts(box, scale, True)[1].inset(max(0.6, 1.6 * scale), 0.3).rows(2)
    parts: list[Node] = []
    for letter, row in zip(season.edicts, rows, strict=True):
        initial, words = row.split_columns(size * 0.32, FILL)
        name = edicts[EDICT_LETTERS.index(letter)]
        parts += [style.fit(letter, initial, bold(size)), style.fit(name, words, sans(size))]
    return Group(*parts, name="the edicts")


def coin_track(box: Box, label: str, scale: float, style: Style) -> Group:
    font = serif(max(6, 10 * scale))
    # On a small sheet the coins need the whole width, and explain themselves.
    words_width = min(box.width / 5, style.width(label, font) + 2) if box.width > 90 else 0
    words, track = box.split_columns(words_width, FILL)
    slots = track.columns(COINS)
    size = min(slots[0].width * 0.86, box.height)
    return Group(
        style.fit(label, words, font) if words_width else None,
        *(icons.coin(Box.around(slot.center, size), style) for slot in slots),
    )


def total_box(box: Box, label: str, scale: float, style: Style) -> Group:
    inner = box.inset(max(0.5, 0.8 * scale))
    words = inner.inset(max(0.5, 1.2 * scale), 0.3).split_columns(inner.width * 0.42, FILL)[0]
    return Group(
        rect(box, BOLD if scale > 0.6 else MEDIUM, style.wash("paper")),
        rect(inner, HAIR),
        style.fit(label, words, serif_bold(max(6.5, 11.5 * scale)), max_lines=1),
    )
