"""The jobs behind the Check page."""

from collections.abc import Sequence

from ...engine.declaring.options import Values
from ...engine.faults import Diagnostic, Refusal, Report
from ...engine.laying_out.screens import phrase
from ...engine.orders import Order, Rendering
from ...engine.reading.documents import CheckedFile, InvalidContent
from ...engine.reading.validation import Validator
from ...engine.reading.viewing import ENDINGS, view_of
from ...engine.run import Run
from .. import limits
from .results import (
    Download,
    Json,
    Reporter,
    Showing,
    Wanted,
    document_formats,
    download_of,
    preview_of,
)
from .sorting import companions_among, is_picture, is_used, unused_remarks


def paths_of(names: Sequence[str]) -> list[str]:
    """What one would type after `validate`: the folders, and the files that are not just art."""
    tops = list(dict.fromkeys(name.partition("/")[0] for name in names))
    content = [top for top in tops if top not in names or top.lower().endswith(ENDINGS)]
    return content or tops


def first_of(names: Sequence[str]) -> str:
    """The first file that is not just art, in whichever folder."""
    return next((name for name in names if name.lower().endswith(ENDINGS)), names[0])


def validation(names: Sequence[str], given: Values, run: Run, reporter: Reporter) -> Json:
    return Validator(run, given).validate(paths_of(names)).as_json()


def inspection(
    names: Sequence[str], shown: str, given: Values, showing: Showing, run: Run, reporter: Reporter
) -> Json:
    """Every file's faults, and the text and pages of the one that is shown."""
    companions = companions_among(run, names, given)
    rendering = Rendering(run, {**given, **companions})
    reports = _reports(run, names, shown, {**given, **companions})
    if shown not in reports:
        shown = min(reports, key=lambda path: reports[path].passes())
    options = {one.name: one for one in run.kinds.options(drawing=False)} if companions else {}
    remarks = [
        phrase("{file} is used as {option}.", file=path, option=options[name].label)
        for name, path in companions.items()
    ]
    result: Json = {
        "files": [one.as_json() | {"path": path} for path, one in reports.items()],
        "remarks": [
            *remarks,
            *unused_remarks(run, [name for name in names if name not in reports]),
        ],
        "shown": shown,
        "pages": [],
    }
    if shown not in names:
        return result
    result |= _view(run, shown, reports[shown])
    checked = rendering.check(shown)
    if checked.loaded:
        kind = checked.loaded[0].kind
        result["formats"] = document_formats(kind) if reports[shown].passes() else []
        try:
            result |= preview_of(run, Order(rendering.batch(checked), rendering.drawing), showing)
        except Refusal as fault:
            result["undrawn"] = {"error": fault.message, "option": fault.option}
    return result


def _reports(run: Run, names: Sequence[str], shown: str, given: Values) -> dict[str, Report]:
    reading = {one.name for one in (*Validator.PARAMETERS, *run.kinds.options(drawing=False))}
    validator = Validator(run, {name: v for name, v in given.items() if name in reading})
    # By name, so that a file in a folder stays in view when an edit hides its kind.
    by_name = [shown] if shown in names and not is_picture(shown) else []
    reports = validator.validate([*paths_of(names), *by_name]).reports
    # What was chosen by itself, and is neither read nor named, is told why.
    if odd := [n for n in names if "/" not in n and not is_picture(n) and not is_used(run, n)]:
        reports = [*reports, *validator.validate(odd).reports]
    found = {report.path.replace("\\", "/"): report for report in reports}
    return {path: _strictly(one) for path, one in found.items()} if validator.strict else found


def _strictly(report: Report) -> Report:
    def judged(found: Diagnostic) -> Diagnostic:
        if found.finding.severity != "warning":
            return found
        return found._replace(finding=found.finding._replace(severity="error"))

    return report._replace(diagnostics=[*map(judged, report.diagnostics)])


def _view(run: Run, name: str, report: Report) -> Json:
    has_cells = any(found.position.cell for found in report.diagnostics)
    text, sheets = view_of(name, run.inputs.read(name), has_cells, run.encoding)
    tables = [
        {"name": sheet, "rows": [row[: limits.COLUMNS_SHOWN] for row in rows[: limits.ROWS_SHOWN]]}
        for sheet, rows in sheets.items()
    ]
    return {"text": text, "tables": tables}


def drawable(rendering: Rendering, name: str) -> CheckedFile:
    """With errors it is drawn as a draft, if it can be drawn at all."""
    checked = rendering.check(name)
    if not checked.loaded:
        raise InvalidContent(checked.report)
    return checked


def download(
    name: str, names: Sequence[str], given: Values, wanted: Wanted, run: Run, reporter: Reporter
) -> Download:
    rendering = Rendering(run, {**given, **companions_among(run, names, given)})
    order = Order(rendering.batch(drawable(rendering, name)), rendering.drawing)
    return download_of(run, reporter, order, wanted)
