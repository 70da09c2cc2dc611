"""The kind `armadas-grid`."""

import re
from collections.abc import Iterable
from typing import Any

from ...formats.readings import Document
from ...rules import Finding, in_a_row, in_terminal, phrase, term
from ...rules.armadas.grid import Grid, Seat, check_grid
from ...rules.armadas.sea import KNOTS, REEF, WARSHIPS, Knot, chart_lines
from ..codec import Codec


def grid_content(grid: Grid) -> Document:
    content: Document = {
        "seats": [_seat_content(seat) for seat in grid.seats],
        "first_player": grid.first_player,
        "turn_order": [seat.player for seat in grid.turn_order],
    }
    return content | ({"reefs": [str(reef) for reef in grid.reefs]} if grid.reefs else {})


def _seat_content(seat: Seat) -> Document:
    content = {
        "player": seat.player,
        "corner": str(seat.corner),
        "ship": seat.ship and seat.ship.type,
        "name": seat.name,
        "warship": seat.warship,
        "captains": list(seat.captains),
    }
    return {key: value for key, value in content.items() if value}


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
    names = (seat.get("name", ""), seat.get("warship", ""), tuple(seat.get("captains", ())))
    return Seat(seat["player"], KNOTS[seat["corner"]], ship, *names)


def _model(document: Document) -> Grid:
    order = tuple(document.get("turn_order", ()))
    return Grid(
        tuple(map(_seat, document["seats"])),
        document.get("first_player", next(iter(order), None)),
        tuple(KNOTS[name] for name in document.get("reefs", ())),
        order or None,
    )


def _describe(grid: Grid) -> str:
    """Seats are numbered as they play, which is what matters at the table."""
    seats = grid.turn_order or grid.seats

    def mark(knot: Knot) -> str:
        seat = grid.seat_at(knot)
        return str(seats.index(seat) + 1) if seat else REEF if knot in grid.reefs else "."

    def entry(place: int, seat: Seat) -> str:
        who = (
            phrase("{name} at {corner}", name=seat.name, corner=seat.corner)
            if seat.name
            else str(seat.corner)
        )
        if not seat.ship:
            return in_a_row([f"{place}.", who])
        ship = in_terminal(seat.ship.type, term(seat.ship.type.capitalize()))
        return in_a_row([f"{place}. ", who, " (", ship, ")"], "")

    entries = in_a_row((entry(*placed) for placed in enumerate(seats, 1)), ", ")
    order = (
        phrase("Turn order: {entries}", entries=entries)
        if grid.turn_order
        else phrase("Seats: {entries}", entries=entries)
    )
    reefs = [phrase("{reef} is a reef (house rule)", reef=REEF)] if grid.reefs else []
    return in_a_row([*chart_lines(mark), order, *reefs], "\n")


CODEC = Codec(_model, check_grid, _describe, _tidy)
