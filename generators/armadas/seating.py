"""Deals the corners, picks who begins, and places reefs fairly."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from ...rules import Refusal, listed, option_name, phrase, phrase_n
from ...rules.armadas.grid import FEWEST_PLAYERS, Grid, Seat, fair_turn
from ...rules.armadas.sea import CORNERS, KNOTS, Knot, Warship, cut_off
from ..dice import Dice

Reefs = tuple[Knot, ...]


def deal_grid(seed: str, ships: Sequence[Warship | None], reefs: int) -> Grid:
    """`ships` has an entry for each player."""
    corners = _corners(seed, len(ships))
    seats = tuple(Seat(n + 1, corners[n], ship) for n, ship in enumerate(ships))
    layouts = fair_reefs(tuple(sorted(corners)))
    if reefs not in layouts:
        raise Refusal(
            phrase(
                "{count} cannot be placed fairly for {players} players; use {reefs} {numbers}",
                count=phrase_n("{n} reef", "{n} reefs", reefs),
                players=len(ships),
                reefs=option_name("reefs"),
                numbers=listed(layouts, "or"),
            ),
            "reefs",
        )
    first_player = Dice(seed, "armadas", "first-player").roll(len(ships))
    return Grid(seats, first_player, Dice(seed, "armadas", "reefs").pick(layouts[reefs]))


def _corners(seed: str, players: int) -> list[Knot]:
    corners = Dice(seed, "armadas", "corners").sample(CORNERS, players)
    return [corners[0], corners[0].turned(2)] if players == FEWEST_PLAYERS else corners


@cache
def fair_reefs(corners: tuple[Knot, ...]) -> dict[int, list[Reefs]]:
    """Every symmetric layout that leaves these corners open and the sea connected, by size."""
    turns = range(0, 4, fair_turn(len(corners)))
    families = sorted({tuple(sorted(knot.turned(n) for n in turns)) for knot in KNOTS.values()})
    usable = [family for family in families if not set(family) & set(corners)]
    layouts: dict[int, list[Reefs]] = {}
    for count in range(len(usable) + 1):
        for chosen in combinations(usable, count):
            reefs = tuple(sorted(knot for family in chosen for knot in family))
            if not cut_off(corners[0], reefs):
                layouts.setdefault(len(reefs), []).append(reefs)
    return layouts
