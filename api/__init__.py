"""Tablesetter for programs. Public is what `__all__` lists, here and in each game's module.

Everything takes and returns documents, which are plain dicts. Names load on first use, so that
a run imports one game and only the libraries that it needs.
"""

from typing import TYPE_CHECKING

from ..rules import BadOption, Refusal
from .lazy import lazy_names

if TYPE_CHECKING:
    from . import adamastor, adania, armadas, cartographers, skull_tales
    from .checking import InvalidContent
    from .documents import check, kinds, load, schema, starter, validate
    from .drawing import calibrate, draw, render

__all__ = [
    "BadOption", "InvalidContent", "Refusal", "adamastor", "adania", "armadas", "calibrate",
    "cartographers", "check", "draw", "kinds", "load", "render", "schema", "skull_tales", "starter",
    "validate",
]  # fmt: skip

__getattr__ = lazy_names(
    __name__,
    {
        "checking": ("InvalidContent",),
        "documents": ("check", "kinds", "load", "schema", "starter", "validate"),
        "drawing": ("calibrate", "draw", "render"),
    },
    modules=__all__,
)
