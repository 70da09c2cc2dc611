"""A deck as a list to tick off, on a sheet of its own or on a setup's."""

from collections.abc import Sequence
from functools import partial

from ...render import (
    BLACK,
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Piece,
    Sheet,
    bold,
    line,
    sans,
    serif_bold,
)
from ...rules import counted, listed, quoted
from ...rules.adania.cards import DECK_SIZE, TYPES, GameCard, mix_of, sets_of
from ...rules.adania.factions import set_title
from ..furniture import footer, masthead, tick_box
from ..job import Job
from ..style import FAINT, FINE, HAIR, QUIET, Style
from . import icons


def deck_pieces(cards: tuple[GameCard, ...], job: Job) -> list[Piece]:
    return [Sheet("deck", partial(_pages, cards=cards, job=job))]


def _pages(area: Box, cards: tuple[GameCard, ...], job: Job) -> list[Node]:
    style, size = job.style, max(6, min(14, area.width / 18, area.height / 24))
    rest, foot = footer(area, job)
    top, summary, body, _ = rest.split_rows(size * 1.6, size * 0.7, FILL, 0, gap=size * 0.2)
    in_order = sorted(cards, key=lambda card: (*TYPES, None).index(card.type))
    sets = listed(map(set_title, sets_of(cards).values()), most=4)
    mix = mix_of(cards) if all(card.type for card in cards) else counted(len(cards), "card")
    frame = Group(
        masthead(top, "Adania", job.name or "Deck list", style, "Deck list" if job.name else ""),
        style.fit(" · ".join(filter(None, (sets, mix))), summary, serif_bold(size * 1.1)),
        foot,
    )
    return [
        Group(frame, card_rows(body, in_order[start : start + DECK_SIZE], style, size, True))
        for start in range(0, len(cards) or 1, DECK_SIZE)
    ]


def card_rows(
    box: Box, cards: Sequence[GameCard], style: Style, size: float, with_text: bool
) -> Group:
    """Ruled for 12 cards."""
    small = bold(max(6, size * 0.72), style.shade("paper"))
    head, *rows = box.split_rows(small.size * 0.5, *[FILL] * DECK_SIZE)
    mark = min(rows[0].height * 0.62, size * (0.7 if with_text else 0.45))
    figure = style.width("Speed", small) + 0.1

    def cells(row: Box) -> list[Box]:
        set_width = box.width * (0.15 if with_text else 0.21)
        return row.split_columns(
            size * 0.34, mark, FILL, set_width, figure * 0.8, figure, gap=size * 0.14
        )

    titles = zip(cells(head)[2:], ("Card", "Set", "STR", "Speed"), strict=True)
    parts: list[Node | None] = [
        *(
            style.fit(t, cell, small, "left" if n < 2 else "center")
            for n, (cell, t) in enumerate(titles)
        ),
        line(head.at(0, 1), head.at(1, 1), FINE),
        *(line(row.at(0, 1), row.at(1, 1), HAIR._replace(color=FAINT)) for row in rows),
    ]
    for row, card in zip(rows, cards, strict=False):
        tick, icon, words, origin, *figures = cells(row)
        numbers = zip(figures, (card.strength, card.speed), strict=True)
        entry = Group(
            tick_box(tick.center, tick.width),
            icons.type_icon(icon.square(), card.type, style.shade("paper"), WHITE)
            if card.type
            else None,
            _described(words, card, style, size)
            if with_text
            else style.fit(card.name, words, sans(size)),
            style.fit(set_title(card.set), origin, sans(size * 0.85, QUIET)),
            *(
                style.fit(str(n), cell, bold(size, BLACK), "center")
                for cell, n in numbers
                if n is not None
            ),
            name=f"the line of {quoted(card.name)}",
        )
        parts.append(entry)
    return Group(*parts)


def _described(box: Box, card: GameCard, style: Style, size: float) -> Group:
    font = sans(max(6, size * 0.82))
    room = box.height - size * 0.52 - 0.6
    needed = min(room, style.height(card.text[:4000], box.width, font))
    name, text = Box.around(box.center, box.width, size * 0.52 + needed).split_rows(FILL, needed)
    return Group(
        style.fit(card.name, name, serif_bold(size * 1.1)),
        style.fit(card.text, text, font, valign="top"),
    )
