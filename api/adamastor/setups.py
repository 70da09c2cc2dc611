"""Generates setups and packs."""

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
from .decks import Given, file_name, open_deck, our_deck

_MOST_REGULAR, _MOST_DESTINATIONS = 1000, 200


def setup(
    seed: str | None = None,
    *,
    difficulty: str | None = None,
    players: int | None = None,
    less_luck: bool = False,
    historical: bool = False,
    pack: Given | None = None,
    deck: Given | None = None,
    winnable: bool = False,
) -> Document:
    """An `adamastor-setup`. The keywords are the options of `tablesetter adamastor setup`."""
    seed = seed_or_fresh(seed)
    require_between("--players", players, 1, 2)
    players = players or 1
    level = level_of(difficulty, historical)
    maps = None if pack is None else open_document(pack, "adamastor-maps").model
    player_deck, held_deck = (None, None) if deck is None else open_deck(deck)
    if historical:
        cards, source = voyages.historical_voyage(maps or our_historical_cards()), "historical"
    elif maps:
        cards, source = voyages.draw_voyage(seed, maps, level), "pack"
    else:
        cards, source = voyages.with_names(voyages.chart_voyage(seed, level), seed), "generated"
    deal, proof = deal_cards(seed, players, less_luck), None
    if winnable:
        from ...generators.adamastor.solver import winnable_deal

        deal, proof = winnable_deal(seed, cards, player_deck or our_deck(), players, less_luck)
    route = cheapest_route(Sea(cards))
    made = Setup(cards, deal, level, source, route and route.cost, player_deck, proof)
    options: dict[str, Any] = {
        "difficulty": None if level in ("", "regular") else level,
        "historical": historical,
        "pack": file_name(pack),
        "players": players if players > 1 else None,
        "less_luck": less_luck,
        "deck": file_name(deck),
        "winnable": winnable,
    }
    content = setup_content(made, held_deck)
    document = with_origin("adamastor-setup", seed, "adamastor setup", options, content)
    if any(given is not None and not file_name(given) for given in (pack, deck)):
        del document["origin"]  # No command could make it again.
    return document


def level_of(difficulty: str | None, historical: bool) -> str:
    if historical and difficulty:
        raise BadOption("--historical is one fixed voyage, so it cannot be used with --difficulty")
    return "" if historical else one_of("--difficulty", difficulty or "regular", DIFFICULTIES)


def our_historical_cards() -> tuple[MapCard, ...]:
    return open_shipped("adamastor", "historical.yaml").model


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
        cards = voyages.with_names(voyages.chart_pack(seed, regular, destinations), seed)
    options = {"regular": regular, "destinations": destinations, "blank": blank}
    content = {"cards": [card_content(card) for card in cards]}
    return with_origin("adamastor-maps", seed, "adamastor maps", options, content)
