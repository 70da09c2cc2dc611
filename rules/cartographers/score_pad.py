"""A table's scores as the players write them down: four numbers for each season."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .scoring import SeasonScore
from .world import COINS


class Figures(NamedTuple):
    first: int
    second: int
    """The points of the season's two edicts."""
    coins: int
    monsters: int

    @property
    def total(self) -> int:
        return self.first + self.second + self.coins - self.monsters


class Line(NamedTuple):
    name: str
    seasons: tuple[Figures | None, ...]
    """None for a season that has no score."""

    @property
    def total(self) -> int:
        return sum(season.total for season in self.seasons if season)

    @property
    def monsters(self) -> int:
        return sum(season.monsters for season in self.seasons if season)


def counted_figures(season: SeasonScore) -> Figures:
    first, second = (edict.scored.points if edict.scored else 0 for edict in season.edicts)
    return Figures(first, second, coins=season.coins, monsters=season.monsters)


def typed_figures(texts: Sequence[str]) -> tuple[Figures | None, list[int]]:
    """With the places of the texts that cannot be right. A blank beside a number is 0."""
    found = [re.fullmatch(r"(?:[-+]?\d{1,3})?", re.sub("[−–]", "-", t.strip())) for t in texts]
    first, second, coins, monsters = (int(one[0] or 0) if one else 0 for one in found)
    wrong = [place for place, one in enumerate(found) if not one]
    wrong += [] if 0 <= coins <= COINS else [Figures._fields.index("coins")]
    if wrong or not "".join(texts).strip():
        return None, wrong
    # The sheet has a minus before its monsters' box, so people type it or not.
    return Figures(first, second, coins=coins, monsters=abs(monsters)), []
