"""Cartographers for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .sheets import sheet

__all__ = ["sheet"]
__getattr__ = lazy_names(__name__, {"sheets": ("sheet",)})
