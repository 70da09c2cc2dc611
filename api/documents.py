"""The public functions that read, check and describe documents."""

from typing import Any

from ..engine.declaring.options import PathLike
from ..engine.declaring.reading_options import checked_sources, reading_run
from ..engine.reading.validation import Validator
from ..schemas import Document
from ..schemas.export import exported
from .declaring import python_run


def kinds() -> dict[str, str]:
    """Each kind's name, with a line about it."""
    return {kind.name: kind.summary for kind in python_run().kinds}


def schema(kind: str) -> dict[str, Any]:
    """The kind's self-contained JSON Schema, draft 2020-12."""
    return exported(python_run().kinds.named(kind).schema)


def starter(kind: str) -> str:
    """A valid, commented YAML file of this kind, which names its schema for editors."""
    return python_run().kinds.named(kind).starter


def load(
    path: PathLike, *, kind: str | None = None, card_list: str | None = None, **options: Any
) -> Document:
    """The clean document in a file of any format. Raises InvalidContent if it has errors."""
    run = reading_run(python_run(), {"kind": kind, "card_list": card_list, **options})
    (source,) = checked_sources([path], "path")
    return run.open(source, *[run.kinds.named(kind)] if kind else []).document


def check(
    document: Document, *, kind: str | None = None, card_list: str | None = None, **options: Any
) -> list[dict[str, Any]]:
    """A document's diagnostics; none if it is faultless."""
    run = reading_run(python_run(), {"kind": kind, "card_list": card_list, **options})
    return [found.as_json() for found in run.check_data(document, kind).report.diagnostics]


def validate(
    *paths: PathLike,
    kind: str | None = None,
    strict: bool = False,
    card_list: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """What `tablesetter validate -f json` prints for these files and folders."""
    given = {"kind": kind, "strict": strict, "card_list": card_list, **options}
    return Validator(python_run(), given).validate(checked_sources(paths, "paths")).as_json()
