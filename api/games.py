"""The one list of games. Each is imported only when it is asked for."""

from typing import TYPE_CHECKING

from ..engine.declaring.game_list import GameList, Listing

if TYPE_CHECKING:
    from ..engine.declaring.commands import Game

_SUMMARIES = {
    "cartographers": "Map sheets, scoring, solo games and club nights for Cartographers.",
    "adamastor": "Voyages, sea charts and playtests for Adamastor.",
    "armadas": "Grids, mats and ship ranges for Armadas.",
    "adania": "Setups, mats and the balance of fan sets for Adania.",
    "skull_tales": "Adventures, campaigns, table aids and duels for Skull Tales.",
}
GAMES: "GameList[Game]" = GameList(
    Listing(f"{__package__}.{name}", summary) for name, summary in _SUMMARIES.items()
)
