"""The setup sheet: the table as it starts, the steps, and the rules of a round."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...render import Box, Node
from ...rules.adamastor.cards import NUMBERS, PlayerDeck
from ...rules.adamastor.maps import START
from ...rules.adamastor.rounds import RIOT_ICONS
from ...rules.adamastor.setup import Setup
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.pages import SQUEEZABLE, PageKit
from ..language import msg
from ..style import Style
from . import sheet_sections as sections
from .deck.deck_words import deck_name
from .rules_text import GOAL
from .table_plan import table_plan

_ROOMY = 150
_TITLES = {"easy": msg("Easy voyage"), "regular": msg("Regular voyage"), "hard": msg("Hard voyage")}


def voyage_title(setup: Setup, style: Style) -> str:
    if setup.source == "historical":
        return style.tr("Historical voyage")
    return style.tr(_TITLES[setup.difficulty]) if setup.difficulty else style.tr("Voyage")


def setup_sheet(
    area: Box, setup: Setup, deck: PlayerDeck | None, job: Job, has_leaflet: bool
) -> list[Node]:
    """`deck` is given where the sheet speaks for one deck: its cards, or its winning moves."""
    title, cost = job.name or voyage_title(setup, job.style), _cost(setup, job.style)
    page = PageKit(job, "Adamastor", title, cost, least_type=7.25)
    content = partial(_content, setup=setup, deck=deck, has_leaflet=has_leaflet)
    return page.pages(area, content, SQUEEZABLE)


def _cost(setup: Setup, style: Style) -> str:
    costs = setup.told_costs()
    if len(costs) > 1:
        return style.tr(
            "Cheapest route: {least} to {most} sailing points", least=costs[0], most=costs[-1]
        )
    return (
        style.tr("Cheapest route: {cost} sailing points", cost=costs[0])
        if costs
        else style.tr("No route")
    )


def _content(wide: Column, setup: Setup, deck: PlayerDeck | None, has_leaflet: bool) -> list[Band]:
    column, style, deal = wide.divided(2 if wide.width >= _ROOMY else 1), wide.style, setup.deal
    is_whole = sorted(deal.order) == list(NUMBERS)
    plan = wide.picture(wide.width * 0.175, partial(table_plan, setup=setup, style=style))
    leaflet = style.tr("New to the game? First read “How to play”, which follows this sheet.")
    riot = style.tr(
        "As dealt here, the row is already a riot. Swap a card in round 1, or you lose."
    )
    return [
        wide.band(plan if wide.width >= _ROOMY else []),
        column.band(
            column.section(
                style.tr("Set the table"),
                column.paragraph(leaflet, column.bold) if has_leaflet else [],
                column.steps(list(_steps(setup, has_leaflet, style))),
                column.paragraph(riot, column.bold) if deck and _is_riot(deal.row, deck) else [],
            ),
            column.section(style.tr("The goal"), column.paragraph(style.tr(GOAL))),
            _promise(column, deck) if setup.proof and deck else [],
            sections.two_players(column, deal),
            sections.sunrise(column, deal, deck),
            sections.actions(column),
            sections.events(column),
            sections.sunset(column),
        ),
        sections.stacking(wide, column, deal.order) if is_whole else wide.band(),
    ]


def _is_riot(row: Sequence[int], deck: PlayerDeck) -> bool:
    icons = [card.threats for card in deck.cards if card.number in row]
    return min(map(sum, zip(*icons, strict=True)), default=0) >= RIOT_ICONS


def _promise(column: Column, deck: PlayerDeck) -> list[Strip]:
    words = column.style.tr(
        "The proof holds for the deck {name} in this stacked order. It was found with every card "
        "known, so it may be hard to find at the table. To see it, print again with --spoilers.",
        name=deck_name(deck.name, column.style),
    )
    return column.section(column.style.tr("This deal can be won"), column.paragraph(words))


def _steps(setup: Setup, has_markers: bool, style: Style) -> Iterator[str]:
    deal, first, tr, listed = setup.deal, setup.cards[0], style.tr, style.listed
    yield style.trn(
        "Lay the {n} map card face up.",
        "Lay the {n} map cards edge to edge from left to right, in the order printed on them: the "
        "first face up, the others face down.",
        len(setup.cards),
    )
    places = [label.text for label in first.labels if label.cell in first.cells_of(START)]
    if places:
        yield tr("Put your fleet on the ship at {place}.", place=places[0])
    elif first.cells_of(START):
        yield tr("Put your fleet on the first card’s ship.")
    else:
        yield tr(
            "Put your fleet on any half space with a small ship, at the first card’s left edge."
        )
    if setup.proof:
        yield tr("Stack the 40 player cards by the recipe at the end of this sheet.")
    else:
        yield tr(
            "Stack the 40 player cards by the recipe at the end of this sheet. Or shuffle them, "
            "and ignore the card numbers that are given here."
        )
    yield tr(
        "Turn up 3 cards as the adventure row, highest on the left: {cards}.",
        cards=listed(deal.row),
    )
    if deal.preview:
        yield tr("Less Luck: lay the next card, {card}, face up as the preview.", card=deal.preview)
    if len(deal.hands) == 2:
        one, two = map(listed, deal.hands)
        yield tr(
            "Player 1 draws {one}; player 2 draws {two}. Player {captain} is captain.",
            one=one,
            two=two,
            captain=deal.captain or 1,
        )
    else:
        yield tr("Draw your hand: {cards}.", cards=listed(n for hand in deal.hands for n in hand))
    rest = style.trn(
        "The other {n} card is the deck, face down.",
        "The other {n} cards are the deck, face down.",
        len(deal.deck),
    )
    if has_markers:
        counting = tr("Keep the markers and the reference cards near.")
    else:
        counting = tr("Keep 5 cubes near, to count actions.")
    yield f"{rest} {counting}"
