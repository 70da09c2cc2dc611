"""Work in progress as a file. Unlike `render`, it writes a document that has errors."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from ...rules import Refusal, phrase
from ...schemas import Document
from ..declaring.kinds import Kind, Loaded
from ..reading.archives import zip_bytes
from ..writing.content import content_bytes

SAVED_AS = ("yaml", "xlsx", "csv", "zip")


def saved_as(kind: Kind[Any], document: Document) -> list[str]:
    """A table's writer counts on the schema."""
    fits = kind.codec.table and not kind.shape.mend(deepcopy(document))
    return [format for format in SAVED_AS if fits or format in ("yaml", "zip")]


def saved(
    kind: Kind[Any], document: Document, format: str, stem: str, files: Mapping[str, bytes]
) -> bytes:
    if format not in saved_as(kind, document):
        raise Refusal(phrase("Fill in the marked fields first, or save it as YAML or as a zip."))
    loaded = Loaded(kind, document, None)
    if format != "zip":
        return content_bytes(loaded, format)
    name = f"{kind.name if f'{stem}.yaml' in files else stem}.yaml"
    return zip_bytes({name: content_bytes(loaded, "yaml"), **files})
