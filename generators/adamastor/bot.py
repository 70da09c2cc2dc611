"""The bot. It is given a `Sight`, so it knows what a player knows and no more.

For each action it plans the rest of the round: which swaps to make, which skill to hold back, and
when to stop drawing and sail, averaging over what each draw may bring.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...rules.adamastor.cards import THREATS
from ...rules.adamastor.game import Phase, Sight
from ...rules.adamastor.moves import DECLINE, DRAW, END, WAIT, Move
from ...rules.adamastor.rounds import RIOT_ICONS
from ...rules.adamastor.setup import HAND
from .judgement import Judge, Weights
from .pilot import Pilot
from .routine import bonus_move

Values = tuple[int, ...]
"""Navigation values, highest first."""
_SWAPS_WEIGHED = 4
_DRAWS_FORESEEN = 2
_USUAL = Weights()


class Bot:
    """It remembers only its own arithmetic: the same sight always gives the same move."""

    def __init__(self, weights: Weights = _USUAL) -> None:
        self._weights = weights
        self._pilot: Pilot | None = None

    def __call__(self, sight: Sight) -> Move:
        pilot = self._pilot
        if pilot is None or pilot.sea is not sight.sea:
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
        judge = Judge(sight, pilot.to_go[sight.fleet], self._weights)
        return (
            _card_choice(sight, judge)
            if is_about_a_card
            else _Planner(sight, pilot, judge).action()
        )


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
            (_worth_if_learnt(judge, sight.row, n) - kept_point * cards[n].navigation, n)
            for n in learnable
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


def _worth_if_learnt(judge: Judge, row: tuple[int, ...], number: int) -> float:
    """What the row is worth if this card's skill is learnt before the bad events."""
    skill = judge.sight.rules.cards[number].skill
    if (threat := skill.removeprefix("ignore-")) in THREATS:
        return judge.row(row, judge.without(THREATS.index(threat))) + judge.skill(skill)
    return judge.row(row, judge.burden) + judge.skill(skill)


class _Layout(NamedTuple):
    """The cards after some swaps, with one perhaps held back to learn or for the next round."""

    worth: float
    swaps: tuple[Move, ...]
    row: tuple[int, ...]
    hand: tuple[int, ...]
    free: tuple[int, ...]
    """The cards that may be spent."""
    room: int = HAND
    """How many of them can be kept past sunset."""


