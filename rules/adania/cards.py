"""Cards, the sets that they come in, and the decks that are built from them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import (
    Finding,
    Location,
    counted,
    error,
    fold,
    listed,
    name_key,
    note,
    quoted,
    repeats,
    warning,
)
from ..phrases import in_terminal, phrase

TYPES = ("unit", "spell", "item")
SET_SIZE = DECK_SIZE = 12
SETS_IN_A_DECK = 2
TOP_SPEED = 3
LIFE = 20
DAMAGE_A_STRENGTH = 2
ICON_NAMES = ("strength", "speed", "life", "damage", *TYPES, "lane", "row", "card")
"""What a card's text may name in braces."""
EVEN_SHARE = DECK_SIZE // len(TYPES)
_FAIR_SHARES = range(2, 8)


class GameCard(NamedTuple):
    name: str
    type: str | None = None
    """A deck need not say."""
    strength: int | None = None
    speed: int | None = None
    text: str = ""
    flavor: str = ""
    art: str = ""
    set: str = ""
    subtype: str = ""
    focus: str = ""
    artist: str = ""
    scene: str = ""


class Faction(NamedTuple):
    name: str
    color: str
    """As #rrggbb."""
    emblem: str | None
    emblem_art: str = ""
    """A picture that takes the emblem's place."""


class CardSet(NamedTuple):
    faction: Faction
    cards: tuple[GameCard, ...]


class DeckList(NamedTuple):
    cards: tuple[GameCard, ...]
    set_files: tuple[str, ...] = ()


def type_counts(cards: Sequence[GameCard]) -> dict[str, int]:
    counts = Counter(card.type for card in cards)
    return {card_type: counts[card_type] for card_type in TYPES}


def mix_of(cards: Sequence[GameCard]) -> str:
    """Such as "4 units, 4 spells and 4 items"."""
    return listed(counted(count, card_type) for card_type, count in type_counts(cards).items())


def sets_of(cards: Sequence[GameCard]) -> dict[str, str]:
    """Each set's folded name and its first spelling, in order of appearance."""
    sets: dict[str, str] = {}
    for card in cards:
        if card.set:
            sets.setdefault(fold(card.set), card.set)
    return sets


def check_set(card_set: CardSet) -> Iterator[Finding]:
    cards = card_set.cards
    yield from _check_count("set", cards, ("cards",))
    repeated = repeats(name_key(card.name) for card in cards)
    for index, card in enumerate(cards):
        if index in repeated:
            message = f"two cards are called {quoted(card.name)}"
            yield error("duplicate-name", message, ("cards", index, "name"), "Rename one.")
        yield from _check_figures(card, ("cards", index), must_have_them=True)
        yield from _advise(card, ("cards", index))
    if len(cards) == SET_SIZE and any(n not in _FAIR_SHARES for n in type_counts(cards).values()):
        hint = f"A turn allows one card of each type, so about {EVEN_SHARE} of each plays best."
        yield warning("uneven-types", f"the set has {mix_of(cards)}", ("cards",), hint)


def check_deck(cards: Sequence[GameCard], at: Location = ("cards",)) -> Iterator[Finding]:
    yield from _check_count("deck", cards, at)
    repeated = repeats((fold(card.set), name_key(card.name)) for card in cards)
    for index, card in enumerate(cards):
        if index in repeated:
            message = f"{quoted(card.name)} is in the deck twice"
            hint = "A set has one of each card. Choose another."
            yield error("duplicate-card", message, (*at, index, "name"), hint)
        yield from _check_figures(card, (*at, index), must_have_them=False)
    sets = sets_of(cards)
    if len(sets) > SETS_IN_A_DECK:
        # The set with the fewest cards is the likeliest slip.
        stray = Counter(fold(card.set) for card in cards if card.set).most_common()[-1][0]
        index = next(n for n, card in enumerate(cards) if fold(card.set) == stray)
        message = f"the cards come from {len(sets):,} sets: {listed(map(quoted, sets.values()))}"
        yield error("too-many-sets", message, (*at, index, "set"), "A deck draws on two at most.")


def _check_count(whole: str, cards: Sequence[GameCard], at: Location) -> Iterator[Finding]:
    if spare := len(cards) - SET_SIZE:
        message = f"the {whole} has {counted(len(cards), 'card')}, but needs exactly {SET_SIZE}"
        hint = f"{'Remove' if spare > 0 else 'Add'} {abs(spare):,}."
        yield error("card-count", message, at, hint)


def _check_figures(card: GameCard, at: Location, must_have_them: bool) -> Iterator[Finding]:
    for key, figure, span in (
        ("strength", card.strength, "0 or more"),
        ("speed", card.speed, f"0 to {TOP_SPEED}"),
    ):
        if card.type == "unit" and figure is None and must_have_them:
            message = f"the unit {quoted(card.name)} has no {key}"
            yield error("unit-figures", message, (*at, key), f"Give it a {key} of {span}.")
        elif card.type not in ("unit", None) and figure is not None:
            message = f"the {card.type} {quoted(card.name)} has a {key}, but only units do"
            yield error("not-a-unit", message, (*at, key), "Leave it out, or make the card a unit.")


def _advise(card: GameCard, at: Location) -> Iterator[Finding]:
    damage = DAMAGE_A_STRENGTH * (card.strength or 0)
    if card.type == "unit" and card.speed and damage >= LIFE:
        message = f"{quoted(card.name)} wins in one hit: {damage:,} damage against {LIFE} life"
        hint = phrase(
            "Unless its text holds it back, lower it. {tool} weighs a set.",
            tool=in_terminal("`tablesetter adania balance`", phrase("The page “Weigh a set”")),
        )
        yield note("wins-in-one-hit", message, (*at, "strength"), hint)
    elif card.type in ("spell", "item") and not card.text.strip():
        message = f"the {card.type} {quoted(card.name)} has no text, so it does nothing"
        yield note("no-text", message, (*at, "name"), 'Say what it does under "text".')
