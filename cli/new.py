import sys
from pathlib import Path

import click

from . import options
from .base import Command
from .messages import answer


@click.command(
    "new",
    cls=Command,
    examples=("new cartographers-map -o my-map.yaml", "new cartographers-map -f xlsx"),
)
@click.argument("kind", shell_complete=options.complete_kind)
@click.option("-f", "--format", metavar="NAME", help="yaml (default), json, txt, csv or xlsx.")
@options.stacked(options.OUTPUT, options.FORCE, options.QUIET)
def command(kind: str, format: str | None, output: str | None, force: bool, quiet: bool) -> None:
    """Write a commented starter file, with its schema beside it for your editor.

    `tablesetter schema` lists the kinds.
    """
    from ..api.options import format_names
    from ..api.publishing import destination_of
    from ..api.starters import write_starter

    def announce(path: Path) -> None:
        if not quiet:
            answer(str(path))

    place = destination_of(output, format_names(format or ("yaml" if output == "-" else "")))
    write_starter(kind, place, force, announce, sys.stdout.buffer)
