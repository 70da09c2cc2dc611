"""A document as it was read, and the way back from a location to its place in the text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ..rules import Finding, Location, error, phrase, quoted
from .positions import Position, excerpt_around

Locate = Callable[[Location, str, bool], Position]
"""Takes a location, the pattern of a symbol, and whether the key is meant and not its value."""


def _nowhere(_at: Location, _symbol: str, _on_key: bool) -> Position:
    return Position()


class Source(NamedTuple):
    data: Any
    locate: Locate = _nowhere
    findings: Sequence[Finding] = ()
    own_columns: Sequence[str] = ()
    """The headers of the owner's remarks, which a check passes over."""


class Spelled(NamedTuple):
    """A number or a truth value with its spelling, in case it turns out to be meant as text."""

    value: int | float | bool
    text: str


def duplicate_key(key: str, at: Location) -> Finding:
    hint = phrase("Only one of them can count. Remove or rename the other.")
    return error(
        "duplicate-key", phrase("the key {key} is given twice", key=quoted(key)), (*at, key), hint
    )


class Spot:
    """Where one value stands in a text, with the spots of what it holds."""

    __slots__ = ("children", "key_offset", "offset", "text", "text_offset")

    def __init__(self, offset: int, text: str | None = None, text_offset: int = 0) -> None:
        self.offset = self.key_offset = offset
        self.text = text
        self.text_offset = text_offset
        self.children: dict[str | int, Spot] = {}


class Lines:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text)), len(self.text) + 1]

    def position(self, offset: int) -> Position:
        offset = min(offset, len(self.text) - self.text.endswith("\n"))
        line = bisect_right(self.starts, offset)
        start, end = self.starts[line - 1], self.starts[line] - 1
        return Position(
            line, offset - start + 1, None, None, *excerpt_around(self.text, start, end, offset)
        )


def locator(lines: Lines, find_spots: Callable[[], Spot]) -> Locate:
    """Spots are looked for only when there is a fault to place."""

    def locate(at: Location, symbol: str, on_key: bool) -> Position:
        spot, depth = find_spots(), 0
        while depth < len(at) and at[depth] in spot.children:
            spot, depth = spot.children[at[depth]], depth + 1
        indexes = [step for step in at[depth:] if isinstance(step, int)]
        if spot.text is not None and indexes:
            return lines.position(_offset_within(spot, indexes, symbol, lines.text))
        return lines.position(spot.key_offset if on_key or spot.text is None else spot.offset)

    return locate


def _offset_within(spot: Spot, indexes: list[int], symbol: str, source: str) -> int:
    """Follows [line,] symbol into a text value, then finds that character in the source."""
    text = spot.text or ""
    start, end = 0, len(text)
    if "\n" in text.strip() or len(indexes) > 1:
        rows = re.finditer(r"\S[^\n]*", text)
        row = next(islice(rows, indexes.pop(0), None), None)
        start, end = row.span() if row else (start, end)
    if indexes:
        found = next(islice(re.compile(symbol).finditer(text, start, end), indexes[0], None), None)
        start = found.start() if found else start
    offset = spot.text_offset - 1
    for letter in "".join(text[: start + 1].split()):
        # An escape hides its letter, and looking far ahead would find some other one.
        offset = source.find(letter, offset + 1, offset + 400)
        if offset < 0:
            return spot.offset
    return max(offset, spot.offset)
