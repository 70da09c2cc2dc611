"""A deck, and the rules for building one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .. import (
    Finding,
    add_or_remove,
    did_you_mean,
    error,
    fold,
    in_a_row,
    listed,
    name_key,
    note,
    phrase_n,
    quoted,
    warning,
)
from ..phrases import option_name, phrase
from ..repeats import near_twins

CAPTAINS = 2
DECK_SIZE = 60
GAMBITS = ("green", "yellow", "purple")
WORLD = "world"
BARE_GAMBIT = re.compile(rf"\s({'|'.join(GAMBITS)})$", re.I)
_LEFTOVER = re.compile(
    rf"[(\[](?i:{'|'.join(GAMBITS)})[)\]]|[(\[][A-Z][A-Z0-9]{{1,4}}(?:[-: ][0-9]+)?[)\]]"
    r"|\b[A-Z]{2,4}-?[0-9]{2,4}\b|\*[A-Z]\*|\s#[0-9]+$"
)
_FAULTS_WORTH_A_GUESS = 60


class Captain(NamedTuple):
    name: str
    traits: tuple[str, ...] = ()
    """Classes, origins and knowledges together. Empty if they are not known."""


class Entry(NamedTuple):
    name: str
    gambit: str | None = None
    copies: int = 1
    traits: tuple[str, ...] = ()

    def __str__(self) -> str:
        return quoted(self.name) + (f" ({self.gambit})" if self.gambit else "")


class Decklist(NamedTuple):
    captains: tuple[Captain, ...]
    warship: str
    warship_type: str | None
    cards: tuple[Entry, ...]
    welcome_decks: bool = False

    @property
    def size(self) -> int:
        return sum(card.copies for card in self.cards)


def check_deck(deck: Decklist) -> Iterator[Finding]:
    yield from _check_captains(deck)
    yield from _check_size(deck)
    if deck.welcome_decks:
        message = phrase("the rule of one copy a card was not checked, as these are welcome decks")
        hint = phrase("Our source does not list the welcome decks; compare the cards with yours.")
        yield note("singleton-not-checked", message, ("welcome_decks",), hint)
    else:
        yield from _check_copies(deck.cards)
    yield from _check_names(deck.cards)
    yield from _check_traits(deck)


def _check_captains(deck: Decklist) -> Iterator[Finding]:
    names = [name_key(captain.name) for captain in deck.captains]
    if len(names) != CAPTAINS:
        message = phrase_n(
            "the deck has {n:,} captain, but needs {captains}",
            "the deck has {n:,} captains, but needs {captains}",
            len(names),
            captains=CAPTAINS,
        )
        hint = phrase(
            'A typed list names each on a line "Captain: ..."; a table gives it the type captain.'
        )
        at = ("captains", CAPTAINS) if len(names) > CAPTAINS else ("captains",)
        yield error(
            "captain-count", message, at, hint if len(names) < CAPTAINS else phrase("Keep two.")
        )
    elif names[0] == names[1] and not deck.welcome_decks:
        message = phrase("both captains are {name}", name=quoted(deck.captains[0].name))
        yield error(
            "duplicate-name", message, ("captains", 1, "name"), phrase("Choose another captain.")
        )


def _check_size(deck: Decklist) -> Iterator[Finding]:
    if spare := deck.size - DECK_SIZE:
        message = phrase_n(
            "the deck has {n:,} card, but needs exactly {size}",
            "the deck has {n:,} cards, but needs exactly {size}",
            deck.size,
            size=DECK_SIZE,
        )
        hint = in_a_row([add_or_remove(spare), phrase("Captains and warship do not count.")])
        yield error("card-count", message, ("cards",), hint)


def _check_copies(cards: tuple[Entry, ...]) -> Iterator[Finding]:
    hint = phrase("A deck holds one card of each name and gambit, unless it is two welcome decks.")
    gambits: dict[str, set[str | None]] = {}
    for index, card in enumerate(cards):
        seen = gambits.setdefault(name_key(card.name), set())
        if card.gambit in seen:
            yield error(
                "duplicate-card",
                phrase("{card} is listed twice", card=card),
                ("cards", index, "name"),
                hint,
            )
        elif card.copies > 1:
            message = phrase("there are {copies} copies of {card}", copies=card.copies, card=card)
            yield error("duplicate-card", message, ("cards", index, "count"), hint)
        elif seen and (card.gambit is None or None in seen):
            message = phrase("{name} is listed with and without a gambit", name=quoted(card.name))
            advice = phrase("Give each its gambit, to show that they are different cards.")
            yield warning("gambit-missing", message, ("cards", index, "name"), advice)
        seen.add(card.gambit)


def _check_names(cards: tuple[Entry, ...]) -> Iterator[Finding]:
    """A second copy hides behind a name that is written a little differently."""
    leftovers = [
        _LEFTOVER.search(card.name) or (None if card.gambit else BARE_GAMBIT.search(card.name))
        for card in cards
    ]
    for index, (card, leftover) in enumerate(zip(cards, leftovers, strict=True)):
        if leftover:
            at, rest = ("cards", index, "name"), quoted(leftover[0].strip())
            message = phrase(
                "{rest} was read as part of the name {name}", rest=rest, name=quoted(card.name)
            )
            hint = phrase(
                "If it is a gambit or a set's code, take it out of the name: it may hide a copy."
            )
            if any(word in GAMBITS for word in re.findall(r"[(\[](\w+)", card.name.lower())):
                yield warning("name-leftover", message, at, hint)
            else:
                yield note("name-leftover", message, at, hint)
    for index, earlier in near_twins([card.name.replace("’", "'") for card in cards]):
        message = phrase(
            "{name} is one letter from {other}",
            name=quoted(cards[index].name),
            other=quoted(cards[earlier].name),
        )
        hint = phrase(
            "If they are the same card, spell them alike, so that its copies can be counted."
        )
        yield note("similar-names", message, ("cards", index, "name"), hint)


def _check_traits(deck: Decklist) -> Iterator[Finding]:
    offered = list(dict.fromkeys(t for captain in deck.captains for t in captain.traits))
    allowed = {WORLD, *map(fold, offered)}
    all_known = len(deck.captains) >= CAPTAINS and all(captain.traits for captain in deck.captains)
    hint = phrase("The captains allow {names} cards.", names=listed([*offered, WORLD]))
    unchecked: list[Entry] = []
    faults = 0
    for index, card in enumerate(deck.cards):
        if not allowed.isdisjoint(map(fold, card.traits)):
            continue
        if not (card.traits and all_known):
            unchecked.append(card)
            continue
        faults += 1
        message = phrase(
            "{card} is {names}, which suits neither captain",
            card=card,
            names=listed(map(quoted, card.traits)),
        )
        if faults <= _FAULTS_WORTH_A_GUESS:
            guess = did_you_mean(card.traits[0], [WORLD, *offered[:_FAULTS_WORTH_A_GUESS]])
            message = in_a_row([message, guess], "")
        yield error("trait-mismatch", message, ("cards", index, "traits"), hint)
    if unchecked:
        names = listed((quoted(card.name) for card in unchecked), most=4)
        message = phrase("the check that cards suit the captains did not run")
        if len(unchecked) < len(deck.cards):
            message = phrase(
                "the check that cards suit the captains did not run for {names}", names=names
            )
        lacking = (
            phrase("the cards' traits")
            if all_known
            else phrase("the traits of both captains and the cards")
        )
        yield note(
            "traits-not-checked",
            message,
            hint=phrase(
                "It needs {lacking}. Write them in, or supply them with {card_list}.",
                lacking=lacking,
                card_list=option_name("card_list", "--card-list FILE"),
            ),
        )
