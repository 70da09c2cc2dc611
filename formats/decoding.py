"""Bytes to text, whichever way the editor saved them."""

import codecs
import re
from typing import NamedTuple

from ..rules import Finding, note, quoted, warning
from .limits import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_STRAY = re.compile("[\udc80-\udcff]")
# Text copied from a forum or a chat often comes with the fence around it.
_CODE_FENCE = re.compile(r"(\s*+)```\w*(\n.*\n)```", re.DOTALL)
_SAVE_AS_UTF8 = 'Saving the file as UTF-8 ("CSV UTF-8" in Excel) leaves no doubt.'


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
        raise Unreadable("empty-file", "the file is empty", "`tablesetter new` writes a starter.")
    return decoded._replace(text=text)


def without_controls(text: str) -> str:
    """For a format that has no way to escape them: they would drive a terminal, or make the
    file pass for binary."""
    return _CONTROL.sub("", re.sub(r"\r+\n?|[\x0b\x0c\x85]", "\n", text))


def _binary() -> Unreadable:
    hint = "Save it as YAML, JSON, plain text, CSV or a workbook."
    return Unreadable("binary-file", "this is not a text file", hint)


def _decoded(data: bytes, encoding: str | None) -> Decoded:
    wide = _wide_encoding(data)
    try:
        return Decoded(data.decode(wide or "utf-8"))
    except UnicodeDecodeError:
        if wide or (not encoding and _NEVER_TYPED.search(data.decode("latin-1"))):
            raise _binary() from None
    if not encoding:
        return _nearly_utf8(data) or _guessed(data)
    try:
        return Decoded(data.removeprefix(codecs.BOM_UTF8).decode(encoding))
    except UnicodeError as fault:
        line = len(data[: getattr(fault, "start", 0) + 1].splitlines())
        hint = "Name another with --encoding, or leave the option out for a guess."
        raise Unreadable("wrong-encoding", f"line {line} is not in {encoding}", hint) from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _nearly_utf8(data: bytes) -> Decoded | None:
    """UTF-8 into which something was pasted from a Western file, or that was cut in a letter."""
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY.findall(text))
    # Other code pages form a few UTF-8 letters by chance, but seldom these.
    likely = len(re.findall("[\xa0-\u017f\u2010-\u2027\ufeff]", text))
    if likely < strays and len(text) - len(text.encode("ascii", "ignore")) < 5 * strays:
        return None
    first = next(_STRAY.finditer(text)).start()
    text = _STRAY.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text)
    before, after = text[max(0, first - 20) : first], text[first + 1 : first + 20]
    word = re.split(r"[^\w]", before)[-1] + text[first] + re.split(r"[^\w]", after)[0]
    message = f"this is UTF-8 with stray bytes, which were read as Windows-1252: {quoted(word)}"
    hint = f"If that is wrong, type the word again. {_SAVE_AS_UTF8}"
    if re.search("[\ufffdÂÃ]|â(?![a-z])", word):
        return Decoded(text, warning("encoding-unsure", message, hint=hint), word)
    return Decoded(text, note("encoding-guessed", message, hint=hint), word)


def _guessed(data: bytes) -> Decoded:
    from .code_pages import guess

    best, rival, is_sure = guess(data)
    telling = [word for word in best.words if not rival or word not in rival.words] or best.words
    word = max(telling[:20], key=lambda word: len(set(re.findall(r"[^\W\x00-\x7f]", word))))
    message = f"this was read as {best.name}, which gives {quoted(word)}"
    other = f"--encoding {rival.encoding}" if rival else "--encoding"
    hint = f"If that is wrong, use {other}. {_SAVE_AS_UTF8}"
    text = data.decode(best.encoding)
    if is_sure:
        return Decoded(text, note("encoding-guessed", message, hint=hint), word)
    hint = f"If that is right, say so with --encoding {best.encoding}. {hint}"
    return Decoded(
        text, warning("encoding-unsure", f"the encoding is unclear; {message}", hint=hint), word
    )
