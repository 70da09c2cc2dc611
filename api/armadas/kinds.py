from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.kinds import Context, Kind
from ...engine.declaring.options import FullSize, Option, PathLike
from ...engine.reading.documents import InvalidContent
from ...engine.reading.inputs import STDIN
from ...rules import Finding, Refusal, error, in_terminal, phrase
from ...rules.armadas.card_list import KnownCard
from ...rules.armadas.deck import Decklist
from ...rules.armadas.grid import Grid
from ...schemas import Document
from ...schemas.armadas import deck_codec, grid_codec
from ...schemas.armadas.card_lookup import by_name, fill_in

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job


def _draw_grid(
    grid: Grid,
    job: "Job",
    *,
    full_size: FullSize = False,
    knot_cards: Annotated[
        bool, Option("The sea as cards", "Print the sea as 16 cards to lay out.")
    ] = False,
    max_health: Annotated[
        int,
        Option(
            "Highest health",
            "Health tracks run this far, and stress half as far.",
            between=(10, 40),
            rare=True,
        ),
    ] = 20,
) -> "list[Piece]":
    from ...templates.armadas.grid_pages import grid_pieces

    return grid_pieces(grid, job, full_size, knot_cards, max_health)


def _draw_deck(deck: Decklist, job: "Job") -> "list[Piece]":
    from ...templates.armadas.deck_sheet import deck_pieces

    return deck_pieces(deck, job)


def _draw_card_list(cards: tuple[KnownCard, ...], job: "Job") -> "list[Piece]":
    from ...templates.armadas.card_list import card_list_pieces

    return card_list_pieces(cards, job)


def _complete_deck(
    document: Document,
    context: Context,
    *,
    card_list: Annotated[
        PathLike | None,
        Option(
            "Card list",
            "A list of cards that supplies the traits for an Armadas deck.",
            kinds=("armadas-card-list",),
        ),
    ] = None,
) -> Iterator[Finding]:
    if card_list is None or context.is_nested:
        return
    files = context.files
    try:
        if card_list == STDIN:
            raise Refusal(phrase("it must be a file, not standard input"))
        known = files.inputs.cached(
            ("card list", str(card_list)), lambda: by_name(files.open(card_list, CARD_LIST).model)
        )
    except Refusal as fault:
        why = fault.first_error if isinstance(fault, InvalidContent) else fault.message
        hint = in_terminal(
            "`tablesetter validate --kind armadas-card-list FILE` shows all of its faults."
        )
        yield error(
            "card-list-unusable", phrase("the card list cannot be used: {why}", why=why), (), hint
        )
    else:
        yield from fill_in(document, known)


GRID = Kind(
    "armadas-grid",
    "The 4 × 4 sea: seats, the first player and any reefs.",
    grid_codec.CODEC,
    _draw_grid,
    title="Your own sea",
    has_cards=True,
)
DECK = Kind(
    "armadas-deck",
    "A deck of 2 captains, 1 warship and 60 cards.",
    deck_codec.DECK,
    _draw_deck,
    title="Your deck",
    complete=_complete_deck,
)
CARD_LIST = Kind(
    "armadas-card-list",
    "Cards with their traits, to check a typed deck against.",
    deck_codec.CARD_LIST,
    _draw_card_list,
    title="Your card list",
)
