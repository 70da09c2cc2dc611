"""Adamastor for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .routes import route
    from .setups import maps, setup

__all__ = ["maps", "route", "setup"]
__getattr__ = lazy_names(__name__, {"routes": ("route",), "setups": ("maps", "setup")})
