"""Finds the largest type in which something fits."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from ...render.typesetting import SMALLEST_TYPE


def type_sizes(largest: float) -> list[float]:
    """From the smallest type that we print up to this one, a quarter of a point apart."""
    steps = range(int((largest - SMALLEST_TYPE) * 4), -1, -1)
    return [SMALLEST_TYPE, *(largest - n / 4 for n in steps if largest - n / 4 > SMALLEST_TYPE)]


def largest_that_fits(sizes: Sequence[float], fits: Callable[[float], bool]) -> float | None:
    """`sizes` run from small to large. None if not even the first fits."""
    if fits(sizes[-1]):
        return sizes[-1]
    fitting = bisect_left(sizes, True, hi=len(sizes) - 1, key=lambda size: not fits(size))
    return sizes[fitting - 1] if fitting else None
