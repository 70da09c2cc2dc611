"""A played game: document to model, and back."""

from collections.abc import Iterable, Iterator

from ...formats.readings import Document
from ...rules.cartographers.components import SEASON_NAMES
from ...rules.cartographers.played import Move, PlayedGame, SeasonEnd
from ...rules.cartographers.spaces import space_named
from ...rules.cartographers.world import Map
from .packs.carried import carried_content
from .packs.model import pack_model


def game_model(document: Document) -> PlayedGame:
    edicts, ambushes = (tuple(document.get(key, ())) for key in ("edicts", "ambushes"))
    start = Map(
        tuple(document["grid"]),
        edicts=edicts,
        ambushes=ambushes,
        pack=pack_model(document.get("pack", {})),
    )
    moves = tuple(map(_move, document.get("moves", ())))
    return PlayedGame(start, tuple(_season_ends(document["seasons"])), moves)


def _season_ends(seasons: Iterable[Document]) -> Iterator[SeasonEnd]:
    """An entry that leaves out its season follows the one before, and keeps that one's coins."""
    number, coins, spent = -1, 0, 0
    for entry in seasons:
        number = SEASON_NAMES.index(entry["season"]) if "season" in entry else number + 1
        coins, spent = entry.get("coins", coins), entry.get("spent", spent)
        season = SEASON_NAMES[number % len(SEASON_NAMES)]
        yield SeasonEnd(season, tuple(entry["drawn"]), coins, spent)


def _move(move: Document) -> Move:
    spaces = tuple(map(space_named, move.get("spaces", ())))
    return Move(move["season"], move["card"], move.get("terrain", ""), spaces)


def game_content(game: PlayedGame) -> Document:
    start = game.start
    cards = {"edicts": start.edicts, "ambushes": start.ambushes}
    return {
        "grid": list(start.grid),
        **{key: list(names) for key, names in cards.items() if names},
        **({"pack": pack} if (pack := carried_content(start)) else {}),
        "seasons": [
            {"season": end.season, "coins": end.coins, "drawn": list(end.drawn)}
            | ({"spent": end.spent} if end.spent else {})
            for end in game.seasons
        ],
        **({"moves": list(map(_move_content, game.moves))} if game.moves else {}),
    }


def _move_content(move: Move) -> Document:
    terrain = {"terrain": move.terrain} if move.terrain else {}
    spaces = list(map(str, move.spaces))
    return {"season": move.season, "card": move.card, **terrain, "spaces": spaces}
