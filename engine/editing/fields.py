"""The card editor's fields, read from a kind's schema. web/static/cards/values.js takes them."""

import re
from collections.abc import Callable, Iterator
from typing import Any, cast

from ...rules import in_a_row, term
from ...schemas.card_lists import card_lists, is_picture
from ...schemas.catalog import Schema, resolved, types_of
from ..declaring.kinds import Kind

Field = dict[str, Any]
Say = Callable[[str], str]
_NOT_TYPED = ("$schema", "kind", "version", "seed", "origin")
_FIRST, _LAST = ("name", "edition", "author"), ("icons", "notes")
_NOT_CARDS = {"players"}
_PROSE = ("text", "flavor")
_SIGNS = re.compile(r"\^\[([^\]\\-]{2,6})\]\+\$")
_SELF_EVIDENT = ("name", "title", "text", "author")
_MOST_IN_A_GROUP = 6


def is_editable(kind: Kind[Any]) -> bool:
    """It is a list of cards, or several, as a spreadsheet would hold it."""
    root = kind.schema
    lists = card_lists(root).keys() - _NOT_CARDS
    needed = (key for key in root["required"] if key not in lists)
    has_a_board = any("array" in types_of(_plain(root["properties"][key], root)) for key in needed)
    return bool(lists) and kind.codec.table is not None and not has_a_board


def editor_fields(kind: Kind[Any], say: Say = str) -> dict[str, list[Field]]:
    """`say` translates each label, title and help."""
    root = kind.schema
    lists = card_lists(root)
    fields = {one["key"]: one for one in _Reader(root, kind.has_markup, say).fields_of(root)}
    middle = [key for key in fields if key not in (*_FIRST, *_LAST, *_NOT_TYPED, *lists)]
    return {
        "lists": [fields[key] for key in sorted(lists, key=lambda key: key != "cards")],
        "settings": [fields[key] for key in (*_FIRST, *middle, *_LAST) if key in fields],
    }


def editor_words(kind: Kind[Any]) -> list[str]:
    words: list[str] = []

    def noted(text: str) -> str:
        words.append(text)
        return text

    editor_fields(kind, noted)
    return words


def worded_field(key: str, value: Any, holder: Schema, root: Schema) -> tuple[str, str]:
    """A field's label and its value, in the words that the editor has for them."""
    if key not in holder.get("properties", ()):
        return key, _worded_value(value, {}, root)
    schema = _plain(holder["properties"][key], root)
    return term(_label(key, schema)), _worded_value(value, schema, root)


def _worded_value(value: Any, schema: Schema, root: Schema) -> str:
    if isinstance(value, dict):
        pairs = cast("dict[str, Any]", value).items()
        parts = (worded_field(key, one, schema, root) for key, one in pairs)
        return in_a_row((in_a_row(part, ": ") for part in parts), ", ")
    if isinstance(value, list):
        item = _plain(schema.get("items", {}), root)
        return in_a_row((_worded_value(one, item, root) for one in cast("list[Any]", value)), " / ")
    if value is None or isinstance(value, bool):
        return "✓" if value else "–"
    if value in schema.get("enum", ()):
        return term(_title(value, schema))
    return " ".join(str(value).replace("\n", " ¶ ").split())


def _label(key: str, schema: Schema) -> str:
    return schema.get("title") or _worded(key)


def _title(choice: str, schema: Schema) -> str:
    return schema.get("x-titles", {}).get(choice) or _worded(choice)


def _plain(schema: Schema, root: Schema) -> Schema:
    """Of several spellings, the first is the clean one."""
    schema = resolved(schema, root)
    return resolved(schema["anyOf"][0], root) | schema if "anyOf" in schema else schema


def _worded(key: object) -> str:
    return re.sub(r"[-_]", " ", str(key)).capitalize()


class _Reader:
    def __init__(self, root: Schema, has_markup: bool, say: Say) -> None:
        self._root, self._has_markup, self._say = root, has_markup, say

    def fields_of(self, holder: Schema) -> Iterator[Field]:
        for key, written in holder["properties"].items():
            if holder is self._root and key in _NOT_TYPED:
                continue
            schema = _plain(written, self._root)
            sort = self._sort(key, schema)
            # What these say is about typing them into a file.
            is_plain = key in _SELF_EVIDENT or sort["type"] in (
                "picture",
                "rows",
                "counts",
                "groups",
            )
            help = "" if is_plain or key == "icons" else schema.get("description", "")
            yield {
                "key": key,
                "label": self._say(_label(key, schema)),
                "help": help and self._say(help),
                "required": key in holder.get("required", ()),
                **sort,
            }

    def _sort(self, key: str, schema: Schema) -> Field:
        types = types_of(schema)
        if "enum" in schema:
            return {"type": "choice", "choices": self._choices(schema)}
        if "array" in types:
            return self._list(schema, _plain(schema.get("items", {}), self._root))
        if "properties" in schema:
            fields = list(self.fields_of(schema))
            is_sparse = not schema.get("required") and len(fields) > _MOST_IN_A_GROUP
            return {"type": "counts" if is_sparse else "group", "fields": fields}
        if "object" in types:
            return {"type": "pictures"}
        if types == ["boolean"]:
            return {"type": "flag"}
        first = next(iter(schema.get("examples", ())), None)
        if types in (["integer"], ["number"]):
            return {"type": "number", "least": schema.get("minimum"), "first": first}
        if is_picture(key):
            return {"type": "picture"}
        is_prose = self._has_markup and key in _PROSE
        is_long = key in (*_PROSE, "notes")
        sort = "prose" if is_prose else "lines" if is_long else "text"
        return {"type": sort, "first": first, "suggested": schema.get("examples", [])}

    def _list(self, schema: Schema, item: Schema) -> Field:
        most = schema.get("maxItems")
        if "properties" in item:
            fields, example = list(self.fields_of(item)), next(iter(item.get("examples", ())), None)
            return {"type": "groups", "fields": fields, "most": most, "example": example}
        if "enum" in item:
            return {"type": "choices", "choices": self._choices(item)}
        if signs := _SIGNS.fullmatch(item.get("pattern", "")):
            first = next(iter(schema.get("examples", ())), [signs[1][1]])
            return {"type": "rows", "signs": signs[1], "most": most, "first": first}
        return {"type": "words"}

    def _choices(self, schema: Schema) -> list[Field]:
        return [
            {"value": value, "title": self._say(_title(value, schema))} for value in schema["enum"]
        ]
