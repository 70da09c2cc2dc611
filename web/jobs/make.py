"""The jobs behind a command's page."""

import json

from ...engine.declaring.commands import Command, Query
from ...engine.declaring.drawing_options import drawing_of
from ...engine.declaring.options import Parameter, Values
from ...engine.faults import BadOption, Refusal
from ...engine.laying_out.batches import Batch, result_of
from ...engine.laying_out.layout import Layout
from ...engine.laying_out.screens import Document, in_a_row, phrase
from ...engine.orders import answer_of, order_of
from ...engine.run import Run
from ...engine.writing.starters import open_starter
from ..commands import command_at, offered, options_of, takes_files
from .results import Download, Json, Reporter, Showing, Wanted, download_of, preview_of
from .sorting import as_list, blaming_fields, sorted_out, unused_remarks

_PICTURE_DPI = 60


def content_options(command: Command) -> list[Parameter]:
    """Those that shape its document, and none that only concern paper."""
    daily = [one for one in options_of(command) if one.name == "daily"]
    return offered([*command.parameters, *daily])


def document_of(run: Run, place: dict[str, str], given: Values) -> Document:
    return next(iter(order_of(run, command_at(place), given).batch.results)).document


def preview(
    place: dict[str, str], given: Values, showing: Showing, run: Run, reporter: Reporter
) -> Json:
    command = command_at(place)
    options = options_of(command)
    values = sorted_out(run, options, given)
    with blaming_fields(values):
        found = _answer(run, command, values, showing)
    files = [one.name for one in options if takes_files(one) and one.name in values]
    sent = [name for field in files for name in given.get(field, ()) if run.inputs.exists(name)]
    meant = {name: as_list(values[name]) for name in files}
    return found | {
        "meant": meant,
        "told": [*reporter.remarks, *unused_remarks(run, sent)],
        "summary": in_a_row(reporter.summary, "\n"),
    }


def _answer(run: Run, command: Command, values: Values, showing: Showing) -> Json:
    if not isinstance(command, Query):
        order = order_of(run, command, values)
        # A spreadsheet holds one document.
        zipped = ["csv", "xlsx"] if order.batch.size > 1 else []
        return preview_of(run, order, showing) | {"zipped": zipped}
    answer, report = answer_of(run, command, values)
    found = {"blocks": answer.as_json(lambda phrase: phrase), "remarks": [*answer.remarks]}
    return found | (preview_of(run, report, showing) if report else {"pages": []})


def download(
    place: dict[str, str], given: Values, wanted: Wanted, run: Run, reporter: Reporter
) -> Download:
    command = command_at(place)
    given = sorted_out(run, options_of(command), given)
    if not isinstance(command, Query):
        return download_of(run, reporter, order_of(run, command, given), wanted)
    answer, report = answer_of(run, command, given)
    texts = {"json": json.dumps(answer.data, indent=2), "txt": answer.text}
    if wanted.format in texts:
        name = f"{command.path.replace(' ', '-')}.{wanted.format}"
        return Download(name, f"{texts[wanted.format]}\n".encode())
    if report is None:
        raise BadOption("this answer has no pages; ask for .txt or .json")
    return download_of(run, reporter, report, wanted)


def picture(place: dict[str, str], given: Values, run: Run, reporter: Reporter) -> bytes:
    """The first page as a small PNG. An answer may have none."""
    command = command_at(place)
    if isinstance(command, Query):
        _, order = answer_of(run, command, given)
        if order is None:
            return b""
    else:
        order = order_of(run, command, given)
    return _first_page(run, order.batch)


def starter_picture(kind: str, run: Run, reporter: Reporter) -> bytes:
    starter = open_starter(run, run.kinds.named(kind))
    return _first_page(run, Batch(kind, [result_of(starter, kind)]))


def _first_page(run: Run, batch: Batch) -> bytes:
    layout = Layout(drawing_of({"dpi": _PICTURE_DPI, "theme": "color"}), run.inputs)
    if (page := next(layout.pages(batch.results), None)) is None:
        raise Refusal(phrase("there is nothing to draw"))
    return layout.pictures([page], "png")[0]
