"""The sheet that starts a game: coin flips, picks, and the steps from 24 cards to 6 and 6."""

from functools import partial

from ...render import (
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Piece,
    Size,
    bold,
    circle,
    hatch,
    line,
    rect,
    sans,
    serif_bold,
    sketch,
)
from ...rules.adania.cards import DECK_SIZE, EVEN_SHARE, LIFE, SET_SIZE, TYPES
from ...rules.adania.setup import PLAYERS, Setup
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip, together
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.reuse import stamped
from ..language import msg
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons
from .deck_list import card_tables
from .words import set_name

_HUES = {1: "blue", 2: "red"}
_PICKS = (msg("First pick"), msg("Second pick"), msg("Third pick"), msg("Fourth pick"))
_ARROW = "M5 50 H95 M65 25 L95 50 L65 75"


def setup_pieces(setup: Setup, job: Job) -> list[Piece]:
    title = job.name or job.style.tr("Before the Battle")
    aside = job.style.tr("House rule: drafted decks") if setup.decks else ""
    aside = job.style.tr("House rule: set against set") if setup.sets_each == 1 else aside
    page = PageKit(job, "Adania", title, aside, least_area=Size(70, 85))
    return [page.sheet("setup", partial(_content, setup=setup), SQUEEZABLE)]


def _content(wide: Column, setup: Setup) -> list[Band]:
    style, half = wide.style, wide.divided()
    size = max(6, min(wide.size, wide.width / 18))
    flips = wide.picture(size * 2.3, partial(_flips, setup=setup, style=style, size=size))
    picks = wide.picture(size * 1.8, partial(_picks, setup=setup, style=style, size=size))
    diagram = wide.picture(size * 3, partial(_diagram, style=style, size=size))
    steps = wide.steps(_steps(setup, style))
    if setup.sets_each == 1:
        dealing = wide.section(style.tr("From a set to a hand and a deck"), steps)
    else:
        dealing = wide.section(style.tr("From two sets to a hand and a deck"), diagram, steps)
    return [
        wide.band(flips, wide.section(style.tr("Picking order"), picks), dealing),
        half.band(*(_deck(half, setup, player) for player in PLAYERS)),
    ]


def _coin(box: Box, player: int, style: Style) -> Group:
    radius = min(box.size) / 2
    rim = circle(box.center, radius, MEDIUM, style.wash("gold"))
    return Group(
        rim,
        hatch(rim, HAIR, 0.6, 45 if player == 1 else -45),
        circle(box.center, radius * 0.8, FINE, style.wash(_HUES[player])),
        style.centered(str(player), box.center, serif_bold(max(6, radius * 3.2))),
    )


def _flips(box: Box, setup: Setup, style: Style, size: float) -> Group:
    flips = (
        (msg("First coin flip"), setup.picks_first, msg("Player {number} picks a set first")),
        (msg("Second coin flip"), setup.plays_first, msg("Player {number} plays first")),
    )
    parts: list[Node] = []
    for panel, (label, player, wins) in zip(box.columns(2, size * 0.7), flips, strict=True):
        inner = panel.inset(size * 0.25)
        coin, words = inner.split_columns(inner.height, FILL, gap=size * 0.35)
        over, under = words.split_rows(size * 0.6, FILL)
        parts += [
            rect(panel, FINE, style.wash("paper")),
            _coin(coin, player, style),
            style.fit(
                style.tr(label).upper(),
                over,
                bold(size * 0.75, style.shade("paper"), 0.14),
                valign="bottom",
            ),
            style.fit(style.tr(wins, number=player), under, serif_bold(size * 1.4)),
        ]
    return Group(*parts)


