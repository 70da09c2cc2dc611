"""Where the parts of a card lie. Checking a picture needs the size of its window, and no more."""

from typing import NamedTuple

from ...render import FILL, Box, Size
from ...render.papers import CARD_SIZES

_POKER = CARD_SIZES["poker"]


class CardLayout(NamedTuple):
    scale: float
    """1 for a poker card."""
    frame: Box
    title: Box
    window: Box
    ribbon: Box
    text: Box
    """With the small print at its foot."""


def card_layout(card: Box, given_up: float = 0) -> CardLayout:
    """The window is `given_up` mm shorter than usual, to the gain of the text."""
    scale = min(card.width / _POKER.width, card.height / _POKER.height)
    frame = card.inset(min(3, 3 * scale))
    inner = frame.inset(1.5 * scale)
    window = inner.height * (0.43 if scale > 0.85 else 0.36)
    heights = (max(6, 9.5 * scale), window - given_up, max(3.4, 5 * scale), FILL)
    return CardLayout(scale, frame, *inner.split_rows(*heights))


def art_window(card: Size) -> Size:
    return card_layout(card.box()).window.size
