"""Generated documents and checked files, as batches ready to publish."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ...schemas import Document
from ..declaring.kinds import Loaded
from ..declaring.options import Parameter
from ..reading.documents import CheckedFile

if TYPE_CHECKING:
    from ...render import Piece


class Result(NamedTuple):
    """One thing to write. Without `loaded` it is picklable, so that a worker can draw it."""

    stem: str
    pieces: "Callable[..., Iterable[Piece]]"
    """Takes a `Job`, and the drawing options that `options` names."""
    document: Document
    options: tuple[Parameter, ...] = ()
    folder: Path | None = None
    game_number: int | None = None
    is_draft: bool = False
    loaded: Loaded[Any] | None = None
    """None for pages that cannot be written as a document."""
    takes: frozenset[str] = frozenset()
    """Which it heeds of the options that only some kinds do."""
    screen: str = ""


class Batch(NamedTuple):
    """Results that share one PDF: those of one `--count`, or of one file."""

    stem: str
    results: Iterable[Result]
    size: int = 1


def result_of(
    loaded: Loaded[Any], stem: str, game_number: int | None = None, draft: bool = False
) -> Result:
    kind, document, model, folder = loaded
    # An option's suggestions may be a function that cannot be pickled.
    options = tuple(one.but(suggestions=None) for one in kind.drawing_options)
    pieces = partial(kind.draw, model)
    return Result(
        stem, pieces, document, options, folder, game_number, draft, loaded, kind.takes, kind.screen
    )


def default_stem(loaded: Loaded[Any]) -> str:
    kind, document = loaded.kind, loaded.document
    subject = kind.subject(document) if kind.subject else ""
    return "-".join(filter(None, (kind.name, subject, document.get("seed"))))


def generated_batch(
    first: Loaded[Any], rest: Iterable[Loaded[Any]], size: int, stem: str = ""
) -> Batch:
    stem = stem or default_stem(first)

    def results() -> Iterable[Result]:
        yield result_of(first, stem, 1 if size > 1 else None)
        for number, loaded in enumerate(rest, 2):
            yield result_of(loaded, default_stem(loaded), number)

    return Batch(f"{stem}-x{size}" if size > 1 else stem, results(), size)


def file_batch(checked: CheckedFile) -> Batch:
    name, several = checked.report.path, len(checked.loaded) > 1
    unnamed = name.startswith("<")
    stem = default_stem(checked.loaded[0]) if unnamed else Path(name).stem
    draft = not checked.report.passes()
    results = [
        result_of(
            loaded, f"{stem}-{number}" if several else stem, number if several else None, draft
        )
        for number, loaded in enumerate(checked.loaded, 1)
    ]
    return Batch(stem, results, len(results))
