from typing import Any

import click

from .. import api
from . import options
from .base import Group
from .messages import answer, answer_json
from .run import Run, draws

_SHIPS = options.complete_from("carrier runner leviathan breacher".split)


@click.group(
    "armadas",
    cls=Group,
    examples=("armadas grid --players 3", "armadas reach --ship runner --from A1"),
)
def command() -> None:
    """Grids, mats and ship ranges for Armadas. To check a deck, use `tablesetter validate`."""


@command.command(
    examples=(
        "armadas grid",
        "armadas grid --seed salt-wind --ships runner,carrier --reefs 4",
        "armadas grid --players 3 --full-size -f pdf",
        "armadas grid --knot-cards --theme color -f pdf",
    )
)
@click.option("--players", type=int, metavar="2..4", help="Default: one for each ship, or 4.")
@click.option(
    "--ships", multiple=True, metavar="TYPES", shell_complete=_SHIPS,
    help="Each player's warship, with commas: carrier, runner, leviathan or breacher.",
)  # fmt: skip
@click.option(
    "--reefs", type=int, default=0, metavar="N",
    help="House rule: N knots that cannot be entered, placed so that no seat is favoured.",
)  # fmt: skip
@draws("full_size", "knot_cards", cards=True)
def grid(run: Run, ships: tuple[str, ...], **content: Any) -> None:
    """Seat the players and print the sea with a player aid."""
    run.generate(lambda seed: api.armadas.grid(seed, ships=ships or None, **content))


@command.command(
    examples=(
        "armadas reach --ship runner --from A1",
        "armadas reach --ship leviathan --from B2 -f json",
        "armadas reach --ship carrier --from A1 --grid examples/armadas/the-narrows.yaml",
    )
)
@click.option(
    "--ship", required=True, metavar="TYPE", shell_complete=_SHIPS,
    help="carrier, runner, leviathan or breacher.",
)  # fmt: skip
@click.option("--from", "start", required=True, metavar="KNOT", help="Where it is: A1 to D4.")
@click.option("--grid", type=click.Path(readable=False), metavar="FILE", help="A grid with reefs.")
@options.QUERY_FORMAT
def reach(ship: str, start: str, grid: str | None, format: str) -> None:
    """Show where a warship can sail, and what a shot costs."""
    if format == "json":
        answer_json(api.armadas.reach(ship, start, grid))
    else:
        answer(api.armadas.reach_chart(ship, start, grid))
