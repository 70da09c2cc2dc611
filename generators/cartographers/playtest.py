"""One game of a playtest: a deal played on the map, and the same deal on side A."""

from collections import Counter

from ...rules.cartographers.drawn_map import DrawnMap
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.played import Move, PlayedGame
from ...rules.cartographers.scoring import score_game
from ...rules.cartographers.solo_cards import Card, ExploreCard
from ...rules.cartographers.solo_tally import Outcome
from ...rules.cartographers.world import Map
from .bot.player import play_solo
from .bot.weights import Weights
from .cards import with_cards
from .maps import MapOptions, make_map

SIDE_A = make_map("", MapOptions(map="a"))[0].grid


def play_both(
    world: Map, ambush: str | None, seed: str, weights: Weights
) -> tuple[Outcome, Outcome]:
    """The seed deals whatever cards the map lacks."""
    dealt = with_cards(world, seed, ambush=ambush, solo=True)
    on_side_a = play_solo(dealt._replace(grid=SIDE_A), weights)
    side_a = _outcome(on_side_a)._replace(unaimed=_unaimed(on_side_a, seed, weights))
    return side_a if dealt.grid == SIDE_A else _outcome(play_solo(dealt, weights)), side_a


def _unaimed(game: PlayedGame, seed: str, weights: Weights) -> dict[str, int]:
    """What the pack's scoring cards would earn if the same cards were played for the box's."""
    world = game.start
    own = box_of(world.pack).own_scoring_cards
    if any(card.name in world.edicts for card in own):
        without = world._replace(pack=world.pack._replace(scoring_cards=()), edicts=())
        game = play_solo(with_cards(without, seed, edicts=True), weights)
    lands = [DrawnMap(world, end.drawn) for end in game.seasons if own]
    return {
        card.name: sum(card.score(land).points for land in lands)
        for card in own
        if card.name not in game.start.edicts
    }


def _outcome(game: PlayedGame) -> Outcome:
    score, box = score_game(game), box_of(game.start.pack)
    edicts: Counter[str] = Counter()
    for season in score.seasons:
        for _, name, scored in season.edicts:
            edicts[name] += scored.points if scored else 0
    return Outcome(
        score.total,
        dict(edicts),
        sum(season.coins for season in score.seasons),
        sum(season.monsters for season in score.seasons),
        sum(_had_no_room(move, box.card_named(move.card)) for move in game.moves),
    )


def _had_no_room(move: Move, card: Card | None) -> bool:
    shapes = card.shapes if isinstance(card, ExploreCard) else ()
    return bool(shapes) and all(len(shape.spaces) != len(move.spaces) for shape in shapes)
