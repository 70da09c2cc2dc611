"""What the pages call ships, gambits and seats."""

from ...rules.armadas.grid import Grid, Seat
from ..language import msg
from ..style import Style

REEF_RULE = msg("No ship may enter a reef. Cannon fire passes over it.")
GAMBIT_NAMES = {"green": msg("Green"), "yellow": msg("Yellow"), "purple": msg("Purple")}
GAMBIT_COUNTS = {
    "green": msg("Green {n}"),
    "yellow": msg("Yellow {n}"),
    "purple": msg("Purple {n}"),
    None: msg("None {n}"),
}
_SHIPS = {
    "carrier": msg("Carrier"),
    "runner": msg("Runner"),
    "leviathan": msg("Leviathan"),
    "breacher": msg("Breacher"),
}
_PLAYERS = (msg("First player"), msg("Second player"), msg("Third player"), msg("Fourth player"))


def ship_name(ship_type: str | None, style: Style) -> str:
    return style.tr(_SHIPS[ship_type]) if ship_type else ""


def place_in_turn(grid: Grid, seat: Seat, style: Style) -> str:
    """Such as "First player"; empty while nobody is first."""
    order = grid.turn_order[: len(_PLAYERS)]
    return style.tr(_PLAYERS[order.index(seat)]) if seat in order else ""


def seat_title(grid: Grid, seat: Seat, style: Style) -> str:
    """Never the document's number, which would be taken for a place in the turn order."""
    by_corner = style.tr("Corner {knot}", knot=seat.corner)
    return seat.name or place_in_turn(grid, seat, style) or by_corner


def turn_order(grid: Grid, style: Style) -> str:
    if not grid.turn_order:
        return style.tr("Choose who plays first at random, then go clockwise.")
    seats = (f"{s.name} ({s.corner})" if s.name else str(s.corner) for s in grid.turn_order)
    return style.tr("Turn order in the first round: {seats}.", seats=", ".join(seats))
