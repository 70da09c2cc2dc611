"""What the bot can make of a hand's navigation values: when to draw, and what to spend."""

from functools import lru_cache
from math import inf

from .odds import Draws, Values
from .pilot import Course
from .weights import Weights

Play = tuple[float, Values | None]
"""The most to expect, and what to spend now; None to draw first."""


class Purse:
    """What hands would buy on these courses. It serves until the fleet moves."""

    def __init__(self, courses: list[Course], extra: int, weights: Weights) -> None:
        self.courses, self.extra, self.weights = courses, extra, weights
        self._sailed = [worth if spaces else -inf for worth, spaces in courses]
        self._staying, self._rates = courses[0][0], (weights.kept_point, weights.kept_card)
        self._known: dict[tuple[Values, int], Play] = {}

    def keeping(self, points: float, cards: int) -> float:
        """The worth of staying here with so much in hand."""
        point, card = self._rates
        return self._staying + point * points + card * cards

    def best(self, values: Values, room: int) -> Play:
        """Of spending any of these cards or none, when `room` can be kept past sunset."""
        play = self._known.get((values, room))
        if play is None:
            sailed, last = self._sailed, len(self._sailed) - 1
            best, ways = _ways_to_spend(values, room, self.extra, self._rates)
            best, choice = best + self._staying, ()
            for total, kept, spent in ways:
                worth = sailed[total if total < last else last] + kept
                if worth > best:
                    best, choice = worth, spent
            play = self._known[values, room] = best, choice
        return play


class Forecast:
    """Weighs spending now against drawing first, averaged over what each draw may bring."""

    def __init__(self, purse: Purse, draws: Draws, draw_cost: float) -> None:
        self._purse, self._draws, self._draw_cost = purse, draws, draw_cost
        self._known: dict[tuple[Values, int, int, int], Play] = {}

    def play(self, values: Values, room: int, actions: int, morale: int) -> Play:
        key = (values, room, actions, morale)
        play = self._known.get(key)
        if play is not None:
            return play
        purse = self._purse
        if actions:
            play = purse.best(values, room)
        else:
            play = purse.keeping(sum(values[:room]), len(values[:room])), ()
        if not morale:
            play = play[0] - purse.weights.defeat, play[1]
        elif actions:
            drawing = -self._draw_cost
            if actions > 1:
                for more, chance in self._draws.added_to(values):
                    drawing += chance * self.play(more, room, actions - 1, morale - 1)[0]
            else:
                # A card drawn with the last action can only be kept.
                cards = room if len(values) >= room else len(values) + 1
                drawing += purse.keeping(self._draws.points_kept(values, room), cards)
                if morale == 1:
                    drawing -= purse.weights.defeat
            if drawing > play[0]:
                play = drawing, None
        self._known[key] = play
        return play


@lru_cache(maxsize=4096)
def _ways_to_spend(
    values: Values, room: int, extra: int, rates: tuple[float, float]
) -> tuple[float, list[tuple[int, float, Values]]]:
    """The worth of spending nothing; and each total, with the worth kept and the values spent."""
    point, card = rates
    ways: dict[tuple[int, int], Values] = {(0, 0): values}
    for value in values:
        for (points, count), spent in list(ways.items()):
            if count < room:
                place = spent.index(value)
                ways.setdefault((points + value, count + 1), spent[:place] + spent[place + 1 :])
    most_cards = {
        points: (count, spent) for (points, count), spent in sorted(ways.items()) if spent
    }
    return point * sum(values[:room]) + card * len(values[:room]), [
        (sum(spent) + extra, point * points + card * count, spent)
        for points, (count, spent) in most_cards.items()
    ]
