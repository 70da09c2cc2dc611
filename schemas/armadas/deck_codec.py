"""The kinds `armadas-deck` and `armadas-card-list`."""

from collections.abc import Iterator
from typing import Any, cast

from ...formats.readings import Document
from ...rules import Finding, error, fold, in_a_row, listed, phrase, phrase_n
from ...rules.armadas.card_list import KnownCard, check_card_list
from ...rules.armadas.deck import Captain, Decklist, Entry, check_deck
from ..codec import Codec
from .tables import CARD_LIST_TABLE, DECK_TABLE
from .typed_card import doubtful_mark, typed_card
from .typed_list import TYPED_LIST
from .words import SHIP_ENDING, role_of, split_name, tidy_cards, traits_of


def _tidy_deck(document: Document) -> Iterator[Finding]:
    """A line as in a typed list may stand for any entry."""
    given: Any = document.get("warship", [])
    warships = cast("list[Any]", given) if isinstance(given, list) else [given]
    if len(warships) != 1:
        message = phrase_n(
            "the deck has {n:,} warship, but needs 1",
            "the deck has {n:,} warships, but needs 1",
            len(warships),
        )
        hint = phrase(
            'A typed list has a line "Warship: ..."; a table gives one row the type warship.'
        )
        yield error("warship-count", message, ("warship",), hint)
    document["warship"] = _entry("warship", warships[0] if warships else "?")
    if isinstance(document["warship"], dict):
        split_name(cast("Document", document["warship"]), "type", SHIP_ENDING)
    for key, role in (("captains", "captain"), ("cards", "card")):
        if isinstance(document.get(key), list):
            document[key] = [_entry(role, given) for given in document[key]]
    yield from tidy_cards(document)


def _entry(role: str, given: Any) -> Any:
    if not isinstance(given, str):
        return given
    typed = typed_card(role, given)
    if typed.role != role or (role != "card" and "count" in typed.entry):
        return {"name": given}
    typed.entry["name"] += doubtful_mark(given, typed.columns["name"] + len(typed.entry["name"]))
    # The schema's own respelling has already run.
    spellings = {"count": int, "gambit": fold, "type": fold}
    return typed.entry | {k: f(typed.entry[k]) for k, f in spellings.items() if k in typed.entry}


def _deck(document: Document) -> Decklist:
    return Decklist(
        tuple(Captain(captain["name"], traits_of(captain)) for captain in document["captains"]),
        document["warship"]["name"],
        document["warship"].get("type"),
        tuple(
            Entry(card["name"], card.get("gambit"), card.get("count", 1), traits_of(card))
            for card in document["cards"]
        ),
        document.get("welcome_decks", False),
    )


def _describe_deck(deck: Decklist) -> str:
    captains = listed(captain.name for captain in deck.captains)
    return phrase_n(
        "{captains} aboard {warship}: {n:,} card",
        "{captains} aboard {warship}: {n:,} cards",
        deck.size,
        captains=captains,
        warship=deck.warship,
    )


def _known_card(card: Document) -> KnownCard:
    role, ship = role_of(card.get("type", ""))
    return KnownCard(card["name"], role, card.get("gambit"), traits_of(card), ship)


def _card_list(document: Document) -> tuple[KnownCard, ...]:
    return tuple(map(_known_card, document["cards"]))


def _describe_card_list(cards: tuple[KnownCard, ...]) -> str:
    return in_a_row((f"{card.name}: {', '.join(card.traits) or card.role}" for card in cards), "\n")


DECK = Codec(_deck, check_deck, _describe_deck, _tidy_deck, DECK_TABLE, TYPED_LIST)
CARD_LIST = Codec(_card_list, check_card_list, _describe_card_list, tidy_cards, CARD_LIST_TABLE)
