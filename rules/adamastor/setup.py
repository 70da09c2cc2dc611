"""A whole setup: the voyage and the deal, and how to stack a deck into that deal."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import Finding, Location, error, listed, phrase, phrase_n, warning
from ..repeats import repeats
from .cards import NUMBERS, PlayerDeck
from .map_checks import check_voyage
from .maps import MapCard
from .routes import cheapest_route
from .sea import Sea

HAND = ROW = 3
PILES = "ABCDEFG"


class Difficulty(NamedTuple):
    regular_cards: int
    band: range
    """What the cheapest route of a generated voyage costs."""


DIFFICULTIES = {
    "easy": Difficulty(2, range(21, 27)),
    "regular": Difficulty(3, range(28, 34)),
    "hard": Difficulty(4, range(35, 41)),
}
_TITLES = {
    "easy": phrase("Easy voyage"),
    "regular": phrase("Regular voyage"),
    "hard": phrase("Hard voyage"),
}


class Deal(NamedTuple):
    row: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    deck: tuple[int, ...]
    """Top first."""
    preview: int | None = None
    """The card set aside in the Less Luck variant."""
    captain: int | None = None
    """Who acts first of two players: 1 or 2."""

    @property
    def order(self) -> tuple[int, ...]:
        """All the cards, in the order that they come off a stacked deck."""
        held = (number for hand in self.hands for number in hand)
        return (*self.row, *([self.preview] if self.preview else ()), *held, *self.deck)


class Proof(NamedTuple):
    deck: str
    """The name of the deck that the moves were found with."""
    moves: tuple[str, ...]


class Setup(NamedTuple):
    cards: tuple[MapCard, ...]
    deal: Deal
    difficulty: str = ""
    source: str = ""
    """generated, pack or historical; empty if it is not said."""
    cost: int | None = None
    player_deck: PlayerDeck | None = None
    proof: Proof | None = None

    @property
    def title(self) -> str:
        if self.source == "historical":
            return phrase("Historical voyage")
        return _TITLES.get(self.difficulty, phrase("Voyage"))

    def told_costs(self) -> range:
        """A generated voyage gives away its band only. Any other has none, and gives its cost."""
        route = cheapest_route(Sea(self.cards))
        if route is None:
            return range(0)
        band = DIFFICULTIES[self.difficulty].band if self.difficulty else range(0)
        is_in_band = self.source == "generated" and route.cost in band
        return band if is_in_band else range(route.cost, route.cost + 1)

    def cost_in_words(self) -> str:
        costs = self.told_costs()
        if len(costs) > 1:
            return phrase("the cheapest route costs {low} to {high}", low=costs[0], high=costs[-1])
        return (
            phrase("the cheapest route costs {cost}", cost=costs[0])
            if costs
            else phrase("no route reaches the destination")
        )


def stacking_recipe(order: tuple[int, ...]) -> tuple[str, str]:
    """The pile for each card in two deals that turn a sorted deck into this order.

    It is a radix sort on each card's final place. Piles are gathered with A on top. Dealing turns
    a pile over, so the first deal sorts backwards.
    """
    place = {number: index for index, number in enumerate(order)}
    first = {number: PILES[-1 - place[number] % len(PILES)] for number in sorted(order)}
    gathered = sorted(first, key=lambda number: (first[number], -number))
    return "".join(first.values()), "".join(PILES[place[n] // len(PILES)] for n in gathered)


def check_setup(setup: Setup) -> Iterator[Finding]:
    faults = list(check_voyage(setup.cards))
    yield from faults
    yield from _deal_faults(setup.deal)
    yield from _missing_and_repeated(setup.deal)
    if setup.cost is not None and not any(fault.severity == "error" for fault in faults):
        route = cheapest_route(Sea(setup.cards))
        if route and route.cost != setup.cost:
            message = phrase(
                "the cheapest route costs {cost}, not {other}", cost=route.cost, other=setup.cost
            )
            yield warning(
                "stale-cost", message, ("cost",), phrase("Correct the figure, or remove it.")
            )


def _deal_faults(deal: Deal) -> Iterator[Finding]:
    if len(deal.row) != ROW:
        message = phrase_n(
            "the adventure row has {n:,} card", "the adventure row has {n:,} cards", len(deal.row)
        )
        yield error(
            "deal-size", message, ("adventure_row",), phrase("It always has {row}.", row=ROW)
        )
    rising = [n for n in range(1, len(deal.row)) if deal.row[n] > deal.row[n - 1]]
    if rising:
        hint = phrase(
            "Put the highest first: {names}.",
            names=", ".join(map(str, sorted(deal.row, reverse=True)[:9])),
        )
        at = ("adventure_row", rising[0])
        yield error("row-order", phrase("the adventure row is not in descending order"), at, hint)
    if len(deal.hands) not in (1, 2):
        message = phrase(
            "there are {count} hands, but the game is for 1 or 2 players", count=len(deal.hands)
        )
        yield error(
            "deal-size", message, ("hands",), phrase("Write hands: [[4, 17, 30]] for one player.")
        )
    for index, hand in enumerate(deal.hands[:2] if len(deal.hands) < 3 else ()):
        if len(hand) != HAND:
            message = phrase_n(
                "hand {number} has {n:,} card",
                "hand {number} has {n:,} cards",
                len(hand),
                number=index + 1,
            )
            yield error(
                "deal-size",
                message,
                ("hands", index),
                phrase("A player starts with {hand}.", hand=HAND),
            )
    if len(deal.hands) == 2 and deal.captain is None:
        hint = phrase("Add captain: 1 or captain: 2, for the player who acts first.")
        yield error("captain", phrase("two players need a captain"), ("hands",), hint)
    elif len(deal.hands) == 1 and deal.captain == 2:
        hint = phrase("Remove the captain, or add a second hand.")
        yield error(
            "captain", phrase("the captain is player 2, who has no hand"), ("captain",), hint
        )


def _missing_and_repeated(deal: Deal) -> Iterator[Finding]:
    places: list[Location] = [("adventure_row", n) for n in range(len(deal.row))]
    places += [("preview",)] if deal.preview else []
    places += [("hands", h, n) for h, hand in enumerate(deal.hands) for n in range(len(hand))]
    places += [("deck", n) for n in range(len(deal.deck))]
    hint = phrase("Each number from 1 to 40 is dealt exactly once.")
    order = deal.order
    for n in sorted(repeats(order)):
        yield error(
            "repeated-card",
            phrase("player card {number} is dealt twice", number=order[n]),
            places[n],
            hint,
        )
    if missing := sorted(set(NUMBERS).difference(order)):
        message = phrase_n(
            "the deal lacks player card {cards}",
            "the deal lacks player cards {cards}",
            len(missing),
            cards=listed(missing),
        )
        yield error("missing-card", message, ("deck",), hint)
