"""Plays written moves through the engine, and keeps the story of each round."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .cards import PlayerDeck
from .game import Game, Outcome, Rulebook, Voyage
from .moves import IllegalMove, read_move
from .setup import Setup
from .turns import play


class Replay(NamedTuple):
    rounds: list[list[str]]
    """What happened in each, in sentences."""
    outcome: Outcome | None
    played: int
    """How many moves were legal."""
    fault: str
    """Why the next one is not."""
    morale: int

    @property
    def is_won(self) -> bool:
        return self.outcome is Outcome.WON and not self.fault


def replay(setup: Setup, deck: PlayerDeck, moves: Sequence[str]) -> Replay:
    game = Game(Rulebook(deck), Voyage(setup.cards), setup.deal)
    log = game.log = list[str]()
    played, fault = 0, ""
    for text in moves:
        if game.outcome in (Outcome.RIOT, Outcome.MORALE):
            break
        try:
            play(game, read_move(text, game.voyage.whole))
        except IllegalMove as illegal:
            fault = str(illegal)
            break
        played += 1
    return Replay(_by_round(log), game.outcome, played, fault, len(game.deck))


def _by_round(log: list[str]) -> list[list[str]]:
    dawns = [index for index, sentence in enumerate(log) if sentence.startswith("Sunrise")]
    bounds = [0, *dawns[1:], len(log)]
    return [log[start:end] for start, end in pairwise(bounds) if end > start]
