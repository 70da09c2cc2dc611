"""Fan-made ambush cards."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import Finding, error, fold, phrase, quoted, repeats, warning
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
            message = phrase("two cards are called {name}", name=name)
            yield error("duplicate-name", message, ("cards", index, "name"), phrase("Rename one."))
        if not card.monsters:
            hint = phrase("Mark each monster's space with {monster}.", monster=MONSTER)
            yield error("empty-shape", phrase("{name} has no monsters", name=name), shape, hint)
        elif max(card.span) > SIDE:
            message = phrase(
                "{name} is {span} × {other}, and does not fit on the map",
                name=name,
                span=card.span[0],
                other=card.span[1],
            )
            yield error(
                "shape-too-large",
                message,
                shape,
                phrase("Keep it within {side} × {side}.", side=SIDE),
            )
        elif len(card.monsters) > _MOST_MONSTERS:
            hint = phrase("Late in a game there will be no room to draw it.")
            yield warning(
                "shape-crowded",
                phrase("{name} has {count} monsters", name=name, count=len(card.monsters)),
                shape,
                hint,
            )
