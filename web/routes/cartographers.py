"""Cartographers' own pages: the map editor, the table screen and the organiser’s standings."""

import json
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, render_template, request

from ...api.cartographers import screen
from ...api.cartographers.kinds import EVENT, MAP, PLAYED
from ...engine.declaring.options import Option, Parameter
from ...engine.faults import BadOption
from ...engine.laying_out.screens import msg
from ..commands import command_at, options_of
from ..jobs import cartographers as jobs
from ..jobs.make import content_options
from ..jobs.painting import Editor
from ..locales import tr
from ..screens import Screen
from . import painting, replies
from .forms import form_of

routes = Blueprint("cartographers", __name__)
SCREENS = [
    Screen(
        "cartographers.table",
        msg("Play at the table"),
        msg("Call the cards, keep everyone’s score, and name the winner."),
        "play",
        MAP.name,
        msg("Call its cards and keep the score"),
    ),
    Screen(
        "cartographers.night",
        msg("Keep the standings"),
        msg("Type a club night’s scores table by table, and see who leads."),
        "play",
        EVENT.name,
        msg("Keep its standings"),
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
_GAME_FILE = Parameter(
    "file",
    "files",
    None,
    False,
    (),
    Option(
        "File",
        "In place of a seed: a saved sheet, a club night, or a game for each player.",
        kinds=(MAP.name, EVENT.name, PLAYED.name),
    ),
)
_NIGHT_FILE = _GAME_FILE._replace(form="file")
_MOST_PLAYERS = 100


def _table_options() -> list[Parameter]:
    """All of the sheet's, since its QR code gives them all."""
    seed, *others = content_options(command_at(jobs.SHEET_PLACE))
    shown = (one.but(rare=one.name != "round" and one.option.rare) for one in others)
    return [seed, _GAME_FILE, *shown]


def _night_options() -> list[Parameter]:
    return options_of(command_at(jobs.EVENT_PLACE))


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
    return painting.start(MAP.name, jobs.SHEET_PLACE)


@routes.post("/paint/cartographers-map/view")
def view() -> Response:
    return painting.view(Editor(MAP.name, remedy=screen.remedy_in_editor))


@routes.get("/table/cartographers-caller")
@routes.get("/table/cartographers-score")
def earlier_table() -> str:
    """Links and saved work of release 0.2 lead here."""
    return table()


@routes.get("/table/cartographers")
def table() -> str:
    form = form_of(_table_options())
    return render_template("cartographers/table.html", form=form, most_coins=screen.COINS)


@routes.post("/table/cartographers/view")
def table_view() -> Response:
    options = _table_options()

    def job() -> replies.Job:
        given, files = replies.asked(options, "table")
        return partial(jobs.table_view, given, _table_of(_posted_table())), files

    return replies.followed(job, options)


def _posted_table() -> Any:
    try:
        return json.load(request.files["table"].stream)
    except (KeyError, ValueError, RecursionError):
        raise BadOption(tr("Send the table as JSON, in the field “table”."), "table") from None


def _table_of(posted: Any) -> jobs.Table:
    """As `questionOf` in static/cartographers/table/scores.js sends it."""
    match posted:
        case {
            "players": [*players],
            "edicts": [*edicts],
            "turned": int(turned),
            "isOver": bool(over),
        } if len(players) <= _MOST_PLAYERS:
            return jobs.Table([*map(_seat_of, players)], [*map(str, edicts)], turned, over)
        case _:
            raise BadOption(tr("A table has at most {most} players.", most=_MOST_PLAYERS), "table")


def _seat_of(posted: Any) -> jobs.Seat:
    def texts(season: Any) -> list[str] | None:
        match season:
            case [first, second, coins, monsters]:
                return [str(first), str(second), str(coins), str(monsters)]
            case _:
                return None

    match posted:
        case {"name": str(name), "typed": [_, _, _, _], "map": dict() | None}:
            return jobs.Seat(name, [*map(texts, posted["typed"])], posted["map"])
        case _:
            raise BadOption(tr("A player has a name, four seasons and perhaps a map."), "table")


@routes.get("/table/cartographers-standings")
def night() -> str:
    return render_template("cartographers/night.html", kinds=[EVENT.name, jobs.RESULTS.name])


@routes.post("/table/cartographers-standings/start")
def night_start() -> Response:
    options = [*_night_options(), _NIGHT_FILE]

    def job() -> replies.Job:
        given, files = replies.asked(options)
        return partial(jobs.night_opened, given), files

    return replies.followed(job, options)


@routes.post("/table/cartographers-standings/view")
def night_view() -> Response:
    return replies.followed(lambda: (jobs.night_view, {jobs.NIGHT: painting.posted_document()}))


@routes.post("/table/cartographers-standings/file.<ending>")
def night_file(ending: str) -> Response:
    given, _ = replies.asked(_night_options(), "document")
    work = partial(jobs.night_file, given, replies.wanted(ending))
    return replies.file_reply(replies.result(work, {jobs.NIGHT: painting.posted_document()}))
