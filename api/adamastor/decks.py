"""Which player cards a game is played with."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...rules import Finding, warning
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Setup, check_setup
from ...schemas import Document
from ...schemas.adamastor.setup_codec import setup_model
from ..checking import Surroundings, open_document, open_shipped
from ..inputs import STDIN, PathLike

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

Given = Document | PathLike


def file_name(given: Given | None) -> str | None:
    """None for what has no name that a command could use again."""
    return None if given is None or isinstance(given, dict) or given == STDIN else os.fspath(given)


@cache
def our_deck() -> PlayerDeck:
    return open_shipped("adamastor", "deck.yaml").model


def open_deck(given: Given) -> tuple[PlayerDeck, Document]:
    """It always has a name, since every figure says which deck it was measured with."""
    loaded = open_document(given, "adamastor-deck")
    name = loaded.model.name or Path(file_name(given) or "Unnamed").stem.strip()
    content = {
        key: loaded.document[key]
        for key in ("author", "weather_table", "cards")
        if key in loaded.document
    }
    return loaded.model._replace(name=name), {
        "kind": "adamastor-deck",
        "version": 1,
        "name": name,
        **content,
    }


def deck_for(setup: Setup | None, given: Given | None = None) -> PlayerDeck:
    if given is not None:
        return open_deck(given)[0]
    held = setup and setup.player_deck
    return held._replace(name=held.name or "Unnamed") if held else our_deck()


def _proof_holds(setup: Setup) -> bool:
    from ...rules.adamastor.deck_checks import check_deck
    from ...rules.adamastor.replay import replay

    deck = deck_for(setup)
    is_sound = all(fault.severity != "error" for fault in (*check_setup(setup), *check_deck(deck)))
    return is_sound and replay(setup, deck, setup.proof.moves if setup.proof else ()).is_won


def check_proof(document: Document, around: Surroundings) -> Iterator[Finding]:
    if "proof" in document and not _proof_holds(setup_model(document)):
        hint = "The sheet will not promise a win. `tablesetter adamastor replay` shows what fails."
        yield warning("proof-fails", "the stored moves do not win this setup", ("proof",), hint)


def printed_setup(
    setup: Setup, job: "Job", chart: bool = False, with_deck: bool = False
) -> "list[Piece]":
    from ...templates.adamastor.pieces import setup_pieces

    if setup.proof and not _proof_holds(setup):
        setup = setup._replace(proof=None)
    names_a_deck = with_deck or setup.proof or setup.player_deck
    return setup_pieces(setup, deck_for(setup) if names_a_deck else None, job, chart, with_deck)
