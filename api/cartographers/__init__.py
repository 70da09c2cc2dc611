"""Cartographers: its kinds and its commands."""

from ...engine.declaring.commands import Game
from .events import event
from .kinds import EVENT, MAP, PLAYED
from .packs import AMBUSH, PACK
from .reseating import reseat
from .scores import score
from .sheets import sheet
from .solo import par, simulate
from .standings import RESULTS, standings

__all__ = ["event", "par", "reseat", "score", "sheet", "simulate", "standings"]

GAME = Game(
    "cartographers",
    "Cartographers",
    "Map sheets, scoring, solo games and club nights for Cartographers.",
    # A drawn map looks like a starting map too, so a table is tried as a game first.
    kinds=[PLAYED, MAP, PACK, AMBUSH, EVENT, RESULTS],
    commands=[sheet, score, par, simulate, event, reseat, standings],
)
