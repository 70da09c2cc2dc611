"""The `tablesetter` command. It imports next to nothing until a subcommand is chosen."""

from typing import Any

import click

from ..api.games import GAMES
from .base import Group

_TOOLS = {
    "web": "Do all of this in your browser.",
    "validate": "Check files and folders.",
    "render": "Check files, then draw or convert them.",
    "diff": "Compare two drafts of your cards.",
    "new": "Write a commented starter file.",
    "schema": "List the kinds, or print one's JSON Schema.",
    "calibrate": "Print a page that checks your printer.",
}
_ABOUT = """Set the table: seeded setups, checks for fan-made files, and pages to print.

\b
Open the app in your browser      tablesetter web
Print a fresh Tabula Rasa sheet   tablesetter cartographers sheet
Set up an Adamastor voyage        tablesetter adamastor setup --seed calm-seas
Check a file that you made        tablesetter validate my-map.yaml
"""


class _Main(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*(game.name for game in GAMES), *_TOOLS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if game := GAMES.find(cmd_name):
            from .declared import game_group

            return game_group(game.load())
        if cmd_name not in _TOOLS:
            return None
        if cmd_name == "web":
            from .web import web_command

            return web_command()
        from .tools import TOOLS

        return TOOLS[cmd_name]()

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        games = {game.name: game.summary for game in GAMES}
        for title, commands in (("Games", games), ("Files and printing", _TOOLS)):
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
