"""The bot shortlists moves by rough hints, and makes the one that leaves the best map.

It is given only `Turn`s, so it cannot know a card that has not been turned up.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter, mul
from typing import NamedTuple

from ....rules.cartographers.boards import Board
from ....rules.cartographers.components import EDICT_LETTERS, SEASON_NAMES
from ....rules.cartographers.packs.box import box_of
from ....rules.cartographers.played import PlayedGame
from ....rules.cartographers.scoring import score_game
from ....rules.cartographers.solo import DrawnShape, Turn, ambush_walk, play, playable
from ....rules.cartographers.world import Map
from .by_rule.terrains import names_in
from .features import FEATURES, features_of
from .view import Features, Outlook, View
from .weights import HINTED_TERRAINS, Waits, Weights, WeightsNow

SHORTLIST = 40
_LANDINGS = 12


def play_solo(world: Map, weights: Weights) -> PlayedGame:
    """The bot's game on a map that has its edicts, its ambushes and its card order."""
    bot = Bot(playable(world), weights)
    return play(bot.board, bot.world, bot.choose)


@lru_cache(maxsize=16)
def par_of(world: Map, weights: Weights) -> int:
    return score_game(play_solo(world, weights)).total


class WeightedFeatures(NamedTuple):
    group: str
    """What the weights are filed under."""
    waits: Waits
    features: Features
    weights: WeightsNow


class Bot:
    def __init__(self, world: Map, weights: Weights) -> None:
        self.world, self.weights, self.board = world, weights, Board(world.grid)
        box = box_of(world.pack)
        self.seasons = box.seasons
        self.ambushes = [card for name in world.ambushes if (card := box.ambush_named(name))]
        cards = [card for name in world.edicts if (card := box.scoring_card(name))]
        self.wants_monsters = any("monster" in names_in(r) for card in cards for r in card.rules)
        self._edicts = [features_of(card) for card in cards]

    def choose(self, turn: Turn) -> DrawnShape:
        evaluator = Evaluator(self, turn)
        return max(evaluator.shortlist(), key=evaluator.worth)

    def still_to_score(self, season: int, time_left: int) -> Iterator[WeightedFeatures]:
        ends = [time_left]
        for later in self.seasons[season + 1 :]:
            ends.append(ends[-1] + later.time)
        scorings = list(zip(ends, self.seasons[season:], strict=True))
        for letter, edict in zip(EDICT_LETTERS, self._edicts, strict=True):
            if waits := tuple(end for end, one in scorings if letter in one.edicts):
                for group, features in edict:
                    yield WeightedFeatures(group, waits, features, self.weights.now(group, waits))
        for group, waits in (("coins and monsters", tuple(ends)), ("room", (ends[-1],))):
            yield WeightedFeatures(group, waits, FEATURES[group], self.weights.now(group, waits))


class Evaluator:
    """Weighs the moves of one turn."""

    def __init__(self, bot: Bot, turn: Turn) -> None:
        self.board, self.turn = bot.board, turn
        self.groups = list(bot.still_to_score(turn.season, turn.time_left))
        self.now = now = View(self.board, turn.position, _ambush_outlook(bot, turn))
        for one in self.groups:
            if one.features.look_ahead:
                one.features.look_ahead(self.board, now)
        self.hints = [one.features.listed_hints(self.board, now) for one in self.groups]
        self._coin = bot.weights.coin[SEASON_NAMES[turn.season]]
        self._wants_monsters = bot.wants_monsters
        # Names are looked up once a turn, since a function's measures always come in one order.
        self._measures = [one.features.measures for one in self.groups]
        self._weights = [
            one.weights.measures.get(name, 0)
            for one in self.groups
            for name in one.features.measures(self.board, now)
        ]

    def _promise_by_space(self, terrain: str) -> list[int]:
        """The weights of the hints that hold each space, added up."""
        empty = self.now.empty
        promise = [0] * empty.bit_length()
        for one, hints in zip(self.groups, self.hints, strict=True):
            weights = one.weights.hints[terrain]
            for name, spaces, terrains, times in hints:
                if terrain in terrains and (weight := times * weights.get(name, 0)):
                    for index in self.board.indices(spaces & empty):
                        promise[index] += weight
        return promise

    def ranked(self, most: int | None = None) -> list[tuple[int, DrawnShape]]:
        """The moves with what the hints make of each, the most promising first."""
        choices = self.turn.choices
        moves: list[tuple[int, str, int, bool]] = []
        for terrain in choices[0].terrains:
            if terrain in HINTED_TERRAINS:
                promise_of = self._promise_by_space(terrain).__getitem__
                for _, places, coin in choices:
                    start = self._coin if coin else 0
                    moves += [
                        (sum(map(promise_of, indices), start), terrain, spaces, coin)
                        for spaces, indices in places
                    ]
        moves.sort(key=itemgetter(0), reverse=True)
        return [
            (promise, DrawnShape(terrain, spaces, coin))
            for promise, terrain, spaces, coin in moves[:most]
        ]

    def shortlist(self, most: int = SHORTLIST) -> list[DrawnShape]:
        """Monsters have no hints: all their places are tried, if a rule or the card asks for it."""
        moves, choices = [move for _, move in self.ranked(most)], self.turn.choices
        if "monster" in choices[0].terrains and (self._wants_monsters or not moves):
            for _, places, coin in choices:
                moves += [DrawnShape("monster", place.spaces, coin) for place in places]
        return moves

    def view_after(self, move: DrawnShape) -> View:
        return View(self.board, self.turn.position.after(move), self.now.outlook)

    def worth(self, move: DrawnShape) -> int:
        """The weighted sum of all the measures, on the map as this move would leave it."""
        board, view = self.board, self.view_after(move)
        counts: list[int] = []
        for measures in self._measures:
            counts += measures(board, view).values()
        return sum(map(mul, counts, self._weights))


def _ambush_outlook(bot: Bot, turn: Turn) -> Outlook:
    extent, empty = bot.board.extent, turn.position.empty
    unmet = [card.ambush for card in bot.ambushes if card not in turn.ambushes_met]
    landings = [
        list(islice((at for at in ambush_walk(extent, one) if at & empty == at), _LANDINGS))
        for one in unmet
    ]
    shuffled_in = turn.season + (1 if turn.time_left else 2)
    lurking = min(len(unmet), max(0, shuffled_in - len(turn.ambushes_met)))
    return Outlook(landings=landings, threat=12 * lurking // max(1, len(unmet)))
