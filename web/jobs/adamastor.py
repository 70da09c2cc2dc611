"""The jobs behind Adamastor's own pages."""

from typing import Any

from ...api.adamastor import screen
from ...api.adamastor.kinds import SETUP
from ...engine.declaring.options import Values
from ...engine.run import Run
from .make import document_of
from .results import Json, Reporter

SETUP_PLACE = {"game": "adamastor", "name": "setup"}


def sea_routes(cards: Any) -> Json:
    return {"routes": screen.routes_over(cards)}


def voyage(
    given: Values, turned: int, is_over: bool, lang: str, run: Run, reporter: Reporter
) -> Json:
    source = given.get("file") or document_of(run, SETUP_PLACE, given)
    found = screen.voyage_so_far(run.open(source, SETUP).model, turned, is_over, lang)
    return found | {"told": reporter.remarks if given.get("file") else []}
