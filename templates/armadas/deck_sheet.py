"""A deck registration sheet, and a card list in the same ruled columns."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...render import FILL, Box, Group, Node, Piece, Sheet, bold, line, rect, sans, serif_bold
from ...rules import counted, quoted
from ...rules.armadas.card_list import KnownCard
from ...rules.armadas.deck import CAPTAINS, DECK_SIZE, GAMBITS, Decklist, name_key
from ..furniture import footer, masthead, tick_box, write_in_line
from ..job import Job
from ..style import FAINT, FINE, HAIR, QUIET, Style
from . import icons

_LEAST_ROW = 3.6
_WIDTH_FOR_TWO_COLUMNS = 120
_RULING = HAIR._replace(color=FAINT)


class _Row(NamedTuple):
    lead: str
    name: str
    gambit: str | None
    remark: str


class _Band(NamedTuple):
    """Something above or below the cards, which is told the page's type size."""

    height: float
    """In type sizes."""
    draw: Callable[[Box, float], Node]


def deck_pieces(deck: Decklist, job: Job) -> list[Piece]:
    cards = sorted(deck.cards, key=lambda c: ((*GAMBITS, None).index(c.gambit), name_key(c.name)))
    rows = [_Row(str(c.copies), c.name, c.gambit, ", ".join(c.traits)) for c in cards]
    above = (
        _Band(0.85, partial(_entrant, job=job)),
        _Band(2.5, partial(_crew, deck=deck, style=job.style)),
    )
    below = (
        _Band(0.65, partial(_tally, deck=deck, style=job.style)),
        _Band(0.75, partial(_signatures, style=job.style)),
    )
    aside = "Deck registration" if job.name else ""
    table = _Table(job.name or "Deck registration", aside, "Qty", rows, above, below)
    return [Sheet("registration", partial(_pages, table=table, job=job))]


def card_list_pieces(cards: tuple[KnownCard, ...], job: Job) -> list[Piece]:
    roles = ("captain", "warship", "card")
    rows = [
        _Row(
            card.role[0].upper() * (card.role != "card"),
            card.name,
            card.gambit,
            ", ".join(card.traits) or card.warship_type or "",
        )
        for card in sorted(cards, key=lambda card: (roles.index(card.role), name_key(card.name)))
    ]
    key = _Band(0.65, partial(_key, style=job.style))
    table = _Table(job.name or "Card list", counted(len(cards), "card"), "", rows, (), (key,))
    return [Sheet("list", partial(_pages, table=table, job=job))]


class _Table(NamedTuple):
    title: str
    aside: str
    lead: str
    rows: Sequence[_Row]
    above: Sequence[_Band]
    below: Sequence[_Band]


