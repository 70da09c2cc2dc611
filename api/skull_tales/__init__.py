"""Skull Tales: its kinds and its commands."""

from ...engine.declaring.commands import Game
from .kinds import ADVENTURE, CAMPAIGN, ENEMIES, PIRATES, PVP, SETUP
from .queries import adventures, annex, exchange, reference
from .setups import export, graph, pvp, setup
from .stories import adventure, campaign, chapter

__all__ = [
    "adventure",
    "adventures",
    "annex",
    "campaign",
    "chapter",
    "exchange",
    "export",
    "graph",
    "pvp",
    "reference",
    "setup",
]

GAME = Game(
    "skull-tales",
    "Skull Tales",
    "Adventures, campaigns, table aids and duels for Skull Tales: Full Sail!",
    kinds=[ADVENTURE, CAMPAIGN, SETUP, PVP, PIRATES, ENEMIES],
    commands=[
        adventures,
        export,
        setup,
        adventure,
        campaign,
        chapter,
        graph,
        pvp,
        annex,
        exchange,
        reference,
    ],
)
