"""What the bot thinks things are worth, all in navigation points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ...rules.adamastor.cards import THREATS, PlayerCard
from ...rules.adamastor.game import Sight, Threats
from ...rules.adamastor.rounds import EVENT_ICONS, RIOT_ICONS, TIRED_LOSS
from ...rules.adamastor.setup import ROW
from .odds import odds_of, trouble


@dataclass(frozen=True)
class Weights:
    """Fitted to the win rate. `benchmarks/adamastor_games.py --fit` fits any of them again."""

    pace: float = 6.5
    """Points sailed in a round."""
    morale: float = 0.66
    """A card of the deck, when the deck is just large enough."""
    kept_point: float = 0.7
    kept_card: float = 0.32
    defeat: float = 57
    riot_next: float = 6.2
    riot_later: float = 2.4
    events_next: float = 0.66
    events_later: float = 0.45
    trauma: float = 0.14
    action: float = 5.1
    storm: float = 2.3
    island: float = 3.8
    island_card: float = 0.58
    cloud: float = 0.71
    beyond_edge: float = 1.3
    step: float = 0.15
    skill_navigation: float = 0.78
    skill_action: float = 3.1
    skill_draw: float = 0.72
    skill_ignore: float = 0.64
    skill_other: float = 0.23
    # These count only in Less Luck, where the next round's row is known.
    riot_foreseen: float = 7.2
    rescue: float = 3.3
    action_foreseen: float = 4.1
    sunset_foreseen: float = 0.74
    skill_foreseen: float = 0.43


class Judge:
    """Weighs the row, the traumas and the cards of one position."""

    def __init__(self, sight: Sight, to_go: float, weights: Weights) -> None:
        self.sight, self.weights = sight, weights
        self.odds, self._cards = odds_of(sight.rules), sight.rules.cards
        self.rounds_left = min(12, max(0.3, to_go / weights.pace - 0.7))
        needed = to_go / max(0.5, self.odds.mean_draw) + 1.5 * self.rounds_left
        self.morale = weights.morale * min(2, max(0.15, (needed / (sight.morale + 1)) ** 2))
        self.burden = sight.rules.burden(sight.traumas, sight.skills)

    def row(self, row: Sequence[int], burden: Threats) -> float:
        """Of ending the round with this row: its events, its sunset and what it leaves."""
        sight, weights, rules = self.sight, self.weights, self.sight.rules
        icons = rules.threats(row, burden)
        lost, riot = 0.0, float(min(icons) >= RIOT_ICONS)
        if icons[0] >= EVENT_ICONS:
            burden, row, lost = self._after_leaving(row[-1], burden), row[:-1], 1
            icons = rules.threats(row, burden)
            riot = self.odds.with_one_more(icons)[0]
            burden_next, pair = self._after_leaving(row[-1], burden), row
        else:
            burden_next, pair = self._after_leaving(row[-1], burden), row[:-1]
        disease = max(0, burden[1]) if icons[1] >= EVENT_ICONS else 0
        fatigue = TIRED_LOSS if icons[2] >= EVENT_ICONS else 0
        lost += disease + fatigue
        now = weights.defeat * (1 if lost >= sight.morale else riot) + self.morale * lost
        if sight.preview:
            tomorrow = self._known_round((*pair, sight.preview), burden_next)
        else:
            tomorrow = self._unknown_round(tuple(pair), burden_next)
        return tomorrow - now - self.traumas(burden_next)

    def _unknown_round(self, pair: tuple[int, ...], burden: Threats) -> float:
        """Of the next round, averaged over the card that will join these two."""
        sight, weights = self.sight, self.weights
        riot, events = self.odds.with_one_more(sight.rules.threats(pair, burden))
        actions, storm = self.odds.weather(pair, sight.skills.count("ignore-black-cloud"))
        return (
            weights.action * actions
            - weights.storm * storm
            - weights.events_next * events * self.morale
            - weights.riot_next * riot
        )

    def _known_round(self, row: tuple[int, ...], burden: Threats) -> float:
        """Of the next round, when the preview card completes its row."""
        sight, weights = self.sight, self.weights
        riot, events = trouble(sight.rules.threats(row, burden))
        weather = sight.rules.weather(row, False, sight.skills)
        sunset = self.traumas(self._after_leaving(min(row), burden)) - self.traumas(burden)
        return (
            weights.action_foreseen * weather.actions
            - weights.storm * weather.extra_cost
            - weights.events_next * events * self.morale
            - weights.riot_foreseen * riot
            - weights.sunset_foreseen * sunset
        )

    def for_tomorrow(self, row: Sequence[int], hand: Sequence[int]) -> dict[int, float]:
        """The cards that the preview shows a use for in the next round, each with its worth."""
        sight, weights, rules = self.sight, self.weights, self.sight.rules
        if not sight.preview:
            return {}
        is_past_sunset = len(row) < ROW
        burden = self.burden if is_past_sunset else self._after_leaving(row[-1], self.burden)
        coming = (*row[: ROW - 1], sight.preview)
        uses = {
            number: weights.skill_foreseen * self.skill(self._cards[number].skill)
            for number in rules.learnable(coming, hand, sight.skills)
        }
        if min(rules.threats(coming, burden)) >= RIOT_ICONS:
            pairs = list(combinations(coming, 2))
            for number in hand:
                if any(min(rules.threats((*p, number), burden)) < RIOT_ICONS for p in pairs):
                    uses[number] = max(uses.get(number, 0), weights.rescue)
        return uses

    def traumas(self, burden: Threats) -> float:
        """What they will cost over the rest of the voyage."""
        weights, (riot, events) = self.weights, self.odds.with_any_row(burden)
        each_round = weights.riot_later * riot + weights.events_later * events * self.morale
        return self.rounds_left * (each_round + weights.trauma * sum(burden))

    def skill(self, name: str) -> float:
        weights = self.weights
        ignores_a_threat = name.removeprefix("ignore-") in THREATS
        each_round = {
            "navigation": weights.skill_navigation,
            "extra-action": weights.skill_action,
            "draw-two": 0 if name in self.sight.skills else weights.skill_draw,
        }.get(name, weights.skill_ignore if ignores_a_threat else weights.skill_other)
        return each_round * self.rounds_left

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

    def _after_leaving(self, number: int, burden: Threats) -> Threats:
        trauma = self._cards[number].trauma
        return burden[0] + (trauma == 0), burden[1] + (trauma == 1), burden[2] + (trauma == 2)
