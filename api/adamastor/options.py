"""The options that Adamastor's commands share."""

from typing import Annotated, Literal

from ...engine.declaring.options import Option, Source
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Setup
from ...schemas.adamastor.shipped import deck_of, named_deck
from .kinds import DECK

Difficulty = Annotated[
    Literal["easy", "regular", "hard"] | None,
    Option("2, 3 or 4 regular cards before the destination (default regular)."),
]
Historical = Annotated[bool, Option("Sail from Lisbon to Calicut: our three cards, or a pack's.")]
Pack = Annotated[Source | None, Option("Draw the map cards from this pack.", rare=True)]
Players = Annotated[int | None, Option("Deal for one or two.", between=(1, 2))]
LessLuck = Annotated[bool, Option("The variant in which the row's next card lies face up.")]
Deck = Annotated[Source | None, Option("Use these player cards in place of our own.", rare=True)]


def level_of(difficulty: str | None, historical: bool) -> str:
    if historical and difficulty:
        message = "--historical is one fixed voyage, so it cannot be used with --difficulty"
        raise BadOption(message, "historical")
    return "" if historical else difficulty or "regular"


def chosen_deck(run: Run, deck: Source | None, setup: Setup | None = None) -> PlayerDeck:
    if deck is None:
        return deck_of(setup)
    return named_deck(run.open(deck, DECK).model, file_name(deck))
