"""Whole voyages and packs: newly charted, or drawn from a pack as the rulebook says."""

from collections.abc import Sequence
from itertools import count

from ...rules import Refusal, listed, msg, phrase
from ...rules.adamastor.maps import OPEN_SEA, MapCard, counted_cards
from ...rules.adamastor.routes import Route, cheapest_route, second_route
from ...rules.adamastor.sea import Sea, sea_of
from ...rules.adamastor.sea_names import NAMESAKES, SHORES, WATERS
from ...rules.adamastor.setup import DIFFICULTIES
from ..dice import Dice
from .sea_cards import destination_card, regular_card

_TOO_FEW = {
    "easy": msg("an easy voyage needs {needs}, but the pack has {has}"),
    "regular": msg("a regular voyage needs {needs}, but the pack has {has}"),
    "hard": msg("a hard voyage needs {needs}, but the pack has {has}"),
}
_DRAWS = 200


def chart_voyage(seed: str, difficulty: str) -> tuple[MapCard, ...]:
    """Cards whose cheapest route is in the difficulty's band, and has a rival."""
    regulars, band = DIFFICULTIES[difficulty]
    dice = Dice(seed, "voyage", difficulty)
    cards = [regular_card(dice, f"R{n + 1}") for n in range(regulars)]
    cards.append(destination_card(dice, "D1"))
    for attempt in count():
        sea = sea_of(tuple(cards))
        route = cheapest_route(sea)
        if route and route.cost in band and _is_worth_sailing(sea, route):
            break
        # Charting one card again is quicker than starting afresh, and in turn replaces them all.
        place = attempt % len(cards)
        chart = regular_card if place < regulars else destination_card
        cards[place] = chart(dice, cards[place].id)
    return tuple(cards)


def _is_worth_sailing(sea: Sea, cheapest: Route) -> bool:
    """The cheapest route is no clear lane past every feature, and it has a rival."""
    eventful = sum(sea.clouded[s] or sea.terrain[s] != OPEN_SEA for s in cheapest.spaces)
    return eventful >= len(sea.cards) and second_route(sea, cheapest) is not None


def chart_pack(seed: str, regulars: int, destinations: int) -> tuple[MapCard, ...]:
    """No two cards are alike, and asking for more leaves the earlier ones as they were."""
    cards: dict[object, MapCard] = {}
    for chart, letter, wanted in (
        (regular_card, "R", regulars),
        (destination_card, "D", destinations),
    ):
        dice, total = Dice(seed, "pack", letter), len(cards) + wanted
        while len(cards) < total:
            card = chart(dice, f"{letter}{len(cards) + wanted - total + 1}")
            cards.setdefault(card.rows, card)
    return tuple(cards.values())


def with_names(cards: Sequence[MapCard], seed: str) -> tuple[MapCard, ...]:
    """The cards with made-up names. Seas take theirs from one end of a list, coasts the other."""
    dice = Dice(seed, "names")
    names, waters, shores = map(dice.shuffled, (NAMESAKES, WATERS, SHORES))

    def name(card: MapCard) -> str:
        number, is_sea = int(card.id[1:]) - 1, card.type == "regular"
        first = waters[number % len(waters)] if is_sea else shores[number % len(shores)]
        return first.format(of_something=names[(number if is_sea else ~number) % len(names)])

    return tuple(card._replace(name=name(card)) for card in cards)


def draw_voyage(seed: str, pack: Sequence[MapCard], difficulty: str) -> tuple[MapCard, ...]:
    wanted = {"regular": DIFFICULTIES[difficulty].regular_cards, "destination": 1}
    piles = {kind: [c for c in pack if c.type == kind and not c.blank] for kind in wanted}
    if short := [kind for kind in wanted if len(piles[kind]) < wanted[kind]]:
        needs = listed(counted_cards(kind, wanted[kind]) for kind in short)
        has = listed(len(piles[kind]) or phrase("none") for kind in short)
        raise Refusal(phrase(_TOO_FEW[difficulty], needs=needs, has=has))
    dice = Dice(seed, "draw")
    for _ in range(_DRAWS):
        cards = [card for kind in wanted for card in dice.sample(piles[kind], wanted[kind])]
        if cheapest_route(sea_of(tuple(cards))):
            return tuple(cards)
    raise Refusal(
        phrase(
            "no voyage drawn from the pack can be sailed: the half spaces of its regular cards "
            "cover every D. Move a D off the destination card's left edge."
        )
    )


def historical_voyage(pack: Sequence[MapCard]) -> tuple[MapCard, ...]:
    cards = tuple(card for card in pack if card.type == "historical" and not card.blank)
    if not cards:
        raise Refusal(phrase("the historical voyage needs historical cards, but the pack has none"))
    return cards
