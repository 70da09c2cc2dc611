"""One round to learn from, played by the engine on a chart and a deal of its own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from .cards import NUMBERS, PlayerDeck
from .game import Event, Game, Phase, Rulebook, Voyage
from .maps import MapCard
from .moves import DRAW, END, IllegalMove, Move
from .rounds import RIOT_ICONS
from .setup import HAND, ROW, Deal
from .turns import play

_ROWS = (". . L L .", ". CSE . I2 .", ". . F . .", ". .* F CNE .")
CHART = MapCard("R0", "regular", tuple(tuple(row.split()) for row in _ROWS))
_COURSE = ((0, 1), (1, 1), (2, 1), (3, 1))
_FIRST_TRY = (17, 39, 32, 26, 6, 14, 40, 3, 36, 8, 29, 13)
"""With our deck, these cards on top show all that is worth showing."""
_WORTH_SHOWING = {
    "sunset": 64,
    "sail": 32,
    "swap": 16,
    "unrest": 4,
    "draw": 2,
    "learn": 1,
    "bonus": 1,
}
_AVERTED_RIOT = 8
_STRIDES = (3, 7, 11, 13, 17)


class Lesson(NamedTuple):
    deal: Deal
    moves: list[Move]
    events: list[Event]
    """From the fleet's start to the second sunrise."""


@lru_cache(maxsize=4)
def lesson(deck: PlayerDeck) -> Lesson:
    """The most instructive first round among a few deals. The deck must have passed its checks."""
    rules, voyage = Rulebook(deck), Voyage([CHART])
    tried: list[tuple[int, Lesson]] = []
    for deal in _deals():
        played = _played(Game(rules, voyage, deal), deal)
        tried.append((_worth(played), played))
        if tried[-1][0] == sum(_WORTH_SHOWING.values()) + _AVERTED_RIOT:
            break
    return max(tried, key=lambda pair: pair[0])[1]


def would_riot(game: Game) -> bool:
    return min(game.threats) >= RIOT_ICONS


def _deals() -> Iterator[Deal]:
    orders = [(*_FIRST_TRY, *(n for n in NUMBERS if n not in _FIRST_TRY))]
    orders += [
        tuple((first + stride * n) % len(NUMBERS) + 1 for n in NUMBERS)
        for stride in _STRIDES
        for first in NUMBERS
    ]
    for order in orders:
        row = tuple(sorted(order[:ROW], reverse=True))
        yield Deal(row, (order[ROW : ROW + HAND],), order[ROW + HAND :])


def _played(game: Game, deal: Deal) -> Lesson:
    """Swap, draw, and sail with every card that has no skill. What is not allowed is left out."""
    played = Lesson(deal, [], [])
    game.log = played.events

    def attempt(move: Move) -> None:
        with suppress(IllegalMove):
            play(game, move)
            played.moves.append(move)

    start, *course = map(game.sea.space, _COURSE)
    attempt(Move("start", (start,)))
    if game.actions > 1:
        attempt(Move("swap", (game.held[0], game.row[1])))
    if game.actions > 1:
        attempt(DRAW)
    attempt(Move("navigate", tuple(n for n in game.held if not game.rules.cards[n].skill)))
    for space in course:
        attempt(Move("sail", (space,)))
    attempt(Move("land", (game.landing,)))
    if game.offer:
        attempt(Move("keep", game.offer[-1:]))
    attempt(Move("claim", (game.bonus.amount,)))
    attempt(END)
    if game.phase is Phase.LEARN:
        attempt(Move("learn", tuple(game.rules.learnable(game.row, game.held, game.skills)[:1])))
    while game.phase is Phase.DISCARD:
        attempt(Move("discard", game.held[:1]))
    return played


def _worth(played: Lesson) -> int:
    kinds = {event.kind for event in played.events}
    averts_a_riot = would_riot(played.events[0].game) and "sunset" in kinds
    shown = sum(_WORTH_SHOWING.get(kind, 0) for kind in kinds)
    return shown + _AVERTED_RIOT if averts_a_riot else shown
