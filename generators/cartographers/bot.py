"""The solo bot. It shortlists drawings by rough hints, and draws the one that leaves the best map.

It is given only `Turn`s, so it cannot know a card that has not been turned up.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter, mul

from ...rules.cartographers.boards import Bits, Board, squares
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.scoring import score_game
from ...rules.cartographers.solo import Drawing, Turn, ambush_walk, play, playable
from ...rules.cartographers.solo_cards import DRAWN_TERRAINS, ambush_named
from ...rules.cartographers.world import Map
from .bot_aims import FITTED, Aim, Judgement
from .bot_spaces import CRAMPED_WORK, largest_square
from .bot_view import Outlook, View, look

SHORTLIST = 40
_LANDINGS = 12
_SQUARES_A_SIDE = 5
_MONSTER = DRAWN_TERRAINS.index("monster")
_HALF_A_LANE = 1 << 24

Candidate = tuple[int, int, Bits, bool]
"""What the hints make of a drawing, its terrain's index, its spaces, and whether it has a coin."""


def play_solo(world: Map) -> PlayedGame:
    """The bot's game on a map that has its edicts, its ambushes and its card order."""
    world, board = playable(world), Board(world.grid)
    return play(board, world, Bot(board, world.edicts, world.ambushes).draw)


@lru_cache(maxsize=16)
def par_of(world: Map) -> int:
    return score_game(play_solo(world)).total


class Bot:
    def __init__(
        self,
        board: Board,
        edicts: Sequence[str],
        ambushes: Sequence[str],
        judgement: Judgement = FITTED,
    ) -> None:
        self.board, self.edicts, self.judgement = board, edicts, judgement
        self.ambushes = [card for name in ambushes if (card := ambush_named(name))]

    def draw(self, turn: Turn) -> Drawing:
        study = Study(self, turn)
        return drawing_of(max(study.ranked()[:SHORTLIST], key=study.worth))


def drawing_of(candidate: Candidate) -> Drawing:
    _, terrain, spaces, coin = candidate
    return Drawing(DRAWN_TERRAINS[terrain], spaces, coin)


class Study:
    """The bot's thinking about one turn."""

    def __init__(self, bot: Bot, turn: Turn) -> None:
        self.board, self.turn = bot.board, turn
        self.aims: list[Aim] = bot.judgement.aims(bot.edicts, turn.season, turn.time_left)
        self._coin_hint = bot.judgement.coin_hints[turn.season]
        self._measures = [aim.concern.measures for aim in self.aims]
        self._weights = [weight for aim in self.aims for weight in aim.weights]
        empty, drawn, coins = turn.position
        outlook = _ambush_outlook(bot, turn)
        self._now = look(self.board, outlook, empty, list(drawn), coins)
        if "Lost Barony" in bot.edicts:
            outlook.smallest_square, outlook.squares = _likely_squares(self.board, self._now)

    def hints(self) -> list[Bits]:
        board, now = self.board, self._now
        return [bits & now.empty for aim in self.aims for bits in aim.concern.hints(board, now)]

    def ranked(self) -> list[Candidate]:
        """Every drawing but those of monsters, the most promising first."""
        lanes, choices = [_lanes(bits) for bits in self.hints()], self.turn.choices
        candidates: list[Candidate] = []
        for terrain in map(DRAWN_TERRAINS.index, choices[0].terrains):
            if terrain == _MONSTER:
                continue
            weights = [weight for aim in self.aims for weight in aim.hint_weights[terrain]]
            promise = _by_space(sum(map(mul, lanes, weights)), self._now.empty).__getitem__
            for _, places, coin in choices:
                size = len(places[0].indices)
                start = (self._coin_hint if coin else 0) - size * _HALF_A_LANE
                candidates += [
                    (sum(map(promise, indices), start), terrain, spaces, coin)
                    for spaces, indices in places
                ]
        candidates.sort(key=itemgetter(0), reverse=True)
        return candidates

    def measures(self, candidate: Candidate) -> list[int]:
        """Those of every aim, on the map as this drawing would leave it."""
        board, (empty, drawn, coins) = self.board, self.turn.position
        _, terrain, spaces, coin = candidate
        after = list(drawn)
        after[terrain] |= spaces
        view = look(board, self._now.outlook, empty ^ spaces, after, coins + coin)
        counts: list[int] = []
        for measure in self._measures:
            counts += measure(board, view)
        return counts

    def worth(self, candidate: Candidate) -> int:
        return sum(map(mul, self.measures(candidate), self._weights))


def _ambush_outlook(bot: Bot, turn: Turn) -> Outlook:
    extent, empty = bot.board.extent, turn.position.empty
    unmet = [card.ambush for card in bot.ambushes if card not in turn.ambushes_met]
    landings = [
        list(islice((at for at in ambush_walk(extent, one) if at & empty == at), _LANDINGS))
        for one in unmet
    ]
    shuffled_in = turn.season + (1 if turn.time_left else 2)
    lurking = min(len(unmet), max(0, shuffled_in - len(turn.ambushes_met)))
    return Outlook(landings, 12 * lurking // max(1, len(unmet)), [], 0)


def _likely_squares(board: Board, now: View) -> tuple[int, list[list[Bits]]]:
    def work(square: Bits) -> int:
        return (square & now.empty).bit_count() + CRAMPED_WORK * (square & now.cramped).bit_count()

    side = largest_square(board, now.empty)
    sides = range(max(side + 1, 4), min(*board.extent, max(side + 3, 8)) + 1)
    likely = [sorted(squares(board.extent, one), key=work)[:_SQUARES_A_SIDE] for one in sides]
    return sides.start, likely


def _lanes(bits: Bits) -> int:
    """Widens each bit to 32, so that one multiplication weighs all the spaces at once."""
    return int.from_bytes(f"{bits:b}".replace("0", "\0").replace("1", "\1").encode("utf-32-be"))


def _by_space(lanes: int, spaces: Bits) -> tuple[int, ...]:
    """Each lane's number plus `_HALF_A_LANE`, which keeps a negative one from borrowing."""
    count = spaces.bit_length()
    lanes += _HALF_A_LANE * _lanes(spaces)
    return struct.unpack(f"<{count}I", lanes.to_bytes(4 * count, "little"))
