"""The kind `cartographers-game`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...formats.readings import Document
from ...rules import Finding, fold
from ...rules.cartographers.components import SEASON_NAMES
from ...rules.cartographers.drawn_map import TERRAIN_NAMES
from ...rules.cartographers.played import Move, PlayedGame, SeasonEnd
from ...rules.cartographers.world import Map, space_named
from ...rules.option_checks import words_of
from ..codec import Codec, entries
from .game_tables import DRAWN, GAME_TABLE, GAME_TEXT
from .grids import GAP, tidy_grid
from .map_layout import TERRAIN

_UNDRAWN = str.maketrans(dict.fromkeys(TERRAIN_NAMES, GAP))


def game_model(document: Document) -> PlayedGame:
    edicts, ambushes = (tuple(document.get(key, ())) for key in ("edicts", "ambushes"))
    start = Map(tuple(document["grid"]), edicts=edicts, ambushes=ambushes)
    moves = tuple(map(_move, document.get("moves", ())))
    return PlayedGame(start, tuple(_season_ends(document["seasons"])), moves)


def _season_ends(seasons: Iterable[Document]) -> Iterator[SeasonEnd]:
    """An entry that leaves out its season follows the one before, and keeps that one's coins."""
    number, coins = -1, 0
    for entry in seasons:
        number = SEASON_NAMES.index(entry["season"]) if "season" in entry else number + 1
        coins = entry.get("coins", coins)
        yield SeasonEnd(SEASON_NAMES[number % len(SEASON_NAMES)], tuple(entry["drawn"]), coins)


def _move(move: Document) -> Move:
    spaces = tuple(map(space_named, move.get("spaces", ())))
    return Move(move["season"], move["card"], move.get("terrain", ""), spaces)


def game_content(game: PlayedGame) -> Document:
    start = game.start
    cards = {"edicts": start.edicts, "ambushes": start.ambushes}
    return {
        "grid": list(start.grid),
        **{key: list(names) for key, names in cards.items() if names},
        "seasons": [
            {"season": end.season, "coins": end.coins, "drawn": list(end.drawn)}
            for end in game.seasons
        ],
        **({"moves": list(map(_move_content, game.moves))} if game.moves else {}),
    }


def _move_content(move: Move) -> Document:
    terrain = {"terrain": move.terrain} if move.terrain else {}
    spaces = list(map(str, move.spaces))
    return {"season": move.season, "card": move.card, **terrain, "spaces": spaces}


def _tidy(document: Document) -> Iterator[Finding]:
    if "seasons" in document:
        yield from tidy_grid(document, ("grid",), TERRAIN)
    else:
        yield from _tidy_bare_grid(document)
    for index, entry in entries(document, "seasons"):
        yield from tidy_grid(entry, ("seasons", index, "drawn"), DRAWN)
        if "grid" not in document and (start := _without_drawings(entry.get("drawn"))):
            document["grid"] = start
    for _, entry in (*entries(document, "seasons"), *entries(document, "moves")):
        if fold(str(entry.get("season"))) == "autumn":
            entry["season"] = "fall"
        match entry.get("spaces"):
            case [str(text)] if re.search("[ ,;]", text):
                entry["spaces"] = words_of(text)
            case _:
                pass


def _tidy_bare_grid(document: Document) -> Iterator[Finding]:
    """With no seasons, the grid itself may be drawn on."""
    yield from tidy_grid(document, ("grid",), DRAWN)
    drawn = document.get("grid")
    document["seasons"] = []
    if (start := _without_drawings(drawn)) and start != drawn:
        document.update(grid=start, seasons=[{"drawn": drawn}])


def _without_drawings(drawn: Any) -> list[str] | None:
    try:
        return [row.translate(_UNDRAWN) for row in drawn]
    except (TypeError, AttributeError):
        return None


# Scoring is imported on first use, because every sheet command loads this module.


def _check(game: PlayedGame) -> Iterator[Finding]:
    from ...rules.cartographers.played_checks import check_game

    return check_game(game)


def _describe(game: PlayedGame) -> str:
    from .score_text import game_text

    return game_text(game)


CODEC = Codec(game_model, _check, _describe, _tidy, GAME_TABLE, GAME_TEXT, symbol=r"[^\s,|“”]")
