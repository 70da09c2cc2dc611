"""The schema files and the shipped content. A kind's name starts with its game's."""

import json
from functools import cache
from pathlib import Path
from typing import Any

Schema = dict[str, Any]
_HERE = Path(__file__).parent


def _folder(game: str) -> str:
    return game.replace("-", "_")


@cache
def schema_of(game: str, kind: str) -> Schema:
    """The kind's own schema with the keys that every document shares. Do not change it."""
    own = json.loads((_HERE / _folder(game) / f"{kind}.schema.json").read_bytes())
    shared = json.loads((_HERE / "document.schema.json").read_bytes())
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
    return _HERE / "data" / _folder(game) / name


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
