"""Armadas: its kinds and its commands."""

from ...engine.declaring.commands import Game
from .grids import grid, reach, reach_chart
from .kinds import CARD_LIST, DECK, GRID

__all__ = ["grid", "reach", "reach_chart"]

GAME = Game(
    "armadas",
    "Armadas",
    "Grids, mats and ship ranges for Armadas.",
    kinds=[GRID, DECK, CARD_LIST],
    commands=[grid, reach],
    terminal_help="To check a deck, use `tablesetter validate`.",
)
