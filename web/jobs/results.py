"""What every job shares. A job runs in a worker, with the uploads as its only folder."""

from collections.abc import Callable, Iterable
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from ...engine.declaring.drawing_options import CONTENT_FORMATS
from ...engine.declaring.kinds import Kind
from ...engine.faults import BadOption, Diagnostic, Finding, Refusal
from ...engine.laying_out.layout import Layout
from ...engine.laying_out.screens import INCH, Page, option_name, phrase
from ...engine.orders import Order
from ...engine.run import Listener, Run
from ...engine.writing.publishing import Destination, Publisher, one_picture
from .. import limits

Json = dict[str, Any]


class Reporter(Listener):
    def __init__(self, folder: Path, report: Callable[[int, int], None]) -> None:
        self.folder = folder
        """Where this job may write."""
        self.remarks: list[str] = []
        self.summary: list[str] = []
        self._report = report
        self._done = self._steps = self._written = 0

    def told(self, text: str) -> None:
        # A form shows the seed, and the work as it goes.
        if not text.startswith("Seed: "):
            self.remarks.append(text)

    def described(self, text: str) -> None:
        self.summary.append(text)

    def started(self, steps: int) -> None:
        self._done, self._steps = 0, steps

    def advanced(self) -> None:
        self._done += 1
        self._report(self._done, self._steps)

    def wrote(self, path: Path) -> None:
        self._written += path.stat().st_size
        require_modest(self._written)


class Download(NamedTuple):
    name: str
    data: bytes


class Wanted(NamedTuple):
    """Which file of a result is asked for."""

    format: str
    page: int = 1
    zipped: bool = False


class Showing(NamedTuple):
    """How much of a result is previewed."""

    most: int = limits.PAGES_AT_FIRST
    secrets: bool = False


def called_with(draw: Callable[[str], bytes], name: str, run: Run, reporter: Reporter) -> bytes:
    return draw(name)


def require_modest(size: int) -> None:
    if size > limits.RESULT_BYTES:
        raise Refusal(
            phrase("the result is over {most} MB; ask for less", most=limits.RESULT_BYTES // 10**6)
        )


def download_of(run: Run, reporter: Reporter, order: Order, wanted: Wanted) -> Download:
    """The publisher that serves the terminal writes it, so the bytes are the same."""
    batch, drawing = order
    formats = (wanted.format,)
    largest = max(width * height for width, height in (drawing.printing.paper, drawing.card_size))
    if wanted.format == "png" and largest * (drawing.dpi / INCH) ** 2 > limits.PIXELS:
        raise BadOption(
            phrase(
                "a PNG of this size is too large for the browser; lower {dpi}",
                dpi=option_name("dpi"),
            ),
            "dpi",
        )
    if wanted.format in ("pdf", *CONTENT_FORMATS) and not wanted.zipped:
        stream = BytesIO()
        Publisher(run, drawing, Destination(formats), stream).publish([batch])
        require_modest(stream.tell())
        ending = "jsonl" if wanted.format == "json" and batch.size > 1 else wanted.format
        return Download(f"{batch.stem}.{ending}", stream.getvalue())
    if not wanted.zipped:
        name, picture = one_picture(run, drawing, batch, wanted.format, wanted.page)
        require_modest(len(picture))
        return Download(name, picture)
    paths = Publisher(run, drawing, Destination(formats, reporter.folder)).publish([batch])
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        # A file that points at its pictures on this computer is of no use on another.
        here = reporter.folder.parent.name.encode()
        for path in (p for p in paths if p.suffix != ".json" or here not in p.read_bytes()):
            archive.write(path, path.relative_to(reporter.folder))
    return Download(f"{batch.stem}-{wanted.format}.zip", stream.getvalue())


def preview_of(run: Run, order: Order, showing: Showing) -> Json:
    """The first pages, without those that would spoil the game unless they are asked for."""
    batch, drawing = order
    layout = Layout(drawing, run.inputs)
    printed = (page for page in layout.pages(batch.results, batch.size) if page.part)
    pages: list[Page] = []
    covered = 0
    for page in islice(printed, limits.PAGES_SHOWN + 1):
        if page.secret and not (drawing.spoilers or showing.secrets):
            covered += 1
        else:
            pages.append(page)
        if len(pages) > showing.most:
            break
    shown = pages[: showing.most]
    pictures = layout.pictures(shown, "svg")
    require_modest(sum(map(len, pictures)))
    return {
        "pages": [
            {"svg": svg.decode(), "size": tuple(page.size)}
            for page, svg in zip(shown, pictures, strict=True)
        ],
        "parts": [*layout.parts.items()] if len(layout.parts) > 1 else [],
        "several": len(pages) + covered > 1,
        "covered": covered > 0,
        "more": len(pages) > showing.most or len(pages) + covered > limits.PAGES_SHOWN,
        # The static site always gives a link, and the preview shows whether there is a code.
        "warnings": as_json(one for one in layout.misprints if one.code != "link-unused"),
    }


def as_json(findings: Iterable[Finding]) -> list[Json]:
    return [Diagnostic(finding).as_json() for finding in findings]


def document_formats(kind: Kind[Any]) -> list[str]:
    return ["yaml", "json", *(("csv", "xlsx") if kind.codec.rows_of else ())]
