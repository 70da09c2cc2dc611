"""Generates a grid's document, and answers what a warship can reach."""

import re
from collections.abc import Iterable
from typing import Any

from ...generators.armadas.seating import deal_grid
from ...rules import BadOption, Refusal, counted, listed, quoted
from ...rules.armadas.grid import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.armadas.sea import KNOTS, WARSHIPS, Knot, Warship, cannon_cost, sailing_range
from ...schemas import Document
from ...schemas.armadas.grid_codec import REEF, chart_lines, grid_content
from ..generating import one_of, require_between, seed_or_fresh, with_origin
from ..inputs import PathLike


def grid(
    seed: str | None = None,
    *,
    players: int | None = None,
    ships: str | Iterable[str] | None = None,
    reefs: int = 0,
) -> Document:
    """An `armadas-grid`. Without `players` there is one for each ship, or else four."""
    seed = seed_or_fresh(seed)
    require_between("--players", players, FEWEST_PLAYERS, MOST_PLAYERS)
    if not isinstance(reefs, int) or reefs < 0:  # pyright: ignore[reportUnnecessaryIsInstance]
        raise BadOption(f"--reefs must be a whole number, 0 or more, not {reefs}")
    fleet = [] if ships is None else _fleet(ships, players)
    players = players or len(fleet) or MOST_PLAYERS
    options = {
        "players": players,
        "ships": ",".join(ship.type for ship in fleet) or None,
        "reefs": reefs or None,
    }
    dealt = deal_grid(seed, fleet or [None] * players, reefs)
    return with_origin("armadas-grid", seed, "armadas grid", options, grid_content(dealt))


def reach(ship: str, start: str, grid: Document | PathLike | None = None) -> dict[str, Any]:
    """The knots that one Sail action can end on, and the cost of a shot at each other knot."""
    warship, knot, reefs = _question(ship, start, grid)
    targets = (target for target in KNOTS.values() if target != knot)
    return {
        "sail": [str(end) for end in sailing_range(warship, knot, reefs)],
        "cannon": {str(target): cannon_cost(warship, knot, target) for target in targets},
    }


def reach_chart(ship: str, start: str, grid: Document | PathLike | None = None) -> str:
    """The same answer as two small charts, side by side."""
    warship, here, reefs = _question(ship, start, grid)
    ends = sailing_range(warship, here, reefs)
    marks = dict.fromkeys(ends, "o") | dict.fromkeys(reefs, REEF) | {here: "@"}
    sail = chart_lines(lambda knot: marks.get(knot, "."))
    cannon = chart_lines(lambda k: "@" if k == here else str(cannon_cost(warship, here, k)))
    sides = zip(["Sail", *sail], ["Cannon cost", *cannon], strict=True)
    diagonally = ", diagonally too" * warship.sails_diagonally
    return "\n".join(
        [
            f"A {warship.type} at {here} sails up to {warship.speed} knots{diagonally}.\n",
            *(f"{left:<20}{right}" for left, right in sides),
            "\n@ the ship   o in reach   . out of reach" + f"   {REEF} reef" * bool(reefs),
            f"It can sail to {listed(ends, most=len(KNOTS))}.",
        ]
    )


def _fleet(ships: str | Iterable[str], players: int | None) -> list[Warship]:
    names = re.findall(r"[^\s,;]+", ships if isinstance(ships, str) else ",".join(ships))
    fleet = [WARSHIPS[one_of("--ships", name, WARSHIPS)] for name in names]
    if len(fleet) not in ([players] if players else range(FEWEST_PLAYERS, MOST_PLAYERS + 1)):
        raise BadOption(
            f"--ships names {counted(len(fleet), 'warship')}, but needs one for each of the "
            f"{players or '2 to 4'} players, such as runner,carrier"
        )
    return fleet


def _question(
    ship: str, start: str, grid: Document | PathLike | None
) -> tuple[Warship, Knot, tuple[Knot, ...]]:
    warship = WARSHIPS[one_of("--ship", ship, WARSHIPS)]
    knot = KNOTS.get(start.strip().upper())
    if knot is None:
        raise BadOption(f"--from is a knot from A1 to D4, not {quoted(start)}")
    if grid is None:
        return warship, knot, ()
    from ..checking import open_document

    reefs: tuple[Knot, ...] = open_document(grid, "armadas-grid").model.reefs
    if knot in reefs:
        raise Refusal(f"{knot} is a reef on this grid, so no ship can be there")
    return warship, knot, reefs
