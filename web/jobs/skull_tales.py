"""The job behind Skull Tales' narrator."""

from collections.abc import Sequence

from ...api.skull_tales import screen
from ...engine.declaring.options import Values
from ...engine.faults import BadOption
from ...engine.laying_out.screens import phrase
from ...engine.run import Run
from ..commands import command_at
from .make import content_options, document_of
from .results import Json, Reporter
from .sorting import blaming_fields, sorted_out


def place_of(command: str) -> dict[str, str]:
    return {"game": "skull-tales", "name": command}


def narration(
    command: str, given: Values, steps: Sequence[str], lang: str, run: Run, reporter: Reporter
) -> Json:
    """`command` is the one that would print this story: setup, adventure or campaign."""
    values = sorted_out(run, content_options(command_at(place_of(command))), given)
    if command == "setup" and "adventure" not in values:
        raise BadOption(phrase("Choose an adventure."), "adventure")
    with blaming_fields(values):
        source = values.get("adventure") or document_of(run, place_of(command), values)
        story = screen.story_of(run, source, values.get("chapter"))
    found = screen.narration(run, story, values.get("seed", ""), steps, lang)
    return found | {"told": reporter.remarks if command == "setup" else []}
