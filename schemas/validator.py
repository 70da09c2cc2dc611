"""The draft 2020-12 validator, made to remember the short values that it has accepted.

Content repeats itself: map rows, card types, costs. jsonschema builds a validator for each value
that it meets, which would be half of a map's check. Any other value goes to the stock keywords.
"""

from typing import Any, cast

from jsonschema import Draft202012Validator, validators

from .catalog import Schema

_STOCK: Any = Draft202012Validator.VALIDATORS
_LONGEST_TEXT = 40
_MOST_REMEMBERED = 10_000


def validator_for(root: Schema) -> Any:
    # The validator keeps the root alive, so the id of a schema within it is never used again.
    accepted: set[tuple[int, type, str | int]] = set()

    def is_short_and_valid(validator: Any, schema: Schema, value: object) -> bool:
        if not isinstance(value, int | str) or (
            isinstance(value, str) and len(value) > _LONGEST_TEXT
        ):
            return False
        # The type is part of the key because True equals 1.
        key = (id(schema), type(value), value)
        if key in accepted:
            return True
        is_valid = validator.evolve(schema=schema).is_valid(value)
        if is_valid and len(accepted) < _MOST_REMEMBERED:
            accepted.add(key)
        return is_valid

    def properties(validator: Any, known: Schema, value: Any, schema: Schema) -> Any:
        if isinstance(value, dict):
            value = {
                key: inner
                for key, inner in cast("dict[str, Any]", value).items()
                if key in known and not is_short_and_valid(validator, known[key], inner)
            }
        return _STOCK["properties"](validator, known, value, schema)

    def items(validator: Any, each: Schema, value: Any, schema: Schema) -> Any:
        if isinstance(value, list) and all(
            is_short_and_valid(validator, each, entry) for entry in cast("list[Any]", value)
        ):
            return ()
        return _STOCK["items"](validator, each, value, schema)

    extend: Any = validators.extend  # pyright: ignore[reportUnknownMemberType, reportUnknownVariableType]
    return extend(Draft202012Validator, {"properties": properties, "items": items})(root)
