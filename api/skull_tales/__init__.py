"""Skull Tales: its kinds and its commands."""

from ...engine.commands import Game
from .kinds import ADVENTURE, ENEMIES, PIRATES, PVP, SETUP
from .queries import adventures, annex, exchange
from .setups import adventure, export, pvp, setup

__all__ = ["adventure", "adventures", "annex", "exchange", "export", "pvp", "setup"]

GAME = Game(
    "skull-tales",
    "Skull Tales",
    "Adventures, table aids and duels for Skull Tales: Full Sail!",
    kinds=[ADVENTURE, SETUP, PVP, PIRATES, ENEMIES],
    commands=[adventures, export, setup, adventure, pvp, annex, exchange],
)