def _pages(area: Box, table: _Table, job: Job) -> list[Node]:
    size = max(6, min(13, area.width / 21, area.height / 28))
    rest, foot = footer(area, job)
    heights = [
        size * 1.8,
        *(b.height * size for b in table.above),
        FILL,
        *(b.height * size for b in table.below),
    ]
    top, *bands = rest.split_rows(*heights, gap=size * 0.3)
    body = bands.pop(len(table.above))
    around = [
        band.draw(box, size) for band, box in zip([*table.above, *table.below], bands, strict=True)
    ]
    columns = body.columns(1 + (area.width >= _WIDTH_FOR_TWO_COLUMNS), gap=size * 0.6)
    per_column = min(DECK_SIZE // 2, int(body.height / _LEAST_ROW) - 1)
    per_page = per_column * len(columns)
    count = max(1, math.ceil(len(table.rows) / per_page))
    pages: list[Node] = []
    for page in range(count):
        aside = " · ".join(filter(None, (table.aside, f"{page + 1} of {count}" * (count > 1))))
        starts = range(page * per_page, (page + 1) * per_page, per_column)
        filled = (
            _column(
                box, table.lead, table.rows[start : start + per_column], per_column, job.style, size
            )
            for box, start in zip(columns, starts, strict=True)
        )
        pages.append(
            Group(masthead(top, "Armadas", table.title, job.style, aside), *around, *filled, foot)
        )
    return pages


def _column(
    box: Box, lead: str, rows: Sequence[_Row], count: int, style: Style, size: float
) -> Group:
    head, *lines = box.rows(count + 1)
    mark = min(head.height * 0.55, size * 0.33)

    def cells(row: Box) -> list[Box]:
        return row.split_columns(size * 0.65, mark, FILL, mark, gap=size * 0.16)

    has_traits = any(row.remark for row in rows)
    small = bold(max(6, size * 0.78), style.shade("paper"))
    first, _, wide, _ = cells(head)
    parts: list[Node] = [
        style.fit(lead, first, small, "center"),
        style.fit("Card", wide, small),
        style.fit("Traits" * has_traits, wide, small, "right"),
        line(head.at(0, 1), head.at(1, 1), FINE),
        *(line(row.at(0, 1), row.at(1, 1), _RULING) for row in lines),
    ]
    for ruled, row in zip(lines, rows, strict=False):
        copies, gambit, words, tick = cells(ruled)
        remark_font = sans(max(6, size * 0.8), QUIET)
        remark_width = min(words.width * 0.45, style.width(row.remark, remark_font) + 0.1)
        name, remark = words.split_columns(FILL, remark_width, gap=1)
        entry = Group(
            style.fit(row.lead, copies, bold(size), "center"),
            icons.gambit(gambit.square(), row.gambit, style),
            style.fit(row.name, name, sans(size)),
            style.fit(row.remark, remark, remark_font, "right"),
            tick_box(tick.center, mark),
            name=f"the line of {quoted(row.name)}",
        )
        parts.append(entry)
    return Group(*parts)


def _entrant(box: Box, size: float, job: Job) -> Node:
    style = job.style
    player, event, date = box.split_columns(FILL, box.width * 0.33, box.width * 0.2, gap=size * 0.4)
    filled_in = player.inset(0, 0.3).split_columns(size * 1.25, FILL)[1]
    return Group(
        write_in_line(player, "Player", style, size),
        style.fit(job.author, filled_in, sans(size * 1.1), valign="bottom"),
        write_in_line(event, "Event", style, size),
        write_in_line(date, "Date", style, size),
    )


def _crew(box: Box, size: float, deck: Decklist, style: Style) -> Node:
    def panel(box: Box, label: str, name: str, remark: str, icon: icons.Icon) -> Group:
        inner = box.inset(size * 0.18)
        picture, words = inner.split_columns(
            min(inner.height, inner.width * 0.28), FILL, gap=size * 0.16
        )
        over, middle, under = words.split_rows(size * 0.36, size * 0.9, FILL)
        return Group(
            rect(box, FINE, style.wash("paper")),
            icon(picture.square(), style),
            style.fit(label.upper(), over, bold(size * 0.72, style.shade("paper"), 0.12)),
            style.fit(name, middle, serif_bold(size * 1.3)),
            style.fit(remark, under, sans(size * 0.9), valign="top"),
            name=f"the {label.lower()}",
        )

    def ship(picture: Box, style: Style) -> Node:
        known = deck.warship_type
        return icons.warship(picture, known, style) if known else icons.anchor(picture, style)

    *cabins, dock = box.columns(CAPTAINS + 1, gap=size * 0.3)
    return Group(
        *(
            panel(cabin, "Captain", captain.name, ", ".join(captain.traits), icons.helm)
            for cabin, captain in zip(cabins, deck.captains, strict=False)
        ),
        panel(dock, "Warship", deck.warship, (deck.warship_type or "").capitalize(), ship),
    )


def _marked(box: Box, labels: dict[str | None, str], style: Style, size: float) -> Group:
    parts: list[Node] = []
    for cell, (gambit, label) in zip(box.columns(len(GAMBITS) + 1), labels.items(), strict=False):
        mark, words = cell.split_columns(size * 0.33, FILL, gap=size * 0.1)
        parts += [icons.gambit(mark.square(), gambit, style), style.fit(label, words, sans(size))]
    return Group(*parts)


def _tally(box: Box, size: float, deck: Decklist, style: Style) -> Node:
    counts = {
        g: sum(card.copies for card in deck.cards if card.gambit == g) for g in (*GAMBITS, None)
    }
    labels = {g: f"{(g or 'none').capitalize()} {n:,}" for g, n in counts.items() if g or n}
    gambits, total = box.split_columns(FILL, box.width * 0.38)
    words = "Welcome decks · " * deck.welcome_decks + counted(deck.size, "card")
    return Group(
        _marked(gambits, labels, style, size),
        style.fit(words, total, serif_bold(size * 1.25), "right"),
    )


def _key(box: Box, size: float, style: Style) -> Node:
    gambits, roles = box.split_columns(FILL, box.width * 0.38)
    return Group(
        _marked(gambits, {gambit: gambit.capitalize() for gambit in GAMBITS}, style, size),
        style.fit("C captain · W warship", roles, sans(size), "right"),
    )


def _signatures(box: Box, size: float, style: Style) -> Node:
    signed, checked = box.moved(0, -size * 0.12).columns(2, gap=size * 0.6)
    return Group(
        write_in_line(signed, "Signature", style, size),
        write_in_line(checked, "Checked by", style, size),
    )
