"""Tabula Rasa's procedure: throw for a row and a column, and throw again if the space is barred."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...rules import Refusal, listed, phrase, phrase_n
from ...rules.cartographers.spaces import SIDE, Extent, Space
from ...rules.cartographers.world import MOUNTAINS, RUINS, Terrain
from .. import Dice

Features = dict[Terrain, list[Space]]
_D12 = 12
_FRESH_STARTS = 8


class Plan(NamedTuple):
    extent: Extent = Extent()
    mountains: int = MOUNTAINS
    ruins: int = RUINS
    wasteland: int = 0
    chosen_wasteland: tuple[Space, ...] = ()

    @property
    def peaks_and_ruins(self) -> tuple[tuple[Terrain, int], ...]:
        return (Terrain.MOUNTAIN, self.mountains), (Terrain.RUINS, self.ruins)

    @property
    def largest(self) -> str:
        """The option that asks for the most spaces."""
        asked = {"mountains": self.mountains, "ruins": self.ruins, "wasteland_size": self.wasteland}
        return max(asked, key=asked.__getitem__)

    @property
    def in_words(self) -> str:
        parts = [
            phrase_n("{n:,} mountain", "{n:,} mountains", self.mountains),
            phrase_n("{n:,} ruin", "{n:,} ruins", self.ruins),
        ]
        if self.wasteland:
            parts.append(
                phrase_n("{n:,} wasteland space", "{n:,} wasteland spaces", self.wasteland)
            )
        return listed(parts)


def require_room(plan: Plan) -> None:
    area = plan.extent.columns * plan.extent.rows
    apart = (area + 1) // 2
    reason = phrase(
        "no two may touch, so {extent} holds at most {apart}", extent=plan.extent, apart=apart
    )
    if plan.mountains > apart:
        raise Refusal(
            phrase("{n} mountains do not fit: {reason}", n=plan.mountains, reason=reason),
            "mountains",
        )
    if plan.ruins > apart:
        raise Refusal(
            phrase("{n} ruins do not fit: {reason}", n=plan.ruins, reason=reason), "ruins"
        )
    if plan.mountains + plan.ruins + plan.wasteland > area:
        raise Refusal(
            phrase(
                "{features} do not fit on the {area} spaces of {extent}",
                features=plan.in_words,
                area=area,
                extent=plan.extent,
            ),
            plan.largest,
        )


def roll_by_seed(plan: Plan, seed: str) -> tuple[Features, list[int]]:
    """The features, and the throws behind them; none if the map was too crowded to roll."""
    for attempt in range(_FRESH_STARTS):
        thrown: list[int] = []
        spaces = _seeded_spaces(plan.extent, Dice(seed, "map", attempt), thrown)
        features = _place(plan, spaces, Dice(seed, "wasteland", attempt))
        if not _still_to_place(plan, features):
            return features, thrown
    return _pack_on_chessboard(plan, Dice(seed, "packed map")), []


def roll_by_hand(plan: Plan, throws: Sequence[int], seed: str) -> tuple[Features, list[int]]:
    """The features, and the throws that were needed for them."""
    remaining = iter(throws)
    features = _place(plan, _thrown_spaces(remaining), Dice(seed, "wasteland", 0))
    if missing := _still_to_place(plan, features):
        unused = len(list(remaining))
        reason = (
            phrase("no legal space is left")
            if unused
            else phrase("the {count} throws ran out", count=len(throws))
        )
        raise Refusal(
            phrase(
                "{reason} with {names} still to place; each takes two throws",
                reason=reason,
                names=listed(missing),
            ),
            "rolls",
        )
    return features, list(throws[: len(throws) - len(list(remaining))])


def grow_wasteland(start: Space, size: int, allowed: set[Space], dice: Dice) -> list[Space]:
    region, border = [start], [side for side in start.sides() if side in allowed]
    reached = {start, *border}
    while len(region) < size and border:
        region.append(border.pop(dice.below(len(border))))
        fresh = [side for side in region[-1].sides() if side in allowed and side not in reached]
        border += fresh
        reached.update(fresh)
    return region


def _thrown_spaces(throws: Iterable[int]) -> Iterator[Space]:
    kept = (throw - 1 for throw in throws if throw <= SIDE)
    return map(Space, kept, kept)


def _seeded_spaces(extent: Extent, dice: Dice, thrown: list[int]) -> Iterator[Space]:
    def d12() -> int:
        thrown.append(dice.roll(_D12))
        return thrown[-1]

    if extent == Extent():
        yield from _thrown_spaces(iter(d12, None))
    while True:
        yield Space(dice.below(extent.rows), dice.below(extent.columns))


def _place(plan: Plan, spaces: Iterator[Space], growth: Dice) -> Features:
    """Stops early when the throws run out or no legal space is left."""
    empty = set(plan.extent.spaces())
    wasteland = list(plan.chosen_wasteland)
    if plan.wasteland and not wasteland and (start := next(spaces, None)):
        wasteland = grow_wasteland(start, plan.wasteland, empty, growth)
    features: Features = {Terrain.WASTELAND: wasteland}
    empty.difference_update(wasteland)
    for terrain, count in plan.peaks_and_ruins:
        placed = features[terrain] = list[Space]()
        legal = set(empty)
        while len(placed) < count and legal and (space := next(spaces, None)):
            if space in legal:
                placed.append(space)
                legal.difference_update((space, *space.sides()))
        empty.difference_update(placed)
    return features


def _still_to_place(plan: Plan, features: Features) -> list[str]:
    missing: list[str] = (
        [phrase("the wasteland")] if len(features[Terrain.WASTELAND]) < plan.wasteland else []
    )
    if mountains := plan.mountains - len(features[Terrain.MOUNTAIN]):
        missing.append(phrase_n("{n:,} mountain", "{n:,} mountains", mountains))
    if ruins := plan.ruins - len(features[Terrain.RUINS]):
        missing.append(phrase_n("{n:,} ruin", "{n:,} ruins", ruins))
    return missing


def _pack_on_chessboard(plan: Plan, dice: Dice) -> Features:
    """Dice jam long before a map is full. A chessboard's two colours hold the most."""
    spaces = plan.extent.spaces()
    for _ in range(40):
        wasteland = list(plan.chosen_wasteland)
        if plan.wasteland and not wasteland:
            wasteland = grow_wasteland(dice.pick(spaces), plan.wasteland, set(spaces), dice)
        taken = set(wasteland)
        colours = [[s for s in spaces if sum(s) % 2 == n and s not in taken] for n in (0, 1)]
        for peaks, ruins in dice.shuffled([colours, colours[::-1]]):
            if len(peaks) >= plan.mountains and len(ruins) >= plan.ruins:
                return {
                    Terrain.WASTELAND: wasteland,
                    Terrain.MOUNTAIN: dice.sample(peaks, plan.mountains),
                    Terrain.RUINS: dice.sample(ruins, plan.ruins),
                }
    raise Refusal(
        phrase(
            "no way was found to keep {features} apart on {extent}; ask for fewer",
            features=plan.in_words,
            extent=plan.extent,
        ),
        plan.largest,
    )
