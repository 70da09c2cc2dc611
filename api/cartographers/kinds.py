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


def _labelled(job: "Job") -> "Job":
    from ...schemas.cartographers.labels import labels_for
    from ...templates.cartographers import label_keys

    labels = labels_for(job.lang, Path(label_keys.__file__).parent / "labels", job.assets.read)
    return job._replace(style=label_keys.with_labels(job.style, labels))


def _draw_map(world: Map, job: "Job") -> "list[Piece]":
    from ...templates.cartographers.map_sheet import map_pieces

    return map_pieces(world, _labelled(job))


def _draw_ambushes(cards: tuple[Ambush, ...], job: "Job") -> "list[Piece]":
    from ...templates.cartographers.ambush_cards import ambush_pieces

    return ambush_pieces(cards, job)


def _draw_game(game: PlayedGame, job: "Job") -> "list[Piece]":
    from ...templates.cartographers.finished_map import game_pieces

    return game_pieces(game, _labelled(job))


PLAYED = Kind(
    "cartographers-game", "A game as it was played, to be scored.", game_codec.CODEC, _draw_game
)
MAP = Kind(
    "cartographers-map",
    "A map sheet: mountains, ruins and wasteland.",
    map_codec.CODEC,
    _draw_map,
    secrets=map_codec.card_order_text,
)
AMBUSH = Kind(
    "cartographers-ambush",
    "Fan-made ambush cards.",
    ambush_codec.CODEC,
    _draw_ambushes,
    has_cards=True,
)
