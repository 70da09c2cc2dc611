"""A playtest's page: the win rate, the defeats, the rounds, and heat maps of the cards."""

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
    Sheet,
    bold,
    hatch,
    line,
    rect,
    sans,
    serif_bold,
)
from ...rules.adamastor.game import Outcome
from ...rules.adamastor.maps import LAND, OPEN_SEA, Cell, terrain_of
from ...rules.adamastor.tally import CardTally, Playtest, Tally, confidence_interval
from ..job import Job
from ..kit.frame import heading
from ..kit.pages import PageKit
from ..language import msg
from ..style import FINE, HAIR, MEDIUM, QUIET, Style, mixed
from .deck_words import deck_name
from .hexes import Hexes, grid_height
from .sea_chart import terrain_icon
from .sea_icons import black_cloud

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
    Outcome.WON: ("blue", Pen(0.3), 0.55, 0),
    Outcome.RIOT: ("red", Pen(0.16), 1.1, -45),
    Outcome.MORALE: ("gold", Pen(0.3, dash=(0.01, 1.1)), 1.0, 30),
}
_SMALLEST_HEX, _LARGEST_HEX = 5.9, 8.6
_GAP = 1.5
_STRIP_WORDS, _STRIP_GAP = 13, 3.5
_MOST_BARS = 16


def report_pieces(playtest: Playtest, job: Job) -> list[Piece]:
    return [Sheet("report", partial(_pages, playtest=playtest, job=job))]


def _pages(area: Box, playtest: Playtest, job: Job) -> list[Node]:
    style, tally = job.style, playtest.tally
    games = style.trn("{n:,} game", "{n:,} games", tally.games)
    body, frame = PageKit(job, "Adamastor", style.tr("Playtest report"), games).frame(area, 16)
    words = " ".join(_conditions(playtest, style))
    # Every page has it, since a figure means little without its deck.
    depth = min(18, style.height(words, body.width, sans(10)))
    above, room = body.split_rows(depth, FILL, gap=4)
    intro = style.fit(words, above, sans(10), valign="top")
    numbers, free = room.split_rows(min(62, area.height * 0.24), FILL, gap=4)
    rate, rounds = numbers.columns(2, gap=7)
    pages: list[list[Node]] = [[_win_rate(rate, tally, style), _rounds(rounds, tally, style)]]
    for band in _bands([card for card in tally.cards.values() if card.games], area.width):
        rows = max(card.card.height for card in band)
        across = (area.width - _GAP * (len(band) - 1)) / sum(map(_span, band))
        radius = min(_LARGEST_HEX, across, (room.height - 20) / grid_height(rows, 1))
        # Where fleets sail and where they are lost are read together, so they share a page.
        shared = min(radius, _pair_radius(free, rows))
        if shared < min(radius, _SMALLEST_HEX) <= _pair_radius(room, rows):
            pages.append([])
            free, shared = room, min(radius, _pair_radius(room, rows))
        radius = shared if shared >= _SMALLEST_HEX else radius
        for is_losses in (False, True):
            height = grid_height(rows, radius) + _STRIP_WORDS
            if height > free.height:
                pages.append([])
                free = room
            strip, free = free.split_rows(height, FILL, gap=_STRIP_GAP)
            pages[-1].append(_heat_strip(strip, band, radius, is_losses, style))
    return [Group(frame, intro, *page) for page in pages]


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


def _pair_radius(box: Box, rows: int) -> float:
    """The largest hexagons at which two strips fit."""
    return ((box.height - _STRIP_GAP) / 2 - _STRIP_WORDS - 0.01) / grid_height(rows, 1)


def _swatch(box: Box, outcome: Outcome, style: Style) -> Group:
    hue, pen, spacing, slant = _SHADING[outcome]
    ruling = hatch(rect(box), pen._replace(color=style.shade(hue)), spacing, slant)
    return Group(rect(box, fill=style.wash(hue)), ruling, rect(box, FINE))


