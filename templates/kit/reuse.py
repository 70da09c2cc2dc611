"""Keeps what comes again, on the same page or on the next one.

What is kept must follow from its arguments alone, and hold none of a user's pictures.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from ...render import Box, Group, Node, Stamp
from ..style import Style

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_MOST_KEPT = 64
"""For each function and style."""


def kept(make: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """A cache. If a style is given, the result lives in it, and so never outlives a user's font."""
    styleless: dict[object, Any] = {}

    @wraps(make)
    def remembered(*values: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        shelves = styleless
        for value in (*values, *named.values()):
            if isinstance(value, Style):
                shelves = value.shelves
        if make not in shelves:
            shelves[make] = lru_cache(maxsize=_MOST_KEPT)(make)
        return shelves[make](*values, **named)

    return remembered


def stamped(draw: Callable[_Arguments, Node | None]) -> Callable[_Arguments, Stamp]:
    """Drawn once for the same arguments, and stored once in a file."""

    @wraps(draw)
    def stamp(*values: _Arguments.args, **named: _Arguments.kwargs) -> Stamp:
        return Stamp(draw(*values, **named), key=(draw, values, *named.items()))

    return kept(stamp)


def movable(
    draw: Callable[Concatenate[Box, _Arguments], Node | None],
) -> Callable[Concatenate[Box, _Arguments], Group]:
    """Stamped once for all boxes of one size."""
    stamp = stamped(draw)

    @wraps(draw)
    def placed(box: Box, /, *values: _Arguments.args, **named: _Arguments.kwargs) -> Group:
        return stamp(Box(0, 0, box.width, box.height), *values, **named).at(box.x, box.y)

    return placed
