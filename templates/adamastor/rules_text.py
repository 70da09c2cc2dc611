"""The rules in our own words, for the setup sheet and the reference card."""

from collections.abc import Sequence

from ...rules import counted
from ...rules.adamastor.cards import Weather

COSTS = (
    (".", "Open sea", "2"),
    ("F", "Fog", "3"),
    ("I2", "Island", "3; land bonus"),
    ("CNE", "Current", "1 along it, else 4"),
    ("D", "Destination", "3; you win"),
    ("*", "Black cloud", "Weather only"),
)
ROUND = (
    (
        "Sunrise",
        "From round 2, add {new} to the row and sort it. Its three icons give the weather. "
        "A black cloud on your space blackens one plain cloud.",
    ),
    (
        "Actions",
        "As many as the weather allows: draw a card; swap a hand card with a row card; "
        "or discard cards and sail as far as their points pay for.",
    ),
    (
        "Events",
        "Count the icons on the row and on your traumas, and check the five events in order.",
    ),
    (
        "Sunset",
        "The row’s lowest card leaves: a trauma stays with you, a skill is discarded. "
        "Then discard down to 3 cards in hand.",
    ),
)
EVENTS = (
    (
        "Learn a skill",
        "2",
        ("motivation",),
        "Lay down one skill from your hand, if there are as many icons as it costs.",
    ),
    ("Unrest", "5", ("unrest",), "The row’s lowest card leaves as at sunset. Draw another."),
    ("Disease", "5", ("disease",), "Lose 1 morale for each disease trauma, out of the game."),
    ("Tired crew", "5", ("fatigue",), "Lose 3 morale."),
    ("Riot", "3", ("unrest", "disease", "fatigue"), "You lose at once."),
)
AT_SEA = (
    (
        "Edges",
        "On reaching a card’s right edge, turn up the next card, and sail on if you can pay.",
    ),
    (
        "Islands",
        "Draw up to as many cards as the numeral, keep one and take its land bonus. "
        "The others go under the deck. Our ruling: each island serves once.",
    ),
    (
        "Morale",
        "The deck is your morale. To lose some, discard from its top; to win some, put the top "
        "discards under it. If you need a card and it is empty, you lose.",
    ),
)


def event_trigger(least: str, icons: Sequence[str]) -> str:
    return f"{least}+ {'of each threat' if icons[1:] else icons[0]}"


def weather_condition(weather: Weather) -> str:
    needs = ((weather.suns, "sun"), (weather.black_clouds, "black cloud"))
    wanted = [f"{n}+ {icon}s" if n < 3 else f"{n} {icon}s" for n, icon in needs if n]
    return ", ".join(wanted) or "otherwise"


def weather_effect(weather: Weather) -> str:
    extra = f", +{weather.extra_cost} a space" if weather.extra_cost else ""
    return counted(weather.actions, "action") + extra
