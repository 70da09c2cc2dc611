"""Our own cards, and which deck a setup is played with."""

from functools import cache
from pathlib import PurePath

from ...formats.readings import Document
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.setup import Setup
from ..checking import Format
from ..shipped import open_shipped
from . import deck_codec, maps_codec


@cache
def our_deck() -> PlayerDeck:
    return open_shipped(deck_codec.FORMAT, "adamastor", "deck.yaml")[1]


@cache
def our_historical_cards() -> tuple[MapCard, ...]:
    maps = Format("adamastor-maps", maps_codec.CODEC)
    return open_shipped(maps, "adamastor", "historical.yaml")[1]


def deck_of(setup: Setup | None) -> PlayerDeck:
    held = setup and setup.player_deck
    return named_deck(held) if held else our_deck()


def named_deck(deck: PlayerDeck, file: str | None = None) -> PlayerDeck:
    """It always has a name, since every figure says which deck it was measured with."""
    return deck._replace(name=deck.name or PurePath(file or "Unnamed").stem.strip())


def held_deck(document: Document, name: str) -> Document:
    """A deck's document as a setup holds it."""
    kept = {key: document[key] for key in ("author", "weather_table", "cards") if key in document}
    return {"kind": document["kind"], "version": document["version"], "name": name, **kept}
