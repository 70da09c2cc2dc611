"""What the bot thinks things are worth, all in navigation points."""

from collections.abc import Sequence
from itertools import combinations

from ...rules.adamastor.cards import PlayerCard
from ...rules.adamastor.game import IGNORING, Sight, Threats
from ...rules.adamastor.setup import ROW
from .features import RowFeatureTable, after_leaving
from .odds import is_riot
from .weights import Weights


class Evaluator:
    """Weighs the row, the traumas and the cards of one position."""

    def __init__(
        self, sight: Sight, to_go: float, weights: Weights, features: RowFeatureTable
    ) -> None:
        self.sight, self.weights, self._features = sight, weights, features
        self.odds, self._cards = features.odds, sight.rules.cards
        self.rounds_left = min(12, max(0.3, to_go / weights.pace - 0.7))
        needed = to_go / max(0.5, self.odds.mean_draw) + 1.5 * self.rounds_left
        self.morale = weights.morale * min(2, max(0.15, (needed / (sight.morale + 1)) ** 2))
        self.burden = features.burden

    def row(self, row: tuple[int, ...], burden: Threats) -> float:
        """Of ending the round with this row: its events, its sunset and what it leaves."""
        features = self._features[row, burden]
        is_fatal = features.morale_lost >= self.sight.morale
        defeat = self.weights.defeat * (1 if is_fatal else features.riot_chance)
        each_round = features.points_each_round + self.morale * features.morale_each_round
        later = self.rounds_left * each_round
        return -(defeat + features.points + self.morale * features.morale + later)

    def for_tomorrow(self, row: Sequence[int], hand: Sequence[int]) -> dict[int, float]:
        """The cards that the preview shows a use for in the next round, each with its worth."""
        sight, weights, rules = self.sight, self.weights, self.sight.rules
        if not sight.preview:
            return {}
        is_past_sunset = len(row) < ROW
        burden = self.burden if is_past_sunset else after_leaving(rules, row[-1], self.burden)
        coming = (*row[: ROW - 1], sight.preview)
        uses = {
            number: weights.skill_foreseen * self.skill(self._cards[number].skill)
            for number in rules.learnable(coming, hand, sight.skills)
        }
        if is_riot(rules.threats(coming, burden)):
            pairs = list(combinations(coming, 2))
            for number in hand:
                if not all(is_riot(rules.threats((*pair, number), burden)) for pair in pairs):
                    uses[number] = max(uses.get(number, 0), weights.rescue)
        return uses

    def skill(self, name: str) -> float:
        weights = self.weights
        if name in IGNORING:
            each_round = weights.skill_ignore
        elif name == "navigation":
            each_round = weights.skill_navigation
        elif name == "extra-action":
            each_round = weights.skill_action
        elif name == "draw-two":
            each_round = 0 if name in self.sight.skills else weights.skill_draw
        else:
            each_round = weights.skill_other
        return each_round * self.rounds_left

    def learnt(self, row: tuple[int, ...], number: int) -> float:
        """What the row is worth if this card's skill is learnt before the bad events."""
        skill = self._cards[number].skill
        burden = self.without(IGNORING.index(skill)) if skill in IGNORING else self.burden
        return self.row(row, burden) + self.skill(skill)

    def in_hand(self, card: PlayerCard) -> float:
        """Besides its points: a skill may be learnt, and a quiet card may stop a riot."""
        return 0.3 * ((self.skill(card.skill) if card.skill else 0) - sum(card.threats))

    def bonus(self, card: PlayerCard) -> float:
        worth = {
            "morale": self.morale * min(1, self.sight.discarded / (card.bonus.amount or 1)),
            "draw": self.odds.mean_draw * self.weights.kept_point - self.morale,
            "action": self.weights.action,
            "navigation": 0.9,
            "heal": 0.5 * self.rounds_left if self.sight.traumas else 0,
        }
        return worth.get(card.bonus.kind, 0) * card.bonus.amount

    def without(self, threat: int) -> Threats:
        unrest, disease, fatigue = self.burden
        return unrest - (threat == 0), disease - (threat == 1), fatigue - (threat == 2)
