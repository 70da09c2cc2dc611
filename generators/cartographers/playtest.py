"""One game of a playtest: a deal played on the map, and the same deal on side A."""

from collections import Counter

from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.played import Move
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
    world = with_cards(world, seed, ambush=ambush, solo=True)
    here = _outcome(world, weights)
    return here, here if world.grid == SIDE_A else _outcome(world._replace(grid=SIDE_A), weights)


def _outcome(world: Map, weights: Weights) -> Outcome:
    game = play_solo(world, weights)
    score = score_game(game)
    edicts: Counter[str] = Counter()
    for season in score.seasons:
        for _, name, scored in season.edicts:
            edicts[name] += scored.points if scored else 0
    return Outcome(
        score.total,
        dict(edicts),
        sum(season.coins for season in score.seasons),
        sum(season.monsters for season in score.seasons),
        sum(_had_no_room(move, box_of(world.pack).card_named(move.card)) for move in game.moves),
    )


def _had_no_room(move: Move, card: Card | None) -> bool:
    shapes = card.shapes if isinstance(card, ExploreCard) else ()
    return bool(shapes) and all(len(shape.spaces) != len(move.spaces) for shape in shapes)
