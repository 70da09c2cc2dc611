"""What must hold for a deck of player cards."""

from collections.abc import Iterator

from .. import (
    Finding,
    error,
    listed,
    nearest,
    note,
    phrase,
    phrase_n,
    quoted,
    suggested,
    warning,
)
from .cards import BONUS_KINDS, FREE_TEXT, NUMBERS, SKIES, PlayerCard, PlayerDeck

_NAVIGATION_SKILLS = 2


def check_deck(deck: PlayerDeck) -> Iterator[Finding]:
    seen: set[int] = set()
    for index, card in enumerate(deck.cards):
        if card.number in seen:
            message, at = (
                phrase("two cards have the number {number}", number=card.number),
                ("cards", index, "number"),
            )
            yield error(
                "repeated-card", message, at, phrase("Number the cards 1 to 40, once each.")
            )
        seen.add(card.number)
        yield from _card_faults(card, index)
    if missing := [number for number in NUMBERS if number not in seen]:
        message = phrase_n(
            "the deck lacks card {cards}",
            "the deck lacks cards {cards}",
            len(missing),
            cards=listed(missing),
        )
        yield error(
            "missing-card", message, ("cards",), phrase("A deck has 40 cards, numbered 1 to 40.")
        )
    yield from _weather_faults(deck)
    navigators = [index for index, card in enumerate(deck.cards) if card.skill == "navigation"]
    if len(navigators) > _NAVIGATION_SKILLS:
        numbers = listed(deck.cards[index].number for index in navigators)
        message = phrase(
            "cards {numbers} have the Navigation skill; the published deck has only two",
            numbers=numbers,
        )
        hint = phrase(
            "Each one that is learnt adds 1 to every Navigate action, so voyages get easier."
        )
        at = ("cards", navigators[_NAVIGATION_SKILLS], "skill")
        yield note("many-navigation-skills", message, at, hint)


def _card_faults(card: PlayerCard, index: int) -> Iterator[Finding]:
    at = ("cards", index)
    hint = phrase("Every card has either a trauma, or a skill with its cost.")
    if card.skill and card.trauma is not None:
        yield error(
            "trauma-or-skill",
            phrase("card {number} has a trauma and a skill", number=card.number),
            (*at, "skill"),
            hint,
        )
    elif not card.skill and card.trauma is None:
        yield error(
            "trauma-or-skill",
            phrase("card {number} has no trauma and no skill", number=card.number),
            at,
            hint,
        )
    elif bool(card.skill) != bool(card.skill_cost):
        message = (
            phrase("card {number} has a skill, but no skill_cost", number=card.number)
            if card.skill
            else phrase("card {number} has a skill_cost, but no skill", number=card.number)
        )
        hint = phrase("A skill costs 2 or 3 motivation icons. A trauma has no cost.")
        key = "skill" if card.skill else "skill_cost"
        yield error("skill-cost", message, (*at, key), hint)
    if card.bonus.kind == FREE_TEXT:
        meant = nearest(card.bonus.text.strip("+0123456789 "), BONUS_KINDS, 0.75)
        message = phrase(
            "the land bonus {text} is printed, but not simulated{guess}",
            text=quoted(card.bonus.text),
            guess=suggested(meant),
        )
        hint = phrase(
            'Games are played with {names}, each with a number: "morale 2".',
            names=listed(BONUS_KINDS),
        )
        yield note("bonus-not-simulated", message, (*at, "land_bonus"), hint)


def _weather_faults(deck: PlayerDeck) -> Iterator[Finding]:
    if not deck.has_own_weather:
        message = phrase("the deck has no weather table, so our unofficial one is used")
        yield note("weather-assumed", message, (), phrase("To use another, add a weather_table."))
        return
    applying = {sky: deck.weather_for(*sky) for sky in SKIES}
    for suns, black in [sky for sky, weather in applying.items() if weather is None][:1]:
        sky = listed(
            [
                phrase_n("{n:,} sun", "{n:,} suns", suns),
                phrase_n("{n:,} black cloud", "{n:,} black clouds", black),
            ]
        )
        hint = phrase("End the table with a line that asks for no suns and no black clouds.")
        yield error(
            "weather-gap", phrase("no weather applies to {sky}", sky=sky), ("weather_table",), hint
        )
    for index, weather in enumerate(deck.weather):
        if not any(weather is used for used in applying.values()):
            message = phrase("the weather {name} can never occur", name=quoted(weather.name))
            hint = phrase(
                "The first line that applies counts, so put the rarest first. A row has 3 icons."
            )
            yield warning("weather-unused", message, ("weather_table", index), hint)
