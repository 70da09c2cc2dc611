"""The schema files and the shipped content."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

Schema = dict[str, Any]
_HERE = Path(__file__).parent
_BORROWED = re.compile(r'"([a-z-]+)\.schema\.json#')


def shipped_schema(kind: str) -> Schema:
    """The kind's own keys, from its game's folder.

    It may refer to another kind's `$defs`. Those are copied in, so that it stands alone.
    """
    text = _shipped(_HERE, f"{kind}.schema.json").read_text("utf-8")
    schema = json.loads(_BORROWED.sub('"#', text))
    for other in dict.fromkeys(_BORROWED.findall(text)):
        schema["$defs"] = shipped_schema(other)["$defs"] | schema.get("$defs", {})
    return schema


def shipped_starter(kind: str) -> str:
    return _shipped(_HERE / "data", f"{kind}.starter.yaml").read_text("utf-8")


def _shipped(parent: Path, name: str) -> Path:
    return next(path for folder in parent.iterdir() if (path := folder / name).is_file())


def whole_schema(kind: str, version: int, own: Schema) -> Schema:
    """The kind's own schema with the keys that every document shares."""
    shared = json.loads((_HERE / "document.schema.json").read_bytes())
    shared["version"]["const"] = version
    named = {"description": "What this document is.", "type": "string", "const": kind}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **own,
        "type": "object",
        "required": ["kind", *own.get("required", ())],
        "properties": {"kind": named, **shared, **own["properties"]},
        "patternProperties": {"^x-": {"description": "Keys that start with x- are yours."}},
        "additionalProperties": False,
    }


def shipped_path(game: str, name: str) -> Path:
    return _HERE / "data" / game.replace("-", "_") / name


def resolved(schema: Schema, root: Schema) -> Schema:
    """The schema with its `$ref` (always to the root's `$defs`) folded in."""
    while "$ref" in schema:
        own = {key: value for key, value in schema.items() if key != "$ref"}
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]] | own
    return schema


def types_of(schema: Schema) -> list[str]:
    named: str | list[str] = schema.get("type", [])
    return [named] if isinstance(named, str) else named


def choices_of(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def schema_words(schema: Schema) -> Iterator[str]:
    """What a player may meet of a schema: as the remedy for a fault, or as a field's name."""
    yield from schema.get("x-titles", {}).values()
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    inner += [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    inner += [one for key in ("anyOf", "oneOf", "prefixItems") for one in schema.get(key, ())]
    for part in (cast("Schema", one) for one in inner if isinstance(one, dict)):
        yield from (part[key] for key in ("title", "description") if key in part)
        yield from schema_words(part)
