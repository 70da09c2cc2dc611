"""Writes a starter file, with the schema that it names beside it."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from ..rules import BadOption, Refusal
from ..schemas.formats.json_format import json_text
from .checking import open_shipped
from .content import content_bytes
from .documents import schema, starter
from .files import Files
from .options import PICTURE_FORMATS
from .publishing import Destination
from .registry import kind_named


def write_starter(
    name: str, place: Destination, force: bool, on_written: Callable[[Path], None], stream: BinaryIO
) -> None:
    kind = kind_named(name)
    format, *others = place.formats or ("yaml",)
    if others or format in PICTURE_FORMATS:
        raise BadOption("a starter is one file: yaml, json, txt, csv or xlsx")
    if format == "txt" and kind.load_codec().text is None:
        raise Refusal(f"{kind.name} cannot be typed as plain text; use -f yaml")
    schema_name = f"{kind.name}.schema.json"
    if format == "yaml":
        data = starter(kind.name).encode()
    else:
        loaded = open_shipped(kind.game, f"{kind.name}.starter.yaml")
        named = {"$schema": schema_name} if format == "json" else {}
        data = content_bytes(loaded._replace(document=named | loaded.document), format)
    files = Files(on_written, force)
    path = place.file
    if place.folder is not None:
        stem = files.free_stem(place.folder, kind.name, {f".{format}": data})
        path = place.folder / f"{stem}.{format}"
    if path is None:
        stream.write(data)
        return
    files.write(path, [data], is_content=True)
    if format in ("yaml", "json") and not path.with_name(schema_name).exists():
        files.write(path.with_name(schema_name), [json_text(schema(kind.name)).encode()])
