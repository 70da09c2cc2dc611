"""Armadas for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .grids import grid, reach, reach_chart

__all__ = ["grid", "reach", "reach_chart"]
__getattr__ = lazy_names(__name__, {"grids": ("grid", "reach", "reach_chart")})
