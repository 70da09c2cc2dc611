"""The kind `adamastor-setup`."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from ...formats.readings import Document
from ...rules import Finding, in_a_row, phrase, phrase_n
from ...rules.adamastor.setup import Deal, Proof, Setup, check_setup
from ..codec import Codec
from .deck_codec import player_deck, tidy_held_deck
from .map_cards import TOKEN, card_content, card_text, map_cards, tidy_map_cards


def _tidy(document: Document) -> Iterator[Finding]:
    yield from tidy_map_cards(document)
    yield from tidy_held_deck(document, "player_deck")
    # One player's hand, written without the outer list, arrives as three hands of one card.
    hands = cast("list[Any]", document["hands"]) if isinstance(document.get("hands"), list) else []
    if len(hands) == 3 and all(isinstance(hand, list) and len(hand) == 1 for hand in hands):  # pyright: ignore[reportUnknownArgumentType]
        document["hands"] = [[hand[0] for hand in hands]]


def setup_model(document: Document) -> Setup:
    held, proof = document.get("player_deck"), document.get("proof")
    deal = Deal(
        tuple(document["adventure_row"]),
        tuple(tuple[int, ...](hand) for hand in document["hands"]),
        tuple(document["deck"]),
        document.get("preview"),
        document.get("captain"),
    )
    return Setup(
        map_cards(document),
        deal,
        document.get("difficulty", ""),
        document.get("source", ""),
        document.get("cost"),
        player_deck(held) if held else None,
        Proof(proof["deck"], tuple(proof["moves"])) if proof else None,
    )


def setup_content(setup: Setup, held_deck: Document | None = None) -> Document:
    deal, proof = setup.deal, setup.proof
    content = {
        "difficulty": setup.difficulty or None,
        "source": setup.source or None,
        "cost": setup.cost,
        "cards": [card_content(card) for card in setup.cards],
        "adventure_row": list(deal.row),
        "hands": [list(hand) for hand in deal.hands],
        "captain": deal.captain,
        "preview": deal.preview,
        "deck": list(deal.deck),
        "proof": proof and {"deck": proof.deck, "moves": list(proof.moves)},
        "player_deck": held_deck,
    }
    return {key: value for key, value in content.items() if value is not None}


def _describe(setup: Setup) -> str:
    deal = setup.deal

    def cards(numbers: Iterable[int]) -> str:
        return " ".join(map(str, numbers))

    def hand_line(player: int, hand: str) -> str:
        if not deal.hands[1:]:
            return phrase("Hand: {cards}", cards=hand)
        if player == deal.captain:
            return phrase("Hand {player} (captain): {cards}", player=player, cards=hand)
        return phrase("Hand {player}: {cards}", player=player, cards=hand)

    lines = [
        phrase_n(
            "{title} of {n:,} map card; {cost}.",
            "{title} of {n:,} map cards; {cost}.",
            len(setup.cards),
            title=setup.title,
            cost=setup.cost_in_words(),
        ),
        card_text(setup.cards[0]),
        phrase("Adventure row: {cards}", cards=cards(deal.row)),
        *(hand_line(player, cards(hand)) for player, hand in enumerate(deal.hands, 1)),
    ]
    if deal.preview:
        lines.append(phrase("Preview card: {preview}", preview=deal.preview))
    if setup.proof:
        lines.append(
            phrase("Winning moves are stored, for the deck {deck}.", deck=setup.proof.deck)
        )
    return in_a_row(lines, "\n")


CODEC = Codec(setup_model, check_setup, _describe, _tidy, symbol=TOKEN)
