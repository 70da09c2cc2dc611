"""Writes results to a folder, to one named file, or to a stream."""

import os
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, NamedTuple

from ...rules import BadOption, Finding, Refusal, in_a_row, in_terminal, listed, phrase
from ...rules.option_checks import one_of, words_of
from ..declaring.drawing_options import CONTENT_FORMATS, FORMATS, DrawingOptions
from ..declaring.options import PathLike, Words, terminal_option
from ..laying_out.batches import Batch, Result
from ..reading.companions import companions
from ..reading.inputs import PICTURE_BYTES, Inputs
from ..run import Run
from .content import content_bytes, zipped
from .outputs import Outputs, safe_name

if TYPE_CHECKING:
    from ...render import Page
    from ...render.pieces import TableImage
    from ..laying_out.layout import Layout

_ENDINGS = {f".{name}": name for name in FORMATS} | {".yml": "yaml", ".jsonl": "json"}
_PICTURES_WORTH_WORKERS = 4


class Destination(NamedTuple):
    formats: tuple[str, ...]
    """Empty leaves the choice to each batch."""
    folder: Path | None = None
    file: Path | None = None
    """With neither a folder nor a file, it is the stream."""
    force: bool = False


def destination_of(
    usual_formats: Iterable[str] = (),
    *,
    formats: Annotated[
        Words,
        terminal_option(
            f"Any of {listed(FORMATS)}, with commas.",
            "LIST",
            group="Output",
            flags=("-f", "--format"),
            suggestions=lambda: FORMATS,
        ),
    ] = (),
    output: Annotated[
        PathLike | None,
        terminal_option(
            "A folder (default out/), a file, or - for standard output.",
            "PATH",
            group="Output",
            flags=("-o", "--output"),
        ),
    ] = None,
    force: Annotated[
        bool, terminal_option("Replace a content file that differs.", group="Output")
    ] = False,
) -> Destination:
    asked = tuple(
        dict.fromkeys(one_of("formats", w, FORMATS, "--format") for w in words_of(formats))
    )
    chosen = asked or tuple(usual_formats)
    text = "out/" if output is None else os.fspath(output)
    if text == "-":
        if len(chosen) != 1:
            raise BadOption(
                in_terminal("-o - takes exactly one format; name it with -f"), "formats"
            )
        return Destination(chosen)
    path = Path(text)
    if text.endswith(("/", os.sep)) or path.is_dir() or not path.suffix[1:].isalpha():
        return Destination(chosen, folder=path, force=force)
    format = _ENDINGS.get(path.suffix.lower())
    if format is None:
        message = f"a file must end in {listed(FORMATS, 'or')}. For a folder, add a slash."
        raise BadOption(in_terminal(f"-o {text}: {message}"), "output")
    if set(asked) - {format}:
        message = f"is one {format} file, which -f contradicts; give -o a folder"
        raise BadOption(in_terminal(f"-o {text} {message}"), "output")
    return Destination((format,), file=path, force=force)


