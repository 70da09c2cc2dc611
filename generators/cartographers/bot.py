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
from .bot_aims import Aim, aims
from .bot_spaces import largest_square
from .bot_view import Outlook, View, look
from .bot_weights import COIN_HINTS

SHORTLIST = 40
_LANDINGS = 12
_SQUARES_A_SIDE = 5
_NO_OUTLOOK = Outlook([], 0, [], 0)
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
    def __init__(self, board: Board, edicts: Sequence[str], ambushes: Sequence[str]) -> None:
        self.board, self.edicts = board, edicts
        self.ambushes = [card for name in ambushes if (card := ambush_named(name))]

    def draw(self, turn: Turn) -> Drawing:
        board, (empty, drawn, coins) = self.board, turn.position
        current, outlook = aims(self.edicts, turn.season, turn.time_left), self.outlook(turn)
        measures = [aim.concern.measures for aim in current]
        weights = [weight for aim in current for weight in aim.weights]

        def worth(candidate: Candidate) -> int:
            _, terrain, spaces, coin = candidate
            after = list(drawn)
            after[terrain] |= spaces
            view = look(board, outlook, empty ^ spaces, after, coins + coin)
            counts: list[int] = []
            for measure in measures:
                counts += measure(board, view)
            return sum(map(mul, counts, weights))

        now = look(board, outlook, empty, list(drawn), coins)
        _, terrain, spaces, coin = max(self.ranked(turn, current, now)[:SHORTLIST], key=worth)
        return Drawing(DRAWN_TERRAINS[terrain], spaces, coin)

    def ranked(self, turn: Turn, current: list[Aim], now: View) -> list[Candidate]:
        """Every drawing but those of monsters, the most promising first."""
        hints = [bits & now.empty for aim in current for bits in aim.concern.hints(self.board, now)]
        lanes = [_lanes(bits) for bits in hints]
        candidates: list[Candidate] = []
        for terrain in map(DRAWN_TERRAINS.index, turn.choices[0].terrains):
            if terrain == _MONSTER:
                continue
            weights = [weight for aim in current for weight in aim.hint_weights[terrain]]
            promise = _by_space(sum(map(mul, lanes, weights)), now.empty).__getitem__
            for _, places, coin in turn.choices:
                size = len(places[0].indices)
                start = (COIN_HINTS[turn.season] if coin else 0) - size * _HALF_A_LANE
                candidates += [
                    (sum(map(promise, indices), start), terrain, spaces, coin)
                    for spaces, indices in places
                ]
        candidates.sort(key=itemgetter(0), reverse=True)
        return candidates

    def outlook(self, turn: Turn) -> Outlook:
        extent, empty = self.board.extent, turn.position.empty
        unmet = [card.ambush for card in self.ambushes if card not in turn.ambushes_met]
        landings = [
            list(islice((at for at in ambush_walk(extent, one) if at & empty == at), _LANDINGS))
            for one in unmet
        ]
        shuffled_in = turn.season + (1 if turn.time_left else 2)
        lurking = min(len(unmet), max(0, shuffled_in - len(turn.ambushes_met)))
        outlook = Outlook(landings, 12 * lurking // max(1, len(unmet)), [], 0)
        if "Lost Barony" in self.edicts:
            outlook.smallest_square, outlook.squares = self._likely_squares(turn)
        return outlook

    def _likely_squares(self, turn: Turn) -> tuple[int, list[list[Bits]]]:
        board, (empty, drawn, coins) = self.board, turn.position
        cramped = look(board, _NO_OUTLOOK, empty, list(drawn), coins).cramped

        def work(square: Bits) -> int:
            return (square & empty).bit_count() + 6 * (square & cramped).bit_count()

        side = largest_square(board, empty)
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
