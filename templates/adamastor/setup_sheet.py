"""The setup sheet: the table as it starts, the steps, and the rules of a round."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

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
from . import deal_steps
from . import sheet_sections as sections
from .deck.deck_words import deck_name
from .table_plan import table_plan

_ROOMY = 150
_SCALES = (*SQUEEZABLE, 1.2, 1.25, 1.3)
_TITLES = {"easy": msg("Easy voyage"), "regular": msg("Regular voyage"), "hard": msg("Hard voyage")}


class SheetParts(NamedTuple):
    has_leaflet: bool
    """Then the sheet leaves out the rules that the leaflet gives."""
    has_recipe: bool
    """Without it the cards are shuffled, so the sheet names none."""


def voyage_title(setup: Setup, style: Style) -> str:
    if setup.source == "historical":
        return style.tr("Historical voyage")
    return style.tr(_TITLES[setup.difficulty]) if setup.difficulty else style.tr("Voyage")


def setup_sheet(
    area: Box, setup: Setup, deck: PlayerDeck | None, job: Job, parts: SheetParts
) -> list[Node]:
    """`deck` is given where the sheet speaks for one deck: its cards, or its winning moves."""
    title, cost = job.name or voyage_title(setup, job.style), _cost(setup, job.style)
    page = PageKit(job, "Adamastor", title, cost, least_type=7.25)
    content = partial(_content, setup=setup, deck=deck, parts=parts)
    return page.pages(area, content, _SCALES)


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


def _content(wide: Column, setup: Setup, deck: PlayerDeck | None, parts: SheetParts) -> list[Band]:
    column, style, deal = wide.divided(2 if wide.width >= _ROOMY else 1), wide.style, setup.deal
    is_stacked = parts.has_recipe and sorted(deal.order) == list(NUMBERS)
    plan = partial(table_plan, setup=setup, style=style, with_numbers=is_stacked)
    riot = style.tr(
        "As dealt here, the row is already a riot. Swap a card in round 1, or you lose."
    )
    warns = is_stacked and deck and _is_riot(deal.row, deck)
    steps = [*_map_steps(setup, style), *_card_steps(setup, is_stacked, parts.has_leaflet, style)]
    if parts.has_leaflet:
        rules = sections.tables(column, deal, deck)
    else:
        rules = sections.whole_round(column, deal, deck, is_crowded=is_stacked)
    return [
        wide.band(wide.picture(wide.width * 0.175, plan) if wide.width >= _ROOMY else []),
        column.band(
            column.section(
                style.tr("Set the table"),
                column.steps(steps),
                column.paragraph(riot, column.bold) if warns else [],
            ),
            _promise(column, deck) if setup.proof and deck else [],
            *rules,
        ),
        sections.stacking(wide, column, deal.order) if is_stacked else wide.band(),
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


def _map_steps(setup: Setup, style: Style) -> Iterator[str]:
    first, tr = setup.cards[0], style.tr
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


def _card_steps(setup: Setup, is_stacked: bool, has_markers: bool, style: Style) -> Iterator[str]:
    deal, tr = setup.deal, style.tr
    if is_stacked and setup.proof:
        yield tr("Stack the 40 player cards by the recipe at the end of this sheet.")
    elif is_stacked:
        yield tr(
            "Stack the 40 player cards by the recipe at the end of this sheet. Or shuffle them, "
            "and ignore the card numbers that are given here."
        )
    yield from (deal_steps.stacked if is_stacked else deal_steps.shuffled)(deal, style)
    if has_markers:
        counting = tr("Keep the markers and the reference cards near.")
    else:
        counting = tr("Keep 5 cubes near, to count actions.")
    yield f"{deal_steps.the_rest(deal, style)} {counting}"
