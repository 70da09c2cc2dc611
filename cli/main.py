"""The `tablesetter` command. It imports nothing but click until a subcommand is chosen."""

from importlib import import_module
from typing import Any

import click

from .base import Group

_GAMES = {
    "cartographers": "Map sheets for Cartographers and Tabula Rasa.",
    "adamastor": "Voyages, sea charts and playtests for Adamastor.",
    "armadas": "Grids, mats and ship ranges for Armadas.",
    "adania": "Setups and mats for Adania.",
    "skull-tales": "Adventures, table aids and duels for Skull Tales.",
}
_TOOLS = {
    "validate": "Check files and folders.",
    "render": "Check files, then draw or convert them.",
    "new": "Write a commented starter file.",
    "schema": "List the kinds, or print one's JSON Schema.",
    "calibrate": "Print a page that checks your printer.",
}
_ABOUT = """Set the table: seeded setups, checks for fan-made files, and pages to print.

\b
Print a fresh Tabula Rasa sheet   tablesetter cartographers sheet
Set up an Adamastor voyage        tablesetter adamastor setup --seed calm-seas
Check a file that you made        tablesetter validate my-map.yaml
"""


class _Main(Group):
    """Each name in the two tables is a module here, with a click command called `command`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_GAMES, *_TOOLS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return import_module(f".{cmd_name.replace('-', '_')}", __package__).command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in (("Games", _GAMES), ("Files and printing", _TOOLS)):
            with formatter.section(title):
                formatter.write_dl(list(commands.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from .failures import explained_failures

        with explained_failures():
            return super().invoke(ctx)


@click.group(
    "tablesetter",
    cls=_Main,
    help=_ABOUT,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    examples=(
        "cartographers sheet --seed first-light --wasteland --paper letter",
        "new cartographers-map -o my-map.yaml",
        "render my-map.yaml --open",
    ),
)
@click.version_option(package_name="tablesetter")
def main() -> None:
    pass
