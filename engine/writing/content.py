"""A document as the bytes of a content file."""

from pathlib import PurePath
from typing import Any

from ...formats.decoding import without_controls
from ...rules import Refusal, in_a_row, in_terminal, phrase
from ..declaring.kinds import Loaded
from ..reading.archives import zip_bytes
from ..reading.companions import companions
from ..reading.inputs import PICTURE_BYTES
from ..run import Run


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
    if format == "zip":
        raise Refusal(phrase("a zip holds the cards of one file, with their art"), "formats")
    if codec.rows_of is None:
        raise Refusal(
            in_a_row(
                [
                    phrase("{name} cannot be written as a table", name=loaded.kind.name),
                    in_terminal("; use -f yaml or -f json"),
                ],
                "",
            )
        )
    if in_a_stream:
        raise Refusal(
            in_terminal(
                f"-f {format} holds one document a file; give -o a folder",
                phrase("Such a file holds one document."),
            )
        )
    if format == "csv":
        from ...formats.tables import csv_bytes

        return csv_bytes(codec.rows_of(document))
    from ...formats.workbooks.xlsx import xlsx_bytes

    return xlsx_bytes(codec.rows_of(document))


def zipped(run: Run, loaded: Loaded[Any], stem: str) -> bytes:
    """The document as YAML, with every file that it names."""
    files = {
        PurePath(name).as_posix(): run.inputs.read(path, PICTURE_BYTES)
        for name, path in companions(run, loaded).items()
    }
    name = f"{loaded.kind.name if f'{stem}.yaml' in files else stem}.yaml"
    return zip_bytes({name: content_bytes(loaded, "yaml")} | files)
