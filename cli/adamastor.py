from typing import Any

import click

from .. import api
from .base import Group
from .messages import answer, answer_json
from .options import QUERY_FORMAT, choice
from .run import Run, draws

_FILE = click.Path(readable=False, allow_dash=True)
_DIFFICULTY = click.option(
    "--difficulty", type=choice("easy", "regular", "hard"),
    help="2, 3 or 4 regular cards before the destination (default regular).",
)  # fmt: skip
_PLAYERS = click.option(
    "--players", type=click.IntRange(1, 2), default=1, metavar="1|2", help="Deal for one or two."
)
_LESS_LUCK = click.option(
    "--less-luck", is_flag=True, help="The variant in which the row's next card lies face up."
)
_HISTORICAL = click.option(
    "--historical", is_flag=True, help="Sail from Lisbon to Calicut: our three cards, or a pack's."
)


@click.group("adamastor", cls=Group, examples=("adamastor setup --difficulty easy",))
def command() -> None:
    """New sea charts and whole setups for Adamastor."""


@command.command(
    examples=(
        "adamastor setup",
        "adamastor setup --seed monsoon --difficulty hard --players 2 --less-luck",
        "adamastor setup --historical --chart --spoilers -f pdf",
        "adamastor setup --pack examples/adamastor/spice-routes.yaml -f pdf",
    )
)
@_DIFFICULTY
@_PLAYERS
@_LESS_LUCK
@_HISTORICAL
@click.option("--pack", type=_FILE, metavar="FILE", help="Draw the map cards from this pack.")
@draws("chart", "spoilers", cards=True)
def setup(run: Run, **content: Any) -> None:
    """Chart a voyage, deal the cards, and print both without giving anything away."""
    made: list[dict[str, Any]] = []

    def make(seed: str) -> dict[str, Any]:
        made[1:] = [api.adamastor.setup(seed, **content)]
        return made[-1]

    run.generate(make)
    if run.drawing.view.spoilers and len(made) == 1:
        from ..api.adamastor.routes import route_text

        run.tell(route_text(api.adamastor.route(made[0])))


@command.command(
    examples=(
        "adamastor maps --seed atlas -f pdf,yaml",
        "adamastor maps --regular 6 --destinations 2 --backs duplex -f pdf",
        "adamastor maps --blank -f pdf",
    )
)
@click.option("--regular", type=int, default=9, metavar="N", help="Regular cards (default 9).")
@click.option(
    "--destinations", type=int, default=3, metavar="N", help="Destination cards (default 3)."
)
@click.option("--blank", is_flag=True, help="Print empty hexagons, to draw on by hand.")
@draws(cards=True)
def maps(run: Run, **content: Any) -> None:
    """Chart a pack of map cards that join and can be sailed in any order."""
    run.generate(
        lambda seed: api.adamastor.maps(seed, **content), "blank" if content["blank"] else None
    )


@command.command(
    examples=(
        "adamastor route examples/adamastor/first-voyage.yaml",
        "adamastor route examples/adamastor/spice-routes.yaml --storm -f json",
    )
)
@click.argument("file", type=_FILE)
@click.option("--storm", is_flag=True, help="Add 1 to the cost of every space.")
@QUERY_FORMAT
def route(file: str, storm: bool, format: str) -> None:
    """Find the cheapest route over a setup, or over a pack in file order."""
    from ..api.adamastor.routes import route_text

    found = api.adamastor.route(file, storm=storm)
    answer_json(found) if format == "json" else answer(route_text(found))
