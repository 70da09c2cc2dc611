"""A set's pictures, for checking and for drawing."""

import math
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from ...render import Piece, Size
from ...render.geometry import INCH
from ...rules import Finding, Refusal, note, quoted, warning
from ...rules.adania.cards import CardSet
from ...schemas import Document
from ...templates import Job
from ...templates.adania.card_layout import art_window
from ..checking import Surroundings
from .folders import Unusable

_LEAST_DPI = 150
_NO_FOLDER = "a document that is not in a file has no folder to find its art in"


def check_art(document: Document, around: Surroundings) -> Iterator[Finding]:
    cards = enumerate(document["cards"])
    named: list[tuple[int, str]] = [(n, card["art"]) for n, card in cards if "art" in card]
    if named and around.folder is None:
        yield note("art-not-checked", f"the pictures were not checked: {_NO_FOLDER}")
    if not named or around.folder is None:
        return
    window = art_window(Size(*around.card_size))
    fault_of = cache(partial(_fault, around.folder, window=window))
    for index, name in named:
        if fault := fault_of(name):
            yield fault._replace(at=("cards", index, "art"))


def _fault(folder: Path, name: str, window: Size) -> Finding | None:
    from .art import art_dpi

    try:
        dpi = art_dpi(folder, name, window)
    except Unusable as fault:
        return fault.finding
    if dpi >= _LEAST_DPI:
        return None
    width, height = (math.ceil(side / INCH * _LEAST_DPI) for side in window)
    message = f"{quoted(name)} prints at {int(dpi)} dpi, which is under {_LEAST_DPI}"
    hint = f"It will look blurred. Use a picture of at least {width} × {height} pixels."
    return warning("art-low-resolution", message, hint=hint)


def illustrated_set(card_set: CardSet, job: Job) -> list[Piece]:
    from ...templates.adania.set_cards import set_pieces

    window = art_window(job.card_size)
    names = dict.fromkeys(card.art for card in card_set.cards if card.art)
    pictures = {name: data for name in names if (data := job.assets.picture(name, window))}
    return set_pieces(card_set, job, pictures)


def picture(folder: Path | None, name: str, window: Size) -> bytes | None:
    from .art import fitted_art

    if folder is None:
        raise Refusal(f"{_NO_FOLDER}; save it beside its pictures, and draw that file")
    if (found := _fault(folder, name, window)) and found.severity == "error":
        return None  # The check has reported it, so this is a draft.
    try:
        return fitted_art(folder, name, window)
    except Unusable as fault:
        raise Refusal(f"{fault}. {fault.finding.hint}") from None
