"""The bot's map reading: how far there is to go, and what a number of points would buy."""

from ...rules.adamastor.game import Sight
from ...rules.adamastor.maps import DESTINATION, ISLANDS
from ...rules.adamastor.routes import costs_to_go
from ...rules.adamastor.sea import Sea
from .judgement import Weights

_HIDDEN_CARD = 7.2
"""What a map card that is still face down is expected to cost."""
_FINE = 100
_LEAST = 20
_MOST_POINTS = 30
_Course = tuple[float, tuple[int, ...]]
"""What it is worth, and its spaces."""


class Pilot:
    """Serves for as long as the same map cards lie face up."""

    def __init__(self, sea: Sea, hidden_cards: int, weights: Weights) -> None:
        self.sea, self._weights = sea, weights
        self._prizes = {
            space: weights.island + weights.island_card * (ISLANDS[terrain] - 2)
            for space, terrain in enumerate(sea.terrain)
            if terrain in ISLANDS
        }
        extras = [
            int(_FINE * (weights.step + weights.cloud / 3 * clouded - self._prizes.get(space, 0)))
            for space, clouded in enumerate(sea.clouded)
        ]

        def price(space: int, cost: int) -> int:
            charge = _FINE * cost + extras[space]
            return charge if charge > _LEAST else _LEAST

        self._edge = frozenset(() if sea.destinations else sea.right_edge)
        beyond = int(_FINE * _HIDDEN_CARD * hidden_cards)
        goals = dict.fromkeys(sea.destinations, 0) or dict.fromkeys(sea.right_edge, beyond)
        self.to_go = [owed / _FINE for owed in costs_to_go(sea, goals, price)]
        self._tables: dict[object, list[_Course]] = {}

    def courses(self, sight: Sight, points: int) -> list[_Course]:
        """The best course for each number of points, from 0 to at least `points` or the most."""
        points, key = min(points, _MOST_POINTS), (sight.fleet, sight.extra_cost, sight.visited)
        if len(self._tables.get(key, ())) <= points:
            self._tables[key] = self._search(sight, points)
        return self._tables[key]

    def _search(self, sight: Sight, points: int) -> list[_Course]:
        sea, weights, to_go = self.sea, self._weights, self.to_go
        start, extra_cost = sight.fleet, sight.extra_cost
        prizes = {space: p for space, p in self._prizes.items() if space not in sight.visited}
        reached: list[dict[int, _Course]] = [{} for _ in range(points + 1)]
        reached[0][start] = (0, ())
        best: _Course = (-weights.cloud * sea.clouded[start], ())
        overrun: _Course = (-1e9, ())
        table: list[_Course] = []
        for spent, courses in enumerate(reached):
            # Points left at the edge go on into the card that is then turned up.
            overrun = (overrun[0] + weights.beyond_edge * 2 / (2 + extra_cost), overrun[1])
            for here, (prize, spaces) in courses.items():
                worth = to_go[start] - to_go[here] + prize - weights.cloud * sea.clouded[here]
                if sea.terrain[here] == DESTINATION:
                    worth += 3 * weights.defeat
                elif here in self._edge:
                    overrun = max(overrun, (worth - 0.5, spaces))
                else:
                    for there, cost in sea.exits[here]:
                        total = spent + cost + extra_cost
                        if (
                            total <= points
                            and (to_go[there] < to_go[here] or there in prizes)
                            and there not in spaces
                        ):
                            gained = prize + prizes.get(there, 0)
                            if gained > reached[total].get(there, (-1,))[0]:
                                reached[total][there] = (gained, (*spaces, there))
                if worth > best[0]:
                    best = (worth, spaces)
            table.append(max(best, overrun))
        return table
