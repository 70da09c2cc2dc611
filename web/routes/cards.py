"""The card editor. It has a page for each kind that is a list of cards."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, current_app, render_template, request

from ...api.games import GAMES
from ...engine.declaring.commands import Command, Game
from ...engine.declaring.drawing_options import drawing_options
from ...engine.declaring.kinds import Kind, Kinds
from ...engine.declaring.options import Parameter, parameters_of
from ...engine.editing.fields import editor_fields, is_editable
from ...engine.faults import BadOption
from ..commands import offered
from ..jobs import cards as jobs
from ..jobs.results import Json
from ..locales import tr
from . import replies
from .forms import form_of
from .menus import card_editors
from .uploads import Asked, keep

routes = Blueprint("cards", __name__, url_prefix="/cards")
_MOST_FACES = 12


def _editable() -> list[str]:
    return [kind.name for kind in Kinds(GAMES) if is_editable(kind)]


def _kind(name: str) -> Kind[Any]:
    kind = Kinds(GAMES).find(name)
    return kind if kind and is_editable(kind) else abort(404)


def _options(kind: Kind[Any]) -> list[Parameter]:
    shared = (one for one in parameters_of(drawing_options) if one.name not in ("spoilers", "only"))
    drawing = [one for one in shared if kind.has_cards or one.option.group != "Cards"]
    return offered([*drawing, *kind.reading_options, *kind.drawing_options])


def _uploaded(kind: Kind[Any] | None) -> tuple[list[str], str, Asked]:
    """The names under `files`, the document of any earlier draft, and all that was sent."""
    asked = replies.asked(_options(kind) if kind else [], "files", "old", "places", "kind")
    names, old = (keep(request.files.getlist(key), asked.files, key) for key in ("files", "old"))
    if not names:
        raise BadOption(tr("Send one or more files, in the field “files”."), "files")
    return names, old[0] if old else "", asked


def _uses(game: Game, kind: Kind[Any]) -> Iterator[tuple[Command, str]]:
    """Each command that takes such a file, with the option that does."""
    for command in game.commands.values():
        if taking := [one.name for one in command.parameters if kind.name in one.option.kinds]:
            yield command, taking[0]


@routes.get("")
def home() -> str:
    return render_template("cards/home.html", entries=card_editors(), kinds=_editable())


@routes.get("/<word:name>")
def page(name: str) -> str:
    kind = _kind(name)
    game = next(one.load() for one in GAMES if kind in one.load().kinds)
    kept: dict[object, Json] = current_app.extensions["drawings"]
    if kind not in kept:
        kept[kind] = replies.pool().result(partial(jobs.page_data, kind.name))
    return render_template(
        "cards/editor.html",
        game=game,
        kind=kind,
        kinds=_editable(),
        plan={"kind": kind.name, **editor_fields(kind, tr), **kept[kind]},
        form=form_of(_options(kind)),
        uses=list(_uses(game, kind)),
    )


@routes.post("/open")
def opened() -> Response:
    def job() -> replies.Job:
        names, _, asked = _uploaded(None)
        return partial(jobs.opened, names, request.values.get("kind")), asked.files

    return replies.followed(job)


@routes.post("/<word:name>/verdict")
def verdict(name: str) -> Response:
    kind = _kind(name)

    def job() -> replies.Job:
        names, old, (given, files) = _uploaded(kind)
        return partial(jobs.verdict, name, names[0], old, given), files

    return replies.followed(job, _options(kind))


@routes.post("/<word:name>/faces")
def faces(name: str) -> Response:
    kind = _kind(name)

    def job() -> replies.Job:
        names, _, (given, files) = _uploaded(kind)
        try:
            places = [(str(key), int(n)) for key, n in json.loads(request.values.get("places", ""))]
        except (ValueError, TypeError):
            raise BadOption(tr("This request could not be understood."), "places") from None
        return partial(jobs.faces, name, names[0], places[:_MOST_FACES], given), files

    return replies.followed(job, _options(kind))


@routes.post("/<word:name>/file.<ending>")
def download(name: str, ending: str) -> Response:
    wanted = replies.wanted(ending)
    names, old, (given, files) = _uploaded(_kind(name))
    work = partial(jobs.download, name, names, given | ({"since": old} if old else {}), wanted)
    return replies.file_reply(replies.result(work, files))
