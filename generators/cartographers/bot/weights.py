"""What each measure and hint is worth at one moment of a game.

The weights are whole numbers, so that every platform makes the same moves.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

POINT = 1000
"""The weight of one point."""
WHOLE = 1000
"""Shares are in thousandths."""
HORIZONS = (1, 3, 6, 11, 18, 29)
"""Times until a scoring. Between two of them, a weight lies on the line between theirs."""
HINTED_TERRAINS = ("forest", "village", "farm", "water")
_SOON = 10

Waits = tuple[int, ...]
"""The time that will pass before each scoring of something."""


class WeightsNow(NamedTuple):
    """Those of one group of features. A name that is missing has no weight."""

    measures: dict[str, int]
    hints: dict[str, dict[str, int]]
    """By terrain, then by name."""


class Weights:
    """The content of a weights file: by group of features, then by name.

    A measure has a weight for each of `HORIZONS`. A hint has two for each terrain: for a scoring
    that comes soon, and for a later one. Those that follow from a rule have two for "any" terrain.
    """

    def __init__(self, content: Mapping[str, Any]) -> None:
        self.measures: Mapping[str, Mapping[str, Sequence[int]]] = content["measures"]
        self.hints: Mapping[str, Mapping[str, Mapping[str, Sequence[int]]]] = content["hints"]
        self.coin: Mapping[str, int] = content["coin"]
        """The promise of a shape's coin, by season."""
        self._known: dict[tuple[str, Waits], WeightsNow] = {}

    def now(self, group: str, waits: Waits) -> WeightsNow:
        if (group, waits) not in self._known:
            self._known[group, waits] = self._blended(group, waits)
        return self._known[group, waits]

    def _blended(self, group: str, waits: Waits) -> WeightsNow:
        shares, soon_and_later = horizon_shares(waits), hint_shares(group, waits)
        fitted = {"points": [POINT] * len(HORIZONS), **self.measures.get(group, {})}
        measures = {name: _blend(row, shares) for name, row in fitted.items()}
        if waits[0] == 0:
            measures["points"] += POINT
        rows = self.hints.get(group, {})
        hints = {
            terrain: {
                name: _blend(row.get(terrain) or row["any"], soon_and_later)
                for name, row in rows.items()
            }
            for terrain in HINTED_TERRAINS
        }
        return WeightsNow(measures, hints)


def horizon_shares(waits: Waits) -> list[int]:
    """How much of the weight at each of `HORIZONS` applies."""
    shares = [0] * len(HORIZONS)
    for wait in (min(wait, HORIZONS[-1]) for wait in waits if wait):
        above = max(1, bisect_left(HORIZONS, wait))
        low, high = HORIZONS[above - 1 : above + 1]
        share = WHOLE * (wait - low) // (high - low)
        shares[above - 1] += WHOLE - share
        shares[above] += share
    return shares


def hint_shares(group: str, waits: Waits) -> list[int]:
    """How much of a hint's weights for soon and for later applies."""
    span = HORIZONS[-1] if group == "room" else _SOON
    soon = sum(WHOLE * max(0, span - wait) // span for wait in waits)
    return [soon, WHOLE * len(waits) - soon]


def _blend(weights: Sequence[int], shares: Sequence[int]) -> int:
    return sum(weight * share for weight, share in zip(weights, shares, strict=True)) // WHOLE