class _Planner:
    def __init__(self, sight: Sight, pilot: Pilot, judge: Judge) -> None:
        self.sight, self.judge, self.cards = sight, judge, sight.rules.cards
        self.hand = sight.hands[sight.turn]
        self.actions = -(-sight.actions // len(sight.hands))
        self.draws = judge.odds.better_draws if "draw-two" in sight.skills else judge.odds.draws
        self.extra = sight.skills.count("navigation")
        most = sum(self.cards[n].navigation for n in self.hand) + self.extra
        most += self.draws[-1][0] * min(self.actions - 1, _DRAWS_FORESEEN)
        self.courses = pilot.courses(sight, most)
        self.known: dict[tuple[Values, int, int, int], tuple[float, Values | None]] = {}

    def action(self) -> Move:
        def best_play(layout: _Layout) -> tuple[float, Values | None]:
            values = tuple(sorted([self.cards[n].navigation for n in layout.free], reverse=True))
            actions = min(self.actions - len(layout.swaps), _DRAWS_FORESEEN + 1)
            return self._hand(values, layout.room, actions, self.sight.morale)

        layout = max(self._layouts(), key=lambda layout: layout.worth + best_play(layout)[0])
        spent = best_play(layout)[1]
        # Drawing first costs nothing, and may bring a better card to swap.
        if spent is None:
            return DRAW
        if layout.swaps:
            return layout.swaps[0]
        if spent:
            return Move("navigate", self._cards_for(spent, layout.free))
        return WAIT if self.sight.actions > 1 and len(self.sight.hands) > 1 else END

    def _layouts(self) -> list[_Layout]:
        def estimate(layout: _Layout) -> float:
            return layout.worth + sum([self.cards[n].navigation for n in layout.free])

        present = list(self._holding((), self.sight.row, self.hand))
        once = sorted(self._swapped(present[0]), key=estimate, reverse=True)[:_SWAPS_WEIGHED]
        still_riots = (
            once and min(self.sight.rules.threats(once[0].row, self.judge.burden)) >= RIOT_ICONS
        )
        if still_riots and self.actions > 1:
            return [*present, *once, max(self._swapped(once[0]), key=estimate)]
        return present + once

    def _swapped(self, layout: _Layout) -> Iterator[_Layout]:
        for given in layout.hand:
            others = tuple([n for n in layout.hand if n != given])
            for taken in layout.row:
                row = tuple(sorted([given if n == taken else n for n in layout.row], reverse=True))
                swaps = (*layout.swaps, Move("swap", (given, taken)))
                yield from self._holding(swaps, row, (*others, taken))

    def _holding(
        self, swaps: tuple[Move, ...], row: tuple[int, ...], hand: tuple[int, ...]
    ) -> Iterator[_Layout]:
        judge = self.judge
        plain = judge.row(row, judge.burden)
        yield _Layout(plain, swaps, row, hand, hand)
        for number, use in judge.for_tomorrow(row, hand).items():
            free = tuple([n for n in hand if n != number])
            kept = judge.weights.kept_point * self.cards[number].navigation
            worth = plain + use + kept + judge.weights.kept_card
            yield _Layout(worth, swaps, row, hand, free, HAND - 1)
        for number in self.sight.rules.learnable(row, hand, self.sight.skills):
            free = tuple([n for n in hand if n != number])
            yield _Layout(_worth_if_learnt(judge, row, number), swaps, row, hand, free)

    def _hand(
        self, values: Values, room: int, actions: int, morale: int
    ) -> tuple[float, Values | None]:
        """The most to expect of these cards, and what to spend now; None to draw first."""
        key = (values, room, actions, morale)
        if key not in self.known:
            weights, courses, last = self.judge.weights, self.courses, len(self.courses) - 1
            point, card = weights.kept_point, weights.kept_card
            stranded = weights.defeat if morale < 1 else 0
            best = (
                courses[0][0]
                + point * sum(values[:room])
                + card * min(room, len(values))
                - stranded
            )
            choice: Values | None = ()
            ways = _ways_to_spend(values, room) if actions else ()
            for total, kept_points, kept_cards, spent in ways:
                sailed, spaces = courses[min(total + self.extra, last)]
                worth = sailed + point * kept_points + card * kept_cards - stranded
                if worth > best and spaces:
                    best, choice = worth, spent
            if actions and morale:
                worth = -self.judge.morale
                for value, chance in self.draws:
                    more = tuple(sorted((*values, value), reverse=True))
                    worth += chance * self._hand(more, room, actions - 1, morale - 1)[0]
                if worth > best:
                    best, choice = worth, None
            self.known[key] = best, choice
        return self.known[key]

    def _cards_for(self, spent: Values, free: tuple[int, ...]) -> tuple[int, ...]:
        """Of cards with equal points, those least worth holding go first."""
        pool = sorted(free, key=lambda number: self.judge.in_hand(self.cards[number]))
        chosen: list[int] = []
        for value in spent:
            chosen.append(
                next(n for n in pool if self.cards[n].navigation == value and n not in chosen)
            )
        return tuple(chosen)


@lru_cache(maxsize=4096)
def _ways_to_spend(values: Values, room: int) -> list[tuple[int, int, int, Values]]:
    """For each total: the points and the number of the cards kept, and the values spent."""
    ways: dict[tuple[int, int], Values] = {(0, 0): values}
    for value in values:
        for (points, count), spent in list(ways.items()):
            if count < room:
                place = spent.index(value)
                ways.setdefault((points + value, count + 1), spent[:place] + spent[place + 1 :])
    most_cards = {
        points: (count, spent) for (points, count), spent in sorted(ways.items()) if spent
    }
    return [(sum(spent), points, count, spent) for points, (count, spent) in most_cards.items()]
