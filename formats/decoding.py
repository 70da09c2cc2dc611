"""Bytes to text, whichever way the editor saved them."""

import codecs
import re
from typing import NamedTuple

from ..rules import Finding, note, quoted, warning
from ..rules.phrases import option_name, phrase
from .limits import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_GUESSES = {
    **{f"cp{page}": f"Windows-{page}" for page in range(1250, 1258)},
    "mac-roman": "Mac Roman",
    "cp932": "Shift-JIS",
    "gb18030": "GB 18030",
    "cp949": "Windows-949",
    "big5hkscs": "Big5",
}
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Text copied from a forum or a chat often comes with the fence around it.
_CODE_FENCE = re.compile(r"(\s*+)```\w*(\n.*\n)```", re.DOTALL)


class Decoded(NamedTuple):
    text: str
    guess: Finding | None = None
    """Says what was assumed."""
    word: str = ""
    """The one that the guess shows."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text, with plain line feeds. `encoding` is for a file that is not Unicode."""
    decoded = _decoded(data, encoding)
    if _NEVER_TYPED.search(decoded.text):
        raise _binary()
    text = re.sub(r"\r+\n|\r", "\n", decoded.text.lstrip("\ufeff").removesuffix("\x1a"))
    if fenced := _CODE_FENCE.fullmatch(text.rstrip()):
        text = fenced[1] + fenced[2]
    if not text.strip():
        raise Unreadable(
            "empty-file", phrase("the file is empty"), phrase("Begin from a starter file.")
        )
    return decoded._replace(text=text)


def without_controls(text: str) -> str:
    """For a format that has no way to escape them: they would drive a terminal, or make the
    file pass for binary."""
    return _CONTROL.sub("", re.sub(r"\r+\n?|[\x0b\x0c\x85]", "\n", text))


def _binary() -> Unreadable:
    hint = phrase("Save it as YAML, JSON, plain text, CSV or a workbook.")
    return Unreadable("binary-file", phrase("this is not a text file"), hint)


def _decoded(data: bytes, encoding: str | None) -> Decoded:
    wide = _wide_encoding(data)
    try:
        return Decoded(data.decode(wide or "utf-8"))
    except UnicodeDecodeError:
        if wide:
            raise _binary() from None
    data = data.removeprefix(codecs.BOM_UTF8)
    if not encoding:
        return _guessed(data)
    try:
        return Decoded(data.decode(encoding))
    except UnicodeError as fault:
        line = len(data[: getattr(fault, "start", 0) + 1].splitlines())
        message = phrase("line {line} is not in {encoding}", line=line, encoding=encoding)
        hint = phrase(
            "Name another with {option}, or leave it out for a guess.",
            option=option_name("encoding"),
        )
        raise Unreadable("wrong-encoding", message, hint) from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Saved files of UTF-16 without a mark must keep opening, and chardet takes some for binary.
    for encoding, high_bytes in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _guessed(data: bytes) -> Decoded:
    import chardet

    # English headers and figures would outvote the few cells that tell the encoding.
    telling = b" ".join(cell for cell in re.split(rb"[\r\n\t,;]", data) if not cell.isascii())
    encoding = chardet.detect(telling, include_encodings=_GUESSES, compat_names=False)["encoding"]
    if encoding is None:
        raise _binary()
    text = data.decode(encoding, "replace")
    words = re.findall(r'[^\s,;"]+', text)
    word = next((word for word in words if not word.isascii()), "".join(words[:1]))
    message = phrase(
        "this was read as {encoding}, which gives {word}",
        encoding=_GUESSES.get(encoding, encoding),
        word=quoted(word),
    )
    hint = phrase(
        'If that is wrong, save the file as UTF-8 ("CSV UTF-8" in Excel), or use {option}.',
        option=option_name("encoding"),
    )
    if "\ufffd" in text:
        return Decoded(text, warning("encoding-unsure", message, hint=hint), word)
    return Decoded(text, note("encoding-guessed", message, hint=hint), word)
