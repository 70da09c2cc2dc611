import click

from .. import api
from . import options
from .base import Command
from .messages import answer, answer_json


@click.command("schema", cls=Command, examples=("schema", "schema cartographers-map"))
@click.argument("kind", required=False, shell_complete=options.complete_kind)
@options.QUERY_FORMAT
def command(kind: str | None, format: str) -> None:
    """List the kinds of document, or print one's JSON Schema (draft 2020-12)."""
    if kind is not None or format == "json":
        answer_json(api.kinds() if kind is None else api.schema(kind))
        return
    for name, summary in api.kinds().items():
        answer(f"{name:<23} {summary}")
