"""The commands that seat the players, and say what a warship can reach."""

from collections.abc import Iterable
from typing import Annotated, cast

from ...engine.declaring.commands import Answer, Made, Query, command_of
from ...engine.declaring.options import FRESH, Option, PathLike, Seed, Source, Words
from ...engine.declaring.reading_options import Encoding, use_encoding
from ...engine.run import Run
from ...rules import BadOption, Refusal, option_name, phrase, quoted
from ...rules.armadas.grid import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.armadas.sea import KNOTS, WARSHIPS
from ...rules.option_checks import one_of
from ...schemas.armadas.answers import reach_data
from ...schemas.armadas.grid_codec import grid_content
from ..declaring import answers, generates, python_run
from ..players import NAMES
from .entrants import entrants_of
from .kinds import CARD_LIST, DECK, GRID

_TYPES = "carrier, runner, leviathan or breacher"
_SHIP_TITLES = {name: name.title() for name in WARSHIPS}


@generates(
    GRID,
    title="The sea",
    stage="prepare",
    examples=[
        "",
        "--seed salt-wind --ships runner,carrier --reefs 4",
        "--names Ines,Tom,Priya",
        "--decks examples/armadas/heron.yaml examples/armadas/cormorant.txt",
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
        Option(
            "Players",
            "How many play.",
            unset="One for each name, ship or deck, or 4",
            between=(FEWEST_PLAYERS, MOST_PLAYERS),
        ),
    ] = None,
    ships: Annotated[
        Words | None,
        Option(
            "Warships",
            "",
            "TYPES",
            titles=_SHIP_TITLES,
            per_player=True,
            terminal_help=f"Each player's warship, with commas: {_TYPES}.",
        ),
    ] = None,
    names: Annotated[Words | None, NAMES] = None,
    decks: Annotated[
        Iterable[Source],
        Option(
            "Decks",
            "Each player's deck. It is checked, and gives their name and ship.",
            several=True,
            kinds=(DECK.name,),
        ),
    ] = (),
    card_list: Annotated[
        PathLike | None,
        Option(
            "Card list",
            "A list of cards that supplies the decks' traits.",
            rare=True,
            kinds=(CARD_LIST.name,),
        ),
    ] = None,
    reefs: Annotated[
        int,
        Option(
            "Reefs", "House rule: knots that cannot be entered, placed so that no seat is favoured."
        ),
    ] = 0,
    encoding: Encoding = None,
) -> Made:
    """Seat the players and print the sea with tokens, tracks and a player aid."""
    from ...generators.armadas.seating import deal_grid

    use_encoding(run, encoding)
    if reefs < 0:
        raise BadOption(
            phrase(
                "{option} must be a whole number, 0 or more, not {value}",
                option=option_name("reefs"),
                value=reefs,
            ),
            "reefs",
        )
    entrants = entrants_of(run, players, ships, names, list(decks), card_list)
    dealt = deal_grid(seed, [entrant.ship for entrant in entrants], reefs)
    seats = tuple(
        seat._replace(name=entrant.name, warship=entrant.warship, captains=entrant.captains)
        for seat, entrant in zip(dealt.seats, entrants, strict=True)
    )
    settled = {
        "players": len(seats),
        "ships": None if ships is None else [seat.ship.type for seat in seats if seat.ship],
        "names": None if names is None else [seat.name for seat in seats],
    }
    return Made(grid_content(dealt._replace(seats=seats)), settled)


@answers(
    title="A ship’s reach",
    stage="look up",
    examples=[
        "--ship runner --from A1",
        "--ship leviathan --from B2 -f json",
        "--ship carrier --from A1 --grid examples/armadas/the-narrows.yaml",
    ],
)
def reach(
    run: Run,
    ship: Annotated[
        str, Option("Warship", "", "TYPE", titles=_SHIP_TITLES, terminal_help=f"{_TYPES}.")
    ],
    start: Annotated[
        str,
        Option(
            "Start",
            "Where it is: A1 to D4.",
            "KNOT",
            flags=("--from",),
            titles=lambda: {knot: knot for knot in KNOTS},
        ),
    ],
    grid: Annotated[Source | None, Option("Grid", "A grid with reefs.", kinds=(GRID.name,))] = None,
) -> Answer:
    """Show where a warship can sail, and what a shot costs."""
    from ...templates.armadas.answers import reach_answer

    warship, knot = WARSHIPS[one_of("ship", ship, WARSHIPS)], KNOTS.get(start.strip().upper())
    if knot is None:
        raise BadOption(
            phrase(
                "{option} is a knot from A1 to D4, not {value}",
                option=option_name("start", "--from"),
                value=quoted(start),
            ),
            "start",
        )
    reefs = () if grid is None else run.open(grid, GRID).model.reefs
    if knot in reefs:
        raise Refusal(
            phrase("{knot} is a reef on this grid, so no ship can be there", knot=knot), "start"
        )
    return Answer(reach_data(warship, knot, reefs), reach_answer(warship, knot, reefs))


def reach_chart(ship: str, start: str, grid: Source | None = None) -> str:
    """What `reach` answers, as text."""
    query = cast("Query", command_of(reach))
    return query.answer(python_run(), {"ship": ship, "start": start, "grid": grid}).text
