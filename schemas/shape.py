"""The JSON Schema check, put into plain words, with each fault mended by a stand-in.

The stand-ins let the game's rules be checked in the same run, and a draft be drawn.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, cast

from jsonschema import Draft202012Validator

from ..formats import limits
from ..formats.readings import Document
from ..rules import Finding, Location, counted, did_you_mean, error, listed, nearest, quoted
from .catalog import Schema, choices_of, resolved, types_of
from .spelling import likeness

_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a section of keys and values",
    "null": "empty",
}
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
                    message = f'{_subject(at)} has no "{key}"'
                    finding = error("missing-key", message, (*at, key), _hint(inner))
                    yield finding, self._stand_in(inner) if at else _REMOVE
            return
        code, message = _code_and_message(rule, fault.validator_value, value, schema)
        finding = error(code, f"{_subject(at)} {message}", at, _hint(schema))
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
        return "the document"
    return (
        f"entry {at[-1] + 1} of {_subject(at[:-1])}" if isinstance(at[-1], int) else f'"{at[-1]}"'
    )


def _hint(schema: Schema) -> str:
    choices = choices_of(schema)
    allowed = f"Write {listed(choices, 'or', most=24)}." if choices else ""
    return f"{schema.get('description', '')} {allowed}".strip()


def _shown(value: Any) -> str:
    if isinstance(value, list | dict) or value is None:
        kind = "null" if value is None else "array" if isinstance(value, list) else "object"
        return _TYPE_WORDS[kind]
    return quoted(value) if isinstance(value, str) else str(value).lower()


def _code_and_message(rule: str, bound: Any, value: Any, schema: Schema) -> tuple[str, str]:
    if choices_of(schema):
        suggestion = did_you_mean(str(value), map(str, choices_of(schema)))
        return "unknown-value", f"cannot be {_shown(value)}{suggestion}"
    if rule == "type":
        wanted = listed((_TYPE_WORDS[name] for name in types_of(schema)), "or")
        return "wrong-type", f"should be {wanted}, but it is {_shown(value)}"
    if rule in ("minimum", "maximum"):
        low, high = schema.get("minimum"), schema.get("maximum")
        span = f"from {low} to {high}"
        span = f"{low} or more" if high is None else f"{high} or less" if low is None else span
        return "out-of-range", f"is {value}, but it must be {span}"
    if rule.startswith(("min", "max")):
        size = len(cast("list[Any]", value))
        has = counted(size, *(("letter",) if rule.endswith("Length") else ("entry", "entries")))
        exact = schema.get("min" + rule[3:]) == schema.get("max" + rule[3:])
        side = "exactly" if exact else "at least" if rule.startswith("min") else "at most"
        return "wrong-length", f"has {has}, but needs {side} {bound}" if size else "is empty"
    if rule == "uniqueItems":
        return "repeated-entry", "names the same thing twice"
    return "unknown-value", f"cannot be {_shown(value)}"
