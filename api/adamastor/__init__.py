"""Adamastor for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .playtests import simulate
    from .replays import replay
    from .routes import route
    from .setups import maps, setup

__all__ = ["maps", "replay", "route", "setup", "simulate"]
__getattr__ = lazy_names(
    __name__,
    {
        "playtests": ("simulate",),
        "replays": ("replay",),
        "routes": ("route",),
        "setups": ("maps", "setup"),
    },
)
