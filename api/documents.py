"""The public functions that read, check and describe documents."""

from copy import deepcopy
from typing import Any

from ..schemas import Document
from ..schemas.catalog import schema_of, shipped_path
from .checking import Surroundings, check_data, open_document
from .inputs import PathLike
from .registry import all_kinds, kind_named
from .validation import validate_paths


def kinds() -> dict[str, str]:
    """Each kind's name, with a line about it."""
    return {kind.name: kind.summary for kind in all_kinds()}


def schema(kind: str) -> dict[str, Any]:
    """The kind's self-contained JSON Schema, draft 2020-12."""
    known = kind_named(kind)
    return deepcopy(schema_of(known.game, known.name))


def starter(kind: str) -> str:
    """A valid, commented YAML file of this kind, which names its schema for editors."""
    known = kind_named(kind)
    text = shipped_path(known.game, f"{known.name}.starter.yaml").read_text("utf-8")
    return f"# yaml-language-server: $schema={known.name}.schema.json\n{text}"


def load(path: PathLike, *, kind: str | None = None, card_list: str | None = None) -> Document:
    """The clean document in a file of any format. Raises InvalidContent if it has errors."""
    return open_document(
        path, *[kind_named(kind).name] if kind else [], card_list=card_list
    ).document


def check(
    document: Document, *, kind: str | None = None, card_list: str | None = None
) -> list[dict[str, Any]]:
    """A document's diagnostics; none if it is faultless."""
    checked = check_data(document, kind, Surroundings(card_list=card_list))
    return [found.as_json() for found in checked.report.diagnostics]


def validate(
    *paths: PathLike, kind: str | None = None, strict: bool = False, card_list: str | None = None
) -> dict[str, Any]:
    """What `tablesetter validate -f json` prints for these files and folders."""
    return validate_paths(paths, kind, strict, card_list).as_json()
