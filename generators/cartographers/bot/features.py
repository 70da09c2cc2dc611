"""Which features the bot uses for each thing that scores."""

from ....rules.cartographers.boards import Board
from ....rules.cartographers.drawn_map import DrawnMap
from ....rules.cartographers.edicts import ScoringCard
from ....rules.cartographers.solo import picture
from ....rules.cartographers.world import Map
from .farms import FARM_EDICTS
from .forests import FOREST_EDICTS
from .spaces import SPACE_EDICTS
from .upkeep import COINS_AND_MONSTERS, ROOM
from .view import Features, Hints, Measures, View
from .villages import VILLAGE_EDICTS

FEATURES = {
    **FOREST_EDICTS,
    **FARM_EDICTS,
    **VILLAGE_EDICTS,
    **SPACE_EDICTS,
    "coins and monsters": COINS_AND_MONSTERS,
    "room": ROOM,
}


def features_of(card: ScoringCard) -> Features:
    """A card that has none of its own is played for the points that its scorer counts."""

    def points(board: Board, view: View) -> Measures:
        land = DrawnMap(Map(board.grid), picture(board, view.position))
        return {"points": card.score(land).points}

    return FEATURES.get(card.name) or Features(points, _no_hints)


def _no_hints(board: Board, view: View) -> Hints:
    return {}
