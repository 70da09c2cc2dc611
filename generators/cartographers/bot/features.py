"""Which features the bot uses for each thing that scores."""

from ....rules.cartographers.boards import Board
from ....rules.cartographers.drawn_map import DrawnMap
from ....rules.cartographers.edicts import ScoringCard
from ....rules.cartographers.packs.rule import Rule
from ....rules.cartographers.solo import picture
from ....rules.cartographers.world import Map
from .by_rule.groups import GroupRule
from .by_rule.spaces import SpaceRule, is_plain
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


def features_of(card: ScoringCard) -> list[tuple[str, Features]]:
    """Each with the group that its weights are filed under.

    A card with neither rules nor features of its own is played for what its scorer counts.
    """
    if card.rules:
        return [features_by_rule(rule) for rule in card.rules]

    def points(board: Board, view: View) -> Measures:
        land = DrawnMap(Map(board.grid), picture(board, view.position))
        return {"points": card.score(land).points}

    return [(card.name, FEATURES.get(card.name) or Features(points, _no_hints))]


def features_by_rule(rule: Rule) -> tuple[str, Features]:
    judge = SpaceRule(rule) if is_plain(rule) else GroupRule(rule)
    look_ahead = judge.look_ahead if isinstance(judge, GroupRule) else None
    return judge.group, Features(judge.measures, judge.hints, look_ahead)


def _no_hints(board: Board, view: View) -> Hints:
    return {}
