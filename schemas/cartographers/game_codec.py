"""The kind `cartographers-game`."""

import re
from collections.abc import Iterator
from typing import Any

from ...formats.readings import Document
from ...rules import Finding, fold
from ...rules.cartographers.drawn_map import TERRAIN_NAMES
from ...rules.cartographers.played import PlayedGame
from ...rules.option_checks import words_of
from ..codec import Codec, entries
from .game_model import game_model
from .game_tables import DRAWN, GAME_TABLE, GAME_TEXT
from .grids import GAP, tidy_grid
from .map_codec import grid_lines
from .map_layout import TERRAIN
from .packs.carried import tidy_carried

_UNDRAWN = str.maketrans(dict.fromkeys(TERRAIN_NAMES, GAP))


def _tidy(document: Document) -> Iterator[Finding]:
    yield from tidy_carried(document)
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
    return "\n".join(grid_lines(game.last_drawn))


CODEC = Codec(game_model, _check, _describe, _tidy, GAME_TABLE, GAME_TEXT, symbol=r"[^\s,|“”]")
