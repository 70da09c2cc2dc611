"""The jobs behind Adamastor's own pages."""

from typing import Any

from ...api.adamastor import screen
from ...api.adamastor.kinds import SETUP
from ...engine.declaring.drawing_options import drawing_of
from ...engine.declaring.options import Values
from ...engine.laying_out.batches import file_batch
from ...engine.orders import Order
from ...engine.reading.documents import CheckedFile
from ...engine.run import Run
from .make import document_of
from .results import Json, Reporter, Showing, preview_of

SETUP_PLACE = {"game": "adamastor", "name": "setup"}


def sea_routes(cards: Any) -> Json:
    return {"routes": screen.routes_over(cards)}


def voyage(given: Values, turned: int, lang: str, run: Run, reporter: Reporter) -> Json:
    source = given.get("file") or document_of(run, SETUP_PLACE, given)
    setup, report = run.open_with_report(source, SETUP)
    found = screen.voyage_so_far(setup.model, turned, lang)
    drawing = drawing_of({"only": "sheet", "theme": "color", "lang": lang})
    sheet = Order(file_batch(CheckedFile(report, [setup])), drawing)
    told = reporter.remarks if given.get("file") else []
    return found | preview_of(run, sheet, Showing()) | {"told": told}
