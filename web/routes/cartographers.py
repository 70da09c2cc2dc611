"""Cartographers' own pages: the map editor, the scorer and the caller."""

from functools import partial

from flask import Blueprint, Response, abort, render_template, request

from ...api.cartographers import screen
from ...api.cartographers.kinds import MAP, PLAYED
from ...engine.declaring.options import Option, Parameter
from ...engine.laying_out.screens import msg
from ..commands import command_at
from ..jobs import cartographers as jobs
from ..jobs.make import content_options
from ..jobs.painting import Editor
from ..screens import Screen
from . import painting, replies
from .forms import form_of

routes = Blueprint("cartographers", __name__)
SCREENS = [
    Screen(
        "cartographers.caller",
        msg("Call the cards"),
        msg("Turn a game’s explore cards for the whole table."),
        "play",
        "cartographers-map",
        msg("Call its cards"),
    ),
    Screen(
        "cartographers.scorer",
        msg("Keep the score"),
        msg("Paint your map, and see each season’s points."),
        "play",
        "cartographers-map",
        msg("Score this game"),
    ),
    Screen(
        "cartographers.paint",
        msg("Paint a map"),
        msg("Pick a terrain and draw. The rules are checked as you go."),
        "design",
        "cartographers-map",
        msg("Paint on this map"),
    ),
]
_FILE = Parameter(
    "file",
    "file",
    None,
    False,
    (),
    Option("File", "A saved sheet, in place of a seed.", kinds=(MAP.name,)),
)
_OF_THE_CARDS = ("seed", "daily", "edicts", "ambush", "solo", "pack", "pack_only", "round")
"""The sheet's other options shape only the map, which a caller does not need."""


def _caller_options() -> list[Parameter]:
    options = content_options(command_at(jobs.SHEET_PLACE))
    return [*(one for one in options if one.name in _OF_THE_CARDS), _FILE]


@routes.get("/tiles/cartographers/<name>.svg")
def tile(name: str) -> Response:
    if name not in screen.SYMBOLS:
        abort(404)
    return replies.drawing(screen.tile_svg, name)


@routes.get("/paint/cartographers-map")
def paint() -> str:
    return render_template("cartographers/paint.html")


@routes.post("/paint/cartographers-map/start")
def start() -> Response:
    return painting.start([MAP.name], jobs.SHEET_PLACE)


@routes.post("/paint/cartographers-map/view")
def view() -> Response:
    return painting.view(Editor(MAP.name, remedy=screen.remedy_in_editor))


@routes.get("/table/cartographers-score")
def scorer() -> str:
    return render_template("cartographers/score.html", most_coins=screen.COINS)


@routes.post("/table/cartographers-score/start")
def scorer_start() -> Response:
    return painting.start([PLAYED.name, MAP.name], jobs.SHEET_PLACE)


@routes.post("/table/cartographers-score/view")
def scorer_view() -> Response:
    points = partial(jobs.points, request.form.get("edicts", "").splitlines())
    return painting.view(Editor(PLAYED.name, points, draws=False), "edicts")


@routes.get("/table/cartographers-caller")
def caller() -> str:
    form = form_of(_caller_options())
    return render_template("cartographers/caller.html", form=form)


@routes.route("/table/cartographers-caller/view", methods=["GET", "POST"])
def caller_view() -> Response:
    options = _caller_options()

    def job() -> replies.Job:
        given, files = replies.asked(options, "turned")
        return partial(jobs.called, given, request.values.get("turned", 0, type=int)), files

    return replies.followed(job, options)
