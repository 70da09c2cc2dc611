"""What must hold for a deck of player cards."""

from collections.abc import Iterator

from .. import Finding, counted, error, listed, nearest, note, quoted, warning
from .cards import BONUS_KINDS, FREE_TEXT, NUMBERS, SKIES, PlayerCard, PlayerDeck

_NAVIGATION_SKILLS = 2


def check_deck(deck: PlayerDeck) -> Iterator[Finding]:
    seen: set[int] = set()
    for index, card in enumerate(deck.cards):
        if card.number in seen:
            message, at = f"two cards have the number {card.number}", ("cards", index, "number")
            yield error("repeated-card", message, at, "Number the cards 1 to 40, once each.")
        seen.add(card.number)
        yield from _card_faults(card, index)
    if missing := [number for number in NUMBERS if number not in seen]:
        message = f"the deck lacks {'cards' if missing[1:] else 'card'} {listed(missing)}"
        yield error("missing-card", message, ("cards",), "A deck has 40 cards, numbered 1 to 40.")
    yield from _weather_faults(deck)
    navigators = [index for index, card in enumerate(deck.cards) if card.skill == "navigation"]
    if len(navigators) > _NAVIGATION_SKILLS:
        numbers = listed(deck.cards[index].number for index in navigators)
        message = f"cards {numbers} have the Navigation skill; the published deck has only two"
        hint = "Each one that is learnt adds 1 to every Navigate action, so voyages get easier."
        at = ("cards", navigators[_NAVIGATION_SKILLS], "skill")
        yield note("many-navigation-skills", message, at, hint)


def _card_faults(card: PlayerCard, index: int) -> Iterator[Finding]:
    called, at = f"card {card.number}", ("cards", index)
    hint = "Every card has either a trauma, or a skill with its cost."
    if card.skill and card.trauma is not None:
        yield error("trauma-or-skill", f"{called} has a trauma and a skill", (*at, "skill"), hint)
    elif not card.skill and card.trauma is None:
        yield error("trauma-or-skill", f"{called} has no trauma and no skill", at, hint)
    elif bool(card.skill) != bool(card.skill_cost):
        fault = "a skill, but no skill_cost" if card.skill else "a skill_cost, but no skill"
        hint = "A skill costs 2 or 3 motivation icons. A trauma has no cost."
        key = "skill" if card.skill else "skill_cost"
        yield error("skill-cost", f"{called} has {fault}", (*at, key), hint)
    if card.bonus.kind == FREE_TEXT:
        meant = nearest(card.bonus.text.strip("+0123456789 "), BONUS_KINDS, 0.75)
        message = f"the land bonus {quoted(card.bonus.text)} is printed, but not simulated"
        message += f'; did you mean "{meant}"?' if meant else ""
        hint = f'Games are played with {listed(BONUS_KINDS)}, each with a number: "morale 2".'
        yield note("bonus-not-simulated", message, (*at, "land_bonus"), hint)


def _weather_faults(deck: PlayerDeck) -> Iterator[Finding]:
    if not deck.has_own_weather:
        message = "the deck has no weather table, so our unofficial one is used"
        yield note("weather-assumed", message, (), "To use another, add a weather_table.")
        return
    applying = {sky: deck.weather_for(*sky) for sky in SKIES}
    for suns, black in [sky for sky, weather in applying.items() if weather is None][:1]:
        sky = f"{counted(suns, 'sun')} and {counted(black, 'black cloud')}"
        hint = "End the table with a line that asks for no suns and no black clouds."
        yield error("weather-gap", f"no weather applies to {sky}", ("weather_table",), hint)
    for index, weather in enumerate(deck.weather):
        if not any(weather is used for used in applying.values()):
            message = f"the weather {quoted(weather.name)} can never occur"
            hint = "The first line that applies counts, so put the rarest first. A row has 3 icons."
            yield warning("weather-unused", message, ("weather_table", index), hint)
