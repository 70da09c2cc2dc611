"""Puts the web app together."""

import mimetypes
from io import BytesIO
from typing import Any

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.routing import BaseConverter

from ..api.games import GAMES
from ..engine.faults import BadOption, Refusal
from ..engine.laying_out.languages import language_names
from ..engine.laying_out.screens import SEED_WORDS, FaceName, msg
from ..engine.laying_out.styles import packaged_font
from ..engine.workers import core_count
from . import limits
from .commands import place_of
from .jobs.results import Json
from .jobs.runner import OUR_FAULT, Runner, Trouble
from .locales import language, tr, trn
from .routes import cards, check, make, manual, replies
from .routes.guards import Access, guard
from .routes.menus import screens_at
from .screens import own_routes

_FONTS: dict[str, FaceName] = {
    "sans": "sans",
    "sans-bold": "bold",
    "serif": "serif",
    "serif-bold": "serif-bold",
}
_HTTP_FAULTS = {
    404: msg("There is no such page."),
    405: msg("This address cannot be used in that way."),
    413: msg("That is too much at once. Send at most 1,000 files, and 100 MB in all."),
    500: OUR_FAULT,
}
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows’ registry often calls a script text/plain, which no browser will run."""
_MOST_WORKERS = 4
_shared = Blueprint("shared", __name__)


class _Word(BaseConverter):
    regex = "[a-z][a-z0-9-]*"


def create_app(
    access: Access | None = None, seconds: float = limits.SECONDS, runner: Runner | None = None
) -> Flask:
    """`seconds` is how long one job may take, unless another `runner` takes the jobs."""
    for ending, mimetype in _STATIC_TYPES.items():
        mimetypes.add_type(mimetype, ending)
    app = Flask(__name__, template_folder="pages")
    app.config.update(  # pyright: ignore[reportUnknownMemberType]
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        MAX_FORM_PARTS=limits.UPLOADS + 100,
    )
    app.url_map.converters["word"] = _Word
    # A static host adds a slash, and its links must open here too.
    app.url_map.strict_slashes = False
    app.extensions.update(
        access=access or Access(),
        pool=runner or _pool(seconds),
        samples=make.Samples(),
        drawings={},
    )
    guard(app, app.extensions["access"])
    _prepare_templates(app)
    common = (_shared, make.routes, check.routes, cards.routes, manual.routes)
    for routes in (*common, *_games_own_routes()):
        app.register_blueprint(routes)
    app.register_error_handler(Exception, _explained)
    return app


def _pool(seconds: float) -> Runner:
    from .jobs.pool import Pool

    return Pool(max(2, min(core_count(), _MOST_WORKERS)), seconds)


def _games_own_routes() -> list[Blueprint]:
    """A game with pages of its own, such as an editor, has a module of its name in routes/."""
    return [module.routes for game in GAMES if (module := own_routes(game.name))]


def _prepare_templates(app: Flask) -> None:
    jinja: Any = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_callables(tr, trn, newstyle=True)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.globals.update(
        access=app.extensions["access"],
        language=language,
        seed_words=SEED_WORDS,
        path_of=_path_of,
        languages=language_names,
        place_of=place_of,
    )


def _path_of(endpoint: str) -> str:
    """As the scripts name a page: from the app's root, with no slash in front."""
    return next(current_app.url_map.iter_rules(endpoint)).rule.removeprefix("/")


def _explained(fault: Exception) -> ResponseReturnValue:
    """A page for a person, and JSON for a program. Never a traceback."""
    content: Json
    if isinstance(fault, Refusal | Trouble):
        content = replies.fault_json(fault)
        status = 400 if isinstance(fault, BadOption) else getattr(fault, "status", 422)
    else:
        status = (fault.code if isinstance(fault, HTTPException) else None) or 500
        message = _HTTP_FAULTS.get(status, msg("This request could not be understood."))
        content = {"error": tr(message), "option": None}
        if status == 500:
            current_app.logger.error("%s: %s: %s", request.path, type(fault).__name__, fault)
    if "text/html" in request.headers.get("Accept", ""):
        return render_template("fault.html", fault=content), status
    return content, status


@_shared.get("/fonts/<word:name>.ttf")
def font(name: str) -> Response:
    return replies.lasting(packaged_font(_FONTS.get(name) or abort(404)), "font/ttf")


@_shared.get("/work")
def work() -> str:
    return render_template("work.html")


@_shared.get("/paint")
def paint() -> str:
    return render_template("paints.html", entries=screens_at("design"))


@_shared.get("/table")
def table() -> str:
    return render_template("table.html", entries=screens_at("play"))


@_shared.get("/table/invitation.svg")
def invitation() -> Response:
    import segno

    address = current_app.extensions["access"].invitation or abort(404)
    picture = BytesIO()
    segno.make_qr(address).save(picture, "svg", scale=6, light="white")
    return Response(picture.getvalue(), mimetype="image/svg+xml")