class Publisher:
    def __init__(
        self,
        run: Run,
        drawing: DrawingOptions,
        destination: Destination,
        stream: BinaryIO | None = None,
    ) -> None:
        self._run, self._listener = run, run.listener
        self._drawing = drawing
        self._destination = destination
        self._files = Outputs(run.inputs, self._wrote, destination.force)
        self._stream = stream
        self._paths: list[Path] = []

    def publish(self, batches: Sequence[Batch]) -> list[Path]:
        """Gives the paths that were written."""
        for path in filter(None, (*self._drawing.fonts, self._drawing.lang, self._drawing.back)):
            self._run.inputs.note(path)
        self._files.start_round()
        self._paths, total = [], sum(batch.size for batch in batches)
        self._listener.started(total)
        try:
            if self._destination.folder is not None:
                for batch in batches:
                    self._to_folder(batch, self._destination.folder)
            elif batches:
                results = self._counted(chain.from_iterable(batch.results for batch in batches))
                self._to_one_place(Batch(batches[0].stem, results, total))
        finally:
            self._listener.finished()
        return self._paths

    def _wrote(self, path: Path) -> None:
        self._paths.append(path)
        self._listener.wrote(path)

    def _counted(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            yield result
            self._listener.advanced()

    def _warn(self, stem: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._listener.warned(stem, finding)

    def _pdf(self, batch: Batch) -> bytes:
        layout = _layout(self._drawing, self._run.inputs)
        data = layout.pdf(layout.pages(batch.results, batch.size), batch.stem)
        self._warn(batch.stem, layout.misprints)
        return data

    def _to_folder(self, batch: Batch, folder: Path) -> None:
        printing = self._drawing.printing
        usual = ("pdf",) if batch.size > 1 else ("pdf", "svg", "png", "json")
        if printing.is_paperless:
            usual = (printing.service.format if printing.service else "png",)
        formats = self._destination.formats or usual
        shares_pdf = batch.size > 1 and "pdf" in formats
        drawn = [f for f in formats if f not in CONTENT_FORMATS and (f != "pdf" or not shares_pdf)]
        draw = partial(_pictures_of, drawn, self._drawing, self._run.inputs)
        results, to_draw = tee(batch.results)
        bare = (result._replace(loaded=None) for result in to_draw)
        is_heavy = batch.size >= _PICTURES_WORTH_WORKERS and {"png", "svg"} & set(drawn)
        made = zip(self._run.map(draw, bare) if is_heavy else map(draw, bare), results, strict=True)
        done = self._counted(
            self._save(result, *pictures, formats, folder) for pictures, result in made
        )
        if shares_pdf:
            data = self._pdf(batch._replace(results=done))
            stem = self._files.free_stem(folder, safe_name(batch.stem), {})
            self._files.write(folder / f"{stem}.pdf", [data])
        else:
            deque(done, maxlen=0)

    def _save(
        self,
        result: Result,
        pictures: dict[str, bytes],
        misprints: list[Finding],
        on_table: "dict[str, TableImage]",
        formats: Sequence[str],
        folder: Path,
    ) -> Result:
        has_content = self._destination.formats or (result.loaded and not result.is_draft)
        wanted = [format for format in formats if format in CONTENT_FORMATS and has_content]
        contents = {f".{format}": self._content(result, format) for format in wanted}
        self._warn(result.stem, misprints)
        if pictures or contents:
            stem = self._files.free_stem(folder, safe_name(result.stem), contents)
            if stem != safe_name(result.stem):
                self._listener.moved_on(safe_name(result.stem), stem)
            if contents.keys() - {".zip"}:
                self._bring_companions(result, folder)
            for ending, data in (pictures | contents).items():
                self._files.write(folder / f"{stem}{ending}", [data], ending in contents)
            self._write_saved_object(folder / stem, on_table)
        return result

    def _write_saved_object(self, stem: Path, on_table: "dict[str, TableImage]") -> None:
        """`on_table` has the pictures for Tabletop Simulator, by what follows the stem."""
        if not on_table:
            return
        from urllib.parse import quote

        from ...render.saved_object import saved_object

        def address(ending: str) -> str:
            if base := self._drawing.tts_url:
                return f"{base.rstrip('/')}/{quote(stem.name + ending)}"
            # The game takes a local path as it is, with no percent signs for its spaces.
            return "file:///" + Path(f"{stem}{ending}").absolute().as_posix().lstrip("/")

        images = [(image, address(ending)) for ending, image in on_table.items()]
        self._files.write(Path(f"{stem}-tts.json"), [saved_object(stem.name, images)])

    def _content(self, result: Result, format: str, in_a_stream: bool = False) -> bytes:
        if result.loaded is None:
            raise BadOption(
                in_a_row(
                    [
                        phrase("{stem} is only a page", stem=result.stem),
                        in_terminal("; use -f pdf, svg or png"),
                    ],
                    "",
                ),
                "formats",
            )
        if result.is_draft:
            raise Refusal(
                phrase(
                    "a file with errors can be drawn as a draft, but not written as {format}",
                    format=format,
                )
            )
        if format == "zip" and not in_a_stream:
            return zipped(self._run, result.loaded, safe_name(result.stem))
        return content_bytes(result.loaded, format, in_a_stream)

    def _bring_companions(self, result: Result, folder: Path) -> None:
        for name, source in companions(self._run, result.loaded).items() if result.loaded else ():
            copy = folder / name
            if not (copy.exists() and source.exists() and source.samefile(copy)):
                data = self._run.inputs.read(source, PICTURE_BYTES)
                self._files.write(copy, [data], is_content=True)

    def _to_one_place(self, batch: Batch) -> None:
        (format,), file = self._destination.formats, self._destination.file
        if format in CONTENT_FORMATS:
            as_lines = batch.size > 1 or (file is not None and file.suffix.lower() == ".jsonl")

            def contents() -> Iterator[bytes]:
                for result in batch.results:
                    yield self._content(result, format, as_lines)
                    if file and format != "zip" and (file.is_file() or not file.exists()):
                        self._bring_companions(result, file.parent)

            self._send(file, contents(), True)
        elif format == "pdf":
            self._send(file, [self._pdf(batch)])
        else:
            layout = _layout(self._drawing, self._run.inputs)
            pages = list(layout.pages(batch.results, batch.size))
            self._warn(batch.stem, layout.misprints)
            if file is None and len(pages) > 1:
                message = phrase(
                    "there are {count} pages, and one {format} holds one",
                    count=len(pages),
                    format=format,
                )
                advice = in_terminal("; give -o a folder, choose with --only, or use -f pdf")
                raise Refusal(in_a_row([message, advice], ""))
            for ending, page in _named(pages):
                path = file and file.with_name(f"{file.stem}{ending}{file.suffix}")
                self._send(path, layout.pictures([page], format))
            if file is not None and format == "png":
                self._write_saved_object(file.with_suffix(""), _on_table(pages, file.suffix))

    def _send(self, file: Path | None, chunks: Iterable[bytes], is_content: bool = False) -> None:
        if file is not None:
            self._files.write(file, chunks, is_content)
        elif self._stream is not None:
            # Whoever closes the pipe has all of the result that they want.
            with suppress(BrokenPipeError):
                self._stream.writelines(chunks)
                self._stream.flush()
        else:
            raise BadOption(phrase("there is no stream to write to; name a file or a folder"))


def one_picture(
    run: Run, drawing: DrawingOptions, batch: Batch, format: str, number: int
) -> tuple[str, bytes]:
    """The name and the bytes of one of the files that a folder would get. No other is drawn."""
    count = 0
    for result in run.progress(batch.results, batch.size):
        layout = _layout(drawing, run.inputs)
        for ending, page in _named(list(layout.pages([result]))):
            count += 1
            if count == number:
                name = f"{safe_name(result.stem)}{ending}.{format}"
                return name, layout.pictures([page], format)[0]
    message = phrase("page must be from 1 to {count}, not {number}", count=count, number=number)
    raise BadOption(message, "page")


def _layout(drawing: DrawingOptions, inputs: Inputs) -> "Layout":
    from ..laying_out.layout import Layout

    return Layout(drawing, inputs)


def _pictures_of(
    formats: Sequence[str], drawing: DrawingOptions, inputs: Inputs, result: Result
) -> "tuple[dict[str, bytes], list[Finding], dict[str, TableImage]]":
    """A result's pictures, by the ending that follows its stem; its misprints; its TTS images."""
    if not formats:
        return {}, [], {}
    layout = _layout(drawing, inputs)
    pages = list(layout.pages([result]))
    endings, shown = zip(*_named(pages), strict=True)
    files: dict[str, bytes] = {}
    for format in formats:
        pictures = layout.pictures(pages if format == "pdf" else shown, format, result.stem)
        for ending, data in zip([""] if format == "pdf" else endings, pictures, strict=True):
            files[f"{ending}.{format}"] = data
    return files, list(layout.misprints), _on_table(pages, ".png") if "png" in formats else {}


def _on_table(pages: "Sequence[Page]", suffix: str) -> "dict[str, TableImage]":
    return {ending + suffix: page.on_table for ending, page in _named(pages) if page.on_table}


def _named(pages: "Sequence[Page]") -> "Iterator[tuple[str, Page]]":
    """Each page with what sets its file apart: `-PART` and `-pNN`. Blank leaves get no file."""
    parts = [(safe_name(page.part).lower(), page) for page in pages if page.part]
    totals = Counter(part for part, _ in parts)
    seen = Counter[str]()
    for part, page in parts:
        seen[part] += 1
        number = f"-p{seen[part]:0{max(2, len(str(totals[part])))}}"
        name = f"-{part}" if len(totals) > 1 else ""
        yield name + number if totals[part] > 1 else name, page
