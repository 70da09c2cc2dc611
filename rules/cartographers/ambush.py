"""Fan-made ambush cards."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import Finding, error, fold, quoted, repeats, warning
from .spaces import SIDE, Extent, Space, span_of

MONSTER = "X"
ICON_NAMES = (
    "forest", "village", "farm", "water", "monster", "mountain", "ruins", "wasteland", "coin",
    "time", "star",
)  # fmt: skip
_MOST_MONSTERS = 8


class Ambush(NamedTuple):
    name: str
    monsters: tuple[Space, ...]
    """Moved up and left as far as they go."""
    clockwise: bool
    corner: str
    text: str = ""
    """An ability, as its designer typed it."""

    @property
    def span(self) -> Extent:
        return span_of(self.monsters)


def check_ambushes(cards: tuple[Ambush, ...]) -> Iterator[Finding]:
    repeated = repeats(fold(card.name) for card in cards)
    for index, card in enumerate(cards):
        name, shape = quoted(card.name), ("cards", index, "shape")
        if index in repeated:
            message = f"two cards are called {name}"
            yield error("duplicate-name", message, ("cards", index, "name"), "Rename one.")
        if not card.monsters:
            hint = f"Mark each monster's space with {MONSTER}."
            yield error("empty-shape", f"{name} has no monsters", shape, hint)
        elif max(card.span) > SIDE:
            message = f"{name} is {card.span[0]} × {card.span[1]}, and does not fit on the map"
            yield error("shape-too-large", message, shape, f"Keep it within {SIDE} × {SIDE}.")
        elif len(card.monsters) > _MOST_MONSTERS:
            hint = "Late in a game there will be no room to draw it."
            yield warning("shape-crowded", f"{name} has {len(card.monsters)} monsters", shape, hint)
