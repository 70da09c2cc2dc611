"""The cards that one game is played with: those of the box, and those of its pack."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TypeVar

from ... import fold
from ..components import SEASONS
from ..edicts import SCORING_CARDS, ScoringCard, card_key, scoring_card
from ..solo_cards import AMBUSH_CARDS, EXPLORE_CARDS, AmbushCard, Card, ExploreCard, time_of
from .pack import Pack, RuleCard

C = TypeVar("C", ScoringCard, ExploreCard, AmbushCard)


class Box:
    """A pack's card takes the place of a published one of the same name.

    Any card of either is found by its name, even one that `alone` keeps out of the draw.
    """

    def __init__(self, pack: Pack) -> None:
        self.seasons = tuple(
            season._replace(time=time)
            for season, time in zip(SEASONS, pack.season_times, strict=False)
        ) or SEASONS  # fmt: skip
        self.own_scoring_cards = tuple(map(_scoring_card, pack.scoring_cards))
        self.own_ambushes = tuple(AmbushCard(None, one.name, one) for one in pack.ambushes)
        stacks_taken = {card.stack for card in pack.scoring_cards if pack.alone}
        published = (card for card in SCORING_CARDS.values() if card.stack not in stacks_taken)
        self.scoring_cards = {one.name: one for one in _joined(published, self.own_scoring_cards)}
        """Those that may be drawn, by name."""
        longest = max(season.time for season in self.seasons)
        self.has_own_deck = pack.alone and time_of(pack.explore_cards) >= longest
        """Explore cards that could not fill a season are always shuffled in among the box's."""
        from_the_box = [] if self.has_own_deck else list(EXPLORE_CARDS)
        self.explore_cards = _joined(from_the_box, pack.explore_cards)
        self.ambush_cards = _joined(AMBUSH_CARDS, self.own_ambushes)
        self._scoring = {card_key(card.name): card for card in self.own_scoring_cards}
        ambushes = (*AMBUSH_CARDS, *self.own_ambushes)
        self._ambushes = {fold(name): card for card in ambushes for name in (card.key, card.name)}
        self._explore = {fold(card.name): card for card in (*EXPLORE_CARDS, *pack.explore_cards)}

    def scoring_card(self, name: str) -> ScoringCard | None:
        card = scoring_card(name)
        return self._scoring.get(card_key(card.name if card else name), card)

    def ambush_named(self, name: str) -> AmbushCard | None:
        """By either of its names, in any letter case."""
        return self._ambushes.get(fold(name))

    def card_named(self, name: str) -> Card | None:
        return self._explore.get(fold(name)) or self.ambush_named(name)

    def printed_name(self, name: str) -> str:
        """Documents call the expansion's ambushes New 1 to 4; people see the cards' names."""
        card = self.card_named(name)
        return card.name if card else name


@lru_cache(maxsize=32)
def box_of(pack: Pack) -> Box:
    return Box(pack)


def _joined(published: Iterable[C], own: tuple[C, ...]) -> tuple[C, ...]:
    names = {card_key(card.name) for card in own}
    return (*(card for card in published if card_key(card.name) not in names), *own)


def _scoring_card(card: RuleCard) -> ScoringCard:
    from .matching import score_by_rules
    from .sentences import sentence_of

    return ScoringCard(
        name=card.name,
        number=None,
        stack=card.stack,
        stars=card.stars,
        reminder=card.text or sentence_of(card.rules),
        score=partial(score_by_rules, card.rules),
        rules=card.rules,
    )
