"""Whether a setup's stored moves really win it."""

from .cards import PlayerDeck
from .deck_checks import check_deck
from .replay import replay
from .setup import Setup, check_setup


def proof_holds(setup: Setup, deck: PlayerDeck) -> bool:
    is_sound = all(fault.severity != "error" for fault in (*check_setup(setup), *check_deck(deck)))
    return is_sound and replay(setup, deck, setup.proof.moves if setup.proof else ()).is_won
