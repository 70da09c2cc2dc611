"""The state of a game, and the part of it that the players can see."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from .. import phrase
from .cards import BLACK_CLOUD, SKIES, SUN, THREATS, Bonus, PlayerCard, PlayerDeck, Weather
from .maps import MapCard
from .sea import Sea, sea_of
from .setup import Deal

NO_BONUS = Bonus()
IGNORING = tuple(f"ignore-{threat}" for threat in THREATS)
"""The skill that ignores an icon of each threat."""
Threats = tuple[int, int, int]


class Phase(Enum):
    """What the game is waiting for."""

    START = phrase("the game is waiting for a starting space to be chosen")
    ACTIONS = phrase("the game is waiting for an action, or the end of the actions")
    KEEP = phrase("the game is waiting for one of the drawn cards to be kept")
    SHARE = phrase("the game is waiting for each drawn card to be kept by a player")
    LEARN = phrase("the game is waiting for a skill to be learnt or declined")
    DISCARD = phrase("the game is waiting for a discard down to 3 cards")
    OVER = phrase("the game is over")


class Outcome(Enum):
    WON = "won"
    RIOT = "riot"
    MORALE = "morale"


class Rulebook:
    """A deck, arranged for looking things up. It must have passed its checks."""

    def __init__(self, deck: PlayerDeck) -> None:
        self.deck = deck
        self.cards: dict[int, PlayerCard] = {card.number: card for card in deck.cards}
        self._threats = {card.number: card.threats for card in deck.cards}
        self._motivation = {card.number: card.motivation for card in deck.cards}
        costs = {card.number: card.skill_cost for card in deck.cards if card.skill}
        self._paid_for = [
            frozenset(number for number, cost in costs.items() if cost <= motivation)
            for motivation in range(max(costs.values(), default=0) + 1)
        ]
        """The skill cards that each count of motivation icons pays for, up to all of them."""
        self._weather = {sky: line for sky in SKIES if (line := deck.weather_for(*sky))}

    def weather(self, row: Sequence[int], is_clouded: bool, skills: Sequence[str]) -> Weather:
        icons = [self.cards[number].weather for number in row]
        suns, black = icons.count(SUN), icons.count(BLACK_CLOUD)
        black += is_clouded and suns + black < len(icons)
        return self._weather[suns, max(0, black - skills.count("ignore-black-cloud"))]

    def burden(self, traumas: Sequence[int], skills: Sequence[str]) -> Threats:
        """The icons on the traumas, less those that skills ignore. It may be below 0."""
        kinds = [self.cards[number].trauma for number in traumas]
        return (
            kinds.count(0) - skills.count(IGNORING[0]),
            kinds.count(1) - skills.count(IGNORING[1]),
            kinds.count(2) - skills.count(IGNORING[2]),
        )

    def threats(self, row: Sequence[int], burden: Threats) -> Threats:
        unrest, disease, fatigue = burden
        for number in row:
            more_unrest, more_disease, more_fatigue = self._threats[number]
            unrest += more_unrest
            disease += more_disease
            fatigue += more_fatigue
        return unrest, disease, fatigue

    def learnable(
        self, row: Sequence[int], held: Sequence[int], skills: Sequence[str]
    ) -> list[int]:
        motivation, paid_for = skills.count("cheaper-skills"), self._paid_for
        for number in row:
            motivation += self._motivation[number]
        skill_cards = paid_for[motivation if motivation < len(paid_for) else -1]
        if skill_cards.isdisjoint(held):
            return []
        return list(filter(skill_cards.__contains__, held))


class Voyage:
    """The map cards, and the sea as it looks after each is turned up."""

    def __init__(self, cards: Sequence[MapCard]) -> None:
        self.cards = cards
        self.whole = sea_of(tuple(cards))
        self._seas = {len(cards): self.whole}

    def showing(self, count: int) -> Sea:
        if count not in self._seas:
            self._seas[count] = sea_of(tuple(self.cards[:count]))
        return self._seas[count]


class Sight(NamedTuple):
    """All that lies face up. The deck's order and the hidden map cards are not in it."""

    rules: Rulebook
    sea: Sea
    hidden_cards: int
    phase: Phase
    fleet: int
    morale: int
    discarded: int
    row: tuple[int, ...]
    preview: int | None
    hands: tuple[tuple[int, ...], ...]
    turn: int
    traumas: tuple[int, ...]
    skills: tuple[str, ...]
    visited: tuple[int, ...]
    extra_cost: int
    actions: int
    points: int
    landing: int
    offer: tuple[int, ...]
    is_ashore: bool
    bonus: Bonus


