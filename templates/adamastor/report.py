"""A playtest's page: the win rate, the defeats, the rounds, and heat maps of the cards."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ...render import (
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Pen,
    Piece,
    bold,
    hatch,
    rect,
    sans,
    serif_bold,
)
from ...rules.adamastor.game import Outcome
from ...rules.adamastor.maps import LAND, OPEN_SEA, Cell, terrain_of
from ...rules.adamastor.tally import CardTally, Playtest, Tally, confidence_interval
from ..job import Job
from ..kit import table
from ..kit.chart import Shading, bar_cell, histogram
from ..kit.column import Column
from ..kit.flow import Band, Strip, together
from ..kit.pages import PageKit
from ..language import msg
from ..style import FINE, HAIR, Style, mixed
from .charts.hexes import Hexes, grid_height
from .charts.sea_chart import terrain_icon
from .charts.sea_icons import black_cloud
from .deck.deck_words import deck_name

_LABELS = {Outcome.WON: msg("Won"), Outcome.RIOT: msg("Riot"), Outcome.MORALE: msg("No morale")}
_VOYAGES = {
    "new": msg("Each game had a new voyage."),
    "historical": msg("Each game was the historical voyage."),
    "drawn": msg("Each game’s voyage was drawn from a pack."),
    "given": msg("Each game had the same voyage."),
}
_DIFFICULTIES = {
    "easy": msg("The difficulty was easy."),
    "regular": msg("The difficulty was regular."),
    "hard": msg("The difficulty was hard."),
}
_SHADING = {
    Outcome.WON: Shading("blue", Pen(0.3), spacing=0.55, slant=0),
    Outcome.RIOT: Shading("red", Pen(0.16), spacing=1.1),
    Outcome.MORALE: Shading("gold", Pen(0.3, dash=(0.01, 1.1)), spacing=1.0, slant=30),
}
_SMALLEST_HEX, _USUAL_HEX = 5.9, 7.1
_GAP = 1.5
_CAPTION = 5


def report_pieces(playtest: Playtest, job: Job) -> list[Piece]:
    style, tally = job.style, playtest.tally
    games = style.trn("{n:,} game", "{n:,} games", tally.games)
    # A figure means little without its deck.
    conditions = " ".join(_conditions(playtest, style))
    page = PageKit(job, "Adamastor", style.tr("Playtest report"), games, preface=conditions)
    return [page.sheet("report", partial(_content, tally))]


def _content(tally: Tally, column: Column) -> list[Band]:
    half = column.divided(2)
    sailed = [card for card in tally.cards.values() if card.games]
    # Where fleets sail and where they are lost are read together, so they share a page.
    heat = (
        together(_heat(cards, column, False), _heat(cards, column, True), most=math.inf)
        for cards in _lines_of(sailed, column.width)
    )
    return [column.band(half.abreast([_win_rate(tally, half), _rounds(tally, half)]), *heat)]


def _conditions(playtest: Playtest, style: Style) -> Iterator[str]:
    source, difficulty, file = playtest.voyages
    yield style.tr(_VOYAGES[source])
    if file:
        yield style.tr("The map cards are those of {file}.", file=file)
    if difficulty:
        yield style.tr(_DIFFICULTIES[difficulty])
    if playtest.players == 2:
        yield style.tr("There were two players.")
    if playtest.less_luck:
        yield style.tr("The Less Luck variant was used.")
    yield style.tr(
        "The deck was {deck}. The {bot} bot played, and saw only what a player sees.",
        deck=deck_name(playtest.deck, style),
        bot=playtest.bot,
    )
    if cards := playtest.unsimulated:
        yield style.trn(
            "Not simulated: the land bonus in free text on card {cards}.",
            "Not simulated: the land bonus in free text on cards {cards}.",
            len(cards),
            cards=style.listed(cards),
        )


def _win_rate(tally: Tally, column: Column) -> list[Strip]:
    style, wins = column.style, tally.count(Outcome.WON)
    low, high = (column.style.figure(end, ".1%") for end in confidence_interval(wins, tally.games))
    interval = style.tr(
        "The share of games won. Its 95% interval is {low} to {high}.", low=low, high=high
    )

    def row(outcome: Outcome) -> list[table.Cell]:
        count = tally.count(outcome)
        share = count / tally.games
        return [
            table.Cell(style.tr(_LABELS[outcome]), "bold"),
            bar_cell(
                column,
                column.style.figure(share, ".1%"),
                share,
                _SHADING[outcome],
                column.width * 0.42,
            ),
            table.Cell(column.style.figure(count)),
        ]

    return column.section(
        style.tr("How the games ended"),
        column.paragraph(
            column.style.figure(wins / tally.games, ".1%"), serif_bold(column.size * 3)
        ),
        column.paragraph(interval),
        table.table(column, [""] * 3, [row(outcome) for outcome in Outcome], [1]),
    )


def _rounds(tally: Tally, column: Column) -> list[Strip]:
    style, mean = column.style, column.style.figure(tally.mean_rounds() or 0, ".1f")
    means = style.tr("{mean} rounds on average", mean=mean)
    if of_wins := tally.mean_rounds(Outcome.WON):
        means = style.tr(
            "{mean} rounds on average; {won} for a win", mean=mean, won=style.figure(of_wins, ".1f")
        )
    series = {_SHADING[outcome]: tally.rounds[outcome] for outcome in Outcome}
    chart = column.picture(36 * column.scale, partial(histogram, column, series))
    return column.section(style.tr("The round that they ended in"), chart, column.remark(means))


def _span(tally: CardTally) -> float:
    """A card's width, in radii."""
    return (tally.card.width - 1) * 1.5


