"""What the bot can make of a hand's navigation values: when to draw, and what to spend."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from .odds import Draws, Values
from .pilot import Course
from .weights import Weights

Play = tuple[float, Values | None]
"""The most to expect, and what to spend now; None to draw first."""


class Terms(NamedTuple):
    """All that a hand's choices depend on, besides the sea."""

    draws: Draws
    extra: int
    """The points that skills add to a Navigate action."""
    kept_point: float
    kept_card: float


class _Choices(NamedTuple):
    """The worth of what is in hand at sunset, after each use of a last action."""

    idle: float
    drawing: float
    ways: list[tuple[int, float, Values]]
    """For each total: the points to sail, the worth of the cards kept, and the values spent."""


class Purse:
    """What hands would buy on these courses. It serves until the fleet moves."""

    def __init__(self, courses: list[Course], terms: Terms) -> None:
        self.courses, self.terms = courses, terms
        self._sailed = [worth if spaces else -inf for worth, spaces in courses]
        self._staying, self._choices = courses[0][0], _choices_on(terms)
        self._known: dict[tuple[Values, int], tuple[float, Values, float]] = {}

    def idle(self, values: Values, room: int) -> float:
        """The worth of staying here, when `room` of these cards can be kept past sunset."""
        return self._staying + self._choices(values, room).idle

    def last_action(self, values: Values, room: int) -> tuple[float, Values, float]:
        """The best worth of spending some cards or none, those cards, and the worth of a draw."""
        known = self._known.get((values, room))
        if known is None:
            sailed, last = self._sailed, len(self._sailed) - 1
            idle, drawing, ways = self._choices(values, room)
            best, choice = self._staying + idle, ()
            for total, kept, spent in ways:
                worth = sailed[total if total < last else last] + kept
                if worth > best:
                    best, choice = worth, spent
            known = self._known[values, room] = best, choice, self._staying + drawing
        return known


class Forecast:
    """Weighs spending now against drawing first, averaged over what each draw may bring."""

    def __init__(self, purse: Purse, draw_cost: float, weights: Weights) -> None:
        self._purse, self._draw_cost, self._defeat = purse, draw_cost, weights.defeat
        self._known: dict[tuple[Values, int, int, int], float] = {}

    def play(self, values: Values, room: int, actions: int, morale: int) -> Play:
        if not actions:
            return self._purse.idle(values, room) - (0 if morale else self._defeat), ()
        worth, spent, drawing = self._purse.last_action(values, room)
        if not morale:
            return worth - self._defeat, spent
        if actions > 1:
            drawing = self._after_drawing(values, room, actions - 1, morale - 1)
        elif morale == 1:
            drawing -= self._defeat
        drawing -= self._draw_cost
        return (drawing, None) if drawing > worth else (worth, spent)

    def _after_drawing(self, values: Values, room: int, actions: int, morale: int) -> float:
        key = (values, room, actions, morale)
        worth = self._known.get(key)
        if worth is None:
            worth = 0
            for more, chance in self._purse.terms.draws.added_to(values):
                worth += chance * self.play(more, room, actions, morale)[0]
            self._known[key] = worth
        return worth


@lru_cache(maxsize=16)
def _choices_on(terms: Terms) -> Callable[[Values, int], _Choices]:
    return lru_cache(maxsize=2048)(partial(_choices, terms))


def _choices(terms: Terms, values: Values, room: int) -> _Choices:
    def keeping(points: int, count: int) -> float:
        return terms.kept_point * points + terms.kept_card * count

    def idle(hand: Values) -> float:
        return keeping(sum(hand[:room]), len(hand[:room]))

    ways: dict[tuple[int, int], Values] = {(0, 0): values}
    for value in values:
        for (points, count), spent in list(ways.items()):
            if count < room:
                place = spent.index(value)
                ways.setdefault((points + value, count + 1), spent[:place] + spent[place + 1 :])
    most_cards = {
        points: (count, spent) for (points, count), spent in sorted(ways.items()) if spent
    }
    return _Choices(
        idle(values),
        sum(chance * idle(more) for more, chance in terms.draws.added_to(values)),
        [
            (sum(spent) + terms.extra, keeping(points, count), spent)
            for points, (count, spent) in most_cards.items()
        ],
    )
