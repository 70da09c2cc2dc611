"""The bot. It is given a `Sight`, so it knows what a player knows and no more.

For each action it plans the rest of the round: which swaps to make, which skill to hold back, and
when to stop drawing and sail, averaging over what each draw may bring.
"""

from operator import itemgetter

from ...rules.adamastor.game import Phase, Sight
from ...rules.adamastor.moves import DECLINE, DRAW, END, WAIT, Move
from ...rules.adamastor.setup import HAND
from .evaluation import Evaluator
from .features import RowFeatureTable
from .odds import Values, is_riot
from .pilot import Pilot
from .routine import bonus_move
from .spending import Forecast, Play, Purse, Terms
from .weights import Weights

_Cards = tuple[int, ...]
_Swaps = tuple[tuple[int, int], ...]
_SWAPS_WEIGHED = 4
_DRAWS_FORESEEN = 2
_USUAL = Weights()


class Bot:
    """It remembers only its own arithmetic: the same sight always gives the same move."""

    def __init__(self, weights: Weights = _USUAL) -> None:
        self._weights = weights
        self._pilot: Pilot | None = None
        self._purse: Purse | None = None
        self._features: RowFeatureTable | None = None

    def __call__(self, sight: Sight) -> Move:
        pilot = self._pilot
        if pilot is None or not pilot.serves(sight):
            pilot = self._pilot = Pilot(sight.sea, sight.hidden_cards, self._weights)
        if sight.phase is Phase.START:
            return Move("start", (min(sight.sea.starts, key=pilot.to_go.__getitem__),))
        is_about_a_card = sight.phase is not Phase.ACTIONS or (
            sight.bonus.kind == "heal" and sight.traumas
        )
        if not is_about_a_card:
            if move := bonus_move(sight) or _step(sight, pilot):
                return move
            if not sight.actions:
                return END
        if self._features is None or not self._features.serves(sight):
            self._features = RowFeatureTable(sight, self._weights)
        evaluator = Evaluator(sight, pilot.to_go[sight.fleet], self._weights, self._features)
        if is_about_a_card:
            return _card_choice(sight, evaluator)
        return _Planner(evaluator, self._forecast(evaluator, pilot)).action()

    def _forecast(self, evaluator: Evaluator, pilot: Pilot) -> Forecast:
        sight, odds, purse = evaluator.sight, evaluator.odds, self._purse
        draws = odds.better_draws if "draw-two" in sight.skills else odds.draws
        extra = sight.skills.count("navigation")
        most = sum([sight.rules.cards[n].navigation for n in sight.hands[sight.turn]]) + extra
        most += draws.highest * min(_own_actions(sight) - 1, _DRAWS_FORESEEN)
        courses = pilot.courses(sight, most)
        terms = draws, extra, self._weights.kept_point, self._weights.kept_card
        if purse is None or purse.courses is not courses or purse.terms != terms:
            purse = self._purse = Purse(courses, Terms(*terms))
        return Forecast(purse, evaluator.morale, self._weights)


