"""The bot, with the weights and the figures that we ship."""

import json
from functools import cache

from ...generators.cartographers import playtest
from ...generators.cartographers.bot import player
from ...generators.cartographers.bot.weights import Weights
from ...rules.cartographers.packs.trials import Published
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.solo_tally import Outcome
from ...rules.cartographers.world import Map
from ...schemas.catalog import shipped_path

WEIGHTS_FILE = shipped_path("cartographers", "bot-weights.json")
PUBLISHED_FILE = shipped_path("cartographers", "published-playtests.json")


@cache
def shipped_weights() -> Weights:
    return Weights(json.loads(WEIGHTS_FILE.read_bytes()))


def published_cards() -> list[Published]:
    return [Published(**card) for card in json.loads(PUBLISHED_FILE.read_bytes())]


def play_solo(world: Map) -> PlayedGame:
    return player.play_solo(world, shipped_weights())


def par_of(world: Map) -> int:
    return player.par_of(world, shipped_weights())


def play_both(world: Map, ambush: str | None, seed: str) -> tuple[Outcome, Outcome]:
    return playtest.play_both(world, ambush, seed, shipped_weights())
