"""Adamastor's own pages: the editor of map cards, a voyage on screen, and the logbook."""

from functools import partial

from flask import Blueprint, Response, abort, render_template, request

from ...api.adamastor import screen
from ...api.adamastor.kinds import MAPS, SETUP
from ...engine.declaring.options import Option, Parameter
from ...engine.laying_out.screens import msg
from ..commands import command_at
from ..jobs import adamastor as jobs
from ..jobs.make import content_options
from ..jobs.painting import Editor
from ..locales import language
from ..screens import Screen
from . import painting, replies
from .forms import form_of

routes = Blueprint("adamastor", __name__)
SCREENS = [
    Screen(
        "adamastor.voyage",
        msg("Voyage on screen"),
        msg("Turn up each map card as your fleet reaches it."),
        "play",
        "adamastor-setup",
        msg("Print nothing: follow this voyage on screen"),
    ),
    Screen(
        "adamastor.logbook",
        msg("Logbook"),
        msg("The voyages that you have won and lost, and your best at each difficulty."),
        "play",
    ),
    Screen(
        "adamastor.paint",
        msg("Paint map cards"),
        msg("Pick a terrain and draw. The rules are checked as you go."),
        "design",
        "adamastor-maps",
        msg("Paint on these cards"),
    ),
]
_FILE = Parameter(
    "file",
    "file",
    None,
    False,
    (),
    Option("File", "A saved setup, in place of a seed.", kinds=(SETUP.name,)),
)
_NAMED_TILES = {"sea": ".", "cloud": "*"}


def _voyage_options() -> list[Parameter]:
    return [*content_options(command_at(jobs.SETUP_PLACE)), _FILE]


@routes.get("/tiles/adamastor/<name>.svg")
def tile(name: str) -> Response:
    token = _NAMED_TILES.get(name, name)
    if token not in screen.TOKENS:
        abort(404)
    return replies.drawing(screen.tile_svg, token)


@routes.get("/paint/adamastor-maps")
def paint() -> str:
    return render_template("adamastor/paint.html")


@routes.post("/paint/adamastor-maps/start")
def start() -> Response:
    return painting.start(MAPS.name, {"game": "adamastor", "name": "maps"})


@routes.post("/paint/adamastor-maps/view")
def view() -> Response:
    return painting.view(Editor(MAPS.name, jobs.sea_routes))


@routes.get("/table/adamastor-voyage")
def voyage() -> str:
    form = form_of(_voyage_options())
    tiles = {token: name for name, token in _NAMED_TILES.items()}
    legend = [(tiles.get(token, token), cost, name) for token, cost, name in screen.LEGEND]
    return render_template(
        "adamastor/voyage.html", form=form, legend=legend, most_morale=screen.MOST_MORALE
    )


@routes.get("/table/adamastor-logbook")
def logbook() -> str:
    return render_template("adamastor/logbook.html", most_morale=screen.MOST_MORALE)


@routes.route("/table/adamastor-voyage/view", methods=["GET", "POST"])
def voyage_view() -> Response:
    options = _voyage_options()

    def job() -> replies.Job:
        given, files = replies.asked(options, "turned", "over")
        turned = request.values.get("turned", 1, type=int)
        is_over = request.values.get("over") == "1"
        return partial(jobs.voyage, given, turned, is_over, language()), files

    return replies.followed(job, options)
