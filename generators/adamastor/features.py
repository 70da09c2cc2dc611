"""What comes of ending a round with some row: its events, its sunset and what it leaves."""

from typing import NamedTuple

from ...rules.adamastor.game import Rulebook, Sight, Threats
from ...rules.adamastor.rounds import EVENT_ICONS, TIRED_LOSS
from .odds import is_riot, odds_of, trouble
from .weights import Weights


class RowFeatures(NamedTuple):
    """Tonight's dangers, and four costs that are still to be put into one currency."""

    morale_lost: int
    riot_chance: float
    points: float
    morale: float
    points_each_round: float
    morale_each_round: float


class RowFeatureTable(dict[tuple[tuple[int, ...], Threats], RowFeatures]):
    """By row and burden, each worked out when it is first asked for.

    The actions of a round weigh nearly the same rows, and differ only in what morale and the
    rounds left are worth. So `Evaluator` puts those in.
    """

    def __init__(self, sight: Sight, weights: Weights) -> None:
        self._rules, self.odds, self._weights = sight.rules, odds_of(sight.rules), weights
        self._preview, self._skills = sight.preview, sight.skills
        self._made_for = sight.rules, sight.preview, sight.skills, sight.traumas
        self.burden = sight.rules.burden(sight.traumas, sight.skills)
        self._ignoring = sight.skills.count("ignore-black-cloud")
        self._costs: dict[Threats, tuple[float, float]] = {}

    def serves(self, sight: Sight) -> bool:
        return self._made_for == (sight.rules, sight.preview, sight.skills, sight.traumas)

    def __missing__(self, key: tuple[tuple[int, ...], Threats]) -> RowFeatures:
        (row, burden), rules, odds, weights = key, self._rules, self.odds, self._weights
        icons, pair = rules.threats(row, burden), row[:-1]
        if icons[0] >= EVENT_ICONS:
            burden = after_leaving(rules, row[-1], burden)
            icons = rules.threats(pair, burden)
            lost, riot, leaving = 1, odds.with_one_more(icons)[0], pair[-1]
        else:
            lost, riot, leaving = 0, is_riot(icons), row[-1]
        if icons[1] >= EVENT_ICONS:
            lost += max(0, burden[1])
        if icons[2] >= EVENT_ICONS:
            lost += TIRED_LOSS
        burden = after_leaving(rules, leaving, burden)
        each_round, morale_each_round = self._traumas(burden)
        if self._preview:
            coming = (*pair, self._preview)
            riot_next, events = trouble(rules.threats(coming, burden))
            *_, actions, storm = rules.weather(coming, False, self._skills)
            fixed = weights.riot_foreseen * riot_next - weights.action_foreseen * actions
            then, morale_then = self._traumas(after_leaving(rules, min(coming), burden))
            each_round += weights.sunset_foreseen * (then - each_round)
            morale_each_round += weights.sunset_foreseen * (morale_then - morale_each_round)
        else:
            # The next round is averaged over the card that will join these two.
            riot_next, events = odds.with_one_more(rules.threats(pair, burden))
            actions, storm = odds.weather(pair, self._ignoring)
            fixed = weights.riot_next * riot_next - weights.action * actions
        fixed += weights.storm * storm
        found = self[key] = RowFeatures(
            morale_lost=lost,
            riot_chance=riot,
            points=fixed,
            morale=lost + weights.events_next * events,
            points_each_round=each_round,
            morale_each_round=morale_each_round,
        )
        return found

    def _traumas(self, burden: Threats) -> tuple[float, float]:
        """What they cost in each later round, in points and in morale."""
        if burden not in self._costs:
            weights, (riot, events) = self._weights, self.odds.with_any_row(burden)
            points = weights.riot_later * riot + weights.trauma * sum(burden)
            self._costs[burden] = points, weights.events_later * events
        return self._costs[burden]


def after_leaving(rules: Rulebook, number: int, burden: Threats) -> Threats:
    """The burden once this card has left the row."""
    trauma = rules.cards[number].trauma
    if trauma is None:
        return burden
    return burden[0] + (trauma == 0), burden[1] + (trauma == 1), burden[2] + (trauma == 2)
