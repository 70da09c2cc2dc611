"""The JSON Schema check, put into plain words, with each fault mended by a stand-in.

The stand-ins let the game's rules be checked in the same run, and a draft be drawn.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator

from ..formats import limits
from ..formats.readings import Document
from ..rules import (
    Finding,
    Location,
    did_you_mean,
    error,
    in_a_row,
    listed,
    msg,
    nearest,
    phrase,
    phrase_n,
    quoted,
    term,
)
from .catalog import Schema, choices_of, resolved, types_of
from .spelling import likeness

_TYPE_WORDS = {
    "string": phrase("text"),
    "integer": phrase("a whole number"),
    "number": phrase("a number"),
    "boolean": phrase("true or false"),
    "array": phrase("a list"),
    "object": phrase("a section of keys and values"),
    "null": phrase("empty"),
}
_TOO_LOW = msg("{subject} is {value}, but it must be {low} or more")
_TOO_HIGH = msg("{subject} is {value}, but it must be {high} or less")
_OUT_OF_RANGE = msg("{subject} is {value}, but it must be from {low} to {high}")
_NOT_EXACT = msg("{subject} has {has}, but needs exactly {n}")
_TOO_FEW = msg("{subject} has {has}, but needs at least {n}")
_TOO_MANY = msg("{subject} has {has}, but needs at most {n}")
_EMPTY: dict[str, Any] = {"integer": 0, "number": 0, "boolean": False}
_REMOVE = object()


class Shape:
    def __init__(self, schema: Schema) -> None:
        self._root = schema
        self._validator: Any = Draft202012Validator(schema)

    def accepts(self, document: Document) -> bool:
        return self._validator.is_valid(document)

    def mend(self, document: Document) -> list[Finding]:
        """Reports each fault, and changes the document so that it may no longer have them."""
        found: dict[tuple[Location, str], tuple[Finding, Any]] = {}
        for fault in islice(self._validator.iter_errors(document), limits.FAULTS_PER_FILE + 1):
            for finding, stand_in in self._explain(fault):
                # A value of the wrong type breaks its other rules too; one message is enough.
                is_whole = fault.validator in ("minItems", "maxItems", "uniqueItems")
                key = (finding.at, finding.code if is_whole else "")
                found.setdefault(key, (finding, stand_in))
        for finding, stand_in in sorted(found.values(), key=lambda pair: -len(pair[0].at)):
            _put(document, finding.at, stand_in)
        return [finding for finding, _ in found.values()]

    def _explain(self, fault: Any) -> Iterator[tuple[Finding, Any]]:
        at: Location = tuple(fault.absolute_path)
        schema, value, rule = resolved(fault.schema, self._root), fault.instance, fault.validator
        if rule in ("anyOf", "oneOf") and fault.context:
            options = [resolved(option, self._root) for option in fault.validator_value]
            best = max(range(len(options)), key=lambda index: likeness(value, options[index]))
            if likeness(value, options[best]):
                for inner in fault.context:
                    if inner.relative_schema_path[0] == best:
                        yield from self._explain(inner)
                return
        if rule == "required":
            for key in fault.validator_value:
                if key not in value:
                    inner = resolved(schema.get("properties", {}).get(key, {}), self._root)
                    message = phrase(
                        "{subject} has no {key}", subject=_subject(at), key=quoted(key)
                    )
                    finding = error("missing-key", message, (*at, key), _hint(inner))
                    yield finding, self._stand_in(inner) if at else _REMOVE
            return
        code, message = _code_and_message(_subject(at), rule, fault.validator_value, value, schema)
        finding = error(code, message, at, _hint(schema))
        if isinstance(value, list) and "array" in types_of(schema):
            is_optional = len(at) == 1 and at[0] not in self._root["required"]
            yield finding, _REMOVE if is_optional else value
        else:
            meant = nearest(str(fault.instance), map(str, choices_of(schema)))
            yield finding, meant if meant in choices_of(schema) else self._stand_in(schema)

    def _stand_in(self, schema: Schema) -> Any:
        schema = resolved(schema, self._root)
        given = [schema["default"]] if "default" in schema else schema.get("examples")
        if given or choices_of(schema):
            return (given or choices_of(schema))[0]
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._stand_in(options[0])
        wanted = next(iter(types_of(schema)), "string")
        if wanted == "object":
            known = schema.get("properties", {})
            return {key: self._stand_in(known.get(key, {})) for key in schema.get("required", ())}
        if wanted == "array":
            return [self._stand_in(schema.get("items", {}))] * schema.get("minItems", 0)
        return "?" if wanted == "string" else schema.get("minimum", _EMPTY.get(wanted))


def _put(document: Any, at: Location, value: Any) -> None:
    for step in at[:-1]:
        document = document[step]
    if value is _REMOVE:
        document.pop(at[-1], None)
    elif at:
        document[at[-1]] = value


def _subject(at: Location) -> str:
    if not at:
        return phrase("the document")
    if isinstance(at[-1], int):
        return phrase("entry {n} of {subject}", n=at[-1] + 1, subject=_subject(at[:-1]))
    return f'"{at[-1]}"'


def _hint(schema: Schema) -> str:
    choices = choices_of(schema)
    allowed = phrase("Write {choices}.", choices=listed(choices, "or", most=24)) if choices else ""
    return in_a_row(filter(None, (term(schema.get("description", "")), allowed)))


def _shown(value: Any) -> str:
    if isinstance(value, list | dict) or value is None:
        kind = "null" if value is None else "array" if isinstance(value, list) else "object"
        return _TYPE_WORDS[kind]
    return quoted(value) if isinstance(value, str) else str(value).lower()


def _code_and_message(
    subject: str, rule: str, bound: Any, value: Any, schema: Schema
) -> tuple[str, str]:
    choices = choices_of(schema)
    if rule == "type" and not choices:
        return "wrong-type", phrase(
            "{subject} should be {wanted}, but it is {value}",
            subject=subject,
            wanted=listed((_TYPE_WORDS[name] for name in types_of(schema)), "or"),
            value=_shown(value),
        )
    if rule in ("minimum", "maximum") and not choices:
        low, high = schema.get("minimum"), schema.get("maximum")
        message = _TOO_LOW if high is None else _TOO_HIGH if low is None else _OUT_OF_RANGE
        return "out-of-range", phrase(message, subject=subject, value=value, low=low, high=high)
    if rule.startswith(("min", "max")) and not choices:
        return "wrong-length", _wrong_length(subject, rule, bound, len(value), schema)
    if rule == "uniqueItems" and not choices:
        return "repeated-entry", phrase("{subject} names the same thing twice", subject=subject)
    guess = did_you_mean(str(value), map(str, choices))
    return "unknown-value", phrase(
        "{subject} cannot be {value}{guess}", subject=subject, value=_shown(value), guess=guess
    )


def _wrong_length(subject: str, rule: str, bound: int, size: int, schema: Schema) -> str:
    if not size:
        return phrase("{subject} is empty", subject=subject)
    if rule.endswith("Length"):
        has = phrase_n("{n:,} letter", "{n:,} letters", size)
    else:
        has = phrase_n("{n:,} entry", "{n:,} entries", size)
    is_exact = schema.get("min" + rule[3:]) == schema.get("max" + rule[3:])
    message = _NOT_EXACT if is_exact else _TOO_FEW if rule.startswith("min") else _TOO_MANY
    return phrase(message, subject=subject, has=has, n=bound)
