"""Groups of enemies, and an Enemy Chart that rises with the roll and with the difficulty."""

from functools import cache
from itertools import product

from ...rules import listed
from ...rules.skull_tales.enemies import plural
from ...rules.skull_tales.lore import Cast
from ..dice import Dice

Band = tuple[int, ...]
"""How many of each of a cast's ranks."""
_USUAL_BAND, _LARGEST_BAND = 4, 5
_LIGHTEST = 2
_ROLLS = (("6", "5-4", "3-1"), ("6-5", "4-3", "2-1"), ("6", "5-3", "2-1"))
DIFFICULTIES = 3


def weight(cast: Cast, band: Band) -> int:
    return sum(rank.weight * number for rank, number in zip(cast.ranks, band, strict=True))


def in_words(cast: Cast, band: Band) -> str:
    present = [(number, rank.name) for rank, number in zip(cast.ranks, band, strict=True) if number]
    return listed(f"{number} {name if number == 1 else plural(name)}" for number, name in present)


@cache
def ladder(cast: Cast) -> list[list[Band]]:
    """The bands that a cast can field, in rungs of equal weight, lightest first."""
    bands = product(*(range(rank.most + 1) for rank in cast.ranks))
    fielded = [b for b in bands if sum(b) <= _LARGEST_BAND and weight(cast, b) >= _LIGHTEST]
    weights = sorted({weight(cast, band) for band in fielded})
    rungs = [[band for band in fielded if weight(cast, band) == rung] for rung in weights]
    return [[band for band in rung if sum(band) <= _USUAL_BAND] or rung for rung in rungs]


def chart_rows(cast: Cast, threat: int, dice: Dice) -> list[str]:
    """One rung up for each better row, each difficulty and each level of threat."""
    rows: list[str] = []
    for rung, rolls in zip((2, 1, 0), dice.pick(_ROLLS), strict=True):
        rungs = ladder(cast)[rung + threat - 1 :][:DIFFICULTIES]
        rows.append(" | ".join([rolls, *(in_words(cast, dice.pick(bands)) for bands in rungs)]))
    return rows


def patrol(cast: Cast, threat: int, dice: Dice) -> str:
    """It never borrows a figure that only the leader has."""
    single = [n for n, r in enumerate(cast.ranks) if r.name == cast.leader_figure and r.most == 1]
    bands = [band for band in ladder(cast)[threat] if not any(band[n] for n in single)]
    return in_words(cast, dice.pick(bands))


def guard(cast: Cast, threat: int) -> str:
    """The leader's figure, with an escort of the lowest other rank."""
    escort = next(rank for rank in cast.ranks if rank.name != cast.leader_figure)
    number = min(escort.most, -(-threat // escort.weight))
    return (
        f"1 {cast.leader_figure} and {number} {plural(escort.name) if number > 1 else escort.name}"
    )