def _picks(box: Box, setup: Setup, style: Style, size: float) -> Group:
    parts: list[Node] = []
    cells = box.columns(len(setup.picking_order), size * 0.4)
    for index, (cell, player) in enumerate(zip(cells, setup.picking_order, strict=True)):
        coin, words = cell.split_columns(size * 1.1, FILL, gap=size * 0.2)
        over, who, chosen = words.split_rows(size * 0.4, size * 0.5, FILL)
        sets = setup.decks[player - 1].sets if len(setup.decks) >= player else ()
        name = "".join(sets[index // 2 : index // 2 + 1])
        parts += [
            _coin(coin, player, style),
            style.fit(style.tr(_PICKS[index]), over, sans(size * 0.8, QUIET)),
            style.fit(style.tr("Player {number}", number=player), who, bold(size)),
            style.fit(set_name(name, style), chosen, serif_bold(size * 1.1)),
            line(chosen.at(0, 1), chosen.at(1, 1), HAIR),
        ]
    return Group(*parts)


def _steps(setup: Setup, style: Style) -> list[str]:
    figures = {"set": SET_SIZE, "both": 2 * SET_SIZE, "deck": DECK_SIZE, "share": EVEN_SHARE}
    tr = partial(style.tr, **figures, life=LIFE, first=setup.plays_first)
    drafted = tr(
        "Each player takes out the {deck} cards listed for them. They were drafted from "
        "the {both} by a house rule, in place of choosing."
    )
    chosen = tr(
        "Each player chooses {deck} of their {both} cards. If you are new, "
        "take {share} units, {share} spells and {share} items."
    )
    choosing = [
        tr("Take turns to pick a set of {set} cards, in the order above, until each has two."),
        drafted if setup.decks else chosen,
    ]
    whole = tr("By a house rule, each player takes the one set named above, whole, as their deck.")
    return [
        *([whole] if setup.sets_each == 1 else choosing),
        tr("Shuffle your {deck}, and split them face down into two piles of 6."),
        tr("Your opponent says which pile is your hand. The other stays face down as your deck."),
        tr("Both begin with {life} life. Player {first} takes the first turn."),
    ]


@stamped
def _diagram(box: Box, style: Style, size: float) -> Group:
    stages = box.split_columns(FILL, size * 0.8, FILL, size * 0.8, FILL, gap=size * 0.2)
    labels = (
        style.tr("Two sets: {n} cards", n=2 * SET_SIZE),
        style.tr("Keep {n}", n=DECK_SIZE),
        style.tr("Hand of 6, deck of 6"),
    )
    parts: list[Node] = []
    for number, (stage, label) in enumerate(zip(stages[::2], labels, strict=True)):
        picture, words = stage.split_rows(FILL, size * 0.5, gap=size * 0.1)
        parts += [
            _stage(picture, number, style),
            style.fit(label, words, bold(size * 0.9), "center"),
        ]
    arrows = (Box.around(gap.at(0.5, 0.4), gap.width) for gap in stages[1::2])
    return Group(*parts, *(sketch(arrow, _ARROW, MEDIUM) for arrow in arrows))


def _stage(box: Box, number: int, style: Style) -> Group:
    """24 cards in three rows, then 12 in two, then the same 12 face down."""
    rows, columns = (3, 8) if number == 0 else (2, 6)
    width = min(box.width / columns, box.height / rows / 1.35)
    table = Box.around(box.center, width * columns, width * 1.35 * rows)
    parts: list[Node] = []
    for row, band in enumerate(table.rows(rows)):
        for column, slot in enumerate(band.columns(columns)):
            card = slot.inset(width * 0.08)
            if number == 2:
                back = rect(card, FINE, style.wash("sand" if row else "gold"), width * 0.08)
                parts += [back, hatch(back, HAIR._replace(color=FAINT), 0.9, 45 if row else -45)]
                continue
            hue = ("green", "purple")[column // 4 if number == 0 else row]
            card_type = TYPES[row if number == 0 else column // 2]
            icon = card.square().inset(width * 0.12)
            parts += [
                rect(card, FINE, style.wash(hue), width * 0.08),
                icons.type_icon(icon, card_type, style.shade(hue), WHITE),
            ]
    return Group(*parts)


def _deck(column: Column, setup: Setup, player: int) -> list[Strip]:
    """The drafted deck, or empty lines on which to note the chosen one."""
    style, title = column.style, column.style.tr("Player {number}’s deck", number=player)
    cards = setup.decks[player - 1].cards if len(setup.decks) >= player else ()
    smaller = Column(style, column.width, max(6, column.size * 0.88))
    least = 7 * column.scale if column.count > 1 else 0
    rows = card_tables(smaller, cards, least)
    return together(column.section(title, rows), most=160)
