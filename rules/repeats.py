"""What most kinds forbid: the same name, or the same card, twice."""

from collections.abc import Hashable, Iterable


def repeats(keys: Iterable[Hashable]) -> set[int]:
    """The index of each key that equals an earlier one."""
    first: dict[Hashable, int] = {}
    return {index for index, key in enumerate(keys) if first.setdefault(key, index) != index}
