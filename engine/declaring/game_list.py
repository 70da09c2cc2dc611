"""A list of games that loads none until it is asked for, so that start-up stays short."""

from importlib import import_module
from typing import Generic, NamedTuple, TypeVar

G = TypeVar("G", covariant=True)
T = TypeVar("T")


class Listing(NamedTuple, Generic[G]):
    module: str
    """The module whose `GAME` it is. A name, as in an entry point, so the list imports no game."""
    summary: str

    @property
    def name(self) -> str:
        """As it is typed. The names of the game's kinds start with it."""
        return self.module.rpartition(".")[2].replace("_", "-")

    def load(self) -> G:
        return import_module(self.module).GAME


class GameList(list[Listing[T]]):
    def find(self, name: str) -> Listing[T] | None:
        return next((listing for listing in self if listing.name == name), None)
