"""Lets a package offer names without importing them until they are used."""

from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from typing import Any


def lazy_names(
    package: str, homes: Mapping[str, tuple[str, ...]], modules: Collection[str] = ()
) -> Callable[[str], Any]:
    """A package's `__getattr__`. `homes` lists the names that each of its modules supplies."""

    def find(name: str) -> Any:
        for home, names in homes.items():
            if name in names:
                return getattr(import_module(f".{home}", package), name)
        if name in modules:
            return import_module(f".{name}", package)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
