"""Fills in what a deck leaves out from a list of cards."""

from collections.abc import Iterable, Iterator

from ...formats.readings import Document
from ...rules import Finding, Location, did_you_mean, error, listed, name_key, quoted, warning
from ...rules.armadas.card_list import KnownCard, trait_keys
from ...rules.armadas.deck import DECK_SIZE
from .words import traits_of

_ByName = dict[str, list[KnownCard]]
_NAMES_WORTH_A_GUESS = 12
"""Each guess reads the whole list, and more misses than these mean that it is the wrong one."""


def by_name(cards: Iterable[KnownCard]) -> _ByName:
    known: _ByName = {}
    for card in dict.fromkeys(cards):
        known.setdefault(name_key(card.name), []).append(card)
    return known


def fill_in(document: Document, known: _ByName) -> Iterator[Finding]:
    parts: list[tuple[str, Location, Document]] = [
        *(("captain", ("captains", n), entry) for n, entry in enumerate(document["captains"])),
        ("warship", ("warship",), document["warship"]),
        *(("card", ("cards", n), entry) for n, entry in enumerate(document["cards"])),
    ]
    guesses_left = _NAMES_WORTH_A_GUESS
    for role, at, entry in parts:
        if namesakes := known.get(name_key(entry["name"])):
            yield from _fill(entry, role, at, namesakes)
        elif role != "warship" and not traits_of(entry):
            message = f"{quoted(entry['name'])} is not in the card list"
            if (guesses_left := guesses_left - 1) >= 0:
                message += did_you_mean(entry["name"], (cards[0].name for cards in known.values()))
            yield warning("unknown-card", message, (*at, "name"), "Its traits are not known.")


def _fill(
    entry: Document, role: str, at: Location, namesakes: list[KnownCard]
) -> Iterator[Finding]:
    name = quoted(entry["name"])
    # A list without a type column has its captains among the other cards.
    cards = [c for c in namesakes if c.role == role] or [c for c in namesakes if c.role == "card"]
    if not cards:
        message = f"{name} is a {namesakes[0].role} in the card list, not a {role}"
        hint = f"Name it as a {namesakes[0].role}; it is not one of the {DECK_SIZE} cards."
        yield error("wrong-role", message, (*at, "name"), hint)
        return
    if role == "warship":
        if cards[0].warship_type:
            entry.setdefault("type", cards[0].warship_type)
        return
    gambits = list(dict.fromkeys(card.gambit for card in cards))
    if "gambit" in entry:
        exact = [card for card in cards if card.gambit == entry["gambit"]]
        if not exact and None not in gambits:
            message = f"the card list has {name} in {listed(gambits)}, not in {entry['gambit']}"
            yield warning("unknown-card", message, (*at, "gambit"), "Check its gambit.")
        cards = exact or cards
    elif role == "card" and len(gambits) == 1 and gambits[0]:
        entry["gambit"] = gambits[0]
    if len({trait_keys(card.traits) for card in cards}) > 1:
        message = f"the traits of {name} depend on its gambit"
        yield warning("gambit-missing", message, (*at, "name"), "Give it one from the card list.")
    elif cards[0].traits and not traits_of(entry):
        entry["traits"] = list(cards[0].traits)
    elif cards[0].traits and trait_keys(cards[0].traits) != trait_keys(traits_of(entry)):
        message = f"{name} is {listed(map(quoted, cards[0].traits))} in the card list"
        hint = "The traits in the deck were used. Remove them to use the list's."
        yield warning("traits-differ", message, (*at, "traits"), hint)
