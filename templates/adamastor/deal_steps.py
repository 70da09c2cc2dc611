"""How the player cards are dealt, for the setup sheet and for a screen."""

from collections.abc import Iterator

from ...rules.adamastor.setup import Deal
from ..style import Style


def shuffled(deal: Deal, style: Style) -> Iterator[str]:
    tr = style.tr
    yield tr("Shuffle the 40 player cards.")
    yield tr("Turn up 3 cards as the adventure row, highest on the left.")
    if deal.preview:
        yield tr("Less Luck: lay the next card face up as the preview.")
    if deal.hands[1:]:
        yield tr(
            "Each player draws 3 cards. Player {captain} is captain.", captain=deal.captain or 1
        )
    else:
        yield tr("Draw 3 cards as your hand.")


def stacked(deal: Deal, style: Style) -> Iterator[str]:
    tr, listed = style.tr, style.listed
    yield tr(
        "Turn up 3 cards as the adventure row, highest on the left: {cards}.",
        cards=listed(deal.row),
    )
    if deal.preview:
        yield tr("Less Luck: lay the next card, {card}, face up as the preview.", card=deal.preview)
    if len(deal.hands) == 2:
        one, two = map(listed, deal.hands)
        yield tr(
            "Player 1 draws {one}; player 2 draws {two}. Player {captain} is captain.",
            one=one,
            two=two,
            captain=deal.captain or 1,
        )
    else:
        yield tr("Draw your hand: {cards}.", cards=listed(n for hand in deal.hands for n in hand))


def the_rest(deal: Deal, style: Style) -> str:
    return style.trn(
        "The other {n} card is the deck, face down.",
        "The other {n} cards are the deck, face down.",
        len(deal.deck),
    )
