"""Fills in what a deck leaves out from a list of cards."""

from collections.abc import Iterable, Iterator

from ...formats.readings import Document
from ...rules import (
    Finding,
    Location,
    did_you_mean,
    error,
    in_a_row,
    listed,
    name_key,
    phrase,
    quoted,
    warning,
)
from ...rules.armadas.card_list import KnownCard, trait_keys
from ...rules.armadas.deck import DECK_SIZE
from .words import traits_of

_ByName = dict[str, list[KnownCard]]
_NAMES_WORTH_A_GUESS = 12
"""Each guess reads the whole list, and more misses than these mean that it is the wrong one."""

_ROLES = {"card": phrase("a card"), "captain": phrase("a captain"), "warship": phrase("a warship")}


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
            message = phrase("{name} is not in the card list", name=quoted(entry["name"]))
            if (guesses_left := guesses_left - 1) >= 0:
                guess = did_you_mean(entry["name"], (cards[0].name for cards in known.values()))
                message = in_a_row([message, guess], "")
            yield warning(
                "unknown-card", message, (*at, "name"), phrase("Its traits are not known.")
            )


def _fill(
    entry: Document, role: str, at: Location, namesakes: list[KnownCard]
) -> Iterator[Finding]:
    name = quoted(entry["name"])
    # A list without a type column has its captains among the other cards.
    cards = [c for c in namesakes if c.role == role] or [c for c in namesakes if c.role == "card"]
    if not cards:
        message = phrase(
            "{name} is {listed_as} in the card list, not {role}",
            name=name,
            listed_as=_ROLES[namesakes[0].role],
            role=_ROLES[role],
        )
        hint = phrase(
            "Name it as {role}; it is not one of the {deck_size} cards.",
            role=_ROLES[namesakes[0].role],
            deck_size=DECK_SIZE,
        )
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
            message = phrase(
                "the card list has {name} in {names}, not in {gambit}",
                name=name,
                names=listed(gambits),
                gambit=entry["gambit"],
            )
            yield warning("unknown-card", message, (*at, "gambit"), phrase("Check its gambit."))
        cards = exact or cards
    elif role == "card" and len(gambits) == 1 and gambits[0]:
        entry["gambit"] = gambits[0]
    if len({trait_keys(card.traits) for card in cards}) > 1:
        message = phrase("the traits of {name} depend on its gambit", name=name)
        yield warning(
            "gambit-missing", message, (*at, "name"), phrase("Give it one from the card list.")
        )
    elif cards[0].traits and not traits_of(entry):
        entry["traits"] = list(cards[0].traits)
    elif cards[0].traits and trait_keys(cards[0].traits) != trait_keys(traits_of(entry)):
        message = phrase(
            "{name} is {names} in the card list",
            name=name,
            names=listed(map(quoted, cards[0].traits)),
        )
        hint = phrase("The traits in the deck were used. Remove them to use the list's.")
        yield warning("traits-differ", message, (*at, "traits"), hint)
