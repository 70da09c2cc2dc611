"""The documents that come with Tablesetter."""

from typing import TypeVar

from ..formats.readings import Document
from .catalog import shipped_path
from .checking import Format, check
from .reading import Reader

M = TypeVar("M")


def open_shipped(format: Format[M], game: str, name: str) -> tuple[Document, M]:
    """From `schemas/data/GAME/`."""
    (source,) = Reader(name, tuple).read(shipped_path(game, name).read_bytes())
    document, model, diagnostics = check(source, format)
    if model is None or any(found.finding.severity == "error" for found in diagnostics):
        raise ValueError(f"the shipped file {name} is damaged: {diagnostics}")
    return document, model
