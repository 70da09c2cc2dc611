"""A deck registration sheet."""

from functools import partial

from ...render import FILL, Box, Group, Node, Piece, Sheet, bold, rect, sans, serif_bold
from ...rules import counted
from ...rules.armadas.deck import CAPTAINS, GAMBITS, Decklist, name_key
from ..furniture import write_in_line
from ..job import Job
from ..style import FINE, Style
from . import icons
from .ruled_list import Band, Row, RuledList, gambit_key, list_pages


def deck_pieces(deck: Decklist, job: Job) -> list[Piece]:
    cards = sorted(deck.cards, key=lambda c: ((*GAMBITS, None).index(c.gambit), name_key(c.name)))
    rows = [Row(c.name, c.gambit, ", ".join(c.traits), c.copies) for c in cards]
    above = (
        Band(0.85, partial(_entrant, job=job)),
        Band(2.5, partial(_crew, deck=deck, style=job.style)),
    )
    below = (
        Band(0.65, partial(_tally, deck=deck, style=job.style)),
        Band(0.75, partial(_signatures, style=job.style)),
    )
    aside = "Deck registration" if job.name else ""
    listing = RuledList(job.name or "Deck registration", aside, rows, above, below)
    return [Sheet("registration", partial(list_pages, listing=listing, job=job))]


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


def _tally(box: Box, size: float, deck: Decklist, style: Style) -> Node:
    counts = {
        g: sum(card.copies for card in deck.cards if card.gambit == g) for g in (*GAMBITS, None)
    }
    labels = {g: f"{(g or 'none').capitalize()} {n:,}" for g, n in counts.items() if g or n}
    gambits, total = box.split_columns(FILL, box.width * 0.38)
    words = "Welcome decks · " * deck.welcome_decks + counted(deck.size, "card")
    return Group(
        gambit_key(gambits, labels, style, size),
        style.fit(words, total, serif_bold(size * 1.25), "right"),
    )


def _signatures(box: Box, size: float, style: Style) -> Node:
    signed, checked = box.moved(0, -size * 0.12).columns(2, gap=size * 0.6)
    return Group(
        write_in_line(signed, "Signature", style, size),
        write_in_line(checked, "Checked by", style, size),
    )
