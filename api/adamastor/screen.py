"""What the web app's editor and its voyage on screen need to know of Adamastor."""

from collections.abc import Sequence

from ...engine.laying_out.screens import svg_of
from ...engine.laying_out.styles import style_for
from ...engine.reading.inputs import Inputs
from ...rules.adamastor.maps import CLOUD, LAND, TERRAIN_NAMES, MapCard, in_file_order
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup
from ...schemas import Document
from ...templates.adamastor import screen
from ...templates.adamastor.charts.places import with_translated_places

TOKENS = (*TERRAIN_NAMES, CLOUD)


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


def voyage_so_far(setup: Setup, turned: int, lang: str) -> Document:
    """Nothing in it depends on a card that is still face down."""
    style = style_for(Inputs(), "color", lang=lang)
    sea = Sea(with_translated_places(setup.cards[: max(1, turned)], style))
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
    return {
        "svg": svg_of(size, drawn).decode(),
        "size": tuple(size),
        "spaces": spaces,
        "turned": len(sea.cards),
        "cards": len(setup.cards),
    }
