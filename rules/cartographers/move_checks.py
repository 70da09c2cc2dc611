"""A game's moves, held against their cards and against the maps that they should make."""

from collections.abc import Iterable, Iterator
from itertools import product

from .. import (
    Finding,
    did_you_mean,
    error,
    in_a_row,
    listed,
    phrase,
    phrase_n,
    quoted,
    term,
    warning,
)
from .components import SEASON_NAMES
from .drawn_map import TERRAIN_NAMES
from .packs.box import box_of
from .played import Move, PlayedGame
from .solo_cards import DRAWN_TERRAINS, AmbushCard, Card, ExploreCard, Shape
from .spaces import Space
from .world import COINS


def check_moves(game: PlayedGame) -> Iterator[Finding]:
    faults = list(impossible_moves(game)) or list(moves_against_cards(game))
    yield from faults
    if not any(fault.severity == "error" for fault in faults):
        yield from moves_against_maps(game)


def impossible_moves(game: PlayedGame) -> Iterator[Finding]:
    free, latest = set(game.start.free_spaces()), 0
    for index, move in enumerate(game.moves):
        season = SEASON_NAMES.index(move.season)
        if season < latest:
            message = phrase(
                "a move of {season} cannot come after one of {other}",
                season=term(move.season),
                other=term(SEASON_NAMES[latest]),
            )
            hint = phrase("List the moves in the order that they were made.")
            yield error("season-order", message, ("moves", index, "season"), hint)
        latest = season
        if move.spaces and not move.terrain:
            hint = phrase("Add its terrain: {choices}.", choices=listed(DRAWN_TERRAINS, "or"))
            message = phrase("{card} fills spaces, but with no terrain", card=move.card)
            yield error("move-impossible", message, ("moves", index), hint)
        for place, space in enumerate(move.spaces):
            if space not in free:
                if game.start.extent.holds(space):
                    message = phrase(
                        "{card} is drawn on {space}, which is already filled",
                        card=move.card,
                        space=space,
                    )
                else:
                    message = phrase(
                        "{card} is drawn on {space}, which is not on the map",
                        card=move.card,
                        space=space,
                    )
                yield error("move-impossible", message, ("moves", index, "spaces", place))
            free.discard(space)


def moves_against_maps(game: PlayedGame) -> Iterator[Finding]:
    """Only the first season that differs is reported, since the later ones inherit its fault."""
    card_named = box_of(game.start.pack).card_named
    for index, end in enumerate(game.seasons):
        so_far = SEASON_NAMES[: SEASON_NAMES.index(end.season) + 1]
        moves = [move for move in game.moves if move.season in so_far]
        made = {space: move.terrain for move in moves for space in move.spaces}
        differing = [
            (space, shown, made.get(space, "nothing"))
            for space in game.start.free_spaces()
            if (shown := TERRAIN_NAMES.get(end.drawn[space.row][space.column], "nothing"))
            not in (made.get(space, "nothing"), "hero", "destroyed")
        ]
        if differing:
            (space, shown, moved), *others = differing
            message = phrase(
                "{space} has {shown} in {season}, but the moves put {moved} there",
                space=space,
                shown=term(shown),
                season=term(end.season),
                moved=term(moved or ""),
            )
            more = (
                phrase("They also differ at {names}.", names=listed((s for s, *_ in others)))
                if others
                else ""
            )
            hint = in_a_row(
                filter(None, [more, phrase('Mend one of the two, or leave "moves" out.')])
            )
            yield error("moves-differ", message, ("seasons", index, "drawn", *space), hint)
            return
        earned = min(COINS, sum(_earns_a_coin(move, card_named(move.card)) for move in moves))
        if earned != end.coins and all(card_named(move.card) for move in moves):
            message = phrase_n(
                "{season} has {n:,} coin, but the moves earn {earned}",
                "{season} has {n:,} coins, but the moves earn {earned}",
                end.coins,
                season=term(end.season),
                earned=earned,
            )
            hint = phrase("Count the coin shapes so far. Mountains' coins are added from the map.")
            yield error("moves-differ", message, ("seasons", index, "coins"), hint)
            return


def moves_against_cards(game: PlayedGame) -> Iterator[Finding]:
    """One space of any terrain passes, since it stands in for a shape that has no place."""
    box = box_of(game.start.pack)
    names = [card.name for card in (*box.explore_cards, *box.ambush_cards)]
    for index, move in enumerate(game.moves):
        card, at = box.card_named(move.card), ("moves", index)
        if card is None and move.card not in game.start.ambushes:
            message = phrase(
                "no card is called {card}{guess}",
                card=quoted(move.card),
                guess=did_you_mean(move.card, names),
            )
            hint = phrase('List an ambush of your own under "ambushes" too.')
            yield warning("unknown-explore-card", message, (*at, "card"), hint)
        if card is None or not move.spaces:
            continue
        is_ambush = isinstance(card, AmbushCard)
        shapes = (Shape(card.ambush.monsters),) if is_ambush else card.shapes
        terrains = ("monster",) if is_ambush else card.terrains
        if shapes and len(move.spaces) == 1 and (move.terrain in terrains or not is_ambush):
            continue
        if not any(_has_shape(move, shape) for shape in shapes):
            message = phrase(
                "{name} has no shape like {names}", name=card.name, names=listed(move.spaces)
            )
            yield error("move-impossible", message, (*at, "spaces"))
        elif move.terrain not in terrains:
            message = phrase(
                "{name} draws {choices}, not {terrain}",
                name=card.name,
                choices=listed(map(term, terrains), "or"),
                terrain=term(move.terrain or ""),
            )
            yield error("move-impossible", message, (*at, "terrain"))


def _earns_a_coin(move: Move, card: Card | None) -> bool:
    shapes = card.shapes if isinstance(card, ExploreCard) else ()
    return any(shape.coin and _has_shape(move, shape) for shape in shapes)


def _has_shape(move: Move, shape: Shape) -> bool:
    """Turned and mirrored in any way."""
    flipped = [Space(column, row) for row, column in shape.spaces]
    return len(move.spaces) == len(shape.spaces) and _at_origin(move.spaces) in (
        _at_origin(Space(row * down, column * across) for row, column in spaces)
        for spaces, down, across in product((shape.spaces, flipped), (1, -1), (1, -1))
    )


def _at_origin(spaces: Iterable[Space]) -> list[tuple[int, int]]:
    first, *others = sorted(spaces)
    return [(row - first.row, column - first.column) for row, column in others]
