"""What the web app's editor and its voyage on screen need to know of Adamastor."""

from collections.abc import Sequence

from ...engine.laying_out.screens import svg_of
from ...engine.laying_out.styles import style_for
from ...engine.reading.inputs import Inputs
from ...rules.adamastor.cards import NUMBERS
from ...rules.adamastor.maps import CLOUD, LAND, TERRAIN_NAMES, MapCard, in_file_order
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup
from ...rules.answers import blocks_as_json
from ...schemas import Document
from ...schemas.adamastor.shipped import deck_of
from ...templates.adamastor import screen, screen_text
from ...templates.adamastor.charts.places import with_translated_places
from ...templates.adamastor.rules_text import COSTS

TOKENS = (*TERRAIN_NAMES, CLOUD)
LEGEND = COSTS
MOST_MORALE = len(NUMBERS)


def tile_svg(token: str) -> bytes:
    return svg_of(screen.TILE, screen.tile(token, style_for(Inputs(), "color")))


def routes_over(cards: tuple[MapCard, ...]) -> Document:
    """The cheapest route over each card by itself, and over the pack as it is written."""
    voyage = in_file_order(cards)
    joins = len({card.height for card in voyage}) == 1
    return {"cards": [_route([card]) for card in cards], "pack": _route(voyage) if joins else None}


def _route(cards: Sequence[MapCard]) -> Document | None:
    sea = Sea(cards)
    route = cheapest_route(sea)
    return route and {"cost": route.cost, "cells": [sea.cell(space) for space in route.spaces]}


def voyage_so_far(setup: Setup, turned: int, is_over: bool, lang: str) -> Document:
    """Nothing in it depends on a card that is still face down. The end turns them all up."""
    turned = len(setup.cards) if is_over else max(1, turned)
    style = style_for(Inputs(), "color", lang=lang)
    sea = Sea(with_translated_places(setup.cards[:turned], style))
    size, chart, drawn = screen.open_sea(sea, style)
    exits = sea.exits
    spaces = [
        {
            "name": sea.name(space),
            "cloud": sea.clouded[space],
            "spot": chart.spot(sea.cell(space)),
            "costs": {sea.name(to): cost for to, cost in exits[space]},
            "start": space in sea.starts,
            "edge": space in sea.right_edge,
            "goal": space in sea.destinations,
        }
        for space in range(len(exits))
        if sea.terrain[space] != LAND
    ]
    deck, route = deck_of(setup), cheapest_route(sea) if is_over else None
    known = deck if setup.player_deck or setup.proof else None
    return {
        "svg": svg_of(size, drawn).decode(),
        "size": tuple(size),
        "spaces": spaces,
        "turned": len(sea.cards),
        "cards": len(setup.cards),
        "halves": [_half_costs(sea, count) for count in range(1, len(sea.cards))],
        "extras": sorted({weather.extra_cost for weather in deck.weather} - {0}),
        "cheapest": route and {"cost": route.cost, "path": [*map(sea.name, route.spaces)]},
        "level": "historical" if setup.source == "historical" else setup.difficulty or "other",
        "deal": blocks_as_json(screen_text.deal(setup, known, style)),
        "rules": blocks_as_json(screen_text.rules_of_play(setup.deal, known, style)),
    }


def _half_costs(sea: Sea, count: int) -> dict[str, dict[str, int]]:
    """What the steps onto the edge cost while only this many cards were face up."""
    then = Sea(sea.cards[:count])
    costs: dict[str, dict[str, int]] = {}
    for edge in then.right_edge:
        for beside, _ in then.exits_from(edge):
            costs.setdefault(sea.name(beside), {})[sea.name(edge)] = then.step_cost(beside, edge)
    return costs
