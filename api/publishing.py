"""Writes results to a folder, to one named file, or to a stream."""

import os
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..render import Page
from ..rules import BadOption, Finding, Refusal, listed
from .content import content_bytes
from .files import Files, safe_name
from .inputs import PathLike
from .options import CONTENT_FORMATS, FORMATS, Drawing
from .pages import Press, Result
from .workers import parallel_map

_ENDINGS = {f".{name}": name for name in FORMATS} | {".yml": "yaml", ".jsonl": "json"}
_PICTURES_WORTH_WORKERS = 4


class Batch(NamedTuple):
    """Results that share one PDF: those of one `--count`, or of one file."""

    stem: str
    results: Iterable[Result]
    size: int = 1


class Destination(NamedTuple):
    formats: tuple[str, ...]
    """Empty leaves the choice to each batch."""
    folder: Path | None = None
    file: Path | None = None
    """With neither a folder nor a file, it is the stream."""


class Listener:
    """Is told how the work goes. This one keeps the paths and says nothing."""

    def __init__(self) -> None:
        self.paths: list[Path] = []

    def wrote(self, path: Path) -> None:
        self.paths.append(path)

    def moved_on(self, wanted: str, used: str) -> None:
        """A result's usual name was taken."""

    def advanced(self) -> None:
        """One more result is done."""

    def warned(self, stem: str, finding: Finding) -> None:
        """Something could not be printed as it was written."""


def destination_of(output: PathLike | None, formats: tuple[str, ...]) -> Destination:
    text = "out/" if output is None else os.fspath(output)
    if text == "-":
        if len(formats) != 1:
            raise BadOption("-o - takes exactly one format; name it with -f")
        return Destination(formats)
    path = Path(text)
    if text.endswith(("/", os.sep)) or path.is_dir() or not path.suffix[1:].isalpha():
        return Destination(formats, folder=path)
    format = _ENDINGS.get(path.suffix.lower())
    if format is None:
        endings = listed(FORMATS, "or")
        raise BadOption(f"-o {text}: a file must end in {endings}. For a folder, add a slash.")
    if set(formats) - {format}:
        raise BadOption(f"-o {text} is one {format} file, which -f contradicts; give -o a folder")
    return Destination((format,), file=path)


