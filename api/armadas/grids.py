"""The commands that seat the players, and say what a warship can reach."""

from typing import Annotated, cast

from ...engine.commands import Answer, Made, Query, command_of
from ...engine.options import FRESH, Option, Seed, Source, Words
from ...engine.run import Run
from ...rules import BadOption, Refusal, counted, quoted
from ...rules.armadas.grid import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.armadas.sea import KNOTS, WARSHIPS, Warship
from ...rules.option_checks import one_of, words_of
from ...schemas.armadas.answers import reach_data, reach_text
from ...schemas.armadas.grid_codec import grid_content
from ..declaring import answers, generates, python_run
from .kinds import GRID

_TYPES = "carrier, runner, leviathan or breacher."


@generates(
    GRID,
    examples=[
        "",
        "--seed salt-wind --ships runner,carrier --reefs 4",
        "--players 3 --full-size -f pdf",
        "--knot-cards --theme color -f pdf",
    ],
)
def grid(
    run: Run,
    seed: Seed = FRESH,
    *,
    players: Annotated[
        int | None,
        Option("Default: one for each ship, or 4.", between=(FEWEST_PLAYERS, MOST_PLAYERS)),
    ] = None,
    ships: Annotated[
        Words | None,
        Option(f"Each player's warship, with commas: {_TYPES}", "TYPES", suggestions=WARSHIPS.keys),
    ] = None,
    reefs: Annotated[
        int,
        Option("House rule: N knots that cannot be entered, placed so that no seat is favoured."),
    ] = 0,
) -> Made:
    """Seat the players and print the sea with a player aid."""
    from ...generators.armadas.seating import deal_grid

    if reefs < 0:
        raise BadOption(f"--reefs must be a whole number, 0 or more, not {reefs}", "reefs")
    fleet = [] if ships is None else _fleet(ships, players)
    players = players or len(fleet) or MOST_PLAYERS
    dealt = deal_grid(seed, fleet or [None] * players, reefs)
    settled = {"players": players, "ships": [ship.type for ship in fleet] or None}
    return Made(grid_content(dealt), settled)


def _fleet(ships: Words, players: int | None) -> list[Warship]:
    fleet = [WARSHIPS[one_of("ships", name, WARSHIPS)] for name in words_of(ships)]
    if len(fleet) not in ([players] if players else range(FEWEST_PLAYERS, MOST_PLAYERS + 1)):
        raise BadOption(
            f"--ships names {counted(len(fleet), 'warship')}, but needs one for each of the "
            f"{players or '2 to 4'} players, such as runner,carrier",
            "ships",
        )
    return fleet


@answers(
    examples=[
        "--ship runner --from A1",
        "--ship leviathan --from B2 -f json",
        "--ship carrier --from A1 --grid examples/armadas/the-narrows.yaml",
    ]
)
def reach(
    run: Run,
    ship: Annotated[str, Option(_TYPES, "TYPE", suggestions=WARSHIPS.keys)],
    start: Annotated[
        str, Option("Where it is: A1 to D4.", "KNOT", flags=("--from",), suggestions=KNOTS.keys)
    ],
    grid: Annotated[Source | None, Option("A grid with reefs.")] = None,
) -> Answer:
    """Show where a warship can sail, and what a shot costs."""
    warship, knot = WARSHIPS[one_of("ship", ship, WARSHIPS)], KNOTS.get(start.strip().upper())
    if knot is None:
        raise BadOption(f"--from is a knot from A1 to D4, not {quoted(start)}", "start")
    reefs = () if grid is None else run.open(grid, GRID).model.reefs
    if knot in reefs:
        raise Refusal(f"{knot} is a reef on this grid, so no ship can be there", "start")
    return Answer(reach_data(warship, knot, reefs), reach_text(warship, knot, reefs))


def reach_chart(ship: str, start: str, grid: Source | None = None) -> str:
    """What `reach` answers, as text."""
    query = cast("Query", command_of(reach))
    return query.answer(python_run(), {"ship": ship, "start": start, "grid": grid}).text
