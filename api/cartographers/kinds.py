from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.kinds import Kind
from ...rules.cartographers.ambush import Ambush
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.world import Map
from ...schemas.cartographers import ambush_codec, game_codec, map_codec

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job


def _draw_map(world: Map, job: "Job") -> "list[Piece]":
    from ...schemas.cartographers.labels import labels_for
    from ...templates.cartographers import map_sheet

    folder = Path(map_sheet.__file__).parent / "labels"
    labels = map_sheet.Labels(**labels_for(job.lang, folder, job.assets.read))
    return map_sheet.map_pieces(world, job, labels)


def _draw_ambushes(cards: tuple[Ambush, ...], job: "Job") -> "list[Piece]":
    from ...templates.cartographers.ambush_cards import ambush_pieces

    return ambush_pieces(cards, job)


def _draw_game(game: PlayedGame, job: "Job") -> "list[Piece]":
    from ...templates.cartographers.finished_map import game_pieces

    return game_pieces(game, job)


PLAYED = Kind(
    "cartographers-game", "A game as it was played, to be scored.", game_codec.CODEC, _draw_game
)
MAP = Kind(
    "cartographers-map", "A map sheet: mountains, ruins and wasteland.", map_codec.CODEC, _draw_map
)
AMBUSH = Kind(
    "cartographers-ambush",
    "Fan-made ambush cards.",
    ambush_codec.CODEC,
    _draw_ambushes,
    has_cards=True,
)
