"""The kinds `adania-setup` and `adania-mat`."""

from collections.abc import Iterable

from ...formats.readings import Document
from ...rules import Finding, in_a_row, listed, phrase
from ...rules.adania.cards import mix_of
from ...rules.adania.factions import set_title
from ...rules.adania.setup import LANES, ROWS, DraftedDeck, Setup, check_setup
from ..codec import Codec
from .card_codecs import card_entry, game_cards


def setup_content(setup: Setup) -> Document:
    content: Document = {
        "picks_first": setup.picks_first,
        "picking_order": list(setup.picking_order),
        "plays_first": setup.plays_first,
    }
    decks = [
        {"sets": list(deck.sets), "cards": list(map(card_entry, deck.cards))}
        for deck in setup.decks
    ]
    return content | ({"decks": decks} if decks else {})


def _setup(document: Document) -> Setup:
    decks = (DraftedDeck(tuple(d["sets"]), game_cards(d)) for d in document.get("decks", ()))
    order = tuple(document["picking_order"]) if "picking_order" in document else None
    return Setup(document["picks_first"], document["plays_first"], tuple(decks), order)


def _describe_setup(setup: Setup) -> str:
    order = ", ".join(map(str, setup.picking_order))
    decks = (
        phrase(
            "Player {player} (house rule): {names}, with {mix}.",
            player=player,
            names=listed(map(set_title, deck.sets)),
            mix=mix_of(deck.cards),
        )
        for player, deck in enumerate(setup.decks, 1)
    )
    picks = phrase(
        "Player {picks_first} picks a set first; the order is {order}.",
        picks_first=setup.picks_first,
        order=order,
    )
    return in_a_row(
        [picks, phrase("Player {plays_first} plays first.", plays_first=setup.plays_first), *decks],
        "\n",
    )


def _players(document: Document) -> tuple[str, ...]:
    return tuple(document.get("players", ()))


def _nothing_to_check(_players: tuple[str, ...]) -> Iterable[Finding]:
    """Any names that the schema allows make a legal mat."""
    return ()


def _describe_mat(_players: tuple[str, ...]) -> str:
    return in_a_row((f"{'[ ]' * LANES}  {row}" for row in reversed(ROWS)), "\n")


SETUP = Codec(_setup, check_setup, _describe_setup)
MAT = Codec(_players, _nothing_to_check, _describe_mat)
