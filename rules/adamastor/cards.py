"""The 40 player cards and the weather table."""

from typing import NamedTuple

NUMBERS = range(1, 41)
THREATS = ("unrest", "disease", "fatigue")
SUN, PLAIN_CLOUD, BLACK_CLOUD = "sun", "cloud", "black-cloud"
SKIES = [(suns, black) for suns in range(4) for black in range(4 - suns)]
"""Every count of suns and black clouds that a row can show."""
SKILLS = {
    "land-card": "At an island, draw 1 more card.",
    "navigation": "Add 1 each time you navigate.",
    "draw-two": "Draw action: draw 2, keep 1.",
    "ignore-black-cloud": "1 black cloud counts as plain.",
    "ignore-unrest": "Ignore 1 unrest icon.",
    "ignore-disease": "Ignore 1 disease icon.",
    "ignore-fatigue": "Ignore 1 fatigue icon.",
    "extra-action": "1 more action every round.",
    "cheaper-skills": "Skills need 1 motivation less.",
}
BONUS_KINDS = ("morale", "draw", "action", "navigation", "heal")
FREE_TEXT = "text"
ICON_NAMES = (SUN, PLAIN_CLOUD, BLACK_CLOUD, *THREATS, "motivation", "navigation")
"""What a free text may name in braces."""


class Bonus(NamedTuple):
    """What a card gives when it is kept at an island."""

    kind: str = ""
    """One of BONUS_KINDS, FREE_TEXT, or empty for none."""
    amount: int = 0
    text: str = ""

    @property
    def wording(self) -> str:
        plural = "s" if self.amount > 1 else ""
        return {
            "morale": f"Win {self.amount} morale.",
            "draw": f"Draw {self.amount} card{plural}.",
            "action": f"Take {self.amount} more action{plural}.",
            "navigation": f"Sail on with {self.amount} more point{plural}.",
            "heal": f"Discard {self.amount} trauma{plural}.",
        }.get(self.kind, self.text)


class PlayerCard(NamedTuple):
    number: int
    title: str
    weather: str
    threats: tuple[int, int, int]
    """How many icons of each of THREATS it shows in the row."""
    motivation: int
    navigation: int
    bonus: Bonus = Bonus()
    trauma: int | None = None
    """The index in THREATS of the icon that it shows as a trauma."""
    skill: str = ""
    skill_cost: int = 0


class Weather(NamedTuple):
    """A line of the table. It applies from this many suns and black clouds up."""

    name: str
    suns: int
    black_clouds: int
    actions: int
    extra_cost: int


OUR_WEATHER = (
    Weather("Storm", suns=0, black_clouds=2, actions=2, extra_cost=1),
    Weather("Trade winds", suns=3, black_clouds=0, actions=4, extra_cost=0),
    Weather("Fair", suns=2, black_clouds=0, actions=3, extra_cost=0),
    Weather("Overcast", suns=0, black_clouds=0, actions=2, extra_cost=0),
)
"""Our own table: the published one is not in our source."""


class PlayerDeck(NamedTuple):
    name: str
    cards: tuple[PlayerCard, ...]
    weather: tuple[Weather, ...] = OUR_WEATHER
    has_own_weather: bool = True

    def weather_for(self, suns: int, black_clouds: int) -> Weather | None:
        """The first line of the table that applies."""
        lines = (w for w in self.weather if suns >= w.suns and black_clouds >= w.black_clouds)
        return next(lines, None)

    @property
    def unsimulated(self) -> list[int]:
        """The cards whose land bonus is free text."""
        return [card.number for card in self.cards if card.bonus.kind == FREE_TEXT]
