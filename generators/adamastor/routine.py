"""Plain rules of thumb for every choice but the round's actions.

The search for a winnable deal relies on them, so changing one changes what a seed gives.
"""

from collections.abc import Sequence
from functools import lru_cache

from ...rules.adamastor.cards import BONUS_KINDS
from ...rules.adamastor.game import Phase, Sight
from ...rules.adamastor.maps import ISLANDS
from ...rules.adamastor.moves import Move
from ...rules.adamastor.routes import costs_to_go
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import HAND

TENTHS = 10
_ISLAND_REBATE = 15
_SPARE_MORALE = 4


def _price(terrain: str, cost: int) -> int:
    return TENTHS * cost - (_ISLAND_REBATE if terrain in ISLANDS else 0)


@lru_cache(maxsize=32)
def _prices(terrain: str, costs: tuple[int, ...]) -> list[int]:
    return [_price(terrain, cost) for cost in costs]


@lru_cache(maxsize=8)
def distances(sea: Sea) -> list[int]:
    """To a destination or else the right edge, in tenths of a point. Islands count as cheap."""
    prices = [_prices(*pair) for pair in zip(sea.terrain, sea.costs, strict=True)]
    return costs_to_go(sea, dict.fromkeys(sea.goals, 0), prices)


def routine_move(sight: Sight, to_go: Sequence[int]) -> Move | None:
    """None when it is time to choose an action."""
    cards, phase = sight.rules.cards, sight.phase
    if phase is Phase.START:
        return Move("start", (min(sight.sea.starts, key=to_go.__getitem__),))
    if phase in (Phase.KEEP, Phase.SHARE):
        best = max(
            sight.offer, key=lambda n: cards[n].navigation + (cards[n].bonus.kind in BONUS_KINDS)
        )
        return Move("keep", (best,))
    if phase is Phase.LEARN:
        learnable = sight.rules.learnable(sight.row, sum(sight.hands, ()), sight.skills)
        return Move("learn", (max(learnable, key=lambda n: cards[n].skill_cost),))
    if phase is Phase.DISCARD:
        hand = next(hand for hand in sight.hands if len(hand) > HAND)
        return Move("discard", (min(hand, key=lambda n: cards[n].navigation),))
    return bonus_move(sight) or _step(sight, to_go)


def bonus_move(sight: Sight) -> Move | None:
    """Takes what an island offers, short of emptying the deck."""
    kind, amount, _ = sight.bonus
    if sight.landing and sight.morale > 1:
        return Move("land", (min(sight.landing, sight.morale),))
    if kind == "heal":
        burden = sight.rules.burden(sight.traumas, sight.skills)
        rarest = min(
            sight.traumas, key=lambda n: burden[sight.rules.cards[n].trauma or 0], default=0
        )
        return Move("heal", (rarest,)) if rarest else None
    if kind == "draw":
        amount = min(amount, sight.morale - _SPARE_MORALE)
    return Move("claim", (amount,)) if amount > 0 else None


def _step(sight: Sight, to_go: Sequence[int]) -> Move | None:
    """The first step of the cheapest way on, if it can be paid for."""
    here = sight.fleet
    onward = [
        (to_go[there] + _price(sight.sea.terrain[there], cost), cost, there)
        for there, cost in (sight.sea.exits_from(here) if sight.points else ())
        if to_go[there] < to_go[here] and cost + sight.extra_cost <= sight.points
    ]
    return Move("sail", (min(onward)[2],)) if onward else None
