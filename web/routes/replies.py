"""Runs a request's job, and turns its outcome into a response."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import cast

from flask import Response, abort, current_app, request, send_file, stream_with_context
from werkzeug.datastructures import CombinedMultiDict

from ...engine.declaring.drawing_options import FORMATS
from ...engine.declaring.options import Parameter
from ...engine.faults import BadOption, Refusal
from ...engine.reading.documents import InvalidContent
from ...engine.writing.outputs import safe_name
from .. import limits
from ..jobs.results import Download, Json, Showing, Wanted, called_with
from ..jobs.runner import Files, Progress, Runner, T, Trouble, Work
from ..labels import all_said, said
from ..locales import is_for_a_screen, tr
from .uploads import Asked, asked_of

Job = tuple[Work[Json], Files]
_TYPES = {
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "json": "application/json",
    "yaml": "application/yaml",
    "txt": "text/plain",
    "csv": "text/csv",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def pool() -> Runner:
    return current_app.extensions["pool"]


def result(work: Work[T], files: Files) -> T:
    """If the client hangs up, the job is cancelled, under a server that says so."""
    return pool().result(work, files, request.environ.get("waitress.client_disconnected", bool))


def asked(parameters: Sequence[Parameter], *besides: str, unsorted: bool = False) -> Asked:
    texts = CombinedMultiDict([request.args, request.form])
    found = asked_of(parameters, texts, request.files, besides, unsorted)
    names = {one.name for one in parameters}
    draws = "print" not in names or found.values.get("print")
    site = cast("dict[str, str]", current_app.config).get("SITE")
    if site and "link" in names and draws:
        found.values.setdefault("link", site)
    return found


def showing() -> Showing:
    most = limits.PAGES_SHOWN if request.values.get("_all") else limits.PAGES_AT_FIRST
    return Showing(most, bool(request.values.get("_reveal")))


def wanted(ending: str) -> Wanted:
    format, page = ending.removesuffix(".zip"), request.values.get("page", "1")
    if format not in FORMATS:
        abort(404)
    if not page.isdecimal() or len(page) > 6:
        raise BadOption(f'page must be a whole number, not "{page}"', "page")
    return Wanted(format, int(page), format != ending)


def file_reply(download: Download) -> Response:
    stem, _, ending = download.name.rpartition(".")
    return send_file(
        BytesIO(download.data),
        _TYPES.get(ending, "application/octet-stream"),
        as_attachment=ending not in ("pdf", "png", "svg", "json", "txt"),
        download_name=f"{safe_name(stem)}.{ending}",
    )


def lasting(data: bytes, mimetype: str) -> Response:
    """For what changes only with Tablesetter itself."""
    response = Response(data, mimetype=mimetype)
    response.headers["Cache-Control"] = "private, max-age=86400"
    return response


def drawing(draw: Callable[[str], bytes], name: str) -> Response:
    """A small SVG of ours, which a worker draws once."""
    drawn: dict[object, bytes] = current_app.extensions["drawings"]
    if (draw, name) not in drawn:
        drawn[draw, name] = pool().result(partial(called_with, draw, name))
    return lasting(drawn[draw, name], "image/svg+xml")


def fault_json(fault: Refusal | Trouble, parameters: Sequence[Parameter] = ()) -> Json:
    if isinstance(fault, Trouble):
        if fault.cause:
            current_app.logger.error("%s: %s", request.path, fault.cause)
        return {"error": tr(str(fault)), "option": None, "passing": True}
    is_spoken = parameters or is_for_a_screen()
    if isinstance(fault, InvalidContent):
        message = tr("{file} has errors.", file=fault.report.path)
        diagnostics = all_said(fault.diagnostics, parameters) if is_spoken else fault.diagnostics
        return {"error": message, "option": fault.option, "diagnostics": diagnostics}
    if not is_spoken:
        return {"error": fault.message, "option": fault.option}
    message = said(fault.message, parameters)
    if not re.match(r"\S*[./]\w", message):  # A file's name keeps its case.
        message = message[:1].upper() + message[1:]
    return {"error": message, "option": fault.option}


def followed(job: Callable[[], Job], parameters: Sequence[Parameter] = ()) -> Response:
    """Lines of JSON: progress, then a result or an error. Hanging up cancels the job."""
    try:
        work, files = job()
    except Refusal as fault:
        return Response(_line(fault_json(fault, parameters)), mimetype="application/x-ndjson")

    def lines() -> Iterator[str]:
        try:
            with closing(pool().follow(work, files)) as events:
                for one in events:
                    key = "progress" if isinstance(one, Progress) else "result"
                    yield _line({key: all_said(one, parameters)})
        except (Refusal, Trouble) as fault:
            yield _line(fault_json(fault, parameters))

    return Response(stream_with_context(lines()), mimetype="application/x-ndjson")


def _line(content: Json) -> str:
    return json.dumps(content) + "\n"