class Publisher:
    def __init__(
        self,
        drawing: Drawing,
        destination: Destination,
        listener: Listener,
        force: bool = False,
        stream: BinaryIO | None = None,
    ) -> None:
        self._drawing = drawing
        self._destination = destination
        self._listener = listener
        self._files = Files(listener.wrote, force)
        self._stream = stream

    def publish(self, batches: Sequence[Batch]) -> None:
        self._files.start_round()
        if self._destination.folder is not None:
            for batch in batches:
                self._to_folder(batch, self._destination.folder)
        elif batches:
            results = self._counted(chain.from_iterable(batch.results for batch in batches))
            self._to_one_place(Batch(batches[0].stem, results, sum(b.size for b in batches)))

    def _counted(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            yield result
            self._listener.advanced()

    def _warn(self, stem: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._listener.warned(stem, finding)

    def _pdf(self, stem: str, results: Iterable[Result]) -> bytes:
        from ..render.pdf import pdf_bytes

        press = Press(self._drawing)
        data = pdf_bytes(press.pages(results), stem)
        self._warn(stem, press.misprints)
        return data

    def _to_folder(self, batch: Batch, folder: Path) -> None:
        printing = self._drawing.printing
        usual = ("pdf",) if batch.size > 1 else ("pdf", "svg", "png", "json")
        formats = self._destination.formats or (
            ("png",) if printing.singles or printing.tts else usual
        )
        shares_pdf = batch.size > 1 and "pdf" in formats
        own = tuple(format for format in formats if format != "pdf" or not shares_pdf)
        make = partial(
            _files_of, formats=own, drawing=self._drawing, chosen=bool(self._destination.formats)
        )
        is_heavy = batch.size >= _PICTURES_WORTH_WORKERS and {"png", "svg"} & set(own)
        made = parallel_map(make, batch.results) if is_heavy else map(make, batch.results)
        done = self._counted(self._save(files, folder) for files in made)
        if shares_pdf:
            data = self._pdf(batch.stem, done)
            stem = self._files.free_stem(folder, safe_name(batch.stem), {})
            self._files.write(folder / f"{stem}.pdf", [data])
        else:
            deque(done, maxlen=0)

    def _save(self, made: "_Made", folder: Path) -> Result:
        self._warn(made.result.stem, made.misprints)
        if made.pictures or made.contents:
            stem = self._files.free_stem(folder, safe_name(made.result.stem), made.contents)
            if stem != safe_name(made.result.stem):
                self._listener.moved_on(safe_name(made.result.stem), stem)
            for ending, data in (made.pictures | made.contents).items():
                self._files.write(folder / f"{stem}{ending}", [data], ending in made.contents)
        return made.result

    def _to_one_place(self, batch: Batch) -> None:
        (format,), file = self._destination.formats, self._destination.file
        if format in CONTENT_FORMATS:
            as_lines = batch.size > 1 or (file is not None and file.suffix.lower() == ".jsonl")
            self._send(file, (_content(one, format, as_lines) for one in batch.results), True)
        elif format == "pdf":
            self._send(file, [self._pdf(batch.stem, batch.results)])
        else:
            press = Press(self._drawing)
            pages = list(press.pages(batch.results))
            self._warn(batch.stem, press.misprints)
            if file is None and len(pages) > 1:
                message = f"there are {len(pages)} pages, and one {format} holds one"
                raise Refusal(f"{message}; give -o a folder, choose with --only, or use -f pdf")
            for ending, page in _named(pages):
                path = file and file.with_name(f"{file.stem}{ending}{file.suffix}")
                self._send(path, press.pictures([page], format))

    def _send(self, file: Path | None, chunks: Iterable[bytes], is_content: bool = False) -> None:
        if file is not None:
            self._files.write(file, chunks, is_content)
        elif self._stream is not None:
            self._stream.writelines(chunks)
            self._stream.flush()
        else:
            raise BadOption("there is no stream to write to; name a file or a folder")


class _Made(NamedTuple):
    """A result's files, by the ending that follows its stem."""

    result: Result
    pictures: dict[str, bytes]
    contents: dict[str, bytes]
    misprints: list[Finding]


def _files_of(result: Result, formats: tuple[str, ...], drawing: Drawing, chosen: bool) -> _Made:
    has_content = chosen or (result.loaded is not None and not result.is_draft)
    wanted = [format for format in formats if format in CONTENT_FORMATS and has_content]
    made = _Made(result, {}, {f".{format}": _content(result, format) for format in wanted}, [])
    if drawn := [format for format in formats if format not in CONTENT_FORMATS]:
        press = Press(drawing)
        pages = list(press.pages([result]))
        made.misprints.extend(press.misprints)
        endings, shown = zip(*_named(pages), strict=True)
        for format in drawn:
            pictures = press.pictures(pages if format == "pdf" else shown, format, result.stem)
            for ending, data in zip([""] if format == "pdf" else endings, pictures, strict=True):
                made.pictures[f"{ending}.{format}"] = data
    return made


def _content(result: Result, format: str, in_a_stream: bool = False) -> bytes:
    if result.loaded is None:
        raise BadOption(f"{result.stem} is only a page; use -f pdf, svg or png")
    if result.is_draft:
        raise Refusal(f"a file with errors can be drawn as a draft, but not written as {format}")
    return content_bytes(result.loaded, format, in_a_stream)


def _named(pages: Sequence[Page]) -> Iterator[tuple[str, Page]]:
    """Each page with what sets its file apart: `-PART` and `-pNN`. Blank leaves get no file."""
    parts = [(safe_name(page.part).lower(), page) for page in pages if page.part]
    totals = Counter(part for part, _ in parts)
    seen = Counter[str]()
    for part, page in parts:
        seen[part] += 1
        number = f"-p{seen[part]:0{max(2, len(str(totals[part])))}}"
        yield f"-{part}" * (len(totals) > 1) + number * (totals[part] > 1), page
