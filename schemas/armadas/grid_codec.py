"""The kind `armadas-grid`."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from ...rules import Finding
from ...rules.armadas.grid import Grid, Seat, check_grid
from ...rules.armadas.sea import KNOTS, SIDE, WARSHIPS, Knot
from ..codec import Codec, Document

REEF = "#"


def grid_content(grid: Grid) -> Document:
    seats = [
        {"player": seat.player, "corner": str(seat.corner)}
        | ({"ship": seat.ship.type} if seat.ship else {})
        for seat in grid.seats
    ]
    content: Document = {
        "seats": seats,
        "first_player": grid.first_player,
        "turn_order": [seat.player for seat in grid.turn_order],
    }
    return content | ({"reefs": [str(reef) for reef in grid.reefs]} if grid.reefs else {})


def chart_lines(mark: Callable[[Knot], str]) -> list[str]:
    """The sea for a terminal, with one character on each knot."""
    rows = [[Knot(row, column) for column in range(SIDE)] for row in range(SIDE)]
    numbers = "  ".join([" ", *(str(knot)[1] for knot in rows[0])])
    return [numbers, *("  ".join([str(row[0])[0], *map(mark, row)]) for row in rows)]


def _tidy(document: Document) -> Iterable[Finding]:
    """`reefs: B2, C3` is a list typed without its brackets."""
    reefs: Any = document.get("reefs")
    match reefs:
        case [str() as line]:
            document["reefs"] = re.findall(r"[^\s,;]+", line.upper())
        case _:
            pass
    return ()


def _seat(seat: Document) -> Seat:
    ship = WARSHIPS.get(seat.get("ship", ""))
    return Seat(seat["player"], KNOTS[seat["corner"]], ship, seat.get("name", ""))


def _model(document: Document) -> Grid:
    order = tuple(document.get("turn_order", ()))
    return Grid(
        tuple(map(_seat, document["seats"])),
        document.get("first_player", next(iter(order), None)),
        tuple(KNOTS[name] for name in document.get("reefs", ())),
        order or None,
    )


def _describe(grid: Grid) -> str:
    def mark(knot: Knot) -> str:
        seat = grid.seat_at(knot)
        return str(seat.player) if seat else REEF if knot in grid.reefs else "."

    seats = [
        f"{seat.title} at {seat.corner}" + (f" ({seat.ship.type})" if seat.ship else "")
        for seat in grid.turn_order or grid.seats
    ]
    order = f"{'Turn order' if grid.turn_order else 'Seats'}: {', '.join(seats)}"
    reefs = [f"{REEF} is a reef (house rule)"] if grid.reefs else []
    return "\n".join([*chart_lines(mark), order, *reefs])


CODEC = Codec(_model, check_grid, _describe, _tidy)
