"""The figures of many games."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .. import msg, phrase
from .game import Outcome
from .maps import Cell, MapCard

_Z = 1.959964


class Record(NamedTuple):
    """One game."""

    outcome: Outcome
    rounds: int
    track: tuple[int, ...]
    """The spaces that the fleet was on, in order."""


class CardTally:
    def __init__(self, card: MapCard) -> None:
        self.card = card
        self.games = self.wins = 0
        """Of the voyages that the card was part of."""
        self.visits = Counter[Cell]()
        """In how many games the fleet was on each space."""
        self.losses = Counter[Cell]()


class Tally:
    def __init__(self, cards: Sequence[MapCard]) -> None:
        self.cards = {card.id: CardTally(card) for card in cards}
        self.rounds = {outcome: Counter[int]() for outcome in Outcome}

    def add(self, ids: Sequence[str], record: Record) -> None:
        """A joined space counts on both of its cards."""
        self.rounds[record.outcome][record.rounds] += 1
        is_won, first = record.outcome is Outcome.WON, 0
        for tally in map(self.cards.__getitem__, ids):
            width, height = tally.card.width, tally.card.height
            spaces = range(first, first + width * height)
            tally.games += 1
            tally.wins += is_won
            tally.visits.update({divmod(s - first, height) for s in record.track if s in spaces})
            if not is_won and record.track[-1] in spaces:
                tally.losses[divmod(record.track[-1] - first, height)] += 1
            first += (width - 1) * height

    def count(self, outcome: Outcome) -> int:
        return self.rounds[outcome].total()

    @property
    def games(self) -> int:
        return sum(map(self.count, Outcome))

    def lengths(self, *outcomes: Outcome) -> Counter[int]:
        """How many games took each number of rounds."""
        return sum((self.rounds[outcome] for outcome in outcomes or Outcome), Counter[int]())

    def mean_rounds(self, *outcomes: Outcome) -> float | None:
        lengths = self.lengths(*outcomes)
        return sum(n * games for n, games in lengths.items()) / lengths.total() if lengths else None


_VOYAGES = {
    "new": msg("new {level} voyages"),
    "historical": msg("the historical voyage"),
    "pack's history": msg("the historical voyage of {file}"),
    "drawn": msg("{level} voyages drawn from {file}"),
    "given": msg("the voyage of {file}"),
}
_LEVELS = {"easy": phrase("easy"), "regular": phrase("regular"), "hard": phrase("hard")}


class Voyages(NamedTuple):
    """What a playtest sailed."""

    source: str
    """new, historical, drawn (from a pack) or given."""
    difficulty: str
    file: str

    @property
    def in_words(self) -> str:
        source = "pack's history" if self.source == "historical" and self.file else self.source
        level = _LEVELS.get(self.difficulty, "")
        return phrase(_VOYAGES[source], level=level, file=self.file or phrase("the given cards"))


class Playtest(NamedTuple):
    """A tally, and what was played to get it."""

    tally: Tally
    seed: str
    voyages: Voyages
    deck: str
    bot: str
    players: int
    less_luck: bool
    unsimulated: Sequence[int]
    """The cards whose land bonus was left out."""


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%. It stays sensible for few games and for rates near 0 or 1."""
    middle = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - spread) / (games + _Z**2)), min(1, (middle + spread) / (games + _Z**2))
