"""Two simple bots, which show what the real one's care is worth."""

from collections.abc import Iterable

from ...rules.adamastor.game import Phase, Sight
from ...rules.adamastor.moves import DECLINE, DRAW, END, WAIT, Move
from ...rules.adamastor.setup import HAND
from ..dice import Dice
from .routine import distances, routine_move


def greedy_move(sight: Sight) -> Move:
    """Draws, and spends its whole hand on the round's last action. It never looks at the row."""
    if move := routine_move(sight, distances(sight.sea)):
        return move
    hand = sight.hands[sight.turn]
    if not sight.actions:
        return END
    if hand and (sight.actions == 1 or not sight.morale):
        return Move("navigate", hand)
    return DRAW if sight.morale else WAIT


def random_move(sight: Sight, dice: Dice) -> Move:
    """Any kind of legal move, and then any move of that kind."""
    return dice.pick(dice.pick([moves for moves in _legal_moves(sight, dice) if moves]))


def _legal_moves(sight: Sight, dice: Dice) -> list[list[Move]]:
    def each(verb: str, choices: Iterable[int]) -> list[Move]:
        return [Move(verb, (choice,)) for choice in choices]

    phase, hand = sight.phase, sight.hands[sight.turn]
    if phase is Phase.START:
        return [each("start", sight.sea.starts)]
    if phase in (Phase.KEEP, Phase.SHARE):
        return [[Move("keep", (n,), p) for n in sight.offer for p in range(len(sight.hands))]]
    if phase is Phase.LEARN:
        return [
            each("learn", sight.rules.learnable(sight.row, sum(sight.hands, ()), sight.skills)),
            [DECLINE],
        ]
    if phase is Phase.DISCARD:
        return [each("discard", held) for held in sight.hands if len(held) > HAND]
    kind, amount, _ = sight.bonus
    exits = sight.sea.exits_from(sight.fleet)
    affordable = sight.points - sight.extra_cost
    chances = [
        each("sail", [space for space, cost in exits if cost <= affordable]),
        each("land", range(1, min(sight.landing, sight.morale) + 1)),
        each("heal", sight.traumas)
        if kind == "heal"
        else each("claim", range(1, (min(amount, sight.morale) if kind == "draw" else amount) + 1)),
    ]
    if any(chances) or not sight.actions:
        return chances if any(chances) else [[END]]
    spent = tuple(dice.sample(hand, dice.between(1, len(hand)))) if hand else ()
    return [
        [DRAW] if sight.morale else [],
        [Move("swap", (given, taken)) for given in hand for taken in sight.row],
        [Move("navigate", spent)] if hand else [],
        [WAIT] if len(sight.hands) > 1 or not (hand or sight.morale) else [],
    ]
