"""Tablesetter for programs. Public is what `__all__` lists, here and in each game's module.

Everything takes and returns documents, which are plain dicts. Names load on first use, so that
a run imports one game and only the libraries that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .games import GAMES

if TYPE_CHECKING:
    from ..engine.reading.documents import InvalidContent
    from ..rules import BadOption, Refusal
    from .documents import check, kinds, load, schema, starter, validate
    from .drafts import diff
    from .printing import calibrate, draw, render

_HOMES = {
    "..rules": ("BadOption", "Refusal"),
    "..engine.reading.documents": ("InvalidContent",),
    ".documents": ("check", "kinds", "load", "schema", "starter", "validate"),
    ".drafts": ("diff",),
    ".printing": ("calibrate", "draw", "render"),
}
__all__ = [
    "BadOption", "InvalidContent", "Refusal", "calibrate", "check", "diff", "draw", "kinds",
    "load", "render", "schema", "starter", "validate",
]  # fmt: skip
__all__ += [game.name.replace("-", "_") for game in GAMES]  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if GAMES.find(name.replace("_", "-")):
        return import_module(f".{name}", __name__)
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
