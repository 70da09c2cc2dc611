"""Adania: its kinds and its commands."""

from ...engine.declaring.commands import Game
from .kinds import DECK, MAT, SET, SETUP
from .queries import balance
from .setups import mat, setup

__all__ = ["balance", "mat", "setup"]

GAME = Game(
    "adania",
    "Adania",
    "Setups, mats and balance for Adania.",
    kinds=[SET, DECK, SETUP, MAT],
    commands=[setup, mat, balance],
    terminal_help="To print a fan set's cards, use `tablesetter render`.",
)