def _lines_of(cards: Sequence[CardTally], width: float) -> Iterator[list[CardTally]]:
    """As few lines of cards as will fit, about equally long."""
    needs = [_span(card) * _SMALLEST_HEX + _GAP for card in cards]
    even = sum(needs) / -(-sum(needs) // (width + _GAP))
    band: list[CardTally] = []
    used = 0.0
    for card, need in zip(cards, needs, strict=True):
        if band and (used + need > width + _GAP or used >= even - 0.01):
            yield band
            band, used = [], 0
        band.append(card)
        used += need
    yield band


def _heat(cards: Sequence[CardTally], column: Column, is_losses: bool) -> list[Strip]:
    style, rows = column.style, max(tally.card.height for tally in cards)
    gaps = _GAP * (len(cards) - 1)
    radius = min(
        max(_SMALLEST_HEX, _USUAL_HEX * column.scale),
        (column.width - gaps) / sum(map(_span, cards)),
        column.width / grid_height(rows, 1),
    )
    hue = "red" if is_losses else "blue"
    counts = [tally.losses if is_losses else tally.visits for tally in cards]
    hottest = max(
        max(c.values(), default=0) / tally.games for c, tally in zip(counts, cards, strict=True)
    )
    widths = [_span(tally) * radius for tally in cards]
    names_rates = len({tally.games for tally in cards}) > 1

    def draw(box: Box) -> Node:
        slots = Box.around(box.center, sum(widths) + gaps, box.height)
        parts: list[Node] = []
        for tally, count, slot in zip(
            cards, counts, slots.split_columns(*widths, gap=_GAP), strict=True
        ):
            caption = tally.card.id
            if names_rates:
                share = f"{tally.wins / tally.games:.0%}"
                caption = style.tr("{card} · {share} won", card=caption, share=share)
            heat = _heat_map(tally, count, hottest, Hexes(slot.x, slot.y, radius), hue, style)
            under = slot.split_rows(FILL, _CAPTION - 1)[1]
            parts += [heat, style.fit(caption, under, sans(8), "center", max_lines=1)]
        return Group(*parts)

    return column.section(
        style.tr("Where fleets are lost") if is_losses else style.tr("Where fleets sail"),
        column.picture(grid_height(rows, radius) + _CAPTION, draw),
        aside=style.tr("in % of the games with that card"),
    )


def _heat_map(
    tally: CardTally, counts: Counter[Cell], hottest: float, hexes: Hexes, hue: str, style: Style
) -> Group:
    card, unit = tally.card, hexes.unit
    frame = hexes.extent(card.width, card.height)
    tiles: list[Node | None] = []
    marks: list[Node | None] = []
    for row, tokens in enumerate(card.rows):
        for column, token in enumerate(tokens):
            cell, terrain = (column, row), terrain_of(token)
            share, inward = counts[cell] / tally.games, (column == 0) - (column == card.width - 1)
            x, y = hexes.center(cell)
            x += inward * 4.2 * unit
            if terrain == LAND:
                tiles += [
                    hexes.outline(cell, HAIR, style.wash("sand")),
                    hatch(hexes.outline(cell), Pen(0.09, style.shade("sand")), 0.9),
                ]
                continue
            tint = mixed(WHITE, style.shade(hue), 0.4 * share / (hottest or 1))
            tiles.append(hexes.outline(cell, HAIR, tint))
            if unit < 0.5:
                continue  # There is no room for figures, and the tints must do.
            drop = 0 if token == OPEN_SEA else 4.6 * unit
            marks.append(
                terrain_icon(terrain, (x, y - 3.2 * unit), unit * (0.45 if inward else 0.58), style)
            )
            if token != terrain:
                spot = (
                    (x, y - 3.6 * unit)
                    if terrain == OPEN_SEA
                    else (x + (-inward * 2 or -6) * unit, y - (7 if inward else 1) * unit)
                )
                marks.append(
                    black_cloud(Box.around(spot, (6.5 if terrain == OPEN_SEA else 4) * unit))
                )
            if share >= 0.005:
                font = bold(max(6, 11.5 * unit * (0.85 if inward else 1)))
                marks.append(style.centered(f"{100 * share:.0f}", (x, y + drop), font))
    return Group(Group(*tiles, *marks, clip=rect(frame)), rect(frame, FINE))
