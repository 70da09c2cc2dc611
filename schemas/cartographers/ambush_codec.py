"""The kind `cartographers-ambush`."""

import json
import re
from collections.abc import Iterator, Sequence

from ...formats.readings import Document
from ...rules import Finding, Location, error, fold, in_a_row, phrase
from ...rules.cartographers.ambush import MONSTER, Ambush, check_ambushes
from ...rules.cartographers.spaces import Space
from ..card_table import CardTable
from ..codec import Codec, entries
from .grids import Alphabet, tidy_grid

_SHAPE = Alphabet(
    dict.fromkeys(("x", "#", "m", "monster"), MONSTER),
    phrase("Use X for a monster and . for a gap."),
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
TABLE = CardTable(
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
    return tidy_ambushes(document, "cards")


def tidy_ambushes(document: Document, key: str) -> Iterator[Finding]:
    for index, card in entries(document, key):
        yield from tidy_shape(card, (key, index, "shape"))
        way = re.sub("^(pass-)?(to-)?(the-)?", "", fold(str(card.get("direction"))))
        if direction := _DIRECTIONS.get(way):
            card["direction"] = direction


def tidy_shape(card: Document, at: Location, alphabet: Alphabet = _SHAPE) -> Iterator[Finding]:
    key = str(at[-1])
    match card.get(key):
        case [str(text)] if "\n" not in text:
            card[key] = re.split(r" *[,;/] *", text.strip())
        case _:
            pass
    written = json.dumps(card.get(key), separators=(",", ":"))
    if " " in written and not re.search(r"[-._]", written):
        message = phrase("the blanks in this shape could be gaps, or only spacing")
        yield error(
            "shape-blanks", message, at, phrase("Write . for each gap, and leave out the blanks.")
        )
        card[key] = [MONSTER]
    yield from tidy_grid(card, at, alphabet)


def shape_of(rows: Sequence[str]) -> tuple[Space, ...]:
    """Moved up and left as far as it goes."""
    drawn = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == MONSTER]
    top, left = (min((space[axis] for space in drawn), default=0) for axis in (0, 1))
    return tuple(Space(row - top, column - left) for row, column in drawn)


def ambush_of(card: Document) -> Ambush:
    monsters = shape_of(card["shape"])
    clockwise = card["direction"] == "clockwise"
    return Ambush(card["name"], monsters, clockwise, card["corner"], card.get("text", ""))


def _model(document: Document) -> tuple[Ambush, ...]:
    return tuple(map(ambush_of, document["cards"]))


def _describe(cards: tuple[Ambush, ...]) -> str:
    return in_a_row(
        (
            phrase("{name}: {count} monsters", name=card.name, count=len(card.monsters))
            for card in cards
        ),
        "\n",
    )


CODEC = Codec(_model, check_ambushes, _describe, _tidy, TABLE.form(), symbol=r"[^\s,|]")
