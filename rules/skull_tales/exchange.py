"""Replacing an enemy of an Enemy Chart with one like it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..findings import Finding, note
from ..phrases import phrase
from .duel import repeated_names
from .enemies import enemy_key


class Profile(NamedTuple):
    name: str
    nature: str
    behaviors: tuple[str, ...]
    threat: int


PROFILES = (
    Profile("Redcoat", "human", ("soldier",), 1),
    Profile("Officer", "human", ("soldier",), 2),
    Profile("Cannibal", "human", ("savage",), 2),
    Profile("Bounty Hunter", "human", ("criminal", "soldier"), 2),
    Profile("Buccaneer", "human", ("criminal",), 2),
    Profile("Amazon", "human", ("savage",), 3),
)
"""Our source's chart breaks off here."""


class Swap(NamedTuple):
    profile: Profile
    same_nature: bool
    same_behavior: bool
    threat_change: int

    @property
    def game(self) -> str:
        change = self.threat_change
        return "harder" if change > 0 else "easier" if change < 0 else "balanced"


def with_book_rows(own: Iterable[Profile]) -> dict[str, Profile]:
    """By `enemy_key`. A row of the user's replaces the book's."""
    return {enemy_key(profile.name): profile for profile in (*PROFILES, *own)}


def ranked_swaps(enemy: Profile, others: Iterable[Profile]) -> list[Swap]:
    """Best first: by Nature, then Behavior (sharing one is enough), then Threat Value."""
    swaps = [
        Swap(
            other,
            other.nature == enemy.nature,
            not set(other.behaviors).isdisjoint(enemy.behaviors),
            other.threat - enemy.threat,
        )
        for other in others
        if other != enemy
    ]
    return sorted(
        swaps,
        key=lambda swap: (
            not swap.same_nature,
            not swap.same_behavior,
            abs(swap.threat_change),
            swap.same_behavior and set(swap.profile.behaviors) != set(enemy.behaviors),
            swap.threat_change,
            swap.profile.name,
        ),
    )


def check_profiles(profiles: Sequence[Profile]) -> Iterator[Finding]:
    yield from repeated_names((p.name, ("enemies", n, "name")) for n, p in enumerate(profiles))
    book = with_book_rows(())
    for index, own in enumerate(profiles):
        printed = book.get(enemy_key(own.name))
        if printed and printed[1:] != (own.nature, tuple(sorted(own.behaviors)), own.threat):
            message = phrase(
                "this row differs from the book's {name}, and is used in its place",
                name=printed.name,
            )
            yield note("row-replaced", message, ("enemies", index))
