"""A deck registration sheet."""

from functools import partial

from ...render import FILL, Box, Group, Node, Piece, bold, rect, sans, serif, serif_bold
from ...rules import in_terminal, name_key
from ...rules.armadas.deck import CAPTAINS, GAMBITS, Decklist
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, spaced, together
from ..kit.ornaments import write_in_line
from ..kit.pages import SQUEEZABLE, PageKit
from ..style import FINE, Style
from . import icons
from .card_list import Row, card_table, gambit_key
from .words import GAMBIT_COUNTS, ship_name


def deck_pieces(deck: Decklist, job: Job) -> list[Piece]:
    subject = job.style.tr("Deck registration")
    page = PageKit(job, "Armadas", job.name or subject, subject if job.name else "")
    return [page.sheet("registration", partial(_content, deck=deck, job=job), SQUEEZABLE)]


def _content(wide: Column, deck: Decklist, job: Job) -> list[Band]:
    style, size, half = job.style, wide.size, wide.divided()
    cards = sorted(deck.cards, key=lambda c: ((*GAMBITS, None).index(c.gambit), name_key(c.name)))
    rows = [Row(c.name, c.gambit, ", ".join(c.traits), c.copies) for c in cards]
    entrant = wide.picture(size * 0.85, partial(_entrant, size=size, job=job))
    crew = wide.picture(size * 2.5, partial(_crew, size=size, deck=deck, style=style), gap=2.7)
    tally = wide.picture(size * 0.65, partial(_tally, size=size, deck=deck, style=style))
    signatures = wide.picture(size * 0.75, partial(_signatures, size=size, style=style))
    return [
        wide.band(entrant, crew),
        half.band(spaced(size * 0.3, card_table(half, style.tr("Card"), rows))),
        wide.band(together(tally, signatures)),
    ]


def _entrant(box: Box, size: float, job: Job) -> Node:
    style = job.style
    player, event, date = box.split_columns(FILL, box.width * 0.33, box.width * 0.2, gap=size * 0.4)
    label = style.width(style.tr("Player"), serif(size)) + 2.5
    filled_in = player.inset(0, 0.3).split_columns(label, FILL)[1]
    return Group(
        write_in_line(player, style.tr("Player"), style, size),
        style.fit(job.author, filled_in, sans(size * 1.1), valign="bottom"),
        write_in_line(event, style.tr("Event"), style, size),
        write_in_line(date, style.tr("Date"), style, size),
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
            name=in_terminal(f"the {label.lower()}", label),
        )

    def ship(picture: Box, style: Style) -> Node:
        known = deck.warship_type
        return icons.warship(picture, known, style) if known else icons.anchor(picture, style)

    *cabins, dock = box.columns(CAPTAINS + 1, gap=size * 0.3)
    return Group(
        *(
            panel(cabin, style.tr("Captain"), captain.name, ", ".join(captain.traits), icons.helm)
            for cabin, captain in zip(cabins, deck.captains, strict=False)
        ),
        panel(dock, style.tr("Warship"), deck.warship, ship_name(deck.warship_type, style), ship),
    )


def _tally(box: Box, size: float, deck: Decklist, style: Style) -> Node:
    counts = {
        g: sum(card.copies for card in deck.cards if card.gambit == g) for g in (*GAMBITS, None)
    }
    labels = {g: style.tr(GAMBIT_COUNTS[g], n=n) for g, n in counts.items() if g or n}
    gambits, total = box.split_columns(FILL, box.width * 0.38)
    words = style.trn("{n:,} card", "{n:,} cards", deck.size)
    if deck.welcome_decks:
        words = style.tr("Welcome decks") + f" · {words}"
    return Group(
        gambit_key(gambits, labels, style, size),
        style.fit(words, total, serif_bold(size * 1.25), "right"),
    )


def _signatures(box: Box, size: float, style: Style) -> Node:
    signed, checked = box.moved(0, -size * 0.12).columns(2, gap=size * 0.6)
    return Group(
        write_in_line(signed, style.tr("Signature"), style, size),
        write_in_line(checked, style.tr("Checked by"), style, size),
    )
