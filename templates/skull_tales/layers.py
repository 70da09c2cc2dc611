"""Lays a graph out in rows, so that every link runs down from one row to the next."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ...rules.skull_tales.graph import Link


class Place(NamedTuple):
    code: int
    passing: Link | None = None
    """A link on its way down to the scene of this code, and not the scene itself."""


class Wire(NamedTuple):
    above: Place
    below: Place
    is_direct: bool


class Layer(NamedTuple):
    places: list[Place]
    wires: list[Wire]
    """Those that come into it."""


def threads(links: Iterable[Link]) -> list[set[int]]:
    """The groups of codes that hang together, largest first."""
    groups: list[set[int]] = []
    for source, target, _ in links:
        touched = [group for group in groups if source in group or target in group]
        groups = [group for group in groups if group not in touched]
        groups.append({source, target}.union(*touched))
    return sorted(groups, key=lambda group: (-len(group), min(group)))


def layered(codes: set[int], links: Sequence[Link], across: int) -> tuple[list[Layer], list[Link]]:
    """The rows, each of at most `across` scenes, and the links that would have to run upward."""
    own = [link for link in links if link.source in codes]
    depth = _depths(codes, own, across)
    layers = [Layer([], []) for _ in range(max(depth.values()) + 1)]
    for code in sorted(codes):
        layers[depth[code]].places.append(Place(code))
    for link in own:
        above = Place(link.source)
        for row in range(depth[link.source] + 1, depth[link.target] + 1):
            # Links of one sort to one scene run together.
            passing = link._replace(source=0) if row < depth[link.target] else None
            below = Place(link.target, passing)
            if below not in layers[row].places:
                layers[row].places.append(below)
            if Wire(above, below, link.is_direct) not in layers[row].wires:
                layers[row].wires.append(Wire(above, below, link.is_direct))
            above = below
    _untangle(layers)
    return layers, [link for link in own if depth[link.target] <= depth[link.source]]


def _depths(codes: set[int], links: Sequence[Link], across: int) -> dict[int, int]:
    depth: dict[int, int] = {}
    row = 0
    while left := sorted(codes - depth.keys()):
        waiting = [link for link in links if link.source not in depth]
        free = [code for code in left if all(link.target != code for link in waiting)]
        # In a loop, go on from where the story comes into it.
        entered = [link.target for link in links if link.source in depth and link.target in left]
        depth |= dict.fromkeys(free[:across] or (entered or left)[:1], row)
        row += 1
    for code in sorted(codes - {link.target for link in links}):
        # A scene that nothing leads to sits just above what it leads to, where there is room.
        lowest = min(depth[link.target] for link in links if link.source == code) - 1
        if [*depth.values()].count(lowest) < across:
            depth[code] = lowest
    rows = sorted(set(depth.values()))
    return {code: rows.index(row) for code, row in depth.items()}


def _untangle(layers: Sequence[Layer]) -> None:
    """Each place moves toward the middle of its neighbours, down the rows and up again."""

    def settle(layer: Layer, other: Layer, pairs: Sequence[tuple[Place, Place]]) -> None:
        def share(place: Place, among: Sequence[Place]) -> float:
            return (among.index(place) + 0.5) / len(among)

        def pull(place: Place) -> float:
            near = [share(theirs, other.places) for ours, theirs in pairs if ours == place]
            return fmean(near) if near else share(place, layer.places)

        layer.places[:] = sorted(layer.places, key=pull)

    steps = list(pairwise(layers))
    for _ in range(3):
        for upper, lower in reversed(steps):
            settle(upper, lower, [(wire.above, wire.below) for wire in lower.wires])
        for upper, lower in steps:
            settle(lower, upper, [(wire.below, wire.above) for wire in lower.wires])
