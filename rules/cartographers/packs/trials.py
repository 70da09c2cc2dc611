"""How a pack's scoring cards played on side A, beside the published cards of their stacks."""

from collections.abc import Sequence
from statistics import fmean, linear_regression
from typing import NamedTuple

from ..edicts import ScoringCard
from ..solo_tally import Compared, Playtest, Sample
from .box import box_of

_MOST_STARS = 99
_VERDICTS = {
    "too rich": "too rich",
    "too poor": "too poor",
    "unaimed": "all luck",
    "erratic": "all luck",
}


class Published(NamedTuple):
    """A published card, as the bot plays it on side A from its rule alone."""

    name: str
    stack: str
    stars: int
    mean: float
    """Over both of its seasons."""
    deviation: float
    unaimed: float
    """Its mean in games that were played for other cards."""


class Trial(NamedTuple):
    """One card of a pack. It has no verdict and no fair stars until its mean has an interval."""

    card: ScoringCard
    points: Sample
    unaimed: float | None
    published: Sequence[Published]

    @property
    def peers(self) -> list[Published]:
        """Those of its stack, the poorest first."""
        peers = (one for one in self.published if one.stack == self.card.stack)
        return sorted(peers, key=lambda one: one.mean)

    @property
    def is_judged(self) -> bool:
        return self.points.interval() is not None

    @property
    def faults(self) -> list[str]:
        """Each way in which it lies beyond the published cards, even at its interval's kinder end.

        Two kinds of luck: "unaimed" points come whatever one does, "erratic" ones with the deal.
        A "thwarted" card earns less in play than out of it, which is no verdict on the card alone.
        """
        if (interval := self.points.interval()) is None:
            return []
        (low, high), scores = interval, self.points.mean > 0
        unaimed = self.unaimed or 0
        most_unaimed = max(one.unaimed / one.mean for one in self.published)
        most_erratic = max(one.deviation / one.mean for one in self.published)
        found = {
            "too rich": low > self.peers[-1].mean,
            "too poor": high < self.peers[0].mean,
            "unaimed": scores and most_unaimed * high < unaimed <= high,
            "thwarted": self.unaimed is not None and unaimed > high,
            "erratic": scores and (self.points.deviation or 0) > most_erratic * high,
        }
        return [fault for fault, holds in found.items() if holds]

    @property
    def verdicts(self) -> list[str]:
        return list(dict.fromkeys(_VERDICTS[one] for one in self.faults if one in _VERDICTS))

    @property
    def fair_stars(self) -> int | None:
        if not self.is_judged:
            return None
        return fair_stars(self.card.stack, self.points.mean, self.published)


def trials_of(playtest: Playtest, published: Sequence[Published]) -> list[Trial]:
    """In the pack's order."""

    def trial(card: ScoringCard) -> Trial:
        in_four_seasons = playtest.unaimed.get(card.name)
        unaimed = in_four_seasons.mean / 2 if in_four_seasons else None
        return Trial(card, playtest.edicts.get(card.name, Compared()).side_a, unaimed, published)

    return [trial(card) for card in box_of(playtest.world.pack).own_scoring_cards]


def fair_stars(stack: str, mean: float, published: Sequence[Published]) -> int:
    """Among its stack's cards it follows their stars, which rise only gently with the points.

    Beyond them nothing is published, so stars keep in proportion to points.
    """
    stacks = {one.stack: [p for p in published if p.stack == one.stack] for one in published}
    usual_points = {name: fmean(one.mean for one in own) for name, own in stacks.items()}
    usual_stars = {name: fmean(one.stars for one in own) for name, own in stacks.items()}
    slope, _ = linear_regression(
        [one.mean - usual_points[one.stack] for one in published],
        [one.stars - usual_stars[one.stack] for one in published],
    )
    means = [one.mean for one in stacks[stack]]
    nearest = min(max(mean, min(means)), max(means))
    stars = usual_stars[stack] + slope * (nearest - usual_points[stack])
    return min(max(0, round(stars * mean / nearest)), _MOST_STARS)


def estimated_stars(published: Sequence[Published]) -> dict[Published, int]:
    """Each published card's fair stars, reckoned from the others alone."""
    return {
        card: fair_stars(card.stack, card.mean, [one for one in published if one != card])
        for card in published
    }


def usual_miss(published: Sequence[Published]) -> float:
    """How far those estimates lie from the printed stars, on average."""
    return fmean(abs(stars - card.stars) for card, stars in estimated_stars(published).items())
