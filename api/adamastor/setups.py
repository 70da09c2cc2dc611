"""The commands that chart voyages and packs."""

from typing import Annotated

from ...engine.declaring.commands import Made
from ...engine.declaring.options import FRESH, Option, Seed, Values
from ...engine.run import Run
from ...rules import BadOption, listed, option_name, phrase
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup
from ...schemas import Document
from ...schemas.adamastor.map_cards import card_content
from ...schemas.adamastor.setup_codec import setup_content
from ...schemas.adamastor.shipped import held_deck, our_deck, our_historical_cards
from ..declaring import generates
from .kinds import DECK, MAPS, SETUP
from .options import Deck, Difficulty, Historical, LessLuck, Pack, Players, chosen_deck, level_of


@generates(
    SETUP,
    title="Voyage",
    stage="prepare",
    examples=[
        "",
        "--seed monsoon --difficulty hard --players 2 --less-luck",
        "--winnable --with-deck -f pdf,json",
        "--historical --chart --spoilers -f pdf",
        "--pack examples/adamastor/spice-routes.yaml -f pdf",
    ],
)
def setup(
    run: Run,
    seed: Seed = FRESH,
    *,
    difficulty: Difficulty = None,
    historical: Historical = False,
    pack: Pack = None,
    players: Players = None,
    less_luck: LessLuck = False,
    deck: Deck = None,
    winnable: Annotated[
        bool, Option("Sure to be winnable", "Keep only a deal that can be won, with its moves.")
    ] = False,
) -> Made:
    """Chart a voyage, deal the cards, and print both without giving anything away."""
    from ...generators.adamastor import voyages
    from ...generators.adamastor.deals import deal_cards

    players, level = players or 1, level_of(difficulty, historical)
    maps = None if pack is None else run.open(pack, MAPS).model
    own = None if deck is None else chosen_deck(run, deck)
    if historical:
        cards, source = voyages.historical_voyage(maps or our_historical_cards()), "historical"
    elif maps:
        cards, source = voyages.draw_voyage(seed, maps, level), "pack"
    else:
        cards, source = voyages.with_names(voyages.chart_voyage(seed, level), seed), "generated"
    deal, proof = deal_cards(seed, players, less_luck), None
    if winnable:
        from ...generators.adamastor.solver import winnable_deal

        deal, proof = winnable_deal(seed, cards, own or our_deck(), players, less_luck)
    route = cheapest_route(Sea(cards))
    made = Setup(cards, deal, level, source, route and route.cost, own, proof)
    held = held_deck(run.open(deck, DECK).document, own.name) if own and deck is not None else None
    settled = {
        "difficulty": None if level == "regular" else difficulty,
        "players": None if players == 1 else players,
    }
    return Made(setup_content(made, held), settled)


def _name_without_dice(options: Values) -> str | None:
    return "blank" if options["blank"] else None


@generates(
    MAPS,
    title="Pack of map cards",
    stage="design",
    examples=[
        "--seed atlas -f pdf,yaml",
        "--regular 6 --destinations 2 --backs duplex -f pdf",
        "--blank -f pdf",
    ],
    usual_seed=_name_without_dice,
)
def maps(
    run: Run,
    seed: Seed = FRESH,
    *,
    regular: Annotated[
        int, Option("Regular cards", "Open sea, on the way to a destination.", between=(0, 1000))
    ] = 9,
    destinations: Annotated[
        int, Option("Destination cards", "Each ends a voyage.", between=(0, 200))
    ] = 3,
    blank: Annotated[bool, Option("Blank", "Print empty hexagons, to draw on by hand.")] = False,
) -> Document:
    """Chart a pack of map cards that join and can be sailed in any order."""
    from ...generators.adamastor.blanks import blank_cards
    from ...generators.adamastor.voyages import chart_pack, with_names

    if not regular + destinations:
        message = phrase(
            "a pack needs at least one card; raise {options}",
            options=listed(map(option_name, ("regular", "destinations")), "or"),
        )
        raise BadOption(message, "regular")
    if blank:
        cards = blank_cards(regular, destinations)
    else:
        cards = with_names(chart_pack(seed, regular, destinations), seed)
    return {"cards": [card_content(card) for card in cards]}
