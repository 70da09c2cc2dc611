"""A seed and options go in, a model comes out."""

from .dice import Dice

__all__ = ["Dice"]
