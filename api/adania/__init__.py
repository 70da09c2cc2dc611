"""Adania for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .setups import mat, setup

__all__ = ["mat", "setup"]
__getattr__ = lazy_names(__name__, {"setups": ("mat", "setup")})
