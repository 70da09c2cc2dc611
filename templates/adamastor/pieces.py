"""What is printed for a pack, a deck and a setup."""

from functools import partial

from ...render import Piece, Sheet
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.maps import MapCard, in_file_order
from ...rules.adamastor.setup import Setup
from ..job import Job
from .charts.map_cards import pack_deck, voyage_deck
from .charts.places import with_translated_places
from .charts.voyage_chart import voyage_chart
from .setup_sheet import SheetParts, setup_sheet, voyage_title


def pack_pieces(cards: tuple[MapCard, ...], job: Job, chart: bool = False) -> list[Piece]:
    cards = with_translated_places(cards, job.style, are_generated=bool(job.seed))
    pieces: list[Piece] = [] if chart else [pack_deck(cards, job)]
    if chart or job.spoilers:
        title = job.style.tr("The pack in file order")
        pieces.append(voyage_chart(in_file_order(cards), title, job))
    return pieces


def deck_pieces(deck: PlayerDeck, job: Job) -> list[Piece]:
    from .deck.player_cards import player_cards

    return [player_cards(deck, job)]


def setup_pieces(
    setup: Setup, deck: PlayerDeck | None, job: Job, chart: bool, with_deck: bool, recipe: bool
) -> list[Piece]:
    """The leaflet or the sheet comes first, so that opening the file shows no hidden card."""
    setup = setup._replace(
        cards=with_translated_places(setup.cards, job.style, setup.source == "generated")
    )
    parts = SheetParts(has_leaflet=with_deck, has_recipe=recipe or bool(setup.proof))
    sheet = partial(setup_sheet, setup=setup, deck=deck, job=job, parts=parts)
    pieces: list[Piece] = [Sheet("sheet", sheet, title=job.style.tr("Setup sheet"))]
    if deck and with_deck:
        from .teaching.leaflet import leaflet

        pieces.insert(0, leaflet(setup, deck, job))
    if not chart:
        pieces.append(voyage_deck(setup.cards, job))
    if chart or job.spoilers:
        strip = voyage_chart(setup.cards, voyage_title(setup, job.style), job)
        pieces.append(strip._replace(secret=True))
    if deck and with_deck:
        from .deck.player_cards import player_cards
        from .markers import marker_card

        pieces.append(player_cards(deck, job, [marker_card(deck, len(setup.deal.hands), job)]))
    if deck and setup.proof and job.spoilers:
        from .teaching.walkthrough import walkthrough

        pieces.append(walkthrough(setup, deck, setup.proof.moves, job))
    return pieces
