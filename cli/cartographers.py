from typing import Any

import click

from .. import api
from ..api.generating import require_between
from .base import Group
from .options import choice
from .run import Run, draws


@click.group("cartographers", cls=Group, examples=("cartographers sheet --players 4 --edicts",))
def command() -> None:
    """Map sheets for Cartographers and its Tabula Rasa variant."""


@command.command(
    examples=(
        "cartographers sheet",
        "cartographers sheet --seed first-light --wasteland --paper letter",
        "cartographers sheet --players 4 --count 10 --per-page 2 --balanced --edicts",
        "cartographers sheet --map b --lang de",
    )
)
@click.option("--wasteland", is_flag=True, help="Add 7 connected spaces of wasteland.")
@click.option("--balanced", is_flag=True, help="Spread the features as the published maps do.")
@click.option("--edicts", is_flag=True, help="Draw the four scoring cards.")
@click.option("--ambush", type=choice("mixed", "new", "base"), help="Draw the four ambush cards.")
@click.option("--players", type=int, metavar="N", help="Print a copy for each.")
@click.option("--map", type=choice("a", "b"), help="Print a published layout.")
@click.option("--blank", is_flag=True, help="Print an empty sheet that says how to roll a map.")
@click.option("--rolls", metavar="THROWS", help='Use your own d12 throws: "2,4 3,9 ...".')
@click.option("--show-rolls", is_flag=True, help="List the throws behind the map.")
@click.option("--wasteland-at", metavar="SPACES", help="Choose the wasteland: D6,E5,E6,...")
@click.option("--size", metavar="CxR", help="House rule: columns x rows, each 5 to 26.")
@click.option("--mountains", type=int, metavar="N", help="House rule: this many mountains.")
@click.option("--ruins", type=int, metavar="N", help="House rule: this many ruins.")
@click.option("--wasteland-size", type=int, metavar="N", help="House rule: this much wasteland.")
@draws("lang")
def sheet(run: Run, players: int | None, **content: Any) -> None:
    """Roll a Tabula Rasa map and print it as a complete sheet."""
    require_between("--players", players, 1, 1000)
    printing = run.drawing.printing
    copies = printing.copies * (players or 1)
    run.drawing = run.drawing._replace(printing=printing._replace(copies=copies))
    if copies == 1 < printing.per_page:
        run.tell("One copy of each map is printed; --players N prints more.")
    fixed = f"side-{content['map']}" if content["map"] else "blank" if content["blank"] else None
    has_cards = content["edicts"] or content["ambush"]
    run.generate(
        lambda seed: api.cartographers.sheet(seed, **content), None if has_cards else fixed
    )
