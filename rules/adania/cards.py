"""Cards, the sets that they come in, and the decks that are built from them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import (
    Finding,
    Location,
    add_or_remove,
    error,
    fold,
    listed,
    msg,
    name_key,
    note,
    phrase_n,
    quoted,
    repeats,
    term,
    warning,
)
from ..phrases import in_terminal, phrase

TYPES = (msg("unit"), msg("spell"), msg("item"))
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
    units, spells, items = type_counts(cards).values()
    return listed(
        [
            phrase_n("{n:,} unit", "{n:,} units", units),
            phrase_n("{n:,} spell", "{n:,} spells", spells),
            phrase_n("{n:,} item", "{n:,} items", items),
        ]
    )


def sets_of(cards: Sequence[GameCard]) -> dict[str, str]:
    """Each set's folded name and its first spelling, in order of appearance."""
    sets: dict[str, str] = {}
    for card in cards:
        if card.set:
            sets.setdefault(fold(card.set), card.set)
    return sets


def check_set(card_set: CardSet) -> Iterator[Finding]:
    cards = card_set.cards
    yield from _check_count(cards, ("cards",), is_a_set=True)
    repeated = repeats(name_key(card.name) for card in cards)
    for index, card in enumerate(cards):
        if index in repeated:
            message = phrase("two cards are called {name}", name=quoted(card.name))
            yield error("duplicate-name", message, ("cards", index, "name"), phrase("Rename one."))
        yield from _check_figures(card, ("cards", index), must_have_them=True)
        yield from _advise(card, ("cards", index))
    if len(cards) == SET_SIZE and any(n not in _FAIR_SHARES for n in type_counts(cards).values()):
        hint = phrase(
            "A turn allows one card of each type, so about {even_share} of each plays best.",
            even_share=EVEN_SHARE,
        )
        yield warning(
            "uneven-types", phrase("the set has {mix}", mix=mix_of(cards)), ("cards",), hint
        )


def check_deck(cards: Sequence[GameCard], at: Location = ("cards",)) -> Iterator[Finding]:
    yield from _check_count(cards, at, is_a_set=False)
    repeated = repeats((fold(card.set), name_key(card.name)) for card in cards)
    for index, card in enumerate(cards):
        if index in repeated:
            message = phrase("{name} is in the deck twice", name=quoted(card.name))
            hint = phrase("A set has one of each card. Choose another.")
            yield error("duplicate-card", message, (*at, index, "name"), hint)
        yield from _check_figures(card, (*at, index), must_have_them=False)
    sets = sets_of(cards)
    if len(sets) > SETS_IN_A_DECK:
        # The set with the fewest cards is the likeliest slip.
        stray = Counter(fold(card.set) for card in cards if card.set).most_common()[-1][0]
        index = next(n for n, card in enumerate(cards) if fold(card.set) == stray)
        message = phrase(
            "the cards come from {count:,} sets: {names}",
            count=len(sets),
            names=listed(map(quoted, sets.values())),
        )
        yield error(
            "too-many-sets", message, (*at, index, "set"), phrase("A deck draws on two at most.")
        )


def _check_count(cards: Sequence[GameCard], at: Location, is_a_set: bool) -> Iterator[Finding]:
    if spare := len(cards) - SET_SIZE:
        if is_a_set:
            message = phrase_n(
                "the set has {n:,} card, but needs exactly {size}",
                "the set has {n:,} cards, but needs exactly {size}",
                len(cards),
                size=SET_SIZE,
            )
        else:
            message = phrase_n(
                "the deck has {n:,} card, but needs exactly {size}",
                "the deck has {n:,} cards, but needs exactly {size}",
                len(cards),
                size=DECK_SIZE,
            )
        yield error("card-count", message, at, add_or_remove(spare))


def _check_figures(card: GameCard, at: Location, must_have_them: bool) -> Iterator[Finding]:
    name = quoted(card.name)
    if card.type == "unit" and must_have_them:
        if card.strength is None:
            message = phrase("the unit {name} has no strength", name=name)
            yield error(
                "unit-figures",
                message,
                (*at, "strength"),
                phrase("Give it a strength of 0 or more."),
            )
        if card.speed is None:
            message = phrase("the unit {name} has no speed", name=name)
            yield error(
                "unit-figures",
                message,
                (*at, "speed"),
                phrase("Give it a speed of 0 to {top_speed}.", top_speed=TOP_SPEED),
            )
    elif card.type and card.type != "unit":
        hint = phrase("Leave it out, or make the card a unit.")
        if card.strength is not None:
            message = phrase(
                "the {type} {name} has a strength, but only units do",
                type=term(card.type),
                name=name,
            )
            yield error("not-a-unit", message, (*at, "strength"), hint)
        if card.speed is not None:
            message = phrase(
                "the {type} {name} has a speed, but only units do", type=term(card.type), name=name
            )
            yield error("not-a-unit", message, (*at, "speed"), hint)


def _advise(card: GameCard, at: Location) -> Iterator[Finding]:
    damage = DAMAGE_A_STRENGTH * (card.strength or 0)
    if card.type == "unit" and card.speed and damage >= LIFE:
        message = phrase(
            "{name} wins in one hit: {damage:,} damage against {life} life",
            name=quoted(card.name),
            damage=damage,
            life=LIFE,
        )
        hint = phrase(
            "Unless its text holds it back, lower it. {tool} weighs a set.",
            tool=in_terminal("`tablesetter adania balance`", phrase("The page “Weigh a set”")),
        )
        yield note("wins-in-one-hit", message, (*at, "strength"), hint)
    elif card.type in ("spell", "item") and not card.text.strip():
        message = phrase(
            "the {type} {name} has no text, so it does nothing",
            type=term(card.type),
            name=quoted(card.name),
        )
        yield note("no-text", message, (*at, "name"), phrase('Say what it does under "text".'))
