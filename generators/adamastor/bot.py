"""The bot. It is given a `Sight`, so it knows what a player knows and no more.

For each action it plans the rest of the round: which swaps to make, which skill to hold back, and
when to stop drawing and sail, averaging over what each draw may bring.
"""

from operator import itemgetter
from typing import NamedTuple

from ...rules.adamastor.game import Phase, Sight
from ...rules.adamastor.moves import DECLINE, DRAW, END, WAIT, Move
from ...rules.adamastor.setup import HAND
from .judgement import Judge
from .odds import Values, is_riot
from .outlook import Outlooks
from .pilot import Pilot
from .routine import bonus_move
from .spending import Forecast, Play, Purse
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
        self._outlooks: Outlooks | None = None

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
        if self._outlooks is None or not self._outlooks.serves(sight):
            self._outlooks = Outlooks(sight, self._weights)
        judge = Judge(sight, pilot.to_go[sight.fleet], self._weights, self._outlooks)
        if is_about_a_card:
            return _card_choice(sight, judge)
        return _Planner(judge, self._forecast(judge, pilot)).action()

    def _forecast(self, judge: Judge, pilot: Pilot) -> Forecast:
        sight, odds, purse = judge.sight, judge.odds, self._purse
        draws = odds.better_draws if "draw-two" in sight.skills else odds.draws
        extra = sight.skills.count("navigation")
        most = sum([sight.rules.cards[n].navigation for n in sight.hands[sight.turn]]) + extra
        most += draws.highest * min(_own_actions(sight) - 1, _DRAWS_FORESEEN)
        courses = pilot.courses(sight, most)
        if purse is None or purse.courses is not courses or purse.extra != extra:
            purse = self._purse = Purse(courses, extra, self._weights)
        return Forecast(purse, draws, judge.morale)


