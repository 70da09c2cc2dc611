"""The jobs behind Cartographers' own pages."""

from typing import Any

from ...api.cartographers import screen
from ...api.cartographers.kinds import MAP
from ...engine.declaring.options import Values
from ...engine.faults import Refusal
from ...engine.laying_out.screens import phrase
from ...engine.run import Run
from .make import document_of
from .results import Json, Reporter

SHEET_PLACE = {"game": "cartographers", "name": "sheet"}


def points(chosen: list[str], game: Any) -> Json:
    return {"score": screen.points(game, chosen)}


def called(given: Values, turned: int, run: Run, reporter: Reporter) -> Json:
    source = given.get("file") or document_of(run, SHEET_PLACE, {**given, "card_order": True})
    world = run.open(source, MAP).model
    if not world.card_order:
        raise Refusal(phrase("this sheet does not fix the order of its cards"), "file")
    return screen.called(world, turned) | {"told": reporter.remarks if given.get("file") else []}
