"""The bot's map reading: how far there is to go, and what a number of points would buy."""

from functools import lru_cache

from ...rules.adamastor.game import Sight
from ...rules.adamastor.maps import DESTINATION, ISLANDS
from ...rules.adamastor.routes import costs_to_go
from ...rules.adamastor.sea import ENTRY_COSTS, Sea
from .weights import Weights

_HIDDEN_CARD = 7.2
"""What a map card that is still face down is expected to cost."""
_FINE = 100
_LEAST = 20
_MOST_POINTS = 30
Course = tuple[float, tuple[int, ...]]
"""What it is worth, and its spaces."""
_Step = tuple[int, int, float]
"""A space, the cost of entering it, and the worth of its island."""


def _prize(terrain: str, weights: Weights) -> float:
    return weights.island + weights.island_card * (ISLANDS[terrain] - 2)


@lru_cache(maxsize=4)
def _price_list(weights: Weights) -> dict[tuple[str, bool], list[int]]:
    """What entering each terrain on each heading counts as, under a cloud or not."""
    prices: dict[tuple[str, bool], list[int]] = {}
    for terrain, costs in ENTRY_COSTS.items():
        prize = _prize(terrain, weights) if terrain in ISLANDS else 0
        for clouded in (False, True):
            extra = int(_FINE * (weights.step + weights.cloud / 3 * clouded - prize))
            prices[terrain, clouded] = [max(_LEAST, _FINE * cost + extra) for cost in costs]
    return prices


class Pilot:
    """Serves for as long as the same map cards lie face up."""

    def __init__(self, sea: Sea, hidden_cards: int, weights: Weights) -> None:
        self._sea, self._hidden_cards, self._weights = sea, hidden_cards, weights
        self._prizes = {
            space: _prize(terrain, weights)
            for space, terrain in enumerate(sea.terrain)
            if terrain in ISLANDS
        }
        price_list = _price_list(weights)
        prices = [price_list[space] for space in zip(sea.terrain, sea.clouded, strict=True)]
        self._edge = frozenset(() if sea.destinations else sea.right_edge)
        beyond = int(_FINE * _HIDDEN_CARD * hidden_cards)
        goals = dict.fromkeys(sea.destinations, 0) or dict.fromkeys(sea.right_edge, beyond)
        self.to_go = [owed / _FINE for owed in costs_to_go(sea, goals, prices)]
        self._tables: dict[object, list[Course]] = {}
        self._visited: tuple[int, ...] = ()
        self._steps: dict[int, list[_Step]] = {}

    def serves(self, sight: Sight) -> bool:
        return sight.sea is self._sea and sight.hidden_cards == self._hidden_cards

    def courses(self, sight: Sight, points: int) -> list[Course]:
        """The best course for each number of points, from 0 to at least `points` or the most."""
        points, key = min(points, _MOST_POINTS), (sight.fleet, sight.extra_cost, sight.visited)
        table = self._tables.get(key, [])
        if len(table) <= points:
            if sight.visited != self._visited:
                self._visited, self._steps = sight.visited, {}
            table = self._tables[key] = self._search(sight.fleet, sight.extra_cost, points)
        return table

    def _steps_from(self, here: int) -> list[_Step]:
        """Those that get closer, or reach an island that still has its bonus."""
        to_go = self.to_go
        steps = self._steps[here] = []
        for there, cost in self._sea.exits_from(here):
            if there in self._prizes and there not in self._visited:
                steps.append((there, cost, self._prizes[there]))
            elif to_go[there] < to_go[here]:
                steps.append((there, cost, 0))
        return steps

    def _search(self, start: int, extra_cost: int, points: int) -> list[Course]:
        weights, to_go, edge, steps = self._weights, self.to_go, self._edge, self._steps
        terrain, clouded, cloud = self._sea.terrain, self._sea.clouded, weights.cloud
        reached: list[dict[int, Course]] = [{} for _ in range(points + 1)]
        reached[0][start] = (0, ())
        best: Course = (-cloud * clouded[start], ())
        # Points left at the edge go on into the card that is then turned up.
        overrun: Course | None = None
        beyond = weights.beyond_edge * 2 / (2 + extra_cost)
        table: list[Course] = []
        for spent, courses in enumerate(reached):
            if overrun:
                overrun = (overrun[0] + beyond, overrun[1])
            for here, (prize, spaces) in courses.items():
                worth = to_go[start] - to_go[here] + prize
                if clouded[here]:
                    worth -= cloud
                if terrain[here] == DESTINATION:
                    worth += 3 * weights.defeat
                elif here in edge:
                    if overrun is None or (worth - 0.5, spaces) > overrun:
                        overrun = (worth - 0.5, spaces)
                elif spent < points:
                    for there, cost, more in steps.get(here) or self._steps_from(here):
                        total = spent + cost + extra_cost
                        if total <= points and there not in spaces:
                            rival = reached[total].get(there)
                            if rival is None or prize + more > rival[0]:
                                reached[total][there] = (prize + more, (*spaces, there))
                if worth > best[0]:
                    best = (worth, spaces)
            table.append(overrun if overrun and overrun > best else best)
        return table
