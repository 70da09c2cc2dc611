"""The public functions that draw. Their keywords are the command line's drawing options."""

import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..rules import Finding
from ..schemas import Document
from .batches import calibration_batch, file_batch
from .checking import InvalidContent, Surroundings, check_either
from .generating import one_of
from .inputs import PathLike, forget_files_read
from .options import PICTURE_FORMATS, drawing_options, format_names
from .pages import Press
from .publishing import Batch, Listener, Publisher, destination_of


def draw(source: Document | PathLike, format: str = "pdf", **options: Any) -> list[bytes]:
    """One PDF, or an SVG or a PNG for each page. Nothing is written."""
    batch = _batch(source, options)
    press = Press(drawing_options(**options))
    pages = list(press.pages(batch.results))
    for finding in press.misprints:
        _Warner().warned(batch.stem, finding)
    return press.pictures(pages, one_of("format", format, PICTURE_FORMATS), batch.stem)


def render(
    source: Document | PathLike,
    output: PathLike | None = None,
    *,
    formats: str | Iterable[str] = (),
    force: bool = False,
    **options: Any,
) -> list[Path]:
    """Does what `tablesetter render` does, and returns the paths written."""
    forget_files_read()
    return publish(_batch(source, options), output, formats, force, options)


def calibrate(
    output: PathLike | None = None, *, formats: str | Iterable[str] = "pdf", **options: Any
) -> list[Path]:
    """Writes the two-sided printer check."""
    offset = drawing_options(**options).printing.back_offset
    return publish(calibration_batch(offset), output, formats, False, options)


def publish(
    batch: Batch,
    output: PathLike | None,
    formats: str | Iterable[str],
    force: bool,
    options: dict[str, Any],
) -> list[Path]:
    listener = _Warner()
    destination = destination_of(output, format_names(formats))
    Publisher(drawing_options(**options), destination, listener, force).publish([batch])
    return listener.paths


class _Warner(Listener):
    def warned(self, stem: str, finding: Finding) -> None:
        warnings.warn(f"{stem}: {finding.message}", stacklevel=3)


def _batch(source: Document | PathLike, options: dict[str, Any]) -> Batch:
    """Takes the options that are about reading out of `options`."""
    kind, card_list = options.pop("kind", None), options.pop("card_list", None)
    as_draft = options.pop("draft", False)
    around = Surroundings(card_list=card_list, card_size=drawing_options(**options).view.card_size)
    checked = check_either(source, kind, around)
    if not checked.loaded or not (as_draft or checked.report.passes()):
        raise InvalidContent(checked.report)
    return file_batch(checked)
