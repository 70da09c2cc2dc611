"""The one list of games. Each is imported only when it is asked for."""

from typing import TYPE_CHECKING

from ..engine.game_list import GameList

if TYPE_CHECKING:
    from ..engine.commands import Game

GAMES: "GameList[Game]" = GameList()


@GAMES.add("Map sheets for Cartographers and Tabula Rasa.")
def cartographers() -> "Game":
    from .cartographers import GAME

    return GAME


@GAMES.add("Voyages, sea charts and playtests for Adamastor.")
def adamastor() -> "Game":
    from .adamastor import GAME

    return GAME


@GAMES.add("Grids, mats and ship ranges for Armadas.")
def armadas() -> "Game":
    from .armadas import GAME

    return GAME


@GAMES.add("Setups and mats for Adania.")
def adania() -> "Game":
    from .adania import GAME

    return GAME


@GAMES.add("Adventures, table aids and duels for Skull Tales.")
def skull_tales() -> "Game":
    from .skull_tales import GAME

    return GAME
