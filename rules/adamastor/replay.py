"""Plays written moves through the engine, and keeps the story of each round."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .cards import PlayerDeck
from .game import Event, Game, Outcome, Rulebook, Voyage
from .moves import IllegalMove, read_move
from .setup import Setup
from .story import sentence
from .turns import play


class Replay(NamedTuple):
    events: list[list[Event]]
    """What happened in each round."""
    outcome: Outcome | None
    played: int
    """How many moves were legal."""
    fault: str
    """Why the next one is not."""
    morale: int

    @property
    def rounds(self) -> list[list[str]]:
        """The events, in sentences."""
        return [list(map(sentence, events)) for events in self.events]

    @property
    def is_won(self) -> bool:
        return self.outcome is Outcome.WON and not self.fault


def replay(setup: Setup, deck: PlayerDeck, moves: Sequence[str]) -> Replay:
    game = Game(Rulebook(deck), Voyage(setup.cards), setup.deal)
    log = game.log = list[Event]()
    game.lands_again = True
    played, fault = 0, ""
    for text in moves:
        if game.outcome in (Outcome.RIOT, Outcome.MORALE):
            break
        try:
            play(game, read_move(text, game.voyage.whole))
        except IllegalMove as illegal:
            fault = illegal.reason
            break
        played += 1
    return Replay(_by_round(log), game.outcome, played=played, fault=fault, morale=len(game.deck))


def _by_round(log: list[Event]) -> list[list[Event]]:
    dawns = [index for index, event in enumerate(log) if event.kind == "sunrise"]
    bounds = [0, *dawns[1:], len(log)]
    return [log[start:end] for start, end in pairwise(bounds) if end > start]
