"""Bytes to text, whichever way the editor saved them."""

import codecs
import re

from ..limits import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Text copied from a forum or a chat often comes with the fence around it.
_CODE_FENCE = re.compile(r"(\s*+)```\w*(\n.*\n)```", re.DOTALL)


def decode(data: bytes) -> str:
    """The text, with plain line feeds."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if _NEVER_TYPED.search(text):
            break
        text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))
        if fenced := _CODE_FENCE.fullmatch(text.rstrip()):
            text = fenced[1] + fenced[2]
        if not text.strip():
            raise Unreadable(
                "empty-file", "the file is empty", "`tablesetter new` writes a starter."
            )
        return text
    raise Unreadable(
        "binary-file",
        "this is not a text file",
        "Save it as YAML, JSON, plain text, CSV or an .xlsx workbook.",
    )


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return (encoding,)
    return ("utf-8", "cp1252")