def _win_rate(box: Box, tally: Tally, style: Style) -> Group:
    wins = tally.count(Outcome.WON)
    low, high = confidence_interval(wins, tally.games)
    head, headline, bars = box.split_rows(6, box.height * 0.3, FILL, gap=2.5)
    figure, interval = headline.split_columns(headline.width * 0.46, FILL, gap=2)
    parts: list[Node] = [
        heading(head, style.tr("How the games ended"), style),
        style.fit(f"{wins / tally.games:.1%}", figure, serif_bold(38), max_lines=1),
        style.fit(
            style.tr(
                "The share of games won. Its 95% interval is {low} to {high}.",
                low=format(low, ".1%"),
                high=format(high, ".1%"),
            ),
            interval,
            sans(10),
        ),
    ]
    for outcome, row in zip(Outcome, bars.rows(3, gap=bars.height * 0.12), strict=True):
        label, track, count = row.split_columns(17, FILL, 22, gap=1.5)
        share = tally.count(outcome) / tally.games
        parts += [
            style.fit(style.tr(_LABELS[outcome]), label, bold(9)),
            rect(track, HAIR),
            _swatch(track._replace(width=track.width * share), outcome, style),
            style.fit(
                f"{tally.count(outcome):,} · {share:.1%}", count, sans(9), "right", max_lines=1
            ),
        ]
    return Group(*parts)


def _rounds(box: Box, tally: Tally, style: Style) -> Group:
    head, plot, axis, note = box.split_rows(6, FILL, 3, 4, gap=1.2)
    longest = max(1, *tally.lengths())
    step = -(-longest // _MOST_BARS)
    stacks = [
        {o: sum(tally.rounds[o][n] for n in range(first, first + step)) for o in Outcome}
        for first in range(1, longest + 1, step)
    ]
    scale = (plot.height - 2) / max(1, *(sum(stack.values()) for stack in stacks))
    parts: list[Node] = [heading(head, style.tr("The round that they ended in"), style)]
    slots = plot.columns(len(stacks), gap=0.9)
    for index, (stack, slot) in enumerate(zip(stacks, slots, strict=True)):
        top = slot.bottom
        for outcome in (outcome for outcome in Outcome if stack[outcome]):
            height = stack[outcome] * scale
            top -= height
            parts.append(_swatch(Box(slot.x, top, slot.width, height), outcome, style))
        under = (slot.center[0], axis.center[1])
        parts.append(style.centered(str(index * step + 1), under, sans(7.5)))
    mean = f"{tally.mean_rounds():.1f}"
    means = style.tr("{mean} rounds on average", mean=mean)
    if of_wins := tally.mean_rounds(Outcome.WON):
        means = style.tr(
            "{mean} rounds on average; {won} for a win", mean=mean, won=format(of_wins, ".1f")
        )
    return Group(
        *parts,
        line(plot.at(0, 1), plot.at(1, 1), MEDIUM),
        style.fit(means, note, sans(9, QUIET), "center"),
    )


def _span(tally: CardTally) -> float:
    """A card's width, in radii."""
    return (tally.card.width - 1) * 1.5


def _bands(cards: Sequence[CardTally], width: float) -> Iterator[list[CardTally]]:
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


def _heat_strip(
    box: Box, band: Sequence[CardTally], radius: float, is_losses: bool, style: Style
) -> Group:
    head, maps, captions = box.split_rows(6, FILL, 3.5, gap=1.7)
    title = style.tr("Where fleets are lost") if is_losses else style.tr("Where fleets sail")
    hue = "red" if is_losses else "blue"
    counts = [card.losses if is_losses else card.visits for card in band]
    hottest = max(
        max(c.values(), default=0) / card.games for c, card in zip(counts, band, strict=True)
    )
    widths = [_span(card) * radius for card in band]
    maps = Box.around(maps.center, sum(widths) + _GAP * (len(band) - 1), maps.height)
    names_rates = len({card.games for card in band}) > 1
    legend = style.tr("in % of the games with that card")
    parts: list[Node] = [heading(head, title, style, legend)]
    for card, count, slot in zip(band, counts, maps.split_columns(*widths, gap=_GAP), strict=True):
        caption = card.card.id
        if names_rates:
            share = f"{card.wins / card.games:.0%}"
            caption = style.tr("{card} · {share} won", card=caption, share=share)
        heat = _heat_map(card, count, hottest, Hexes(slot.x, slot.y, radius), hue, style)
        under = Box(slot.x, captions.y, slot.width, captions.height)
        parts += [heat, style.fit(caption, under, sans(8), "center", max_lines=1)]
    return Group(*parts)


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
