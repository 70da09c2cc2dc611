"""What the editors share. The browser holds the document, and sends it after each stroke."""

from functools import partial

from flask import Response, request

from ...engine.declaring.drawing_options import drawing_options
from ...engine.declaring.options import parameters_of
from ...engine.faults import BadOption
from ..commands import command_at, options_of
from ..jobs import painting as jobs
from ..locales import tr
from . import replies
from .uploads import keep


def view(editor: jobs.Editor) -> Response:
    """The faults, the YAML and the first page of the posted document."""

    def job() -> replies.Job:
        given, _ = replies.asked(parameters_of(drawing_options), "document")
        return partial(jobs.view, editor, given), {jobs.PAINTED: posted_document()}

    return replies.followed(job)


def posted_document() -> bytes:
    if "document" not in request.files:
        raise BadOption(tr("Send the document, in the field “document”."), "document")
    return request.files["document"].read()


def start(kind: str, place: dict[str, str]) -> Response:
    """The document in the posted file, or else the one that this command makes."""
    options = options_of(command_at(place))

    def job() -> replies.Job:
        given, files = replies.asked(options, "files")
        if names := keep(request.files.getlist("files"), files, "files"):
            return partial(jobs.opened, kind, names[0]), files
        return partial(jobs.generated, place, given), files

    return replies.followed(job, options)
