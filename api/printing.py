"""The public functions that draw. Their keywords are the command line's drawing options."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.declaring.commands import Pages, command_of
from ..engine.declaring.drawing_options import PICTURE_FORMATS, BackOffset
from ..engine.declaring.lengths import offset_of
from ..engine.declaring.options import PathLike, Source, Values, call_with
from ..engine.declaring.reading_options import checked_sources
from ..engine.orders import Order, Rendering, Unchanged, publish
from ..engine.reading.documents import InvalidContent
from ..engine.run import Run
from ..engine.writing.publishing import destination_of
from ..rules.option_checks import one_of
from .declaring import prints, python_run


def draw(source: Source, format: str = "pdf", **options: Any) -> list[bytes]:
    """One PDF, or an SVG or a PNG for each page. Nothing is written."""
    from ..engine.laying_out.layout import Layout

    run, format = python_run(), one_of("format", format, PICTURE_FORMATS)
    try:
        batch, drawing = _order(run, source, options)
    except Unchanged:
        return []
    layout = Layout(drawing, run.inputs)
    pages = list(layout.pages(batch.results))
    for finding in layout.misprints:
        run.listener.warned(batch.stem, finding)
    return layout.pictures(pages, format, batch.stem)


def render(
    source: Source,
    output: PathLike | None = None,
    *,
    formats: str | Iterable[str] = (),
    force: bool = False,
    **options: Any,
) -> list[Path]:
    """Does what `tablesetter render` does, and returns the paths written."""
    run, place = (
        python_run(),
        call_with(destination_of, {"output": output, "formats": formats, "force": force}),
    )
    try:
        return publish(run, _order(run, source, options), place)
    except Unchanged:
        return []


def _order(run: Run, source: Source, options: Values) -> Order:
    rendering = Rendering(run, options)
    checked = rendering.check(*checked_sources([source], "source"))
    if not rendering.allows(checked):
        raise InvalidContent(checked.report)
    return Order(rendering.batch(checked), rendering.drawing)


@prints(
    "calibration",
    title="Printer check",
    stage="prepare",
    examples=["--paper letter", "--back-offset 1.5,-0.5"],
)
def calibrate(run: Run, *, back_offset: BackOffset = "0,0") -> Pages:
    """Print a two-sided page that shows your printer's scale and back offset.

    It is written as a PDF unless -f says otherwise.
    """
    from ..templates.calibration import calibration_pieces

    return partial(calibration_pieces, offset=offset_of(back_offset))


CALIBRATE = command_of(calibrate)
