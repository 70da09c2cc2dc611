"""Reads the shipped words of generated adventures."""

from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from ...rules.skull_tales.lore import Lore
from .book import shipped_tree

_FILES = ("places", "plots", "scenes", "villains", "dilemmas", "lines")
_fields_of = cache(get_type_hints)


@cache
def shipped_lore() -> Lore:
    tree = {k: v for name in _FILES for k, v in shipped_tree(f"lore/{name}.yaml").items()}
    casts = tree.pop("casts")
    for setting in tree["settings"].values():
        setting["casts"] = [casts[name] for name in setting["casts"]]
    return _built(Lore, tree)


def _built(shape: Any, value: Any) -> Any:
    """The files' keys are the models' fields, so a misspelt one fails here."""
    if hasattr(shape, "_fields"):
        fields = _fields_of(shape)
        return shape(**{key: _built(fields[key], item) for key, item in value.items()})
    parts = get_args(shape)
    if get_origin(shape) is tuple:
        return tuple(_built(parts[0], item) for item in value)
    if type(None) in parts:
        return _built(parts[0], value)
    return {key: _built(parts[1], item) for key, item in value.items()} if parts else value
