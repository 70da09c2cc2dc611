"""What each measure and hint is worth at one moment of a game.

The weights are whole numbers, so that every platform makes the same moves.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...rules.cartographers.components import EDICT_LETTERS, SEASONS
from .bot_farms import FARM_EDICTS
from .bot_forests import FOREST_EDICTS
from .bot_spaces import SPACE_EDICTS
from .bot_upkeep import COINS_AND_MONSTERS, ROOM
from .bot_view import Concern
from .bot_villages import VILLAGE_EDICTS
from .bot_weights import COIN_HINTS, HINTS, HORIZONS, MEASURES, POINT

CONCERNS = {
    **FOREST_EDICTS,
    **FARM_EDICTS,
    **VILLAGE_EDICTS,
    **SPACE_EDICTS,
    "coins and monsters": COINS_AND_MONSTERS,
    "room": ROOM,
}
_SOON = 10
Table = Mapping[str, Sequence[Sequence[int]]]


class Aim(NamedTuple):
    name: str
    waits: tuple[int, ...]
    concern: Concern
    weights: tuple[int, ...]
    """Of its measures."""
    hint_weights: tuple[tuple[int, ...], ...]
    """For forest, village, farm and water, a weight for each hint."""


class Judgement:
    """A set of weights, laid out as in `bot_weights`. Only fitting needs any but those."""

    def __init__(self, measures: Table, hints: Table, coin_hints: Sequence[int]) -> None:
        self.measures, self.hints, self.coin_hints = measures, hints, coin_hints
        self._aims: dict[tuple[str, tuple[int, ...]], Aim] = {}

    def aims(self, edicts: Sequence[str], season: int, time_left: int) -> list[Aim]:
        """One for each concern that is still to be scored."""
        wanted = [(name, waits) for name, waits in waits_of(edicts, season, time_left) if waits]
        for key in wanted:
            if key not in self._aims:
                self._aims[key] = self._aim(*key)
        return [self._aims[key] for key in wanted]

    def _aim(self, name: str, waits: tuple[int, ...]) -> Aim:
        shares, soon_and_later = horizon_shares(waits), hint_shares(name, waits)
        weights = [_blend(row, shares) for row in self.measures[name]]
        if waits[0] == 0:
            weights[0] += POINT
        hint_weights = tuple(
            tuple(_blend(row[at : at + 2], soon_and_later) for row in self.hints[name])
            for at in (0, 2, 4, 6)
        )
        return Aim(name, waits, CONCERNS[name], tuple(weights), hint_weights)


FITTED = Judgement(MEASURES, HINTS, COIN_HINTS)


def waits_of(
    edicts: Sequence[str], season: int, time_left: int
) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each concern, with the time that will pass before each of its scorings."""
    to_come = SEASONS[season:]
    ends = [time_left + sum(one.time for one in to_come[1 : n + 1]) for n in range(len(to_come))]
    for letter, name in zip(EDICT_LETTERS, edicts, strict=True):
        yield (
            name,
            tuple(end for end, one in zip(ends, to_come, strict=True) if letter in one.edicts),
        )
    yield "coins and monsters", tuple(ends)
    yield "room", (ends[-1],)


def horizon_shares(waits: Sequence[int]) -> list[int]:
    """How much of the weight at each of `HORIZONS` applies, in thousandths."""
    shares = [0] * len(HORIZONS)
    for wait in filter(None, waits):
        above = max(1, bisect_left(HORIZONS, wait))
        low, high = HORIZONS[above - 1 : above + 1]
        share = 1000 * (wait - low) // (high - low)
        shares[above - 1] += 1000 - share
        shares[above] += share
    return shares


def hint_shares(name: str, waits: Sequence[int]) -> list[int]:
    """How much of a hint's weights for soon and for later applies, in thousandths."""
    span = HORIZONS[-1] if name == "room" else _SOON
    soon = sum(1000 * max(0, span - wait) // span for wait in waits)
    return [soon, 1000 * len(waits) - soon]


def _blend(weights: Sequence[int], shares: Sequence[int]) -> int:
    return sum(weight * share for weight, share in zip(weights, shares, strict=True)) // 1000
