"""A pack: cards that join those of the box, or take their place."""

from typing import Any, NamedTuple

from ... import name_key
from ..ambush import Ambush
from ..solo_cards import ExploreCard
from .rule import Rule


class RuleCard(NamedTuple):
    """A scoring card that is stated as data."""

    name: str
    stack: str
    rules: tuple[Rule, ...]
    """Their points are added up."""
    stars: int | None = None
    text: str = ""
    """The designer's own wording, in place of the sentence that the rules give."""


class PackMap(NamedTuple):
    name: str
    grid: tuple[str, ...]
    special_rule: str = ""


class Pack(NamedTuple):
    scoring_cards: tuple[RuleCard, ...] = ()
    explore_cards: tuple[ExploreCard, ...] = ()
    ambushes: tuple[Ambush, ...] = ()
    maps: tuple[PackMap, ...] = ()
    season_times: tuple[int, ...] = ()
    alone: bool = False
    """Wherever the pack has cards, the box's stay out: stack by stack, and deck by deck."""


NO_PACK = Pack()
SHIPPED = ("heroes",)


def joined_packs(*packs: Pack) -> Pack:
    """Of two cards with one name, the later is kept."""

    def cards(key: str) -> Any:
        every = (card for pack in packs for card in getattr(pack, key))
        return tuple({name_key(card.name): card for card in every}.values())

    return Pack(
        *map(cards, ("scoring_cards", "explore_cards", "ambushes", "maps")),
        season_times=next((pack.season_times for pack in packs[::-1] if pack.season_times), ()),
        alone=any(pack.alone for pack in packs),
    )
