"""A game's start: who sits at which corner, who begins, and any reefs."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from .. import Finding, error, listed, phrase, phrase_n, warning
from .sea import CORNERS, Knot, Warship, cut_off

FEWEST_PLAYERS = 2
MOST_PLAYERS = len(CORNERS)


class Seat(NamedTuple):
    player: int
    corner: Knot
    ship: Warship | None = None
    name: str = ""
    warship: str = ""
    """The ship's own name."""
    captains: tuple[str, ...] = ()


class Grid(NamedTuple):
    seats: tuple[Seat, ...]
    first_player: int | None = None
    reefs: tuple[Knot, ...] = ()
    stated_order: tuple[int, ...] | None = None

    @property
    def turn_order(self) -> list[Seat]:
        """Clockwise from the first player; empty while nobody is first."""
        clockwise = sorted(self.seats, key=lambda seat: CORNERS.index(seat.corner))
        for place, seat in enumerate(clockwise):
            if seat.player == self.first_player:
                return clockwise[place:] + clockwise[:place]
        return []

    def seat_at(self, knot: Knot) -> Seat | None:
        return next((seat for seat in self.seats if seat.corner == knot), None)


def fair_turn(players: int) -> int:
    """The quarter turns after which the reefs must look the same."""
    return 2 if players == FEWEST_PLAYERS else 1


def missing_twins(reefs: Collection[Knot], players: int) -> list[Knot]:
    """The reefs that would have to be added for no seat to be favoured."""
    step = fair_turn(players)
    return sorted({reef.turned(n) for reef in reefs for n in range(step, 4, step)} - set(reefs))


def check_grid(grid: Grid) -> Iterator[Finding]:
    seating = list(_check_seats(grid.seats))
    yield from seating
    if not seating:
        yield from _check_order(grid)
    yield from _check_reefs(grid)


def _check_seats(seats: tuple[Seat, ...]) -> Iterator[Finding]:
    if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        message = phrase_n("there is {n:,} seat", "there are {n:,} seats", len(seats))
        yield error("seat-count", message, ("seats",), phrase("The sea seats 2 to 4 players."))
    for index, seat in enumerate(seats[:MOST_PLAYERS]):
        if seat.player in (other.player for other in seats[:index]):
            message, hint = (
                phrase("player {player} has two seats", player=seat.player),
                phrase("Give each their own number."),
            )
            yield error("seat-taken", message, ("seats", index, "player"), hint)
        if seat.corner in (other.corner for other in seats[:index]):
            free = [corner for corner in CORNERS if all(s.corner != corner for s in seats)]
            hint = phrase("Move one to {choices}.", choices=listed(free, "or"))
            message = phrase("two players start at {corner}", corner=seat.corner)
            yield error("seat-taken", message, ("seats", index, "corner"), hint)
    if len(seats) == FEWEST_PLAYERS:
        first, second = (seat.corner for seat in seats)
        if second not in (first, first.turned(2)):
            message = phrase(
                "two players take opposite corners, but these are {first} and {second}",
                first=first,
                second=second,
            )
            hint = phrase(
                "The corner opposite {first} is {opposite}.", first=first, opposite=first.turned(2)
            )
            yield error("corners-not-opposite", message, ("seats", 1, "corner"), hint)


def _check_order(grid: Grid) -> Iterator[Finding]:
    clockwise = tuple(seat.player for seat in grid.turn_order)
    if grid.first_player is not None and not clockwise:
        message = phrase(
            "the first player, {first_player}, has no seat", first_player=grid.first_player
        )
        hint = phrase(
            "Write {choices}.", choices=listed(sorted(seat.player for seat in grid.seats), "or")
        )
        yield error("first-player", message, ("first_player",), hint)
    elif grid.stated_order not in (None, clockwise):
        message = phrase("the turn order does not run clockwise from the first player")
        hint = phrase('Write {clockwise}, or leave "turn_order" out.', clockwise=list(clockwise))
        yield error("turn-order", message, ("turn_order",), hint)


def _check_reefs(grid: Grid) -> Iterator[Finding]:
    corners = {seat.corner for seat in grid.seats}
    reefs: set[Knot] = set()
    for index, reef in enumerate(grid.reefs):
        if reef in reefs:
            yield error(
                "repeated-entry",
                phrase("the reef at {reef} is named twice", reef=reef),
                ("reefs", index),
            )
        elif reef in corners:
            message, hint = (
                phrase("a warship starts on the reef at {reef}", reef=reef),
                phrase("Move the reef."),
            )
            yield error("reef-on-seat", message, ("reefs", index), hint)
        reefs.add(reef)
    if not corners or corners & reefs:
        return
    if lost := cut_off(min(corners), reefs):
        message = phrase(
            "the reefs cut {corners} off from {names}",
            corners=min(corners),
            names=listed(lost, most=6),
        )
        hint = phrase("Only a runner sails diagonally, so leave a way along the rows and columns.")
        yield error("sea-split", message, ("reefs",), hint)
    elif twins := missing_twins(reefs, len(grid.seats)):
        if fair_turn(len(grid.seats)) == 2:
            hint = phrase(
                "Fair reefs look the same after a half turn. These lack {reefs}.",
                reefs=listed(twins),
            )
        else:
            hint = phrase(
                "Fair reefs look the same after a quarter turn. These lack {reefs}.",
                reefs=listed(twins),
            )
        yield warning(
            "reefs-unfair", phrase("the reefs are not alike for every seat"), ("reefs",), hint
        )
