"""The kinds `adania-set` and `adania-deck`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...formats.readings import Document
from ...rules import (
    Finding,
    did_you_mean,
    error,
    fold,
    in_a_row,
    listed,
    phrase,
    quoted,
    suggested,
    term,
)
from ...rules.adania.cards import TYPES, CardSet, DeckList, GameCard, check_deck, check_set, mix_of
from ...rules.adania.factions import COLORS, FACTIONS, color_code, faction_meant, faction_named
from ..codec import Codec, entries
from .tables import DECK_TABLE, SET_TABLE

_BLANKS = ("", "-", "–", "—", "n/a", "na", "none")
_PICTURE = re.compile(r".+\.(png|jpe?g|webp)", re.I)


def game_cards(holder: Document) -> tuple[GameCard, ...]:
    return tuple(GameCard(**card) for card in holder["cards"])


def card_entry(card: GameCard) -> Document:
    """A card as a deck lists it."""
    keys = ("name", "set", "type", "subtype", "strength", "speed", "text")
    return {key: getattr(card, key) for key in keys if getattr(card, key) not in (None, "")}


def _tidy_icons(document: Document) -> None:
    """A table's cell holds them as `gold=art/gold.png, mana=art/mana.png`."""
    if isinstance(cell := document.get("icons"), str):
        pairs = [part.partition("=") for part in re.split(r"[,;|\n](?=[^,;|\n]*=)", cell)]
        if all(name.strip() and file.strip() for name, _, file in pairs):
            document["icons"] = {name.strip(): file.strip() for name, _, file in pairs}


def _tidy_cards(document: Document) -> Iterable[Finding]:
    _tidy_icons(document)
    for _, card in entries(document, "cards"):
        for key in ("strength", "speed", "art", "focus", "subtype", "artist", "scene"):
            if str(card.get(key, 0)).lower() in _BLANKS:
                del card[key]
        if (singular := fold(str(card.get("type"))).removesuffix("s")) in TYPES:
            card["type"] = singular
    return ()


def _tidy_deck(document: Document) -> Iterable[Finding]:
    """A bare name stands for a card."""
    cards: Any = document.get("cards")
    if isinstance(document.get("cards"), list):
        document["cards"] = [{"name": card} if isinstance(card, str) else card for card in cards]
    return _tidy_cards(document)


def _tidy_set(document: Document) -> Iterator[Finding]:
    yield from _tidy_cards(document)
    if _PICTURE.fullmatch(str(document.get("emblem"))) and "emblem_art" not in document:
        document["emblem_art"] = document.pop("emblem")
    faction, color = document.get("faction"), document.get("color")
    how = phrase(
        'Write {choices}, or a code in quotes such as "#7a3fa0".', choices=listed(COLORS, "or")
    )
    if isinstance(color, str) and not color_code(color):
        message = phrase(
            "{color} is not a colour{guess}", color=quoted(color), guess=did_you_mean(color, COLORS)
        )
        yield error("unknown-value", message, ("color",), how)
    if not faction or not isinstance(faction, str):
        return
    if fold(faction) in FACTIONS:
        document["faction"] = fold(faction)
    elif color is None:
        message = phrase(
            "{faction} is not one of the game's factions, and has no color{guess}",
            faction=quoted(faction),
            guess=suggested(faction_meant(faction)),
        )
        hint = phrase(
            'Write {choices}; or for your own, add a "color". {how}',
            choices=listed(FACTIONS, "or"),
            how=how,
        )
        yield error("unknown-faction", message, ("faction",), hint)


def _set(document: Document) -> CardSet:
    faction = faction_named(document["faction"], document.get("color", ""), document.get("emblem"))
    artist = document.get("artist", "")
    cards = (c._replace(artist=c.artist or artist) if c.art else c for c in game_cards(document))
    return CardSet(faction._replace(emblem_art=document.get("emblem_art", "")), tuple(cards))


def _deck(document: Document) -> DeckList:
    return DeckList(game_cards(document), tuple(document.get("set_files", ())))


def _check_deck(deck: DeckList) -> Iterator[Finding]:
    return check_deck(deck.cards)


def _describe_deck(deck: DeckList) -> str:
    return _describe_cards(deck.cards)


def _describe_set(card_set: CardSet) -> str:
    head = in_a_row([card_set.faction.name, mix_of(card_set.cards)], ": ")
    return in_a_row([head, _describe_cards(card_set.cards)], "\n")


def _describe_cards(cards: tuple[GameCard, ...]) -> str:
    def line(card: GameCard) -> str:
        facts = [
            card.set,
            term(card.type or ""),
            card.subtype,
            "" if card.strength is None else phrase("strength {n}", n=card.strength),
            "" if card.speed is None else phrase("speed {n}", n=card.speed),
        ]
        return in_a_row([card.name, " (", in_a_row(filter(None, facts), ", "), ")"], "")

    return in_a_row(map(line, cards), "\n")


SET = Codec(_set, check_set, _describe_set, _tidy_set, SET_TABLE)
DECK = Codec(_deck, _check_deck, _describe_deck, _tidy_deck, DECK_TABLE)
