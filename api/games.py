"""The one list of games. Each is imported only when it is asked for."""

from typing import TYPE_CHECKING

from ..engine.declaring.game_list import GameList

if TYPE_CHECKING:
    from ..engine.declaring.commands import Game

GAMES: "GameList[Game]" = GameList()


@GAMES.add("Map sheets, scoring, solo games and club nights for Cartographers.")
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


@GAMES.add("Setups, mats and the balance of fan sets for Adania.")
def adania() -> "Game":
    from .adania import GAME

    return GAME


@GAMES.add("Adventures, campaigns, table aids and duels for Skull Tales.")
def skull_tales() -> "Game":
    from .skull_tales import GAME

    return GAME
