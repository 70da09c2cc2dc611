"""Adamastor's own pages: the editor of map cards, and a voyage on screen."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, render_template, request

from ..api.adamastor import screen
from ..api.adamastor.kinds import MAPS, SETUP
from ..engine.declaring.drawing_options import drawing_of
from ..engine.declaring.options import Option, Parameter, Values
from ..engine.laying_out.batches import file_batch
from ..engine.orders import Order
from ..engine.reading.documents import CheckedFile
from ..engine.run import Run
from . import painting
from .commands import command_at
from .jobs.make import content_options, document_of
from .jobs.results import Json, Reporter, Showing, preview_of
from .locales import locale_of
from .routes import replies
from .routes.forms import form_of

routes = Blueprint("adamastor", __name__)
_SETUP = {"game": "adamastor", "name": "setup"}
_FILE = Parameter("file", "file", None, False, (), Option("A saved setup, in place of a seed."))
_NAMED_TILES = {"sea": ".", "cloud": "*"}


def _voyage_options() -> list[Parameter]:
    return [*content_options(command_at(_SETUP)), _FILE]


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
    return painting.start([MAPS.name], {"game": "adamastor", "name": "maps"})


@routes.post("/paint/adamastor-maps/view")
def view() -> Response:
    return painting.view(MAPS.name, _routes)


def _routes(cards: Any) -> Json:
    return {"routes": screen.routes_over(cards)}


@routes.get("/table/adamastor-voyage")
def voyage() -> str:
    form = form_of(_voyage_options(), request.args.to_dict())
    return render_template("adamastor/voyage.html", form=form)


@routes.route("/table/adamastor-voyage/view", methods=["GET", "POST"])
def voyage_view() -> Response:
    options = _voyage_options()

    def job() -> replies.Job:
        given, files = replies.asked(options, "turned")
        turned = request.values.get("turned", 1, type=int)
        return partial(_voyage, given, turned, locale_of(request).code), files

    return replies.followed(job, options)


def _voyage(given: Values, turned: int, lang: str, run: Run, reporter: Reporter) -> Json:
    source = given.get("file") or document_of(run, _SETUP, given)
    setup, report = run.open_with_report(source, SETUP)
    found = screen.voyage_so_far(setup.model, turned, lang)
    drawing = drawing_of({"only": "sheet", "theme": "color", "lang": lang})
    sheet = Order(file_batch(CheckedFile(report, [setup])), drawing)
    return found | preview_of(run, sheet, Showing())
