"""The cheapest way over a sea, and whether there is a second way worth taking."""

from collections.abc import Callable, Collection, Mapping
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
    steps = (dict(sea.exits[here])[there] + storm for here, there in pairwise(spaces))
    return Route(tuple(spaces), (0, *steps))


def cheapest_route(
    sea: Sea, storm: bool = False, tolls: Mapping[int, int] | None = None
) -> Route | None:
    """To a destination, or to the right edge if there is none. `tolls` only steer the search."""
    goals, exits, toll = set(sea.goals), sea.exits, (tolls or {}).get
    came_from: dict[int, int] = {}
    best = [UNREACHABLE] * len(exits)
    queue = sorted((toll(start, 0), start) for start in sea.starts)
    for spent, start in queue:
        best[start] = spent
    while queue:
        spent, here = heappop(queue)
        if here in goals:
            spaces = [here]
            while spaces[-1] in came_from:
                spaces.append(came_from[spaces[-1]])
            return route_through(sea, spaces[::-1], storm)
        if spent == best[here]:
            for there, cost in exits[here]:
                total = spent + cost + storm + toll(there, 0)
                if total < best[there]:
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


def costs_to_go(sea: Sea, goals: Mapping[int, int], price: Callable[[int, int], int]) -> list[int]:
    """From each space to the best goal, plus what is still owed there.

    `price` takes a space and the cost of entering it, and says what that step counts as.
    """
    entries: list[list[tuple[int, int]]] = [[] for _ in sea.exits]
    for here, exits in enumerate(sea.exits):
        for there, cost in exits:
            entries[there].append((here, price(there, cost)))
    best = [goals.get(space, UNREACHABLE) for space in range(len(entries))]
    queue = sorted((owed, space) for space, owed in goals.items())
    while queue:
        owed, there = heappop(queue)
        if owed == best[there]:
            for here, cost in entries[there]:
                if owed + cost < best[here]:
                    best[here] = owed + cost
                    heappush(queue, (owed + cost, here))
    return best


def reachable(sea: Sea, starts: Collection[int]) -> set[int]:
    found, frontier = set(starts), list(starts)
    while frontier:
        fresh = [there for there, _ in sea.exits[frontier.pop()] if there not in found]
        found.update(fresh)
        frontier += fresh
    return found
