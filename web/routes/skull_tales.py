"""Skull Tales' own page: the narrator, with an address for each way of coming by a story."""

from functools import partial

from flask import Blueprint, Response, render_template, request

from ...engine.declaring.options import Parameter
from ...engine.laying_out.screens import msg
from ..commands import command_at
from ..jobs import skull_tales as jobs
from ..jobs.make import content_options
from ..locales import language
from ..screens import Screen
from . import replies
from .forms import form_of

routes = Blueprint("skull_tales", __name__)
_ONWARD = msg("Print nothing: let the narrator run it")
SCREENS = [
    Screen(
        "skull_tales.narrator",
        msg("Narrator"),
        msg("It keeps the secrets and the books, for the book’s adventures or your own file."),
        "play",
        "skull-tales-setup",
        _ONWARD,
    ),
    Screen(
        "skull_tales.adventure",
        msg("Narrate a new adventure"),
        msg("One evening’s story, which nobody at the table has read."),
        "play",
        "skull-tales-adventure",
        _ONWARD,
    ),
    Screen(
        "skull_tales.campaign",
        msg("Narrate a new campaign"),
        msg("Three to five evenings. Your choices, Fame and Coins carry over."),
        "play",
        "skull-tales-campaign",
        _ONWARD,
    ),
]
_COMMANDS = {"narrator": "setup", "adventure": "adventure", "campaign": "campaign"}


def _options(way: str) -> list[Parameter]:
    return content_options(command_at(jobs.place_of(_COMMANDS[way])))


def _page(way: str) -> str:
    return render_template("skull_tales/narrator.html", form=form_of(_options(way)), way=way)


@routes.get("/table/skull-tales-narrator")
def narrator() -> str:
    return _page("narrator")


@routes.get("/table/skull-tales-adventure")
def adventure() -> str:
    return _page("adventure")


@routes.get("/table/skull-tales-campaign")
def campaign() -> str:
    return _page("campaign")


@routes.post("/table/skull-tales-<any(narrator, adventure, campaign):way>/view")
def view(way: str) -> Response:
    options = _options(way)

    def job() -> replies.Job:
        given, files = replies.asked(options, "steps", unsorted=True)
        steps = [step.rstrip("\r") for step in request.values.get("steps", "").split("\n") if step]
        return partial(jobs.narration, _COMMANDS[way], given, steps, language()), files

    return replies.followed(job, options)
