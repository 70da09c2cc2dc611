"""What cannot have happened in a game: its maps, held against each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .. import (
    Finding,
    Location,
    did_you_mean,
    error,
    listed,
    option_name,
    phrase,
    phrase_n,
    quoted,
    term,
    warning,
)
from .components import SEASON_NAMES
from .drawn_map import SYMBOLS, TERRAIN_NAMES, DrawnMap
from .map_checks import same_stack_edicts
from .move_checks import check_moves
from .packs.box import box_of
from .played import PlayedGame
from .scoring import coins_earned
from .spaces import Extent, Space
from .world import Map, Terrain

_NAMES = {symbol: term(name) for symbol, name in TERRAIN_NAMES.items()} | {
    ".": phrase("nothing"),
    "M": phrase("a mountain"),
    "R": phrase("ruins"),
    "W": phrase("wasteland"),
}
_FREE = (Terrain.EMPTY, Terrain.RUINS)


def check_game(game: PlayedGame) -> Iterator[Finding]:
    yield from unscorable_edicts(game.start)
    yield from same_stack_edicts(game.start)
    faults = [*seasons_out_of_order(game), *wrong_sizes(game)]
    faults = faults or [*changed_printing(game), *changed_drawings(game), *lost_coins(game)]
    faults = faults or [*overspending(game)]
    yield from faults
    if game.moves and not faults:
        yield from check_moves(game)


def _at(index: int, space: Space) -> Location:
    return ("seasons", index, "drawn", *space)


def _symbol(grid: Sequence[str], space: Space) -> str:
    return grid[space.row][space.column]


def unscorable_edicts(start: Map) -> Iterator[Finding]:
    box = box_of(start.pack)
    for index, name in enumerate(start.edicts):
        if not box.scoring_card(name):
            message = phrase(
                "no scoring card is called {name}{guess}",
                name=quoted(name),
                guess=did_you_mean(name, box.scoring_cards),
            )
            hint = phrase(
                "The totals leave it out. For a card of Heroes or of your own, give {option}.",
                option=option_name("pack"),
            )
            yield warning("unknown-edict", message, ("edicts", index), hint)


def seasons_out_of_order(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        if SEASON_NAMES.index(end.season) <= SEASON_NAMES.index(before.season):
            hint = phrase(
                "List each season once, in the order {names}.", names=listed(SEASON_NAMES)
            )
            message = phrase(
                "{season} cannot come after {before}",
                season=term(end.season),
                before=term(before.season),
            )
            yield error("season-order", message, ("seasons", index), hint)


def wrong_sizes(game: PlayedGame) -> Iterator[Finding]:
    for index, end in enumerate(game.seasons):
        extent = Extent(max(map(len, end.drawn), default=0), len(end.drawn))
        if extent != game.start.extent or len(set(map(len, end.drawn))) > 1:
            message = phrase(
                "{season}'s map is {extent}, but the starting map is {other}",
                season=term(end.season),
                extent=extent,
                other=game.start.extent,
            )
            hint = phrase("Write the whole map for each season.")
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
                message = phrase(
                    "{shown} is drawn on {printed} at {space}",
                    shown=_NAMES[shown],
                    printed=_NAMES[printed],
                    space=space,
                )
                hint = phrase(
                    "Mountains and wasteland are filled from the start. Is the row shifted?"
                )
                yield error("drawn-on-filled", message, _at(index, space), hint)
            else:
                message = phrase(
                    "{space} has {shown} in {season}, but {printed} on the starting map",
                    space=space,
                    shown=_NAMES[shown],
                    season=term(end.season),
                    printed=_NAMES[printed],
                )
                hint = phrase(
                    "Copy the starting map, and change only the spaces that were drawn on."
                )
                yield error("map-changed", message, _at(index, space), hint)


def changed_drawings(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        for space in game.start.free_spaces():
            was, now = _symbol(before.drawn, space), _symbol(end.drawn, space)
            if was in TERRAIN_NAMES and now not in (was, SYMBOLS["destroyed"]):
                message = phrase(
                    "{space} has {was} in {before}, but {now} in {season}",
                    space=space,
                    was=_NAMES[was],
                    before=term(before.season),
                    now=_NAMES[now],
                    season=term(end.season),
                )
                hint = phrase(
                    "What is drawn stays. Each season's map holds all the earlier drawings too."
                )
                yield error("space-changed", message, _at(index, space), hint)


def lost_coins(game: PlayedGame) -> Iterator[Finding]:
    for index, (before, end) in enumerate(pairwise(game.seasons), 1):
        when = {"earlier": before.season, "later": end.season}
        if end.coins < before.coins:
            message = phrase(
                "the coins fall from {was} in {earlier} to {now} in {later}",
                was=before.coins,
                now=end.coins,
                **when,
            )
            hint = phrase(
                "Give all the coins earned from shapes so far, and not only this season's. "
                'If some were spent on a skill, keep them in "coins" and add "spent: {spent}".',
                spent=before.spent + before.coins - end.coins,
            )
            yield error("coins-lost", message, ("seasons", index, "coins"), hint)
        if end.spent < before.spent:
            message = phrase(
                "the coins spent fall from {was} in {earlier} to {now} in {later}",
                was=before.spent,
                now=end.spent,
                **when,
            )
            hint = phrase("Give all the coins spent so far, and not only this season's.")
            yield error("coins-lost", message, ("seasons", index, "spent"), hint)


def overspending(game: PlayedGame) -> Iterator[Finding]:
    for index, end in enumerate(game.seasons):
        if end.spent and end.spent > (earned := coins_earned(DrawnMap(game.start, end.drawn), end)):
            message = phrase_n(
                "{n} coin is spent by {season}, out of {earned} earned",
                "{n} coins are spent by {season}, out of {earned} earned",
                end.spent,
                season=end.season,
                earned=earned,
            )
            hint = phrase('Under "coins", count those that were spent too.')
            yield error("coins-overspent", message, ("seasons", index, "spent"), hint)
            return
