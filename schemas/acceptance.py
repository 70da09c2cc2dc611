"""Tells quickly that a document passes its schema. jsonschema finds the faults of one that fails.

jsonschema takes longer to import than a file takes to check, and builds a validator for each value
that it meets. Here each keyword becomes a plain function, once.
"""

import re
from collections.abc import Callable
from typing import Any

from .catalog import Schema, types_of

Test = Callable[[Any], bool]
_REMARKS = {"$schema", "$defs", "title", "description", "default", "examples", "x-verbatim"}
# A whole number written as 1.0, and any subclass, is left for jsonschema to judge.
_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}
_PLAIN = {kind for kinds in _TYPES.values() for kind in kinds}
_BOUNDS = {
    "minimum": "number", "maximum": "number", "minLength": "string", "maxLength": "string",
    "minItems": "array", "maxItems": "array",
}  # fmt: skip


def acceptance_test(root: Schema) -> Test:
    """True is certain. False may also mean a keyword that is not known here."""
    named: dict[str, Test] = {}

    def whole(schema: Schema | bool) -> Test:
        if isinstance(schema, bool):
            return lambda _: schema
        allowed = {kind for name in types_of(schema) for kind in _TYPES[name]} or _PLAIN
        tests = [keyword(key, schema) for key in schema if key not in _REMARKS and key != "type"]

        def passes(value: Any) -> bool:
            if type(value) not in allowed:
                return False
            for test in tests:  # noqa: SIM110 - a generator here would double the time
                if not test(value):
                    return False
            return True

        return passes

    def keyword(key: str, schema: Schema) -> Test:
        rule = schema[key]
        if key == "$ref":
            name = rule.removeprefix("#/$defs/")
            return lambda value: named[name](value)
        if key == "items":
            each = whole(rule)
            return lambda value: type(value) is not list or all(map(each, value))  # pyright: ignore[reportUnknownArgumentType]
        if key == "anyOf":
            options = [whole(option) for option in rule]
            return lambda value: any(option(value) for option in options)
        if key == "properties":
            known = {name: whole(inner) for name, inner in rule.items()}
            return _of_entries(lambda name, value: name not in known or known[name](value))
        if key == "patternProperties":
            patterns = [(re.compile(text).search, whole(inner)) for text, inner in rule.items()]
            return _of_entries(lambda k, v: all(test(v) for finds, test in patterns if finds(k)))
        if key == "additionalProperties":
            names, other = set(schema.get("properties", ())), whole(rule)
            finders = [re.compile(text).search for text in schema.get("patternProperties", ())]
            return _of_entries(lambda k, v: k in names or any(f(k) for f in finders) or other(v))
        return _simple_test(key, rule)

    named.update({name: whole(schema) for name, schema in root.get("$defs", {}).items()})
    return whole(root)


def _of_entries(test: Callable[[str, Any], bool]) -> Test:
    def passes(value: Any) -> bool:
        entries: Any = value
        return type(value) is not dict or all(map(test, entries, entries.values()))

    return passes


def _simple_test(key: str, rule: Any) -> Test:
    if key in _BOUNDS:
        kinds = _TYPES[_BOUNDS[key]]
        size: Callable[[Any], float] = (lambda value: value) if _BOUNDS[key] == "number" else len
        if key.startswith("min"):
            return lambda value: type(value) not in kinds or size(value) >= rule
        return lambda value: type(value) not in kinds or size(value) <= rule
    if key in ("enum", "const"):
        # The type is compared too, because True equals 1.
        choices: list[Any] = rule if key == "enum" else [rule]
        plain = {(type(choice), choice) for choice in choices if isinstance(choice, str | int)}
        return lambda value: isinstance(value, str | int) and (type(value), value) in plain
    if key == "pattern":
        finds = re.compile(rule).search
        return lambda value: type(value) is not str or finds(value) is not None
    if key == "required":
        return lambda value: type(value) is not dict or all(name in value for name in rule)
    return lambda _: False
