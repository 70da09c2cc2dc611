"""The first page, and each command's page and files."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from threading import Lock
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ...api.games import GAMES
from ...api.printing import CALIBRATE
from ...engine.declaring.commands import Command, Generator, Query, ReportingQuery
from ...engine.declaring.kinds import Kind, Kinds
from ...engine.declaring.options import ANY_KIND
from ...engine.faults import Refusal
from ..commands import examples_of, find_command, options_of, place_of, takes_files
from ..jobs import make as jobs
from ..jobs.results import document_formats
from ..screens import screens_after
from . import replies
from .forms import form_of
from .menus import stages_of
from .uploads import asked_of

routes = Blueprint("make", __name__)
_PLACE = "/<word:game>/<word:name>"
_CLEAR_PIXEL = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII="
)
"""Stands in for the picture of a command whose examples all need a player's own files."""


class Sample(NamedTuple):
    values: dict[str, str]
    picture: bytes


class Samples:
    """The first page's pictures, each drawn when it is first asked for."""

    def __init__(self) -> None:
        self._found: dict[object, Sample] = {}
        # One at a time, so that they never take every worker.
        self._turn = Lock()

    def of(self, subject: Command | Kind[Any]) -> Sample:
        if subject not in self._found:
            with self._turn:
                self._found[subject] = self._found.get(subject) or _sample(subject)
        return self._found[subject]


def _sample(subject: Command | Kind[Any]) -> Sample:
    if isinstance(subject, Kind):
        return Sample({}, replies.pool().result(partial(jobs.starter_picture, subject.name)))
    for values in _trials(subject):
        with suppress(Refusal):
            given, files = asked_of(options_of(subject), MultiDict(values))
            work = partial(jobs.picture, place_of(subject), given)
            return Sample(values, replies.pool().result(work, files))
    return Sample({}, b"")


def _trials(command: Command) -> Iterator[dict[str, str]]:
    """The help's examples. Where one needs a file, a starter that suits it stands in."""
    options, every = options_of(command), [kind.name for kind in Kinds(GAMES)]
    for values in examples_of(command):
        if command.is_seeded:
            values.setdefault("seed", "first-light")
        files = [o for o in options if o.required and takes_files(o) and o.name not in values]
        for kinds in product(
            *(every if o.option.kinds == ANY_KIND else o.option.kinds for o in files)
        ):
            yield values | {one.name: kind for one, kind in zip(files, kinds, strict=True)}


def _command(game: str, name: str) -> Command:
    return find_command(game, name) or abort(404)


def _samples() -> Samples:
    return current_app.extensions["samples"]


@routes.get("/")
def home() -> str:
    games = [listing.load() for listing in GAMES]
    return render_template("home.html", games=games, calibrate=CALIBRATE)


@routes.get("/<word:game>")
def game_page(game: str) -> str:
    found = (GAMES.find(game) or abort(404)).load()
    return render_template("game.html", game=found, stages=stages_of(found))


@routes.get(_PLACE)
def page(game: str, name: str) -> str:
    command, listing = _command(game, name), GAMES.find(game)
    options = options_of(command)
    is_query = isinstance(command, Query)
    documents = document_formats(command.kind) if isinstance(command, Generator) else []
    return render_template(
        "command.html",
        command=command,
        game=listing and listing.load(),
        form=form_of(options),
        onward=screens_after(command),
        has_pages=not is_query or isinstance(command, ReportingQuery),
        documents=["txt", "json"] if is_query else documents,
    )


@routes.route(f"{_PLACE}/preview", methods=["GET", "POST"])
def preview(game: str, name: str) -> Response:
    command = _command(game, name)
    options = options_of(command)

    def job() -> replies.Job:
        given, files = replies.asked(options, unsorted=True)
        return partial(jobs.preview, place_of(command), given, replies.showing()), files

    return replies.followed(job, options)


@routes.route(f"{_PLACE}.<ending>", methods=["GET", "POST"])
def file(game: str, name: str, ending: str) -> Response:
    command, wanted = _command(game, name), replies.wanted(ending)
    given, files = replies.asked(options_of(command), unsorted=True)
    work = partial(jobs.download, place_of(command), given, wanted)
    return replies.file_reply(replies.result(work, files))


@routes.get(f"{_PLACE}/picture.png")
def picture(game: str, name: str) -> Response:
    return _picture_of(_command(game, name))


@routes.get("/new/<word:kind>/starter.png")
def starter_picture(kind: str) -> Response:
    return _picture_of(Kinds(GAMES).find(kind) or abort(404))


def _picture_of(subject: Command | Kind[Any]) -> Response:
    return replies.lasting(_samples().of(subject).picture or _CLEAR_PIXEL, "image/png")


@routes.get(f"{_PLACE}/example/values")
def example_values(game: str, name: str) -> dict[str, str]:
    return _samples().of(_command(game, name)).values


@routes.get(f"{_PLACE}/example")
def example(game: str, name: str) -> ResponseReturnValue:
    values = example_values(game, name)
    return redirect(f"{url_for('.page', game=game, name=name)}?{urlencode(values)}")
