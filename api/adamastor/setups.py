"""Generates setups and packs."""

import os
from typing import Any

from ...generators.adamastor import voyages
from ...generators.adamastor.deals import deal_cards
from ...rules import BadOption
from ...rules.adamastor.maps import COLUMNS, OPEN_SEA, ROWS, MapCard
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import DIFFICULTIES, Setup
from ...schemas import Document
from ...schemas.adamastor.map_cards import card_content
from ...schemas.adamastor.setup_codec import setup_content
from ..checking import open_document, open_shipped
from ..generating import one_of, require_between, seed_or_fresh, with_origin
from ..inputs import STDIN, PathLike

Given = Document | PathLike
_MOST_REGULAR, _MOST_DESTINATIONS = 1000, 200


def setup(
    seed: str | None = None,
    *,
    difficulty: str | None = None,
    players: int = 1,
    less_luck: bool = False,
    historical: bool = False,
    pack: Given | None = None,
) -> Document:
    """An `adamastor-setup`. The keywords are the options of `tablesetter adamastor setup`."""
    seed = seed_or_fresh(seed)
    require_between("--players", players, 1, 2)
    if historical and difficulty:
        raise BadOption("--historical is one fixed voyage, so it cannot be used with --difficulty")
    level = "" if historical else one_of("--difficulty", difficulty or "regular", DIFFICULTIES)
    if historical:
        held = (
            open_shipped("adamastor", "historical.yaml")
            if pack is None
            else open_document(pack, "adamastor-maps")
        )
        cards, source = voyages.historical_voyage(held.model), "historical"
    elif pack is not None:
        cards, source = (
            voyages.draw_voyage(seed, open_document(pack, "adamastor-maps").model, level),
            "pack",
        )
    else:
        cards, source = voyages.christened(voyages.chart_voyage(seed, level), seed), "generated"
    route = cheapest_route(Sea(cards))
    made = Setup(cards, deal_cards(seed, players, less_luck), level, source, route and route.cost)
    options: dict[str, Any] = {
        "difficulty": None if level in ("", "regular") else level,
        "historical": historical,
        "pack": _file_name(pack),
        "players": players if players > 1 else None,
        "less_luck": less_luck,
    }
    document = with_origin("adamastor-setup", seed, "adamastor setup", options, setup_content(made))
    if any(given is not None and not _file_name(given) for given in (pack,)):
        del document["origin"]  # No command could make it again.
    return document


def _file_name(given: Given | None) -> str | None:
    return None if given is None or isinstance(given, dict) or given == STDIN else os.fspath(given)


def maps(
    seed: str | None = None, *, regular: int = 9, destinations: int = 3, blank: bool = False
) -> Document:
    """An `adamastor-maps`. The keywords are the options of `tablesetter adamastor maps`."""
    seed = seed_or_fresh(seed)
    require_between("--regular", regular, 0, _MOST_REGULAR)
    require_between("--destinations", destinations, 0, _MOST_DESTINATIONS)
    if not regular + destinations:
        raise BadOption("a pack needs at least one card; raise --regular or --destinations")
    if blank:
        empty = ((OPEN_SEA,) * COLUMNS,) * ROWS
        cards = [
            MapCard(f"{kind[0].upper()}{n + 1}", kind, empty, blank=True)
            for kind, count in (("regular", regular), ("destination", destinations))
            for n in range(count)
        ]
    else:
        cards = voyages.christened(voyages.chart_pack(seed, regular, destinations), seed)
    options = {"regular": regular, "destinations": destinations, "blank": blank}
    content = {"cards": [card_content(card) for card in cards]}
    return with_origin("adamastor-maps", seed, "adamastor maps", options, content)
