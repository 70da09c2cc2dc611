"""What a player can work out from knowing the 40 cards, though not their order."""

from collections import Counter
from functools import cache, lru_cache, partial

from ...rules.adamastor.game import Rulebook, Threats
from ...rules.adamastor.rounds import EVENT_ICONS, RIOT_ICONS, TIRED_LOSS

Spread = list[tuple[Threats, float]]
"""Icons, each with its chance."""
Values = tuple[int, ...]
"""Navigation values, highest first."""


class Draws:
    """What one Draw action may bring."""

    def __init__(self, chances: list[tuple[int, float]]) -> None:
        self.chances = chances
        """Each navigation value, lowest first, with its chance."""
        self.highest = chances[-1][0]
        self.added_to = lru_cache(maxsize=4096)(self._added_to)

    def _added_to(self, values: Values) -> list[tuple[Values, float]]:
        return [(tuple(sorted((*values, new), reverse=True)), p) for new, p in self.chances]


class Odds:
    def __init__(self, rules: Rulebook) -> None:
        self._rules = rules
        cards = list(rules.cards.values())
        values = Counter(card.navigation for card in cards)
        draws = [(value, count / len(cards)) for value, count in sorted(values.items())]
        self.draws = Draws(draws)
        self.mean_draw = sum(value * chance for value, chance in draws)
        at_most = [sum(c for v, c in draws if v <= value) for value, _ in draws]
        self.better_draws = Draws(
            [
                (value, upto**2 - (upto - chance) ** 2)
                for (value, chance), upto in zip(draws, at_most, strict=True)
            ]
        )
        """For the better of two cards."""
        icons = Counter(card.threats for card in cards)
        self._one: Spread = [(threats, count / len(cards)) for threats, count in icons.items()]
        self._three = _convolve(_convolve(self._one, self._one), self._one)
        skies = Counter(card.weather for card in cards)
        examples = {card.weather: card.number for card in cards}
        self._skies = [(examples[sky], count / len(cards)) for sky, count in skies.items()]
        self.with_one_more = cache(partial(_expected_trouble, self._one))
        """The trouble to expect of these icons and one more card's."""
        self.with_any_row = cache(partial(_expected_trouble, self._three))
        self.weather = cache(self._weather)

    def _weather(self, pair: tuple[int, ...], ignoring: int) -> tuple[float, float]:
        """The actions and the extra cost to expect once a third card joins these two."""
        skills = ("ignore-black-cloud",) * ignoring
        lines = [(self._rules.weather((*pair, n), False, skills), p) for n, p in self._skies]
        return sum(w.actions * p for w, p in lines), sum(w.extra_cost * p for w, p in lines)


@lru_cache(maxsize=4)
def odds_of(rules: Rulebook) -> Odds:
    return Odds(rules)


def is_riot(icons: Threats) -> bool:
    return icons[0] >= RIOT_ICONS and icons[1] >= RIOT_ICONS and icons[2] >= RIOT_ICONS


def trouble(icons: Threats) -> tuple[float, float]:
    """Whether these icons start a riot, and about how much morale their other events cost."""
    events = (icons[0] >= EVENT_ICONS) + (icons[1] >= EVENT_ICONS) + (icons[2] >= EVENT_ICONS)
    return is_riot(icons), TIRED_LOSS * events


def _expected_trouble(spread: Spread, icons: Threats) -> tuple[float, float]:
    outcomes = [(trouble(total), chance) for total, chance in _convolve([(icons, 1)], spread)]
    return sum(t[0] * p for t, p in outcomes), sum(t[1] * p for t, p in outcomes)


def _convolve(first: Spread, second: Spread) -> Spread:
    sums: dict[Threats, float] = {}
    for (a, b, c), one in first:
        for (x, y, z), other in second:
            sums[a + x, b + y, c + z] = sums.get((a + x, b + y, c + z), 0) + one * other
    return list(sums.items())
