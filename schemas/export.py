"""A schema as other validators want it. Ours allow shorthands that strict ones reject."""

from copy import deepcopy
from typing import Any, cast

from .catalog import Schema

_OWN_KEYWORDS = ("x-verbatim", "x-titles")
_MAPS_OF_SCHEMAS = ("properties", "patternProperties", "$defs")
_SCHEMAS = ("items", "additionalProperties", "anyOf", "oneOf", "allOf", "prefixItems", "not")
_KEYWORDS_OF = {
    "string": ("minLength", "maxLength", "pattern"),
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "array": ("items", "prefixItems", "minItems", "maxItems", "uniqueItems"),
    "object": ("properties", "required", "additionalProperties", "patternProperties"),
}


def exported(schema: Any) -> Any:
    """A copy that accepts the same documents, without keywords of our own or lists of types."""
    if isinstance(schema, list):
        return [exported(option) for option in cast("list[Any]", schema)]
    if not isinstance(schema, dict):
        return schema
    plain: Schema = {}
    for key, value in cast("Schema", schema).items():
        if key in _MAPS_OF_SCHEMAS:
            plain[key] = {name: exported(inner) for name, inner in value.items()}
        elif key not in _OWN_KEYWORDS:
            plain[key] = exported(value) if key in _SCHEMAS else deepcopy(value)
    return _one_type_each(plain) if isinstance(plain.get("type"), list) else plain


def _one_type_each(schema: Schema) -> Schema:
    types: list[str] = schema.pop("type")
    own = {name: [key for key in _KEYWORDS_OF.get(name, ()) if key in schema] for name in types}
    options = [{"type": name} | {key: schema[key] for key in own[name]} for name in types]
    shared = {key: v for key, v in schema.items() if not any(key in keys for keys in own.values())}
    return (
        {"allOf": [shared, {"anyOf": options}]}
        if "anyOf" in shared
        else shared | {"anyOf": options}
    )
