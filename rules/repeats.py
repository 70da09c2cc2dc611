"""What most kinds forbid: the same name, or the same card, twice."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

_MOST_COMPARED = 200
_NUMBERING = re.compile(r"[0-9]+|\b(?:[a-z]|[ivx]+)$")


def repeats(keys: Iterable[Hashable]) -> set[int]:
    """The index of each key that equals an earlier one."""
    first: dict[Hashable, int] = {}
    return {index for index, key in enumerate(keys) if first.setdefault(key, index) != index}


def near_twins(names: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The index of each name that is one slip away from an earlier one, and that one's.

    Names that are short, or that differ in a number or a closing letter, are meant to be alike.
    """
    first: dict[str, int] = {}
    for index, name in enumerate(names[:_MOST_COMPARED]):
        key = _NUMBERING.sub("", name.casefold()).strip()
        if len(key) > 5 and key not in first:
            twin = next((n for other, n in first.items() if _is_a_slip(key, other)), None)
            first[key] = index
            if twin is not None:
                yield index, twin


def _is_a_slip(one: str, other: str) -> bool:
    """One letter is added, lost or changed, or two are swapped."""
    at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if at is None:
        return abs(len(one) - len(other)) == 1
    one, other = one[at:], other[at:]
    swapped = one[1:2] + one[0] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
