import click

from .. import api
from .base import Command, Group
from .run import Run, draws


class _TakesSets(Command):
    """Lets one --sets take several files, as a shell's *.yaml gives them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        in_sets = False
        for word in args:
            if word.startswith("-") and word != "-":
                in_sets = word.partition("=")[0] == "--sets"
            elif in_sets and spread[-1] != "--sets":
                spread.append("--sets")
            spread.append(word)
        return super().parse_args(ctx, spread)


@click.group("adania", cls=Group, examples=("adania setup", "adania mat --full-size -f pdf"))
def command() -> None:
    """Setups and mats for Adania. To print a fan set's cards, use `tablesetter render`."""


@command.command(
    cls=_TakesSets,
    examples=(
        "adania setup",
        "adania setup --seed first-blood --sets examples/adania/thornwood.yaml "
        "examples/adania/dwarves.xlsx examples/adania/goblins.csv examples/adania/tidefolk.yaml",
    ),
)
@click.option(
    "--sets", multiple=True, type=click.Path(readable=False), metavar="FILE...",
    help="House rule: draft both decks from these sets (four or more).",
)  # fmt: skip
@draws()
def setup(run: Run, sets: tuple[str, ...]) -> None:
    """Flip the coins, and print the steps that start a game."""
    from ..api.adania.setups import Draft

    run.generate(Draft(sets).setup)


@command.command(examples=("adania mat", "adania mat --full-size --paper letter -f pdf"))
@draws("full_size", cards=True, seeded=False)
def mat(run: Run) -> None:
    """Print the battlefield, with deck places, life tracks and the rules of a turn."""
    run.write(api.adania.mat(), "adania-mat" + "-full-size" * run.drawing.view.full_size)
