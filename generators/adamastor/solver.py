"""Looks for a winning game with every card known.

It is a beam search, a round at a time, in whole numbers and with no clock. What a seed gives
depends on it, so it shares nothing with the bot, whose play may improve.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...rules import Refusal, phrase
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.game import Game, Outcome, Phase, Rulebook, Voyage
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.moves import DRAW, END, WAIT, Move, written
from ...rules.adamastor.setup import Deal, Proof
from ...rules.adamastor.turns import play
from .deals import deal_cards
from .routine import TENTHS, distances, routine_move

_WIDTHS = (3, 16)
_SHUFFLES = 30
_MOST_KEPT = 3
_DEFEAT = 100


class _Line(NamedTuple):
    game: Game
    moves: tuple[Move, ...]


def winnable_deal(
    seed: str, cards: Sequence[MapCard], deck: PlayerDeck, players: int, less_luck: bool
) -> tuple[Deal, Proof]:
    """The first of the seed's shuffles that is won. The very first is the seed's usual deal."""
    rules, voyage = Rulebook(deck), Voyage(cards)
    for shuffle in range(_SHUFFLES):
        deal = deal_cards(seed, players, less_luck, shuffle)
        if moves := winning_moves(rules, voyage, deal):
            return deal, Proof(deck.name, tuple(written(move, voyage.whole) for move in moves))
    raise Refusal(
        phrase(
            "no win was found in {shuffles} shuffles of the deck {name} on this voyage; try an "
            "easier voyage or a kinder deck",
            shuffles=_SHUFFLES,
            name=deck.name,
        )
    )


def winning_moves(rules: Rulebook, voyage: Voyage, deal: Deal) -> tuple[Move, ...] | None:
    """None does not prove that the deal is lost: only that this search found no win."""
    searches = (_Search(Game(rules, voyage, deal), width).run() for width in _WIDTHS)
    return next(filter(None, searches), None)


class _Search:
    def __init__(self, game: Game, width: int) -> None:
        self._game, self._width = game, width
        self._to_go = distances(game.voyage.whole)

    def run(self) -> tuple[Move, ...] | None:
        first = _Line(self._game, ())
        acting = [self._after(first, Move("start", (space,))) for space in self._game.sea.starts]
        ended: list[tuple[int, _Line]] = []
        while acting:
            going_on: list[tuple[int, _Line]] = []
            # Each line is judged by what ending the round now would leave.
            for line in acting:
                closed = line if line.game.outcome else self._after(line, END)
                if closed.game.outcome is Outcome.WON:
                    return closed.moves
                score = self._score(closed.game)
                if not closed.game.outcome:
                    ended.append((score, closed))
                if line.game.actions:
                    going_on.append((score + self._surplus(line.game), line))
            chosen = self._best(going_on)
            acting = [
                self._after(line, move) for line in chosen for move in self._actions(line.game)
            ]
            if not acting:
                acting, ended = self._best(ended), []
        return None

    def _after(self, line: _Line, move: Move) -> _Line:
        """Plays the move, and all that follows it up to the next choice of an action."""
        game, moves = line.game.copy(), [move]
        play(game, move)
        while game.phase is not Phase.OVER and (routine := routine_move(game.sight(), self._to_go)):
            play(game, routine)
            moves.append(routine)
        return _Line(game, (*line.moves, *moves))

    def _actions(self, game: Game) -> Iterator[Move]:
        hand, cards = game.hands[game.turn], game.rules.cards
        if game.deck:
            yield DRAW
        if len(game.hands) > 1:
            yield WAIT
        yield from (Move("swap", (given, taken)) for given in hand for taken in game.row)
        by_points: dict[int, tuple[int, ...]] = {}
        for count in range(min(_MOST_KEPT + 1, len(hand))):
            for kept in combinations(hand, count):
                spent = tuple(number for number in hand if number not in kept)
                by_points[sum(cards[number].navigation for number in spent)] = spent
        yield from (Move("navigate", spent) for spent in by_points.values())

    def _best(self, scored: Iterable[tuple[int, _Line]]) -> list[_Line]:
        distinct: dict[object, _Line] = {}
        for _, line in sorted(scored, key=lambda pair: -pair[0]):
            game = line.game
            distinct.setdefault(
                (game.fleet, game.row, tuple(sorted(game.held)), len(game.deck)), line
            )
            if len(distinct) == self._width:
                break
        return list(distinct.values())

    def _points(self, game: Game) -> int:
        return sum(game.rules.cards[number].navigation for number in game.held)

    def _surplus(self, game: Game) -> int:
        """Cards over the limit are lost if the round ends, but not if it goes on."""
        values = sorted(game.rules.cards[number].navigation for number in game.hands[game.turn])
        return TENTHS * sum(values[:-_MOST_KEPT])

    def _score(self, game: Game) -> int:
        """Of a game at sunrise, in tenths of a navigation point."""
        burden = game.rules.burden(game.traumas, game.skills)
        return (
            8 * self._points(game)
            - (_DEFEAT if game.outcome else 0)
            - self._to_go[game.fleet]
            + 7 * len(game.deck)
            + 14 * (game.actions - 2 * game.extra_cost)
            + 25 * len(game.skills)
            - 8 * sum(burden)
            - 20 * max(0, min(burden))
            - (20 if min(game.rules.threats(game.row, burden)) > 2 else 0)
        )