def _own_actions(sight: Sight) -> int:
    return -(-sight.actions // len(sight.hands))


def _step(sight: Sight, pilot: Pilot) -> Move | None:
    if sight.points <= sight.extra_cost:
        return None
    courses = pilot.courses(sight, sight.points)
    _, spaces = courses[min(sight.points, len(courses) - 1)]
    return Move("sail", spaces[:1]) if spaces else None


def _card_choice(sight: Sight, evaluator: Evaluator) -> Move:
    cards, kept_point = sight.rules.cards, evaluator.weights.kept_point
    uses = evaluator.for_tomorrow(sight.row, sum(sight.hands, sight.offer))

    def worth(number: int) -> float:
        card = cards[number]
        return kept_point * card.navigation + evaluator.in_hand(card) + uses.get(number, 0)

    if sight.phase is Phase.ACTIONS:

        def worth_if_healed(number: int) -> float:
            return evaluator.row(sight.row, evaluator.without(cards[number].trauma or 0))

        return Move("heal", (max(sight.traumas, key=worth_if_healed),))
    if sight.phase is Phase.DISCARD:
        return Move("discard", (min(next(h for h in sight.hands if len(h) > HAND), key=worth),))
    if sight.phase is Phase.LEARN:
        learnable = sight.rules.learnable(sight.row, sum(sight.hands, ()), sight.skills)
        gain, best = max(
            (evaluator.learnt(sight.row, n) - kept_point * cards[n].navigation, n)
            for n in learnable
        )
        is_spare = any(best in hand and len(hand) > HAND for hand in sight.hands)
        return (
            Move("learn", (best,))
            if is_spare or gain > evaluator.row(sight.row, evaluator.burden)
            else DECLINE
        )
    if sight.is_ashore:
        return Move("keep", (max(sight.offer, key=lambda n: worth(n) + evaluator.bonus(cards[n])),))
    return Move("keep", (max(sight.offer, key=worth),))


_Layout = tuple[float, float, _Swaps, _Cards, _Cards, int, int]
"""The cards after some swaps, with one perhaps held back to learn or for the next round.

In order: its worth if every free point were sailed, its worth without them, the swaps, the row, the
hand, the card held back or 0, and how many of the others can be kept past sunset. Most layouts are
thrown away at once, and a bare tuple is much the quickest thing to make.
"""


class _Planner:
    def __init__(self, evaluator: Evaluator, forecast: Forecast) -> None:
        self.sight, self.evaluator, self.forecast = evaluator.sight, evaluator, forecast
        self.cards = self.sight.rules.cards
        self.actions = _own_actions(self.sight)

    def action(self) -> Move:
        layouts = self._layouts()
        plays = [self._play(layout) for layout in layouts]
        best = max(plays, key=itemgetter(0))
        _, _, swaps, _, hand, held, _ = layouts[plays.index(best)]
        spent = best[1]
        # Drawing first costs nothing, and may bring a better card to swap.
        if spent is None:
            return DRAW
        if swaps:
            return Move("swap", swaps[0])
        if spent:
            return Move("navigate", self._cards_for(spent, [n for n in hand if n != held]))
        return WAIT if self.sight.actions > 1 and len(self.sight.hands) > 1 else END

    def _play(self, layout: _Layout) -> Play:
        _, worth, swaps, _, hand, held, room = layout
        cards, actions = self.cards, self.actions - len(swaps)
        values = sorted([cards[n].navigation for n in hand if n != held], reverse=True)
        if actions > _DRAWS_FORESEEN:
            actions = _DRAWS_FORESEEN + 1
        expected, spent = self.forecast.play(tuple(values), room, actions, self.sight.morale)
        return worth + expected, spent

    def _layouts(self) -> list[_Layout]:
        sight, estimate = self.sight, itemgetter(0)
        hand = sight.hands[sight.turn]
        present: list[_Layout] = []
        self._hold(present, (), sight.row, hand, self._points(hand))
        once = sorted(self._swapped((), sight.row, hand), key=estimate, reverse=True)
        if once and self.actions > 1:
            _, _, swaps, row, hand, _, _ = once[0]
            if is_riot(sight.rules.threats(row, self.evaluator.burden)):
                twice = max(self._swapped(swaps, row, hand), key=estimate)
                return [*present, *once[:_SWAPS_WEIGHED], twice]
        return present + once[:_SWAPS_WEIGHED]

    def _points(self, hand: _Cards) -> int:
        return sum([self.cards[n].navigation for n in hand])

    def _swapped(self, swaps: _Swaps, row: _Cards, hand: _Cards) -> list[_Layout]:
        cards, points = self.cards, self._points(hand)
        high, middle, low = row
        pairs = ((high, middle, low), (middle, high, low), (low, high, middle))
        layouts: list[_Layout] = []
        for place, given in enumerate(hand):
            others, left = hand[:place] + hand[place + 1 :], points - cards[given].navigation
            for taken, a, b in pairs:
                after = (
                    (given, a, b) if given > a else (a, given, b) if given > b else (a, b, given)
                )
                made, total = (*swaps, (given, taken)), left + cards[taken].navigation
                self._hold(layouts, made, after, (*others, taken), total)
        return layouts

    def _hold(
        self, layouts: list[_Layout], swaps: _Swaps, row: _Cards, hand: _Cards, points: int
    ) -> None:
        """Adds the layout with no card held back, and one for each card that has a use."""
        evaluator, sight = self.evaluator, self.sight
        plain = evaluator.row(row, evaluator.burden)
        layouts.append((plain + points, plain, swaps, row, hand, 0, HAND))
        if sight.preview:
            for held, use in evaluator.for_tomorrow(row, hand).items():
                value = self.cards[held].navigation
                worth = (
                    plain + use + evaluator.weights.kept_point * value + evaluator.weights.kept_card
                )
                layouts.append((worth + (points - value), worth, swaps, row, hand, held, HAND - 1))
        for held in sight.rules.learnable(row, hand, sight.skills):
            worth, free = evaluator.learnt(row, held), points - self.cards[held].navigation
            layouts.append((worth + free, worth, swaps, row, hand, held, HAND))

    def _cards_for(self, spent: Values, free: list[int]) -> _Cards:
        """Of cards with equal points, those least worth holding go first."""
        pool = sorted(free, key=lambda number: self.evaluator.in_hand(self.cards[number]))
        chosen: list[int] = []
        for value in spent:
            chosen.append(
                next(n for n in pool if self.cards[n].navigation == value and n not in chosen)
            )
        return tuple(chosen)
