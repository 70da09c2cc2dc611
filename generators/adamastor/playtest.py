"""Plays whole games with a bot."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.game import Game, Rulebook, Sight, Voyage
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.moves import Move
from ...rules.adamastor.setup import Deal
from ...rules.adamastor.tally import Record
from ...rules.adamastor.turns import play
from ..dice import Dice
from .baselines import greedy_move, random_move
from .bot import Bot
from .deals import deal_cards
from .voyages import chart_voyage, draw_voyage

Player = Callable[[Sight], Move]
BOTS: dict[str, Callable[[str], Player]] = {
    "planner": lambda _: Bot(),
    "greedy": lambda _: greedy_move,
    "random": lambda seed: partial(random_move, dice=Dice(seed, "random-bot")),
}
"""Each takes the game's seed."""


class Plan(NamedTuple):
    """What to play. A game is this and a seed, so it is the same in any process."""

    deck: PlayerDeck
    bot: str = "planner"
    difficulty: str = "regular"
    """Empty if `cards` is one fixed voyage."""
    cards: tuple[MapCard, ...] = ()
    """A voyage, or a pack to draw from. With none, every game gets new charts."""
    players: int = 1
    less_luck: bool = False

    def voyage(self, seed: str) -> tuple[MapCard, ...]:
        if not self.cards:
            return chart_voyage(seed, self.difficulty)
        return draw_voyage(seed, self.cards, self.difficulty) if self.difficulty else self.cards


# The bot's tables of odds belong to a rulebook, so games with one deck share it.
_rulebook = lru_cache(maxsize=4)(Rulebook)


def play_seed(plan: Plan, seed: str, player: Player | None = None) -> tuple[list[str], Record]:
    """The ids of the voyage's cards, and the game that `adamastor setup` gives for this seed."""
    cards, deal = plan.voyage(seed), deal_cards(seed, plan.players, plan.less_luck)
    record = play_game(_rulebook(plan.deck), Voyage(cards), deal, player or BOTS[plan.bot](seed))
    return [card.id for card in cards], record


def play_game(rules: Rulebook, voyage: Voyage, deal: Deal, player: Player) -> Record:
    game = Game(rules, voyage, deal)
    track: list[int] = []
    while game.outcome is None:
        move = player(game.sight())
        play(game, move)
        if move.verb in ("start", "sail"):
            track.append(game.fleet)
    return Record(game.outcome, game.round, tuple(track))
