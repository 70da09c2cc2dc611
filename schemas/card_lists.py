"""The lists of cards in a kind of document, as its schema shows them."""

from typing import Any, cast

from ..formats.readings import Document
from .catalog import Schema, resolved

_NAMING = {"name", "title", "id"}


def card_lists(root: Schema) -> dict[str, Schema]:
    """The schema of one entry, for each list whose entries have names."""
    lists = {key: resolved(own, root) for key, own in root["properties"].items()}
    entries = {key: resolved(own["items"], root) for key, own in lists.items() if "items" in own}
    return {key: one for key, one in entries.items() if _NAMING & set(one.get("properties", ()))}


def is_picture(key: str) -> bool:
    return key == "art" or key.endswith("_art")


def pictures_in(entry: Document) -> dict[str, str]:
    """The files that a card or a document names in its own keys, by those keys."""
    icons = cast("Document", entry["icons"]) if isinstance(entry.get("icons"), dict) else {}
    named = {f"icons.{name}": file for name, file in icons.items()}
    named |= {key: value for key, value in entry.items() if is_picture(key)}
    return {key: file for key, file in named.items() if isinstance(file, str)}


def essence(entry: Document, schema: Schema, root: Schema) -> Document:
    """Without what formats spell differently: blanks, defaults and spacing."""
    kept: Document = {}
    for key, value in entry.items():
        own = resolved(schema.get("properties", {}).get(key, {}), root)
        if isinstance(value, str):
            value = "\n".join(" ".join(line.split()) for line in value.strip().splitlines())
        elif isinstance(value, dict):
            value = essence(cast("Document", value), own, root)
        unsaid: list[Any] = ["", [], {}]
        if key not in schema.get("required", ()) and "default" in own:
            unsaid.append(own["default"])
        if value not in unsaid and not str(key).startswith("x-"):
            kept[key] = value
    return kept
