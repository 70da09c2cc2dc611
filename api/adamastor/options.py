"""The options that Adamastor's commands share."""

from typing import Annotated, Literal

from ...engine.declaring.options import Option, Source
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, option_name, phrase
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Setup
from ...schemas.adamastor.shipped import deck_of, named_deck
from .kinds import DECK, MAPS

Level = Literal["easy", "regular", "hard"]
DIFFICULTY = Option(
    "Difficulty",
    "2, 3 or 4 regular cards before the destination.",
    titles={"easy": "Easy", "regular": "Regular", "hard": "Hard"},
    unset="regular",
)
PLAYERS = Option("Players", "Deal for one or two.", between=(1, 2), unset="1")
Difficulty = Annotated[Level | None, DIFFICULTY]
Historical = Annotated[
    bool, Option("Historical voyage", "Sail from Lisbon to Calicut: our three cards, or a pack's.")
]
Pack = Annotated[
    Source | None,
    Option("Pack of maps", "Draw the map cards from this pack.", rare=True, kinds=(MAPS.name,)),
]
Players = Annotated[int | None, PLAYERS]
LessLuck = Annotated[
    bool, Option("Less Luck", "The variant in which the row's next card lies face up.")
]
Deck = Annotated[
    Source | None,
    Option(
        "Player cards", "Use these player cards in place of our own.", rare=True, kinds=(DECK.name,)
    ),
]


def level_of(difficulty: str | None, historical: bool) -> str:
    if historical and difficulty:
        message = phrase(
            "{historical} is one fixed voyage, so it cannot be used with {difficulty}",
            historical=option_name("historical"),
            difficulty=option_name("difficulty"),
        )
        raise BadOption(message, "historical")
    return "" if historical else difficulty or "regular"


def chosen_deck(run: Run, deck: Source | None, setup: Setup | None = None) -> PlayerDeck:
    if deck is None:
        return deck_of(setup)
    return named_deck(run.open(deck, DECK).model, file_name(deck))
