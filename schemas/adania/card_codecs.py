"""The kinds `adania-set` and `adania-deck`."""

from collections.abc import Iterable, Iterator

from ...rules import Finding, did_you_mean, error, fold, listed, quoted
from ...rules.adania.cards import TYPES, CardSet, GameCard, check_deck, check_set, mix_of
from ...rules.adania.factions import COLORS, FACTIONS, color_code, faction_meant, faction_named
from ..codec import Codec, Document, entries
from .tables import DECK_TABLE, SET_TABLE

_BLANKS = ("", "-", "–", "—", "n/a", "na", "none")


def game_cards(holder: Document) -> tuple[GameCard, ...]:
    return tuple(GameCard(**card) for card in holder["cards"])


def card_entry(card: GameCard) -> Document:
    """A card as a deck lists it."""
    keys = ("name", "set", "type", "strength", "speed", "text")
    return {key: getattr(card, key) for key in keys if getattr(card, key) not in (None, "")}


def _tidy_cards(document: Document) -> Iterable[Finding]:
    for _, card in entries(document, "cards"):
        for key in ("strength", "speed", "art"):
            if str(card.get(key, 0)).lower() in _BLANKS:
                del card[key]
        if (singular := fold(str(card.get("type"))).removesuffix("s")) in TYPES:
            card["type"] = singular
    return ()


def _tidy_set(document: Document) -> Iterator[Finding]:
    yield from _tidy_cards(document)
    faction, color = document.get("faction"), document.get("color")
    how = f'Write {listed(COLORS, "or")}, or a code in quotes such as "#7a3fa0".'
    if isinstance(color, str) and not color_code(color):
        message = f"{quoted(color)} is not a colour{did_you_mean(color, COLORS)}"
        yield error("unknown-value", message, ("color",), how)
    if not faction or not isinstance(faction, str):
        return
    if fold(faction) in FACTIONS:
        document["faction"] = fold(faction)
    elif color is None:
        message = f"{quoted(faction)} is not one of the game's factions, and has no color"
        hint = f'Write {listed(FACTIONS, "or")}; or for your own, add a "color". {how}'
        message += f'; did you mean "{meant}"?' if (meant := faction_meant(faction)) else ""
        yield error("unknown-faction", message, ("faction",), hint)


def _set(document: Document) -> CardSet:
    faction = faction_named(document["faction"], document.get("color", ""), document.get("emblem"))
    return CardSet(faction, game_cards(document))


def _describe_set(card_set: CardSet) -> str:
    return f"{card_set.faction.name}: {mix_of(card_set.cards)}\n{_describe_cards(card_set.cards)}"


def _describe_cards(cards: tuple[GameCard, ...]) -> str:
    def line(card: GameCard) -> str:
        figures = (("strength", card.strength), ("speed", card.speed))
        facts = [card.set, card.type, *(f"{key} {n}" for key, n in figures if n is not None)]
        return f"{card.name} ({', '.join(filter(None, facts))})"

    return "\n".join(map(line, cards))


SET = Codec(_set, check_set, _describe_set, _tidy_set, SET_TABLE)
DECK = Codec(game_cards, check_deck, _describe_cards, _tidy_cards, DECK_TABLE)
