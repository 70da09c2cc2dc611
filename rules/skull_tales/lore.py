"""What generated adventures are made of. The words are in `schemas/data/skull_tales/lore/`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Words = tuple[str, ...]


class Rank(NamedTuple):
    name: str
    weight: int
    most: int


class Cast(NamedTuple):
    called: str
    ranks: tuple[Rank, ...]
    lost_enemy: str
    leader_figure: str
    leaders: Words
    signs: Words
    are_beasts: bool = False
    is_singular: bool = False
    """Whether `called` takes a verb in the singular."""


class Setting(NamedTuple):
    terrain: Words
    landings: Words
    tiles: Words
    fillers: str
    sites: Words
    spots: Words
    airs: Words
    casts: tuple[Cast, ...]

    def casts_for(self, with_beasts: bool) -> list[Cast]:
        return [cast for cast in self.casts if with_beasts or not cast.are_beasts]


class Beat(NamedTuple):
    """A moment, with the trigger that leads to it if no other moment does."""

    title: str
    stories: Words
    label: str = ""
    when: str = ""
    text: str = ""
    effects: Mapping[str, Any] = {}


class Objective(NamedTuple):
    type: str
    name: str


class Plot(NamedTuple):
    titles: Words
    premises: Words
    objective: str
    goals: tuple[Objective, ...]
    """The last decides the adventure."""
    key_tiles: int
    """How many of the slots a, b and c its beats use."""
    beats: tuple[Beat, ...]
    held: tuple[int, ...] = ()
    markers: str = ""
    suits_beasts: bool = False
    """Whether it makes sense with foes that neither speak nor use tools."""


class Cache(NamedTuple):
    name: str
    story: str
    text: str


class Opening(NamedTuple):
    tiles: str
    characters: str
    boat: str
    beat: Beat


class Rule(NamedTuple):
    name: str
    text: str


class Way(NamedTuple):
    deed: str
    watchword: str
    now: Beat
    later: Beat | None = None


class Dilemma(NamedTuple):
    title: str
    story: str
    ways: tuple[Way, ...]


class Villain(NamedTuple):
    name: str
    cast: str
    figure: str
    nature: str
    behavior: str
    titles: Words
    premise: str
    saying: str
    ability: str


class Lore(NamedTuple):
    settings: Mapping[str, Setting]
    epithets: Words
    prizes: Words
    friends: Words
    patrons: Words
    islands: Words
    plots: Mapping[str, Plot]
    openings: Mapping[str, Opening]
    caches: tuple[Cache, ...]
    scenes: tuple[Beat, ...]
    omens: tuple[Beat, ...]
    twists: tuple[Rule, ...]
    ways_and_means: Rule
    villains: tuple[Villain, ...]
    lessons: Words
    first_links: Words
    links: Words
    last_links: Words
    arrival: Beat
    escape: Beat
    endings: Words
    dilemmas: tuple[Dilemma, ...]
    verdicts: tuple[Dilemma, ...]
    lines: Mapping[str, str]
    """The sentences that join the rest together, by name."""
