"""The cheapest way over a sea, and whether there is a second way worth taking."""

from collections.abc import Collection, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from .sea import Sea

UNREACHABLE = 10**9
_TOLLS = (1, 2, 8)


class Route(NamedTuple):
    spaces: tuple[int, ...]
    costs: tuple[int, ...]
    """Of entering each space. The start is free."""

    @property
    def cost(self) -> int:
        return sum(self.costs)


def route_through(sea: Sea, spaces: Collection[int], storm: bool = False) -> Route:
    steps = [sea.step_cost(here, there) + storm for here, there in pairwise(spaces)]
    return Route(tuple(spaces), (0, *steps))


def cheapest_route(
    sea: Sea, storm: bool = False, tolls: Mapping[int, int] | None = None
) -> Route | None:
    """To a destination, or to the right edge if there is none. `tolls` only steer the search."""
    goals, costs, neighbours = set(sea.goals), sea.costs, sea.neighbours
    tolls = tolls or {}
    extras = [int(storm)] * len(costs)
    for space, toll in tolls.items():
        extras[space] += toll
    came_from: dict[int, int] = {}
    best = [UNREACHABLE] * len(costs)
    queue = sorted((tolls.get(start, 0), start) for start in sea.starts)
    for spent, start in queue:
        best[start] = spent
    while queue:
        spent, here = heappop(queue)
        if here in goals:
            spaces = [here]
            while spaces[-1] in came_from:
                spaces.append(came_from[spaces[-1]])
            return route_through(sea, spaces[::-1], storm)
        if spent == best[here] and costs[here][0]:  # A join can put land on a start.
            for there, heading in neighbours[here]:
                if best[there] <= spent:
                    continue
                cost = costs[there][heading]
                total = spent + cost + extras[there]
                if cost and total < best[there]:
                    best[there], came_from[there] = total, here
                    heappush(queue, (total, there))
    return None


def second_route(sea: Sea, cheapest: Route) -> Route | None:
    """One that shares at most half its spaces with the cheapest, for at most a quarter more."""
    for toll in _TOLLS:
        other = cheapest_route(sea, tolls=dict.fromkeys(cheapest.spaces, toll))
        if other is None or 4 * other.cost > 5 * cheapest.cost:
            return None
        shared = len(set(other.spaces) & set(cheapest.spaces))
        if 2 * shared <= min(len(other.spaces), len(cheapest.spaces)):
            return other
    return None


def costs_to_go(sea: Sea, goals: Mapping[int, int], prices: Sequence[Sequence[int]]) -> list[int]:
    """From each space to the best goal, plus what is still owed there.

    `prices` is like `sea.costs`, and says what each step counts as.
    """
    costs, neighbours = sea.costs, sea.neighbours
    best = [UNREACHABLE] * len(costs)
    for space, owed in goals.items():
        best[space] = owed
    queue = sorted((owed, space) for space, owed in goals.items())
    while queue:
        owed, there = heappop(queue)
        if owed == best[there]:
            price = prices[there]
            for here, heading in neighbours[there]:
                if best[here] > owed:
                    # The step from here to there is on the opposite heading.
                    total = owed + price[heading - 3]
                    if total < best[here] and costs[here][0]:
                        best[here] = total
                        heappush(queue, (total, here))
    return best


def reachable(sea: Sea, starts: Collection[int]) -> set[int]:
    found, frontier = set(starts), list(starts)
    while frontier:
        fresh = [there for there, _ in sea.exits[frontier.pop()] if there not in found]
        found.update(fresh)
        frontier += fresh
    return found
