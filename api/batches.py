"""Generated documents and checked files, as batches ready to publish."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ..schemas import Document
from .checking import CheckedFile, Loaded, open_document
from .pages import Result, result_of
from .publishing import Batch
from .registry import imported, kind_named


def default_stem(document: Document) -> str:
    kind = kind_named(document["kind"])
    subject = imported(kind.subject)(document) if kind.subject else ""
    return "-".join(filter(None, (kind.name, subject, document.get("seed"))))


def generated_batch(first: Loaded, rest: Iterable[Document], size: int, stem: str = "") -> Batch:
    """Each document is checked like a fan's before it is written."""
    stem = stem or default_stem(first.document)

    def results() -> Iterable[Result]:
        yield result_of(first, stem, 1 if size > 1 else None)
        for number, document in enumerate(rest, 2):
            yield result_of(open_document(document), default_stem(document), number)

    return Batch(f"{stem}-x{size}" if size > 1 else stem, results(), size)


def file_batch(checked: CheckedFile) -> Batch:
    name, several = checked.report.path, len(checked.loaded) > 1
    unnamed = name.startswith("<")
    stem = default_stem(checked.loaded[0].document) if unnamed else Path(name).stem
    draft = not checked.report.passes()
    results = [
        result_of(
            loaded, f"{stem}-{number}" if several else stem, number if several else None, draft
        )
        for number, loaded in enumerate(checked.loaded, 1)
    ]
    return Batch(stem, results, len(results))


def calibration_batch(offset: tuple[float, float]) -> Batch:
    from ..templates.calibration import calibration_pieces

    return Batch("calibration", [Result("calibration", partial(calibration_pieces, offset=offset))])
