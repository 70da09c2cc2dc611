"""The start of a game: two coin flips, and any drafted decks."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import Finding, error, fold, listed, phrase, phrase_n, quoted
from .cards import SETS_IN_A_DECK, GameCard, check_deck

PLAYERS = (1, 2)
LANES = 3
ROWS = (
    "Your Reinforcement Area",
    "Your Frontline",
    "No-Man’s Land",
    "Enemy Frontline",
    "Enemy Reinforcement Area",
)
"""As either player sees them, the nearest first."""


class DraftedDeck(NamedTuple):
    sets: tuple[str, ...]
    cards: tuple[GameCard, ...]


class Setup(NamedTuple):
    picks_first: int
    plays_first: int
    decks: tuple[DraftedDeck, ...] = ()
    """Player 1's, then player 2's."""
    stated_order: tuple[int, ...] | None = None

    @property
    def sets_each(self) -> int:
        """1 under our house rule for trying one whole set against another."""
        is_trial = self.decks and all(len(deck.sets) == 1 for deck in self.decks)
        return 1 if is_trial else SETS_IN_A_DECK

    @property
    def picking_order(self) -> tuple[int, ...]:
        return (self.picks_first, opponent(self.picks_first)) * self.sets_each


def opponent(player: int) -> int:
    return sum(PLAYERS) - player


def check_setup(setup: Setup) -> Iterator[Finding]:
    if setup.stated_order not in (None, setup.picking_order):
        message = phrase(
            "the picks do not alternate, starting with player {number}", number=setup.picks_first
        )
        hint = phrase('Write {order}, or leave "picking_order" out.', order=[*setup.picking_order])
        yield error("picking-order", message, ("picking_order",), hint)
    if len(setup.decks) not in (0, len(PLAYERS)):
        message = phrase_n(
            "the setup has {n:,} deck, but there are two players",
            "the setup has {n:,} decks, but there are two players",
            len(setup.decks),
        )
        yield error(
            "deck-count", message, ("decks",), phrase('Give each a deck, or leave "decks" out.')
        )
    taken: set[str] = set()
    for index, deck in enumerate(setup.decks):
        yield from _check_picks(deck, index, setup.sets_each, taken)
        yield from check_deck(deck.cards, ("decks", index, "cards"))


def _check_picks(deck: DraftedDeck, index: int, each: int, taken: set[str]) -> Iterator[Finding]:
    at = ("decks", index)
    if len(deck.sets) != each:
        message = phrase_n(
            "player {number} has {n:,} set, but each picks two",
            "player {number} has {n:,} sets, but each picks two",
            len(deck.sets),
            number=index + 1,
        )
        yield error("set-picks", message, (*at, "sets"))
        return
    for place, name in enumerate(deck.sets):
        if fold(name) in taken:
            message = phrase("the set {name} is picked twice", name=quoted(name))
            yield error("set-picks", message, (*at, "sets", place))
        taken.add(fold(name))
    for place, card in enumerate(deck.cards):
        if fold(card.set) not in map(fold, deck.sets):
            message = phrase(
                "{name} is from a set that player {number} did not pick",
                name=quoted(card.name),
                number=index + 1,
            )
            hint = phrase("Their sets are {names}.", names=listed(map(quoted, deck.sets)))
            yield error("set-picks", message, (*at, "cards", place, "set"), hint)