class Event(NamedTuple):
    """One thing that happened. `story` lists the kinds, and puts them into words."""

    kind: str
    facts: dict[str, Any]
    game: "Game"
    """A copy of the game at that moment."""


class Game:
    """`turns.play` changes it. Piles are tuples, so that a copy is cheap and shares nothing."""

    def __init__(self, rules: Rulebook, voyage: Voyage, deal: Deal) -> None:
        self.rules, self.voyage = rules, voyage
        self.sea = voyage.showing(1)
        self.phase = Phase.START
        self.outcome: Outcome | None = None
        self.round = 0
        self.fleet = -1
        self.deck, self.row, self.hands, self.preview = (
            deal.deck,
            deal.row,
            deal.hands,
            deal.preview,
        )
        self.discards: tuple[int, ...] = ()
        """Top first, like the deck."""
        self.removed: tuple[int, ...] = ()
        self.traumas: tuple[int, ...] = ()
        self.learnt: tuple[int, ...] = ()
        self.skills: tuple[str, ...] = ()
        self.visited: tuple[int, ...] = ()
        """The islands that have given their bonus."""
        self.lands_again = False
        """The rulebook gives a bonus on every entry. Bots pass up all but the first."""
        self.captain = self.turn = self.actor = (deal.captain or 1) - 1
        self.actions = self.extra_cost = 0
        self.points = 0
        """What is left of the Navigate action under way."""
        self.landing = 0
        """How many cards the island just entered lets the fleet draw."""
        self.offer: tuple[int, ...] = ()
        """Cards drawn, and not yet kept."""
        self.is_ashore = False
        """The offer is an island's, so the card that is kept gives its bonus."""
        self.bonus = NO_BONUS
        self.log: list[Event] | None = None
        """If it is a list, what happens is told there."""

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        twin.__dict__.update(self.__dict__)
        twin.log = None
        return twin

    def sight(self) -> Sight:
        return Sight(
            rules=self.rules,
            sea=self.sea,
            hidden_cards=len(self.voyage.cards) - len(self.sea.cards),
            phase=self.phase,
            fleet=self.fleet,
            morale=len(self.deck),
            discarded=len(self.discards),
            row=self.row,
            preview=self.preview,
            hands=self.hands,
            turn=self.turn,
            traumas=self.traumas,
            skills=self.skills,
            visited=self.visited,
            extra_cost=self.extra_cost,
            actions=self.actions,
            points=self.points,
            landing=self.landing,
            offer=self.offer,
            is_ashore=self.is_ashore,
            bonus=self.bonus,
        )

    def tell(self, kind: str, **facts: object) -> None:
        if self.log is not None:
            self.log.append(Event(kind, facts, self.copy()))

    def finish(self, outcome: Outcome) -> None:
        self.phase, self.outcome = Phase.OVER, outcome

    def take(self, count: int) -> tuple[int, ...]:
        """Up to this many cards off the deck."""
        taken, self.deck = self.deck[:count], self.deck[count:]
        return taken

    def give(self, player: int, cards: tuple[int, ...]) -> None:
        hands = self.hands
        self.hands = (*hands[:player], hands[player] + cards, *hands[player + 1 :])

    def release(self, cards: Sequence[int]) -> None:
        """Takes cards out of whichever hand holds them."""
        self.hands = tuple([tuple([n for n in hand if n not in cards]) for hand in self.hands])

    def discard(self, cards: tuple[int, ...]) -> None:
        self.discards = cards[::-1] + self.discards

    def add_to_row(self, cards: tuple[int, ...]) -> None:
        self.row = tuple(sorted(self.row + cards, reverse=True))

    @property
    def threats(self) -> Threats:
        """The icons that the events count."""
        return self.rules.threats(self.row, self.rules.burden(self.traumas, self.skills))

    @property
    def held(self) -> tuple[int, ...]:
        return sum(self.hands, ())
