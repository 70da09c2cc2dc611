"""Hands a setup's template the deck that it speaks for."""

from ...render import Piece
from ...rules.adamastor.setup import Setup
from ...templates import Job
from ...templates.adamastor.pieces import setup_pieces


def printed_setup(setup: Setup, job: Job) -> list[Piece]:
    return setup_pieces(setup, setup.player_deck, job)
