"""What a deck's cards and weather say, in the page's language. A fan's words stay as typed."""

from ....rules.adamastor.cards import OUR_WEATHER, Bonus, PlayerCard, PlayerDeck, Weather
from ...language import msg
from ...style import Style
from .scenes import OUR_TITLES

OUR_NAME = msg("Southern Seas (unofficial)")
OUR_WEATHER_NAMES = (msg("Storm"), msg("Trade winds"), msg("Fair"), msg("Overcast"))
ICON_NAMES = {
    "unrest": msg("Unrest"),
    "disease": msg("Disease"),
    "fatigue": msg("Fatigue"),
    "motivation": msg("Motivation"),
    "sun": msg("Sun"),
    "cloud": msg("Plain cloud"),
    "black-cloud": msg("Black cloud"),
}
SKILL_TEXTS = {
    "land-card": msg("At an island, draw 1 more card."),
    "navigation": msg("Add 1 each time you navigate."),
    "draw-two": msg("Draw action: draw 2, keep 1."),
    "ignore-black-cloud": msg("1 black cloud counts as plain."),
    "ignore-unrest": msg("Ignore 1 unrest icon."),
    "ignore-disease": msg("Ignore 1 disease icon."),
    "ignore-fatigue": msg("Ignore 1 fatigue icon."),
    "extra-action": msg("1 more action every round."),
    "cheaper-skills": msg("Skills need 1 motivation less."),
}


def _has_our_titles(deck: PlayerDeck) -> bool:
    """A fan who happens on one of our titles has still written it."""
    return all(card.title in OUR_TITLES for card in deck.cards)


def deck_name(name: str, style: Style) -> str:
    return style.tr(OUR_NAME) if name == OUR_NAME else name


def card_title(card: PlayerCard, deck: PlayerDeck, style: Style) -> str:
    return style.tr(card.title) if _has_our_titles(deck) else card.title


def weather_name(weather: Weather, deck: PlayerDeck, style: Style) -> str:
    is_ours = not deck.has_own_weather or (deck.weather == OUR_WEATHER and _has_our_titles(deck))
    return style.tr(weather.name) if is_ours else weather.name


def bonus_text(bonus: Bonus, style: Style) -> str:
    n = bonus.amount
    match bonus.kind:
        case "morale":
            return style.trn("Win {n} morale.", "Win {n} morale.", n)
        case "draw":
            return style.trn("Draw {n} card.", "Draw {n} cards.", n)
        case "action":
            return style.trn("Take {n} more action.", "Take {n} more actions.", n)
        case "navigation":
            return style.trn("Sail on with {n} more point.", "Sail on with {n} more points.", n)
        case "heal":
            return style.trn("Discard {n} trauma.", "Discard {n} traumas.", n)
        case _:
            return bonus.text or style.tr("None.")


def weather_effect(weather: Weather, style: Style) -> str:
    if weather.extra_cost:
        return style.trn(
            "{n} action; spaces cost {extra} more",
            "{n} actions; spaces cost {extra} more",
            weather.actions,
            extra=weather.extra_cost,
        )
    return style.trn("{n} action", "{n} actions", weather.actions)
