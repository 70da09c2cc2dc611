"""The Check page, and `validate` and `render` for programs."""

import json
import re
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from flask import Blueprint, Response, abort, render_template, request

from ...api.games import GAMES
from ...engine.declaring.kinds import Kinds
from ...engine.declaring.options import Parameter
from ...engine.faults import BadOption
from ...engine.reading.validation import Validator, print_parameters
from ..commands import file_options, offered
from ..jobs import check as jobs
from ..jobs.results import Download
from ..locales import is_for_a_screen, tr
from . import replies
from .forms import form_of
from .uploads import Asked, keep

routes = Blueprint("check", __name__)
_FOR_A_TERMINAL = re.compile(r"^#.*(`tablesetter |--[a-z]|yaml-language-server).*\n", re.M)
"""A starter's comments on what to type next."""


def _uploaded(options: Sequence[Parameter]) -> tuple[list[str], Asked]:
    asked = replies.asked(options, "files", "shown")
    if names := keep(request.files.getlist("files"), asked.files, "files"):
        return names, asked
    raise BadOption(tr("Send one or more files, in the field “files”."), "files")


@routes.get("/check")
def page() -> str:
    owners: dict[str, list[str]] = {}
    of_cards = [one.name for one in file_options() if one.option.group == "Cards"]
    for kind in Kinds(GAMES):
        names = [*kind.takes, *(of_cards if kind.has_cards else ())]
        for name in names:
            owners.setdefault(name, []).append(kind.name)
    return render_template(
        "check.html",
        form=form_of(file_options()),
        games=[listing.load() for listing in GAMES],
        owners=owners,
    )


@routes.post("/check/report")
def report() -> Response:
    options = file_options()

    def job() -> replies.Job:
        names, (given, files) = _uploaded(options)
        shown = request.values.get("shown", "")
        return partial(jobs.inspection, names, shown, given, replies.showing()), files

    return replies.followed(job, options)


@routes.post("/validate")
def validate() -> Response:
    options = [*Validator.PARAMETERS, *print_parameters(Kinds(GAMES))]
    names, (given, files) = _uploaded(
        [*offered(options), *(o for o in options if o.name == "print")]
    )
    found = replies.result(partial(jobs.validation, names, given), files)
    return Response(json.dumps(found, indent=2) + "\n", mimetype="application/json")


@routes.post("/render.<ending>")
def render(ending: str) -> Response:
    wanted = replies.wanted(ending)
    names, (given, files) = _uploaded(file_options())
    name = request.values.get("shown") or jobs.first_of(names)
    work = partial(jobs.download, name, names, given, wanted)
    return replies.file_reply(replies.result(work, files))


@routes.post("/work/files.zip")
def bundle() -> Response:
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in _uploaded([])[1].files.items():
            archive.writestr(name, data)
    return replies.file_reply(Download("files.zip", stream.getvalue()))


@routes.get("/new/<word:kind>.yaml")
def starter(kind: str) -> Response:
    found = Kinds(GAMES).find(kind) or abort(404)
    text = found.starter
    if is_for_a_screen():
        text = _FOR_A_TERMINAL.sub("", text).replace("`", '"')
    return replies.file_reply(Download(f"{found.name}.yaml", text.encode()))
