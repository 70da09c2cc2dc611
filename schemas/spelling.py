"""Rewrites a document as its schema spells it: keys, fixed words, numbers and lists."""

import math
import re
import unicodedata
from typing import Any, cast

from ..formats import limits
from ..formats.cells import Cell
from ..formats.source import Spelled, duplicate_key
from ..rules import (
    Finding,
    Location,
    did_you_mean,
    error,
    fold,
    in_a_row,
    listed,
    nearest,
    phrase,
    quoted,
)
from .catalog import Schema, choices_of, resolved, types_of

_TRUTHS = {"true": True, "yes": True, "y": True, "on": True, "1": True} | {
    "false": False, "no": False, "n": False, "off": False, "0": False,
}  # fmt: skip
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,30})(?:[.,]00?)?")
_DECIMAL = re.compile(r"[-+]?\d{0,30}(\.\d{1,30}|\d(?=[eE]))([eE][-+]?\d\d?)?")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Respelling:
    """`document` shares nothing with the data that it was made from."""

    def __init__(self, data: Any, schema: Schema) -> None:
        self._root = schema
        self.findings: list[Finding] = []
        self._written_as: dict[Location, str] = {}
        self.document = self._value(data, schema, ())

    def as_written(self, at: Location) -> Location:
        """The same location with the keys that the file has."""
        return tuple(self._written_as.get(at[: n + 1], step) for n, step in enumerate(at))

    def _value(self, value: Any, schema: Schema, at: Location) -> Any:
        if isinstance(value, Cell):
            is_text = types_of(resolved(schema, self._root)) == ["string"]
            value = value.shown if value.shown and is_text else str(value)
        if type(value) is str and schema.get("type") == "string" and not choices_of(schema):
            return _text(value, strip=not schema.get("x-verbatim"))
        schema = self._branch(value, resolved(schema, self._root))
        wanted = types_of(schema)
        if len(at) > limits.NESTING:
            raise limits.too_deep()
        if isinstance(value, dict) and ("array" not in wanted or "object" in wanted):
            return self._mapping(cast("dict[Any, Any]", value), schema, at)
        if isinstance(value, list | tuple) and not isinstance(value, Spelled):
            items = enumerate(cast("list[Any]", value))
            return [self._value(item, schema.get("items", {}), (*at, n)) for n, item in items]
        if wanted == ["array"] and value is not None:
            return [self._value(value, schema.get("items", {}), (*at, 0))]
        return _scalar(value, wanted, choices_of(schema))

    def _branch(self, value: Any, schema: Schema) -> Schema:
        """Of several allowed shapes, the one that the value is most like."""
        options = [resolved(s, self._root) for s in schema.get("anyOf") or schema.get("oneOf", ())]
        if not options or "type" in schema:
            return schema
        return max(options, key=lambda option: likeness(value, option))

    def _mapping(self, mapping: dict[Any, Any], schema: Schema, at: Location) -> dict[str, Any]:
        known: dict[str, Schema] = schema.get("properties", {})
        others: Schema | bool = schema.get("additionalProperties", True)
        result: dict[str, Any] = {}
        seen: set[str] = set()
        for written, value in mapping.items():
            key = written if written in known else _known_key(_text(str(written)), known)
            if key not in known and others is False and not (key[:2] == "x-" and not at):
                key = self._unknown(str(written), mapping, known, seen, at)
                if key is None:
                    continue
            if key in seen:
                self.findings.append(duplicate_key(str(written), at))
                continue
            seen.add(key)
            if key != written:
                self._written_as[*at, key] = str(written)
            inner: Schema = known.get(key) or (others if isinstance(others, dict) else {})
            if value is not None or not inner:
                result[key] = self._value(value, inner, (*at, key))
        return {key: result[key] for key in known if key in result} | result

    def _unknown(
        self, key: str, mapping: dict[Any, Any], known: Schema, seen: set[str], at: Location
    ) -> str | None:
        """Reports the key. If it is a slip for one that is missing, its value is still checked."""
        if len(self.findings) > limits.FAULTS_PER_FILE:
            return None
        meant = nearest(key, known)
        message = phrase(
            "unknown key {key}{guess}", key=quoted(key), guess=did_you_mean(key, known)
        )
        hint = phrase(
            "The keys here are {choices}.",
            choices=listed((k for k in known if k != "$schema"), most=24),
        )
        if not at:
            hint = in_a_row([hint, phrase('Keys of your own start with "x-".')])
        self.findings.append(error("unknown-key", message, (*at, key), hint))
        return None if meant in mapping or meant in seen else meant


def likeness(value: Any, schema: Schema) -> int:
    wanted = types_of(schema)
    if isinstance(value, dict):
        keys = {fold(str(key)) for key in cast("dict[Any, Any]", value)}
        known = set(map(fold, schema.get("properties", ())))
        return 1 + len(keys & known) if "object" in wanted else 0
    if isinstance(value, list):
        return "array" in wanted
    plain = _scalar(value, wanted, choices_of(schema))
    if choices_of(schema):
        return 4 if plain in choices_of(schema) else 1
    if isinstance(plain, str):
        return 2 if "string" in wanted else 0
    return 3 if ("boolean" if isinstance(plain, bool) else "integer") in wanted else 0


def _known_key(key: str, known: Schema) -> str:
    folded = fold(key)
    own = "x-" + key[2:] if key[:2] == "X-" else key
    return next((name for name in known if fold(name) == folded), own)


def _text(text: str, strip: bool = True) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))
    return text.strip() if strip else text


def _scalar(value: Any, wanted: list[str], choices: list[Any]) -> Any:
    if value is None:
        return None
    if isinstance(value, Spelled):
        value, text = value
    else:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    text = _text(text)
    if choices and text not in choices:
        folded = fold(text)
        for choice in choices:
            if isinstance(choice, str) and fold(choice) == folded:
                return choice
    if "integer" in wanted or "number" in wanted:
        # A word processor turns a hyphen before a figure into a minus sign or a dash.
        text = re.sub(r"^[−–](?=[\d.]+$)", "-", text)
        if whole := _WHOLE_NUMBER.fullmatch(text):
            return int(whole.group(1))
        may_be_thousands = "number" not in wanted and text.endswith(".000")
        if "string" not in wanted and _DECIMAL.fullmatch(text) and not may_be_thousands:
            value = float(text)
    if "boolean" in wanted and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    is_plain_number = isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
    if not is_plain_number or "string" in wanted:
        return text
    return int(value) if wanted and isinstance(value, float) and value.is_integer() else value
