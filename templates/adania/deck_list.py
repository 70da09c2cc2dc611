"""A deck as a list to tick off, on a sheet of its own or on a setup's."""

from collections.abc import Sequence

from ...render import WHITE, Box, Group, Node, Piece, serif_bold
from ...rules.adania.cards import DECK_SIZE, TYPES, GameCard, mix_of, sets_of
from ...rules.adania.factions import set_title
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.table import Cell, table, tickable, with_icon
from . import icons


def deck_pieces(cards: tuple[GameCard, ...], job: Job) -> list[Piece]:
    style, subject = job.style, job.style.tr("Deck list")
    in_order = sorted(cards, key=lambda card: (*TYPES, None).index(card.type))
    sets = style.listed(map(set_title, sets_of(cards).values()), most=4)
    count = style.trn("{n} card", "{n} cards", len(cards))
    summary = " · ".join(
        filter(None, (sets, mix_of(cards) if all(c.type for c in cards) else count))
    )

    def content(wide: Column) -> list[Band]:
        lead = wide.paragraph(summary, serif_bold(wide.size * 1.1))
        least = 16 * wide.scale if wide.width > 120 else 0
        return [wide.band(lead, card_table(wide, in_order, with_text=True, least=least))]

    page = PageKit(job, "Adania", job.name or subject, subject if job.name else "")
    return [page.sheet("deck", content, SQUEEZABLE)]


def card_table(
    column: Column, cards: Sequence[GameCard], with_text: bool, least: float
) -> list[Strip]:
    """Ruled for 12 cards at least, in rows of `least` mm or more."""
    style, tr = column.style, column.style.tr

    def row(card: GameCard) -> list[Cell]:
        def icon(box: Box) -> Node:
            return (
                icons.type_icon(box, card.type, style.shade("paper"), WHITE)
                if card.type
                else Group()
            )

        name = Cell(card.name, "serif-bold", note=card.text) if with_text else Cell(card.name)
        return [
            tickable(column),
            with_icon(column, icon, name, 1.35 if with_text else 0.95),
            Cell(set_title(card.set), quiet=True),
            *(Cell("" if n is None else str(n), "bold") for n in (card.strength, card.speed)),
        ]

    headings = ("", tr("Card"), tr("Set"), tr("STR"), tr("Speed"))
    blank = [
        [tickable(column), *(Cell() for _ in headings[1:])] for _ in range(len(cards), DECK_SIZE)
    ]
    return table(column, headings, [*map(row, cards), *blank], [1] if cards else [1, 2], least)