def _own_actions(sight: Sight) -> int:
    return -(-sight.actions // len(sight.hands))


def _step(sight: Sight, pilot: Pilot) -> Move | None:
    if sight.points <= sight.extra_cost:
        return None
    courses = pilot.courses(sight, sight.points)
    _, spaces = courses[min(sight.points, len(courses) - 1)]
    return Move("sail", spaces[:1]) if spaces else None


def _card_choice(sight: Sight, judge: Judge) -> Move:
    cards, kept_point = sight.rules.cards, judge.weights.kept_point
    uses = judge.for_tomorrow(sight.row, sum(sight.hands, sight.offer))

    def worth(number: int) -> float:
        card = cards[number]
        return kept_point * card.navigation + judge.in_hand(card) + uses.get(number, 0)

    if sight.phase is Phase.ACTIONS:

        def worth_if_healed(number: int) -> float:
            return judge.row(sight.row, judge.without(cards[number].trauma or 0))

        return Move("heal", (max(sight.traumas, key=worth_if_healed),))
    if sight.phase is Phase.DISCARD:
        return Move("discard", (min(next(h for h in sight.hands if len(h) > HAND), key=worth),))
    if sight.phase is Phase.LEARN:
        learnable = sight.rules.learnable(sight.row, sum(sight.hands, ()), sight.skills)
        gain, best = max(
            (judge.learnt(sight.row, n) - kept_point * cards[n].navigation, n) for n in learnable
        )
        is_spare = any(best in hand and len(hand) > HAND for hand in sight.hands)
        return (
            Move("learn", (best,))
            if is_spare or gain > judge.row(sight.row, judge.burden)
            else DECLINE
        )
    if sight.is_ashore:
        return Move("keep", (max(sight.offer, key=lambda n: worth(n) + judge.bonus(cards[n])),))
    return Move("keep", (max(sight.offer, key=worth),))


class _Layout(NamedTuple):
    """The cards after some swaps, with one perhaps held back to learn or for the next round."""

    estimate: float
    """Its worth if every free point were sailed."""
    worth: float
    swaps: _Swaps
    row: _Cards
    hand: _Cards
    held: int
    """The card that may not be spent, or 0."""
    room: int
    """How many of the others can be kept past sunset."""


_Table = tuple[_Swaps, _Cards, _Cards, int]
"""Some swaps, and the row, the hand and the hand's points that they leave."""
_Candidate = tuple[float, float, _Swaps, _Cards, _Cards, int, int]
"""A layout's fields. Most are thrown away, and a bare tuple is much quicker to make."""


class _Planner:
    def __init__(self, judge: Judge, forecast: Forecast) -> None:
        self.sight, self.judge, self.forecast = judge.sight, judge, forecast
        self.cards = self.sight.rules.cards
        self.actions = _own_actions(self.sight)

    def action(self) -> Move:
        layouts = self._layouts()
        plays = [self._play(layout) for layout in layouts]
        best = max(plays, key=itemgetter(0))
        layout, spent = _Layout._make(layouts[plays.index(best)]), best[1]
        # Drawing first costs nothing, and may bring a better card to swap.
        if spent is None:
            return DRAW
        if layout.swaps:
            return Move("swap", layout.swaps[0])
        if spent:
            return Move("navigate", self._cards_for(spent, layout))
        return WAIT if self.sight.actions > 1 and len(self.sight.hands) > 1 else END

    def _play(self, layout: _Candidate) -> Play:
        _, worth, swaps, _, hand, held, room = layout
        cards, actions = self.cards, self.actions - len(swaps)
        values = sorted([cards[n].navigation for n in hand if n != held], reverse=True)
        if actions > _DRAWS_FORESEEN:
            actions = _DRAWS_FORESEEN + 1
        expected, spent = self.forecast.play(tuple(values), room, actions, self.sight.morale)
        return worth + expected, spent

    def _layouts(self) -> list[_Candidate]:
        sight, estimate = self.sight, itemgetter(0)
        hand = sight.hands[sight.turn]
        present = self._holding([((), sight.row, hand, self._points(hand))])
        once = sorted(self._swapped((), sight.row, hand), key=estimate, reverse=True)
        if once and self.actions > 1:
            best = _Layout._make(once[0])
            if is_riot(sight.rules.threats(best.row, self.judge.burden)):
                twice = max(self._swapped(best.swaps, best.row, best.hand), key=estimate)
                return [*present, *once[:_SWAPS_WEIGHED], twice]
        return present + once[:_SWAPS_WEIGHED]

    def _points(self, hand: _Cards) -> int:
        return sum([self.cards[n].navigation for n in hand])

    def _swapped(self, swaps: _Swaps, row: _Cards, hand: _Cards) -> list[_Candidate]:
        cards, points = self.cards, self._points(hand)
        tables: list[_Table] = []
        for place, given in enumerate(hand):
            others, left = hand[:place] + hand[place + 1 :], points - cards[given].navigation
            for taken, after in _rows_with(given, row):
                made = (*swaps, (given, taken))
                tables.append((made, after, (*others, taken), left + cards[taken].navigation))
        return self._holding(tables)

    def _holding(self, tables: list[_Table]) -> list[_Candidate]:
        """Each with no card held back, and then with each card that has a use."""
        judge, cards, weights = self.judge, self.cards, self.judge.weights
        rules, skills, preview = self.sight.rules, self.sight.skills, self.sight.preview
        layouts: list[_Candidate] = []
        for swaps, row, hand, points in tables:
            plain = judge.row(row, judge.burden)
            layouts.append((plain + points, plain, swaps, row, hand, 0, HAND))
            for held, use in judge.for_tomorrow(row, hand).items() if preview else ():
                value = cards[held].navigation
                worth = plain + use + weights.kept_point * value + weights.kept_card
                layouts.append((worth + (points - value), worth, swaps, row, hand, held, HAND - 1))
            for held in rules.learnable(row, hand, skills):
                worth, free = judge.learnt(row, held), points - cards[held].navigation
                layouts.append((worth + free, worth, swaps, row, hand, held, HAND))
        return layouts

    def _cards_for(self, spent: Values, layout: _Layout) -> _Cards:
        """Of cards with equal points, those least worth holding go first."""
        free = [number for number in layout.hand if number != layout.held]
        pool = sorted(free, key=lambda number: self.judge.in_hand(self.cards[number]))
        chosen: list[int] = []
        for value in spent:
            chosen.append(
                next(n for n in pool if self.cards[n].navigation == value and n not in chosen)
            )
        return tuple(chosen)


def _rows_with(given: int, row: _Cards) -> list[tuple[int, _Cards]]:
    """Each card of the row, and the row once `given` has taken its place."""
    high, middle, low = row
    return [
        (taken, (given, a, b) if given > a else (a, given, b) if given > b else (a, b, given))
        for taken, a, b in ((high, middle, low), (middle, high, low), (low, high, middle))
    ]
