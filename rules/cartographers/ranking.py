"""Who wins: the highest total, then the smaller loss to monsters. A tie after that is shared."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from .. import listed, phrase
from .packs.box import box_of
from .played import PlayedGame


class Scoring(Protocol):
    @property
    def total(self) -> int: ...

    @property
    def monsters(self) -> int: ...


class Named(Scoring, Protocol):
    @property
    def name(self) -> str: ...


S = TypeVar("S", bound=Scoring)


def merit(one: Scoring) -> tuple[int, int]:
    """Sorts the best first."""
    return -one.total, one.monsters


def ranked(entries: Iterable[S]) -> list[tuple[int, S]]:
    """Best first, each with its place. Two who share the first place are followed by the third."""
    ordered = sorted(entries, key=merit)
    places: dict[tuple[int, int], int] = {}
    return [(places.setdefault(merit(one), n), one) for n, one in enumerate(ordered, 1)]


def unlike_games(names: Sequence[str], games: Sequence[PlayedGame]) -> Iterator[str]:
    """Why these players cannot have played one game, each held against the first."""
    first, *others = games

    def differing(same: Iterable[bool]) -> str:
        return listed(name for name, is_same in zip(names[1:], same, strict=True) if not is_same)

    def seasons(game: PlayedGame) -> list[str]:
        return [end.season for end in game.seasons]

    if odd := differing(game.start.grid == first.start.grid for game in others):
        yield phrase(
            "The maps differ: {others} did not start from the same map as {first}.",
            others=odd,
            first=names[0],
        )
    if odd := differing(_edicts(game) == _edicts(first) for game in others):
        yield phrase(
            "The edicts differ: {others} did not play with the same ones as {first}.",
            others=odd,
            first=names[0],
        )
    if odd := differing(seasons(game) == seasons(first) for game in others):
        yield phrase(
            "The seasons differ: {others} did not score the same ones as {first}.",
            others=odd,
            first=names[0],
        )


def _edicts(game: PlayedGame) -> list[str]:
    """A card may be named by its number."""
    named = box_of(game.start.pack).scoring_card
    return [card.name if (card := named(name)) else name for name in game.start.edicts]
