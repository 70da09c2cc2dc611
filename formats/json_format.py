"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from ..rules import Finding, Location, phrase
from . import limits
from .limits import Unreadable
from .source import Lines, Source, Spelled, Spot, duplicate_key, locator

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s,:"\[\]{{}}]+', re.DOTALL)
_BRACKET = re.compile(rf'{_STRING}|([\[{{])|([\]}}])|(\d{{{limits.NUMBER_DIGITS + 1}}})|\d+|("|$)')
_LONG_NUMBER = re.compile(rf"\d{{{limits.NUMBER_DIGITS + 1}}}")
_BLANKS = re.compile(r"\s*")
_EXPLANATIONS = {
    "Expecting ','": phrase("a comma or a closing bracket is missing before this"),
    "Expecting ':'": phrase("a colon is missing after the key"),
    "Expecting property": phrase(
        'a key in straight double quotes, such as "name", should stand here'
    ),
    "Expecting value": phrase("a value should stand here"),
    "Unterminated string": phrase("this quote is never closed"),
    "Invalid control": phrase("a quoted text runs over the end of its line"),
    "Invalid \\": phrase("a backslash in text must be doubled"),
    "Illegal trailing": phrase("no comma may follow the last item"),
}


def read_json(lines: Lines) -> Iterator[Source]:
    """Each document of the text: one, or one a line."""
    text = lines.text
    _check_bounds(text)
    repeats: list[bool] = []

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        built = dict(pairs)
        if len(built) < len(pairs):
            repeats.append(True)
        return built

    decoder = json.JSONDecoder(
        object_pairs_hook=mapping,
        parse_float=lambda text: Spelled(float(text), text),
        parse_constant=str,
    )
    offset = _skip_blanks(text, 0)
    while offset < len(text):
        try:
            data, end = decoder.raw_decode(text, offset)
        except json.JSONDecodeError as fault:
            raise _explained(fault) from None
        findings: list[Finding] = []
        find_spots = cache(partial(_spots, text, offset, findings if repeats else []))
        if repeats:
            find_spots()
            repeats.clear()
        yield Source(data, locator(lines, find_spots), findings)
        offset = _skip_blanks(text, end)


def json_text(document: Any, one_line: bool = False) -> str:
    text = json.dumps(document, ensure_ascii=False, indent=None if one_line else 2) + "\n"
    # The json module escapes only the first range of control characters.
    return re.sub(r"[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text)


def _skip_blanks(text: str, offset: int) -> int:
    match = _BLANKS.match(text, offset)
    return match.end() if match else offset


def _check_bounds(text: str) -> None:
    if text.count("[") + text.count("{") <= limits.NESTING and not _LONG_NUMBER.search(text):
        return
    depth = 0
    for match in _BRACKET.finditer(text):
        if match.lastindex == 1:
            depth += 1
            if depth > limits.NESTING:
                raise limits.too_deep(match.start())
        elif match.lastindex == 2:
            depth -= 1
        elif match.lastindex == 3:
            raise limits.number_too_long(match.start())
        elif match.lastindex == 4:
            return  # An unclosed quote, which the parser reports.


def _explained(fault: json.JSONDecodeError) -> Unreadable:
    before, after = fault.doc[: fault.pos].rstrip(), fault.doc[fault.pos :]
    message = next(
        (ours for theirs, ours in _EXPLANATIONS.items() if fault.msg.startswith(theirs)), fault.msg
    )
    offset = fault.pos
    if before.endswith(",") and after.startswith(("]", "}")):
        message, offset = _EXPLANATIONS["Illegal trailing"], len(before) - 1
    elif after.startswith(("//", "/*", "#")):
        message = phrase('JSON has no comments; use a "notes" key, or write YAML')
    elif not after.strip():
        message = phrase("the file ends before every bracket is closed")
    hint = phrase("In JSON, text stands in straight double quotes and commas go between items.")
    return Unreadable("syntax", message, hint, offset)


def _spots(text: str, start: int, findings: list[Finding]) -> Spot:
    """Walks text that has already been parsed, so it can trust the syntax."""
    tokens = _TOKEN.finditer(text, start)

    def spot_of(token: re.Match[str], at: Location) -> Spot:
        word = token.group()
        if word not in "[{":
            return Spot(token.start(), json.loads(word) if word[0] == '"' else word, token.start())
        spot = Spot(token.start())
        while (inner := next(tokens)).group() not in "]}":
            key = json.loads(inner.group()) if word == "{" else len(spot.children)
            if isinstance(key, str) and key in spot.children:
                findings.append(duplicate_key(key, at))
            spot.children[key] = spot_of(next(tokens) if word == "{" else inner, (*at, key))
            spot.children[key].key_offset = inner.start()
        return spot

    return spot_of(next(tokens), ())
