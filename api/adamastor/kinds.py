from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.kinds import Context, Kind
from ...engine.declaring.options import Option
from ...rules import Finding, Location, in_a_row, in_terminal, phrase, warning
from ...rules.adamastor.cards import ICON_NAMES, PlayerDeck
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.setup import Setup
from ...schemas import Document
from ...schemas.adamastor import deck_codec, maps_codec, setup_codec
from ...schemas.adamastor.shipped import deck_of
from ...schemas.codec import entries

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

_Chart = Annotated[bool, Option("One open chart", "Print a whole voyage open, as one strip.")]


def _draw_setup(
    setup: Setup,
    job: "Job",
    *,
    chart: _Chart = False,
    with_deck: Annotated[
        bool, Option("With player cards", "Add the player cards, markers and how to play.")
    ] = False,
    recipe: Annotated[
        bool,
        Option(
            "Stacking recipe",
            "Show how to stack the player cards, to play the very same deal as a friend. "
            "A winnable deal always has it.",
        ),
    ] = False,
) -> "list[Piece]":
    from ...templates.adamastor.pieces import setup_pieces

    if _has_false_proof(setup):
        setup = setup._replace(proof=None)
    names_a_deck = with_deck or setup.proof or setup.player_deck
    deck = deck_of(setup) if names_a_deck else None
    return setup_pieces(setup, deck, job, chart=chart, with_deck=with_deck, recipe=recipe)


def _draw_maps(cards: tuple[MapCard, ...], job: "Job", *, chart: _Chart = False) -> "list[Piece]":
    from ...templates.adamastor.pieces import pack_pieces

    return pack_pieces(cards, job, chart)


def _draw_deck(deck: PlayerDeck, job: "Job") -> "list[Piece]":
    from ...templates.adamastor.pieces import deck_pieces

    return deck_pieces(deck, job)


def _has_false_proof(setup: Setup) -> bool:
    if setup.proof is None:
        return False
    from ...rules.adamastor.proofs import proof_holds

    return not proof_holds(setup, deck_of(setup))


def _check_bonuses(document: Document, context: Context) -> Iterator[Finding]:
    """Of a deck, or of the deck that a setup holds."""
    at = ("player_deck",) if "player_deck" in document else ()
    texts: dict[Location, str] = {
        (*at, "cards", index, "land_bonus"): card["land_bonus"]
        for index, card in entries(document.get("player_deck", document), "cards")
        if "land_bonus" in card
    }
    if texts or "icons" in document:
        from ...engine.reading.markup_checks import check_markup

        yield from check_markup(document, context, texts, ICON_NAMES)


def _check_setup(document: Document, context: Context) -> Iterator[Finding]:
    yield from _check_bonuses(document, context)
    if "proof" in document and _has_false_proof(setup_codec.setup_model(document)):
        hint = in_a_row(
            [
                phrase("The sheet will not promise a win."),
                in_terminal(
                    "`tablesetter adamastor replay` shows what fails.",
                    phrase("“Replay a win” shows what fails."),
                ),
            ]
        )
        yield warning(
            "proof-fails", phrase("the stored moves do not win this setup"), ("proof",), hint
        )


def _route_text(voyage: Setup | tuple[MapCard, ...]) -> str:
    from ...rules.answers import plain_text
    from ...schemas.adamastor.answers import route_data
    from ...templates.adamastor.answers import route_answer

    return plain_text(route_answer(route_data(voyage)))


SETUP = Kind(
    "adamastor-setup",
    "One game: a voyage of map cards, and the deal.",
    setup_codec.CODEC,
    _draw_setup,
    title="Your own voyage",
    complete=_check_setup,
    screen="table/adamastor-voyage",
    has_markup=True,
    secrets=_route_text,
    has_cards=True,
)
MAPS = Kind(
    "adamastor-maps",
    "A pack of map cards.",
    maps_codec.CODEC,
    _draw_maps,
    title="Your own map cards",
    secrets=_route_text,
    has_cards=True,
)
DECK = Kind(
    "adamastor-deck",
    "The 40 player cards and the weather table.",
    deck_codec.CODEC,
    _draw_deck,
    title="Your own player cards",
    complete=_check_bonuses,
    has_markup=True,
    has_cards=True,
)
