"""Maps as well spread as the two published ones, placed step by step."""

from ...rules import Refusal, option_name, phrase
from ...rules.cartographers.spaces import Extent, Space
from ...rules.cartographers.world import Map, Terrain, grid_of
from .. import Dice
from .rolling import Features, Plan, grow_wasteland

_STEPS_APART = {Terrain.MOUNTAIN: 5, Terrain.RUINS: 3}
_EFFORT = 1_500_000
"""Spaces looked at before giving up: a count, so that no machine's speed decides."""


def balanced_features(plan: Plan, seed: str) -> Features:
    dice = Dice(seed, "balanced")
    inland = [space for space in plan.extent.spaces() if not plan.extent.on_edge(space)]
    if any(map(plan.extent.on_edge, plan.chosen_wasteland)):
        raise Refusal(
            phrase(
                "a balanced map has nothing on its edge, and {option} puts some there",
                option=option_name("wasteland_at"),
            ),
            "wasteland_at",
        )
    if min(plan.mountains, plan.ruins) < 2:
        raise Refusal(
            phrase("a balanced map needs at least 2 mountains and 2 ruins, to serve every half")
        )
    for _ in range(_EFFORT // (len(inland) * (plan.mountains + plan.ruins) + 20 * plan.wasteland)):
        wasteland = list(plan.chosen_wasteland)
        if plan.wasteland and not wasteland:
            wasteland = grow_wasteland(dice.pick(inland), plan.wasteland, set(inland), dice)
        features: Features = {Terrain.WASTELAND: wasteland}
        taken = set(wasteland)
        for terrain, count in plan.peaks_and_ruins:
            legal = [space for space in inland if space not in taken]
            placed = features[terrain] = _spread(legal, count, _STEPS_APART[terrain], dice)
            if len(placed) < count or not _in_every_half(placed, plan.extent):
                break
            taken.update(placed)
        else:
            if Map(grid_of(plan.extent, features)).is_one_free_area():
                return features
    raise Refusal(
        phrase(
            "no balanced map was found for {features} on {extent}: mountains must be 5 steps "
            "apart, ruins 3, and nothing may lie on the edge",
            features=plan.in_words,
            extent=plan.extent,
        )
    )


def _spread(legal: list[Space], count: int, apart: int, dice: Dice) -> list[Space]:
    placed: list[Space] = []
    while legal and len(placed) < count:
        placed.append(dice.pick(legal))
        row, column = placed[-1]
        legal = [s for s in legal if abs(s[0] - row) + abs(s[1] - column) >= apart]
    return placed


def _in_every_half(spaces: list[Space], extent: Extent) -> bool:
    """A middle row or column belongs to neither half."""
    rows, columns = zip(*spaces, strict=True)
    return all(
        2 * min(along) < length - 1 < 2 * max(along)
        for along, length in ((rows, extent.rows), (columns, extent.columns))
    )
