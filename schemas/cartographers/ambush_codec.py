"""The kind `cartographers-ambush`."""

import json
import re
from collections.abc import Iterator

from ...formats.readings import Document
from ...rules import Finding, Location, error, fold
from ...rules.cartographers.ambush import MONSTER, Ambush, check_ambushes
from ...rules.cartographers.world import Space
from ..card_table import CardTable
from ..codec import Codec, entries
from .grids import Alphabet, tidy_grid

_SHAPE = Alphabet(
    dict.fromkeys(("x", "#", "m", "monster"), MONSTER), "Use X for a monster and . for a gap."
)
# Seen from above, the player on the left is the next one clockwise.
_SPELLINGS = {
    "clockwise": ("cw", "left", "l", "↻", "clock-wise"),
    "counterclockwise": (
        "ccw",
        "right",
        "r",
        "↺",
        "anticlockwise",
        "anti-clockwise",
        "counter-clockwise",
    ),
}
_DIRECTIONS: dict[str, str] = {word: way for way, words in _SPELLINGS.items() for word in words}
_TABLE = CardTable(
    "cards",
    {
        "name": ("title", "card"),
        "shape": (),
        "direction": ("pass", "passing", "passing direction"),
        "corner": ("solo", "solo corner", "solo start"),
        "text": ("ability", "effect", "rules", "rules text", "power", "special"),
    },
    signature=("name", "shape"),
)


def _tidy(document: Document) -> Iterator[Finding]:
    for index, card in entries(document, "cards"):
        yield from _tidy_shape(card, ("cards", index, "shape"))
        way = re.sub("^(pass-)?(to-)?(the-)?", "", fold(str(card.get("direction"))))
        if direction := _DIRECTIONS.get(way):
            card["direction"] = direction


def _tidy_shape(card: Document, at: Location) -> Iterator[Finding]:
    match card.get("shape"):
        case [str(text)] if "\n" not in text:
            card["shape"] = re.split(r" *[,;/] *", text.strip())
        case _:
            pass
    written = json.dumps(card.get("shape"), separators=(",", ":"))
    if " " in written and not re.search(r"[-._]", written):
        message = "the blanks in this shape could be gaps, or only spacing"
        yield error("shape-blanks", message, at, "Write . for each gap, and leave out the blanks.")
        card["shape"] = [MONSTER]
    yield from tidy_grid(card, at, _SHAPE)


def _card(card: Document) -> Ambush:
    rows: list[str] = card["shape"]
    drawn = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == MONSTER]
    top, left = (min((space[axis] for space in drawn), default=0) for axis in (0, 1))
    monsters = tuple(Space(row - top, column - left) for row, column in drawn)
    clockwise = card["direction"] == "clockwise"
    return Ambush(card["name"], monsters, clockwise, card["corner"], card.get("text", ""))


def _model(document: Document) -> tuple[Ambush, ...]:
    return tuple(map(_card, document["cards"]))


def _describe(cards: tuple[Ambush, ...]) -> str:
    return "\n".join(f"{card.name}: {len(card.monsters)} monsters" for card in cards)


CODEC = Codec(_model, check_ambushes, _describe, _tidy, _TABLE.form(), symbol=r"[^\s,|]")
