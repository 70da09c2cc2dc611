"""A deck as a list to tick off, on a sheet of its own or on a setup's."""

from collections.abc import Mapping, Sequence

from ...render import WHITE, Box, Group, Node, Piece, Prose, as_name, serif_bold
from ...rules import fold
from ...rules.adania.cards import DECK_SIZE, TYPES, GameCard, sets_of
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip, joined, spaced
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.table import Cell, table, tickable, with_icon
from . import icons
from .words import set_name, type_mix


def deck_pieces(cards: Sequence[GameCard], job: Job, homes: Sequence[Job]) -> list[Piece]:
    """`homes` has for each card the job that knows its set's own icons."""
    style, subject = job.style, job.style.tr("Deck list")
    marks = icons.text_icons(style.shade("paper"))
    texts = {card: home.rich(card.text, marks) for card, home in zip(cards, homes, strict=True)}
    count = style.trn("{n} card", "{n} cards", len(cards))
    summary = type_mix(cards, style) if all(card.type for card in cards) else count

    def content(wide: Column) -> list[Band]:
        lead = wide.paragraph(summary, serif_bold(wide.size * 1.1))
        least = 14 * wide.scale if wide.width > 120 else 0
        return [wide.band(lead, card_tables(wide, cards, least, texts))]

    page = PageKit(job, "Adania", job.name or subject, subject if job.name else "")
    return [page.sheet("deck", content, (*SQUEEZABLE, 1.25, 1.35))]


def card_tables(
    column: Column,
    cards: Sequence[GameCard],
    least: float,
    texts: Mapping[GameCard, Prose] | None = None,
) -> list[Strip]:
    """A table under each set's name, in rows of `least` mm or more. With no cards, empty lines."""
    style, tr = column.style, column.style.tr

    def row(card: GameCard) -> list[Cell]:
        def icon(box: Box) -> Node:
            shade = style.shade("paper")
            return icons.type_icon(box, card.type, shade, WHITE) if card.type else Group()

        name = Cell(as_name(card.name))
        if texts is not None:
            title = f"{name.text} ({as_name(card.subtype)})" if card.subtype else name.text
            name = Cell(title, "serif-bold", note=texts[card])
        return [
            tickable(column),
            with_icon(column, icon, name, 0.95 if texts is None else 1.35),
            *(Cell("" if n is None else str(n), "bold") for n in (card.strength, card.speed)),
        ]

    def headed(title: str, rows: Sequence[Sequence[Cell]]) -> list[Strip]:
        return table(column, ("", title, tr("STR"), tr("Speed")), rows, [1], least)

    if not cards:
        return headed(tr("Card"), [[tickable(column), Cell(), Cell(), Cell()]] * DECK_SIZE)
    in_order = sorted(cards, key=lambda card: (*TYPES, None).index(card.type))
    titles = {key: set_name(name, style) for key, name in sets_of(cards).items()} | {"": tr("Card")}
    return joined(
        spaced(3 * column.scale, headed(title, [row(c) for c in in_order if fold(c.set) == key]))
        for key, title in titles.items()
    )
