"""The sheet that starts a game: coin flips, picks, and the steps from 24 cards to 6 and 6."""

from functools import lru_cache, partial

from ...render import (
    FILL,
    WHITE,
    Box,
    DoesNotFit,
    Group,
    Node,
    Piece,
    Sheet,
    Stamp,
    bold,
    circle,
    hatch,
    line,
    rect,
    sans,
    serif_bold,
    sketch,
)  # fmt: skip
from ...rules import listed
from ...rules.adania.cards import DECK_SIZE, EVEN_SHARE, SET_SIZE, TYPES
from ...rules.adania.factions import set_title
from ...rules.adania.setup import LIFE, PLAYERS, Setup
from ..furniture import footer, heading, masthead, numbered_steps
from ..job import Job
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons
from .deck_list import card_rows

_HUES = {1: "blue", 2: "red"}
_PICKS = ("First", "Second", "Third", "Fourth")
_ARROW = "M5 50 H95 M65 25 L95 50 L65 75"
_LEAST_SIZE = 5.9


def setup_pieces(setup: Setup, job: Job) -> list[Piece]:
    return [Sheet("setup", partial(_sheet, setup=setup, job=job))]


def _sheet(area: Box, setup: Setup, job: Job) -> Node | list[Node]:
    style = job.style
    rest, foot = footer(area, job)
    size = min(area.width / 19, rest.height / 25.5)
    is_crowded = size < _LEAST_SIZE
    size = max(6, size)
    top, body = rest.split_rows(size * 1.6, FILL, gap=size * 0.4)
    aside = "House rule: drafted decks" if setup.decks else ""
    frame = Group(masthead(top, "Adania", job.name or "Before the Battle", style, aside), foot)
    heights = (size * 2.3, size * 2.75, size * 8.3, FILL)
    if body.height < sum(heights[:3]) + size * 1.2:
        raise DoesNotFit("the setup's steps would need type under 6 pt")
    flips, picks, steps, decks = body.split_rows(*heights, gap=size * 0.4)
    start = Group(
        _flips(flips, setup, style, size),
        _picks(picks, setup, style, size),
        _steps(steps, setup, style, size),
    )
    if is_crowded:
        return [Group(frame, start), Group(frame, _decks(body.rows(2, 3), setup, style, size))]
    return Group(frame, start, _decks(decks.columns(2, size * 0.7), setup, style, size))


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
        ("First coin flip", setup.picks_first, "picks a set first"),
        ("Second coin flip", setup.plays_first, "plays first"),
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
                label.upper(), over, bold(size * 0.75, style.shade("paper"), 0.14), valign="bottom"
            ),
            style.fit(f"Player {player} {wins}", under, serif_bold(size * 1.4)),
        ]
    return Group(*parts)


def _picks(box: Box, setup: Setup, style: Style, size: float) -> Group:
    title, body = box.split_rows(size * 0.65, FILL, gap=size * 0.3)
    parts: list[Node] = [heading(title, "Picking order", style)]
    cells = body.columns(len(_PICKS), size * 0.4)
    for index, (cell, player) in enumerate(zip(cells, setup.picking_order, strict=True)):
        coin, words = cell.split_columns(size * 1.1, FILL, gap=size * 0.2)
        over, who, chosen = words.split_rows(size * 0.4, size * 0.5, FILL)
        sets = setup.decks[player - 1].sets if len(setup.decks) >= player else ()
        name = "".join(sets[index // 2 : index // 2 + 1])
        parts += [
            _coin(coin, player, style),
            style.fit(f"{_PICKS[index]} pick", over, sans(size * 0.8, QUIET)),
            style.fit(f"Player {player}", who, bold(size)),
            style.fit(set_title(name), chosen, serif_bold(size * 1.1)),
            line(chosen.at(0, 1), chosen.at(1, 1), HAIR),
        ]
    return Group(*parts)


def _steps(box: Box, setup: Setup, style: Style, size: float) -> Group:
    chosen = (
        f"Each player takes out the {DECK_SIZE} cards listed for them. They were drafted from "
        f"the {2 * SET_SIZE} by a house rule, in place of choosing."
        if setup.decks
        else f"Each player chooses {DECK_SIZE} of their {2 * SET_SIZE} cards. If you are new, "
        f"take {EVEN_SHARE} units, {EVEN_SHARE} spells and {EVEN_SHARE} items."
    )
    steps = (
        f"Take turns to pick a set of {SET_SIZE} cards, in the order above, until each has two.",
        chosen,
        f"Shuffle your {DECK_SIZE}, and split them face down into two piles of 6.",
        "Your opponent says which pile is your hand. The other stays face down as your deck.",
        f"Both begin with {LIFE} life. Player {setup.plays_first} takes the first turn.",
    )
    title, pictures, words = box.split_rows(size * 0.65, size * 3, FILL, gap=size * 0.3)
    return Group(
        heading(title, "From two sets to a hand and a deck", style),
        _diagram(pictures, style, size),
        numbered_steps(words, steps, style, size),
    )


@lru_cache(maxsize=8)
def _diagram(box: Box, style: Style, size: float) -> Stamp:
    stages = box.split_columns(FILL, size * 0.8, FILL, size * 0.8, FILL, gap=size * 0.2)
    labels = (f"Two sets: {2 * SET_SIZE} cards", f"Keep {DECK_SIZE}", "Hand of 6, deck of 6")
    parts: list[Node] = []
    for number, (stage, label) in enumerate(zip(stages[::2], labels, strict=True)):
        picture, words = stage.split_rows(FILL, size * 0.5, gap=size * 0.1)
        parts += [
            _stage(picture, number, style),
            style.fit(label, words, bold(size * 0.9), "center"),
        ]
    arrows = (Box.around(gap.at(0.5, 0.4), gap.width) for gap in stages[1::2])
    return Stamp(*parts, *(sketch(arrow, _ARROW, MEDIUM) for arrow in arrows))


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


def _decks(boxes: list[Box], setup: Setup, style: Style, size: float) -> Group:
    """The drafted decks, or empty lines on which to note the chosen ones."""
    parts: list[Node] = []
    for player, box in zip(PLAYERS, boxes, strict=True):
        deck = setup.decks[player - 1] if len(setup.decks) >= player else None
        title, body = box.split_rows(size * 0.65, FILL, gap=size * 0.1)
        sets = f": {listed(map(set_title, deck.sets), most=3)}" if deck else "’s deck"
        parts += [
            heading(title, f"Player {player}{sets}", style),
            card_rows(body, deck.cards if deck else (), style, max(6, size * 0.9), with_text=False),
        ]
    return Group(*parts)
