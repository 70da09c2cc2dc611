"""The three persistent collections that jsonschema takes from rpds-py, which has no wheel here.

They copy at each change. That is quick enough, since they hold a few dozen schemas at most.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, items: Any = ()) -> None:
        self._items: dict[Any, Any] = dict(items)

    @classmethod
    def convert(cls, items: Any) -> "HashTrieMap":
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Hashable) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def insert(self, key: Hashable, value: Any) -> "HashTrieMap":
        return self.update({key: value})

    def update(self, items: Mapping[Any, Any]) -> "HashTrieMap":
        return HashTrieMap({**self._items, **items})

    def remove(self, key: Hashable) -> "HashTrieMap":
        rest = dict(self._items)
        del rest[key]
        return HashTrieMap(rest)


class HashTrieSet(frozenset[Any]):
    def insert(self, item: Hashable) -> "HashTrieSet":
        return self.update([item])

    def update(self, items: Iterable[Any]) -> "HashTrieSet":
        return HashTrieSet(self.union(items))

    def discard(self, item: Hashable) -> "HashTrieSet":
        return HashTrieSet(self - {item})


class List(tuple[Any, ...]):
    def push_front(self, item: Any) -> "List":
        return List((item, *self))
