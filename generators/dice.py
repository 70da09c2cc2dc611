"""Seeded dice whose throws never change between platforms or releases.

A stream is SHA-256 of its key and a block counter, read as 32-bit big-endian words.
"""

import struct
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")
_WORD = 1 << 32


class Dice:
    """One named stream. Give each decision its own, so that a new one disturbs no other."""

    def __init__(self, seed: str, *stream: str | int) -> None:
        self._key = "\0".join([seed, *map(str, stream)]).encode()
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1, each equally likely."""
        if not 0 < limit <= _WORD:
            raise ValueError(f"cannot throw a die with {limit} sides")
        fair = _WORD - _WORD % limit
        while True:
            if not self._words:
                block = sha256(self._key + b"\0" + self._blocks.to_bytes(8, "big")).digest()
                self._words = list(struct.unpack(">8I", block))[::-1]
                self._blocks += 1
            word = self._words.pop()
            if word < fair:
                return word % limit

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, choices: Sequence[tuple[T, int]]) -> T:
        left = self.below(sum(weight for _, weight in choices))
        for choice, weight in choices:
            left -= weight
            if left < 0:
                return choice
        raise ValueError("weights must not be negative")

    def sample(self, choices: Iterable[T], count: int) -> list[T]:
        """`count` different items in random order. Never pass a set: its order varies."""
        pool = list(choices)
        for place in range(count):
            other = self.between(place, len(pool) - 1)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        pool = list(choices)
        return self.sample(pool, len(pool))
