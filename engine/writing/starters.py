"""Writes a starter file, with the schema that it names beside it."""

from typing import Any, BinaryIO

from ...formats.json_format import json_text
from ...rules import BadOption, Refusal, in_a_row, in_terminal, phrase
from ...schemas.export import exported
from ..declaring.drawing_options import PICTURE_FORMATS
from ..declaring.kinds import Kind, Loaded
from ..run import Run
from .content import content_bytes
from .outputs import Outputs
from .publishing import Destination


def open_starter(run: Run, kind: Kind[Any]) -> Loaded[Any]:
    return run.check_bytes(kind.starter.encode(), f"{kind.name}.yaml", kind).loaded[0]


def write_starter(run: Run, kind: Kind[Any], place: Destination, stream: BinaryIO | None) -> None:
    format, *others = place.formats or ("yaml",)
    if others or format in PICTURE_FORMATS:
        raise BadOption(phrase("a starter is one file: yaml, json, txt, csv or xlsx"), "formats")
    if format == "txt" and kind.codec.text is None:
        raise Refusal(
            in_a_row(
                [
                    phrase("{name} cannot be typed as plain text", name=kind.name),
                    in_terminal("; use -f yaml"),
                ],
                "",
            )
        )
    schema_name = f"{kind.name}.schema.json"
    if format == "yaml":
        data = kind.starter.encode()
    else:
        loaded = open_starter(run, kind)
        named = {"$schema": schema_name} if format == "json" else {}
        data = content_bytes(loaded._replace(document=named | loaded.document), format)
    files = Outputs(run.inputs, run.listener.wrote, place.force)
    path = place.file
    if place.folder is not None:
        stem = files.free_stem(place.folder, kind.name, {f".{format}": data})
        path = place.folder / f"{stem}.{format}"
    if path is None:
        assert stream is not None
        stream.write(data)
        return
    files.write(path, [data], is_content=True)
    if format in ("yaml", "json") and not path.with_name(schema_name).exists():
        files.write(path.with_name(schema_name), [json_text(exported(kind.schema)).encode()])
