"""The deal and the rules as text for a screen, in the setup sheet's own sentences."""

from collections.abc import Iterable, Iterator

from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Deal, Setup, stacking_recipe
from ...rules.answers import Block, Items, Table
from ..style import Style
from . import deal_steps
from . import rules_text as rules
from .deck.deck_words import deck_name, weather_effect, weather_name


def deal(setup: Setup, deck: PlayerDeck | None, style: Style) -> Iterator[Block]:
    """`deck` is given where the setup speaks for one deck. A proof holds only if it is stacked."""
    tr, rest = style.tr, deal_steps.the_rest(setup.deal, style)
    if setup.proof and deck:
        promise = tr("Stack the deck {name} as below.", name=deck_name(deck.name, style))
        yield Items(tr("This deal can be won"), [promise])
    else:
        yield Items(tr("Set the table"), [*deal_steps.shuffled(setup.deal, style), rest])
        yield tr("Or, to play the same deal as a friend, stack the cards as below.")
    first, second = stacking_recipe(setup.deal.order)
    yield Items(tr("Stack the deck without learning it"), [tr(rules.FIRST_DEAL)])
    yield _letters(first, style)
    yield Items("", [tr(rules.SECOND_DEAL)])
    yield _letters(second, style)
    yield Items("", [*deal_steps.stacked(setup.deal, style), rest])


def _letters(piles: str, style: Style) -> Table:
    fives = [" ".join(piles[at : at + 5]) for at in range(0, len(piles), 5)]
    lines = zip(map(style.tr, rules.DEALT), fives[::2], fives[1::2], strict=True)
    return Table((), list(lines))


def rules_of_play(deal: Deal, deck: PlayerDeck | None, style: Style) -> Iterator[Block]:
    tr = style.tr

    def named(facts: Iterable[tuple[str, str]]) -> Table:
        return Table((), [(tr(name), tr(rule)) for name, rule in facts])

    yield Items(tr("The goal"), [tr(rules.GOAL)])
    if deal.hands[1:]:
        yield Items(tr("Two players"), [tr(rules.TWO_PLAYERS)])
    first = rules.SUNRISE_WITH_PREVIEW if deal.preview else rules.SUNRISE
    last = rules.FIRST_LINE if deck else rules.NO_WEATHER
    yield Items(tr("1. Sunrise"), [tr(first), tr(rules.CLOUDED_SPACE), tr(last)])
    if deck:
        yield _weather(deck, style)
    yield Items(tr("2. Actions"), [tr(rules.ANY_ACTIONS)])
    yield named(rules.ACTIONS)
    yield named(rules.AT_SEA)._replace(caption=tr("At sea"))
    yield Items(tr("3. Events"), [tr(rules.COUNTING)])
    yield named((when, what) for _, when, what in rules.EVENTS)
    yield Items(tr("4. Sunset"), [tr(rules.SUNSET)])


def _weather(deck: PlayerDeck, style: Style) -> Table:
    rows = [
        [
            weather_name(weather, deck, style),
            *(f"{least}+" if least else "" for least in (weather.suns, weather.black_clouds)),
            weather_effect(weather, style),
        ]
        for weather in deck.weather
    ]
    tr = style.tr
    return Table([tr("Weather"), tr("Sun"), tr("Black cloud"), ""], rows)
