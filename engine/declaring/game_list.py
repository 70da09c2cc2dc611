"""A list of games that loads none until it is asked for, so that start-up stays short."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

G = TypeVar("G", covariant=True)
T = TypeVar("T")


class Listing(NamedTuple, Generic[G]):
    name: str
    """As it is typed. The names of the game's kinds start with it."""
    summary: str
    load: Callable[[], G]


class GameList(list[Listing[T]]):
    def add(self, summary: str) -> Callable[[Callable[[], T]], Callable[[], T]]:
        """Lists the game that the decorated function loads, under that function's name."""

        def listed(load: Callable[[], T]) -> Callable[[], T]:
            self.append(Listing(load.__name__.replace("_", "-"), summary, load))
            return load

        return listed

    def find(self, name: str) -> Listing[T] | None:
        return next((listing for listing in self if listing.name == name), None)
