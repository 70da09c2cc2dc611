"""Which card of one draft is which card of the next, and what changed about it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any, NamedTuple, cast

from .wording import name_key

Entry = Mapping[str, Any]
"""A card as its document has it."""
NAME_KEYS = ("name", "title", "id", "number")
"""What a card is called, the most telling first."""
_ALIKE = 0.7
_NAME_WEIGHT = 0.3
_PROSE_WEIGHT = 3
_TELLING_FIELDS = 3
_MOST_PAIRS = 40_000
"""Beyond this many pairs of unmatched cards, only a rename that changes nothing else is seen."""


class Change(NamedTuple):
    old: Any
    new: Any
    """None stands for a field that is left out."""


def name_of(entry: Entry) -> str:
    return next((" ".join(str(entry[key]).split()) for key in NAME_KEYS if key in entry), "")


def changed_fields(old: Entry, new: Entry) -> dict[str, Change]:
    changes = {key: Change(old.get(key), new.get(key)) for key in (*new, *old)}
    return {key: change for key, change in changes.items() if change.old != change.new}


def paired(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """For the place of each new card that was there before, its old place."""
    pairs: dict[int, int] = {}

    def pair(likeness: Callable[[Entry, Entry], float], group: Callable[[Entry], str]) -> None:
        """Among the cards that share a group, the most alike first."""
        taken = set(pairs.values())
        groups: dict[str, tuple[list[int], list[int]]] = {}
        for side, (entries, used) in enumerate(((old, taken), (new, pairs))):
            for place, entry in enumerate(entries):
                if place not in used and (key := group(entry)):
                    groups.setdefault(key, ([], []))[side].append(place)
        for before, after in groups.values():
            is_few = len(before) * len(after) <= _MOST_PAIRS
            tried = product(before, after) if is_few else zip(before, after, strict=False)
            for score, a, b in sorted((-likeness(old[a], new[b]), a, b) for a, b in tried):
                if score < 0 and a not in taken and b not in pairs:
                    pairs[b] = a
                    taken.add(a)

    def surely(before: Entry, after: Entry) -> float:
        return 1 + _likeness(before, after)

    counts = [Counter(map(_unnamed, entries)) for entries in (old, new)]

    def telling_fields(entry: Entry) -> str:
        """One or two fields tell a card only if no other card has the same."""
        fields = _unnamed(entry)
        is_alone = len(entry) > 1 and all(count[fields] == 1 for count in counts)
        return fields if is_alone or len(entry) > _TELLING_FIELDS else ""

    pair(surely, lambda entry: repr(sorted(entry.items())))
    pair(surely, lambda entry: name_key(name_of(entry)))
    pair(surely, lambda entry: str(entry.get("number", entry.get("id", ""))))
    pair(surely, telling_fields)
    pair(_as_renamed, lambda _: "all")
    return pairs


def are_drafts(old: Sequence[Entry], new: Sequence[Entry]) -> bool:
    """Of one set: they share the names of half their cards or more."""
    first, second = ({name_key(name_of(entry)) for entry in side} for side in (old, new))
    return 2 * len(first & second) >= max(len(first), len(second))


def _unnamed(entry: Entry) -> str:
    return repr(sorted(item for item in entry.items() if item[0] not in NAME_KEYS))


def _as_renamed(old: Entry, new: Entry) -> float:
    """0 unless the two are alike enough to be one card under two names."""
    names = name_key(name_of(old)), name_key(name_of(new))
    spelling, rest = SequenceMatcher(None, names[0][:80], names[1][:80]).ratio(), _rest(old, new)
    likeness = _likeness(old, new)
    # "Card 11" and "Card 12" are no slip of the pen.
    is_respelt = spelling > 0.8 and len({"".join(filter(str.isdigit, name)) for name in names}) == 1
    if is_respelt and (likeness >= 0.5 or not rest):
        return likeness + spelling
    score = likeness + _NAME_WEIGHT * _share(*names)
    return score if sum(rest.values()) >= _TELLING_FIELDS and score >= _ALIKE else 0


def _rest(old: Entry, new: Entry) -> dict[str, int]:
    """The weight of each field but the name. A sentence that both have tells most."""
    return {
        key: _PROSE_WEIGHT if all(" " in str(side.get(key, "")) for side in (old, new)) else 1
        for key in (*old, *new)
        if key not in NAME_KEYS
    }


def _likeness(old: Entry, new: Entry) -> float:
    weights = _rest(old, new)
    shared = sum(weight * _share(old.get(key), new.get(key)) for key, weight in weights.items())
    return shared / sum(weights.values()) if weights else 0


def _share(old: Any, new: Any) -> float:
    return 1 if old == new else SequenceMatcher(None, _words(old), _words(new)).ratio()


def _words(value: Any) -> list[str]:
    if isinstance(value, list):
        return list(map(str, cast("Iterable[Any]", value)))[:200]
    return str(value).lower().replace("-", " ").split()[:200]
