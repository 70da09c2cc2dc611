"""Cartographers: its kinds and its commands."""

from ...engine.commands import Game
from .kinds import AMBUSH, MAP
from .sheets import sheet

__all__ = ["sheet"]

GAME = Game(
    "cartographers",
    "Cartographers",
    "Map sheets for Cartographers and its Tabula Rasa variant.",
    kinds=[MAP, AMBUSH],
    commands=[sheet],
)
