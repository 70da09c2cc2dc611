"""The jobs behind the editors."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from ...engine.declaring.drawing_options import drawing_of
from ...engine.declaring.options import Values
from ...engine.faults import Refusal
from ...engine.laying_out.batches import file_batch
from ...engine.laying_out.screens import Document, yaml_of
from ...engine.orders import Order
from ...engine.reading.documents import InvalidContent
from ...engine.run import Run
from .make import document_of
from .results import Json, Reporter, Showing, preview_of

PAINTED = "painted.json"
Remarks = Callable[[Any], Json]
"""Takes the model, and gives what its editor shows besides the faults."""
_OF_A_SEED = ("seed", "origin", "rolls")


def view(
    kind: str, remarks: Remarks | None, draws: bool, given: Values, run: Run, reporter: Reporter
) -> Json:
    checked = run.check(PAINTED, kind)
    # A diagnostic's own pointer ends at the row. The finding knows the space.
    faults = [
        one.as_json() | {"pointer": "".join(f"/{step}" for step in one.finding.at)}
        for one in checked.report.diagnostics
    ]
    found: Json = {"diagnostics": faults, "pages": []}
    if checked.report.kind != kind or "syntax" in (one["code"] for one in faults):
        raise InvalidContent(checked.report)
    found["yaml"] = yaml_of(json.loads(run.inputs.read(PAINTED)))
    if checked.loaded:
        found |= remarks(checked.loaded[0].model) if remarks else {}
        found |= {"printable": True, "several": True}
    if checked.loaded and draws:
        try:
            found |= preview_of(run, Order(file_batch(checked), drawing_of(given)), Showing(1))
        except Refusal as fault:
            found["undrawn"] = {"error": str(fault)}
    return found


def opened(kinds: Sequence[str], name: str, run: Run, reporter: Reporter) -> Json:
    """A file that breaks the game's rules opens too, since the editor is where it is mended."""
    checked = run.check(name)
    checked = checked if checked.report.kind else run.check(name, kinds[0])
    if checked.report.kind not in (None, *kinds):
        raise Refusal(f"{name} is of the kind {checked.report.kind}, but {kinds[0]} is needed here")
    if not checked.loaded:
        raise InvalidContent(checked.report)
    return {
        "document": _editable(checked.loaded[0].document),
        "diagnostics": checked.report.as_json()["diagnostics"],
        "documents": len(checked.loaded),
    }


def generated(place: dict[str, str], given: Values, run: Run, reporter: Reporter) -> Json:
    return {
        "document": _editable(document_of(run, place, given)),
        "diagnostics": [],
        "documents": 1,
    }


def _editable(document: Document) -> Document:
    return {key: value for key, value in document.items() if key not in _OF_A_SEED}
