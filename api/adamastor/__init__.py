"""Adamastor: its kinds and its commands."""

from ...engine.declaring.commands import Game
from .kinds import DECK, MAPS, SETUP
from .queries import replay, route, simulate
from .setups import maps, setup

__all__ = ["maps", "replay", "route", "setup", "simulate"]

GAME = Game(
    "adamastor",
    "Adamastor",
    "New sea charts, whole setups and playtests for Adamastor.",
    kinds=[SETUP, MAPS, DECK],
    commands=[setup, maps, route, simulate, replay],
)
