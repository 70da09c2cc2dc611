"""Finds the options that were given and make no difference to a result's pages."""

from collections.abc import Iterator, Sequence

from ...render import Deck, Piece, Poster, Sheet
from ...render.papers import CARD_SIZES
from ...rules import Finding, note, phrase
from ...rules.option_checks import unused
from ..declaring.drawing_options import DrawingOptions
from .batches import Result


def unused_options(
    result: Result, drawing: DrawingOptions, pieces: Sequence[Piece]
) -> Iterator[Finding]:
    printing, sorts = drawing.printing, set(map(type, pieces))
    reasons: dict[str, str] = {}
    own = set(drawing.shown)
    own |= {"spoilers"} if drawing.spoilers else set()
    for name in sorted(own - result.takes):
        reasons[name] = phrase("it is for other kinds of document")
    if drawing.lang.lower().endswith(".json") and "labels" not in result.takes:
        reasons["lang"] = phrase(
            "a .json file has a map sheet's labels only; other pages take a .po file"
        )
    if printing.per_page > 1 and Sheet not in sorts:
        reasons["per_page"] = phrase("it is for sheets, and there are none")
    of_cards = {
        "bleed": printing.bleed,
        "gap": printing.gap,
        "backs": printing.backs,
        "back": drawing.back,
        "flip": printing.flip == "short",
        "back_offset": any(printing.back_offset),
        "card_size": drawing.card_size != CARD_SIZES["poker"] and Poster not in sorts,
    }
    if Deck not in sorts and result.document.get("kind"):
        reasons |= {
            name: phrase("it is for cards, and there are none")
            for name, on in of_cards.items()
            if on
        }
    for name, reason in reasons.items():
        yield note("option-unused", unused(name, reason))
