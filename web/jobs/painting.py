"""The jobs behind the editors."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ...engine.declaring.drawing_options import drawing_of
from ...engine.declaring.options import Values
from ...engine.faults import Diagnostic, Refusal
from ...engine.laying_out.batches import file_batch
from ...engine.laying_out.screens import Document, msg, phrase, yaml_of
from ...engine.orders import Order
from ...engine.reading.documents import InvalidContent
from ...engine.run import Run
from .make import document_of
from .results import Json, Reporter, Showing, preview_of

PAINTED = "painted.json"
_OF_A_SEED = ("seed", "origin", "rolls")


class Editor(NamedTuple):
    kind: str
    remarks: Callable[[Any], Json] | None = None
    """Takes the model, and gives what the editor shows besides the faults."""
    remedy: Callable[[str], str] | None = None
    """Rewords a hint that speaks of a file."""


def fault_of(found: Diagnostic, editor: Editor) -> Json:
    """A diagnostic's own pointer ends at the row. The finding knows the space."""
    finding = found.finding
    at, *also = ("".join(f"/{step}" for step in place) for place in (finding.at, *finding.also))
    hint = editor.remedy(finding.hint) if editor.remedy else finding.hint
    return found.as_json() | {"pointer": at, "also": also, "hint": hint}


def view(editor: Editor, given: Values, run: Run, reporter: Reporter) -> Json:
    kind, remarks, _ = editor
    checked = run.check(PAINTED, kind)
    faults = [fault_of(one, editor) for one in checked.report.diagnostics]
    found: Json = {"diagnostics": faults, "pages": []}
    if checked.report.kind != kind or "syntax" in (one["code"] for one in faults):
        raise InvalidContent(checked.report)
    found["yaml"] = yaml_of(json.loads(run.inputs.read(PAINTED)))
    if checked.loaded:
        found |= remarks(checked.loaded[0].model) if remarks else {}
        found |= {"printable": True}
        try:
            found |= preview_of(run, Order(file_batch(checked), drawing_of(given)), Showing(1))
        except Refusal as fault:
            found["undrawn"] = {"error": fault.message}
    return found


def opened(kind: str, name: str, run: Run, reporter: Reporter) -> Json:
    """A file that breaks the game's rules opens too, since the editor is where it is mended."""
    checked = run.check(name)
    checked = checked if checked.report.kind else run.check(name, kind)
    if checked.report.kind and checked.report.kind != kind:
        other, needed = map(run.kinds.mention, (checked.report.kind, kind))
        message = msg("{file} is of the kind {other}, but {needed} is needed here.")
        raise Refusal(phrase(message, file=name, other=other, needed=needed))
    if not checked.loaded:
        raise InvalidContent(checked.report)
    document = _editable(checked.loaded[0].document)
    # The editor lists the document's own faults. These are the ones that only the file had.
    lasting = {one.finding.code for one in run.check(document).report.diagnostics}
    of_the_file = [one for one in checked.report.diagnostics if one.finding.code not in lasting]
    return {
        "document": document,
        "diagnostics": [one.as_json() for one in of_the_file],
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
