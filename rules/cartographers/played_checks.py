"""What cannot have happened in a game: its maps against each other, and its moves against them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .. import Finding, Location, did_you_mean, error, listed, quoted, warning
from .components import SCORING_CARDS, SEASON_NAMES, scoring_card
from .drawn_map import SYMBOLS, TERRAIN_NAMES
from .map_checks import same_stack_edicts
from .played import PlayedGame, SeasonEnd
from .world import Extent, Map, Space, Terrain

_NAMES = TERRAIN_NAMES | {".": "nothing", "M": "a mountain", "R": "ruins", "W": "wasteland"}
_FREE = (Terrain.EMPTY, Terrain.RUINS)


def check_game(game: PlayedGame) -> Iterator[Finding]:
    yield from unscorable_edicts(game.start)
    yield from same_stack_edicts(game.start)
    faults = [*seasons_out_of_order(game), *wrong_sizes(game)]
    faults = faults or [*changed_printing(game), *changed_drawings(game), *lost_coins(game)]
    yield from faults
    if game.moves and not faults:
        yield from list(impossible_moves(game)) or moves_against_maps(game)


def _at(index: int, space: Space) -> Location:
    return ("seasons", index, "drawn", *space)


def _symbol(grid: Sequence[str], space: Space) -> str:
    return grid[space.row][space.column]


def unscorable_edicts(start: Map) -> Iterator[Finding]:
    for index, name in enumerate(start.edicts):
        if not scoring_card(name):
            message = f"no scoring card is called {quoted(name)}{did_you_mean(name, SCORING_CARDS)}"
            hint = "Only the base game's 16 cards can be scored, so the totals leave this one out."
            yield warning("unknown-edict", message, ("edicts", index), hint)


def seasons_out_of_order(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        if SEASON_NAMES.index(end.season) <= SEASON_NAMES.index(before.season):
            hint = f"List each season once, in the order {listed(SEASON_NAMES)}."
            message = f"{end.season} cannot come after {before.season}"
            yield error("season-order", message, ("seasons", index), hint)


def wrong_sizes(game: PlayedGame) -> Iterator[Finding]:
    for index, end in enumerate(game.seasons):
        extent = Extent(len(end.drawn[0]), len(end.drawn))
        if extent != game.start.extent or len(set(map(len, end.drawn))) > 1:
            message = f"{end.season}'s map is {extent}, but the starting map is {game.start.extent}"
            hint = "Write the whole map for each season."
            yield error("drawn-size", message, ("seasons", index, "drawn"), hint)


def changed_printing(game: PlayedGame) -> Iterator[Finding]:
    """A fault that is copied on from season to season is reported where it first shows."""
    told: set[Space] = set()
    for index, end in enumerate(game.seasons):
        for space in game.start.extent.spaces():
            printed, shown = _symbol(game.start.grid, space), _symbol(end.drawn, space)
            is_allowed = printed in _FREE and shown in (Terrain.EMPTY, *TERRAIN_NAMES)
            if shown == printed or is_allowed or space in told:
                continue
            told.add(space)
            if shown in TERRAIN_NAMES:
                message = f"{_NAMES[shown]} is drawn on {_NAMES[printed]} at {space}"
                hint = "Mountains and wasteland are filled from the start. Is the row shifted?"
                yield error("drawn-on-filled", message, _at(index, space), hint)
            else:
                message = (
                    f"{space} has {_NAMES[shown]} in {end.season}, "
                    f"but {_NAMES[printed]} on the starting map"
                )
                hint = "Copy the starting map, and change only the spaces that were drawn on."
                yield error("map-changed", message, _at(index, space), hint)


def changed_drawings(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        for space in game.start.free_spaces():
            was, now = _symbol(before.drawn, space), _symbol(end.drawn, space)
            if was in TERRAIN_NAMES and now != was:
                message = (
                    f"{space} has {_NAMES[was]} in {before.season}, "
                    f"but {_NAMES[now]} in {end.season}"
                )
                hint = "What is drawn stays. Each season's map holds all the earlier drawings too."
                yield error("space-changed", message, _at(index, space), hint)


def lost_coins(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        if end.coins < before.coins:
            message = (
                f"the coins fall from {before.coins} in {before.season} "
                f"to {end.coins} in {end.season}"
            )
            hint = "Give all the coins earned from shapes so far, and not only this season's."
            yield error("coins-lost", message, ("seasons", index, "coins"), hint)


def impossible_moves(game: PlayedGame) -> Iterator[Finding]:
    free, latest = set(game.start.free_spaces()), 0
    for index, move in enumerate(game.moves):
        season = SEASON_NAMES.index(move.season)
        if season < latest:
            message = f"a move of {move.season} cannot come after one of {SEASON_NAMES[latest]}"
            hint = "List the moves in the order that they were made."
            yield error("season-order", message, ("moves", index, "season"), hint)
        latest = season
        if move.spaces and not move.terrain:
            hint = f"Add its terrain: {listed(SYMBOLS, 'or')}."
            message = f"{move.card} fills spaces, but with no terrain"
            yield error("move-impossible", message, ("moves", index), hint)
        for place, space in enumerate(move.spaces):
            if space not in free:
                why = "already filled" if game.start.extent.holds(space) else "not on the map"
                message = f"{move.card} is drawn on {space}, which is {why}"
                yield error("move-impossible", message, ("moves", index, "spaces", place))
            free.discard(space)


def moves_against_maps(game: PlayedGame) -> Iterator[Finding]:
    """Only the first season that differs is reported, since the later ones inherit its fault."""
    for index, end in enumerate(game.seasons):
        made = _drawn_by_moves(game, end)
        differing = [
            (space, shown, made.get(space, "nothing"))
            for space in game.start.free_spaces()
            if (shown := TERRAIN_NAMES.get(_symbol(end.drawn, space), "nothing"))
            != made.get(space, "nothing")
        ]
        if differing:
            (space, shown, moved), *others = differing
            message = f"{space} has {shown} in {end.season}, but the moves put {moved} there"
            more = f"They also differ at {listed(s for s, *_ in others)}. " if others else ""
            hint = f'{more}Mend one of the two, or leave "moves" out.'
            yield error("moves-differ", message, _at(index, space), hint)
            return


def _drawn_by_moves(game: PlayedGame, end: SeasonEnd) -> dict[Space, str]:
    so_far = SEASON_NAMES[: SEASON_NAMES.index(end.season) + 1]
    moves = (move for move in game.moves if move.season in so_far)
    return {space: move.terrain for move in moves for space in move.spaces}
