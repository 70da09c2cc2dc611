"""A document as the bytes of a content file."""

from typing import Any

from ...formats.decoding import without_controls
from ...rules import Refusal
from ..declaring.kinds import Loaded


def content_bytes(loaded: Loaded[Any], format: str, in_a_stream: bool = False) -> bytes:
    """With `in_a_stream`, the bytes can be followed by those of further documents."""
    document, codec = loaded.document, loaded.kind.codec
    if format == "json":
        from ...formats.json_format import json_text

        return json_text(document, one_line=in_a_stream).encode()
    if format == "yaml":
        from ...formats.yaml_format import yaml_text

        return (("---\n" if in_a_stream else "") + yaml_text(document)).encode()
    if format == "txt":
        written = codec.text.write(document) if codec.text else codec.describe(loaded.model)
        text = without_controls(written)
        return (text.rstrip("\n") + ("\n\n" if in_a_stream else "\n")).encode()
    if codec.table is None:
        raise Refusal(f"{loaded.kind.name} cannot be written as a table; use -f yaml or -f json")
    if in_a_stream:
        raise Refusal(f"-f {format} holds one document a file; give -o a folder")
    if format == "csv":
        from ...formats.tables import csv_bytes

        return csv_bytes(codec.table.write(document))
    from ...formats.xlsx import xlsx_bytes

    return xlsx_bytes(codec.table.write(document))
