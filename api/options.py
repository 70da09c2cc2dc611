"""The drawing options: read from what a user typed, checked, and sorted by who needs them."""

import os
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..render.geometry import Point, Size
from ..render.papers import CARD_SIZES, PAPERS, Printing
from ..rules import BadOption, fold, listed, quoted
from ..templates.style import THEMES
from .generating import one_of, require_between
from .inputs import note_input

PICTURE_FORMATS = ("pdf", "svg", "png")
CONTENT_FORMATS = ("json", "yaml", "txt", "csv", "xlsx")
FORMATS = PICTURE_FORMATS + CONTENT_FORMATS
_MILLIMETRES = r"\s*([-+]?\d{1,4}(?:\.\d+)?|[-+]?\.\d+)\s*(?:mm)?\s*"


class View(NamedTuple):
    card_size: Size
    lang: str
    spoilers: bool = False
    chart: bool = False
    with_deck: bool = False
    full_size: bool = False
    knot_cards: bool = False


class Drawing(NamedTuple):
    printing: Printing
    view: View
    theme: str
    dpi: int
    fonts: tuple[str, ...]
    only: tuple[str, ...]


def drawing_options(
    *,
    paper: str = "a4",
    theme: str = "ink",
    dpi: int = 300,
    font: Any = (),
    only: str | Iterable[str] = (),
    lang: str = "en",
    copies: int = 1,
    per_page: int = 1,
    card_size: str = "poker",
    bleed: float = 0,
    backs: str | None = None,
    flip: str = "long",
    back_offset: str | Point = (0, 0),
    singles: bool = False,
    tts: bool = False,
    **shown: bool,
) -> Drawing:
    """The keywords are the command line's drawing options, with _ for -."""
    for name in shown.keys() - View._fields:
        raise BadOption(f"there is no drawing option {quoted(name)}")
    require_between("--dpi", dpi, 10, 2400)
    require_between("--copies", copies, 1, 1000)
    require_between("--bleed", bleed, 0.0, 10.0)
    printing = Printing(
        PAPERS[one_of("--paper", paper, PAPERS)],
        int(one_of("--per-page", str(per_page), ("1", "2", "4"))),
        copies,
        bleed,
        None if backs is None else one_of("--backs", backs, ("none", "duplex", "fold")),
        one_of("--flip", flip, ("long", "short")),
        _offset(back_offset),
        singles,
        tts,
    )
    fonts: Any = [font] if isinstance(font, str | os.PathLike) else font  # pyright: ignore[reportUnknownVariableType]
    # These are opened only if something is drawn, and perhaps by a worker.
    for path in (*fonts, lang):
        note_input(path)
    return Drawing(
        printing,
        View(_card_size(card_size), lang, **shown),
        one_of("--theme", theme, THEMES),
        dpi,
        tuple(str(path) for path in fonts),
        (only,) if isinstance(only, str) else tuple(only),
    )


def format_names(given: str | Iterable[str]) -> tuple[str, ...]:
    words = ",".join([given] if isinstance(given, str) else given).split(",")
    return tuple(dict.fromkeys(one_of("--format", w, FORMATS) for w in words if w.strip()))


def _card_size(text: str) -> Size:
    match = re.fullmatch(f"{_MILLIMETRES}[x×]{_MILLIMETRES}", text.lower())
    if match is None:
        if fold(text) not in CARD_SIZES:
            names = listed(CARD_SIZES, "or")
            raise BadOption(
                f"--card-size is millimetres such as 63x88, or {names}; not {quoted(text)}"
            )
        return CARD_SIZES[fold(text)]
    size = Size(*map(float, match.groups()))
    for side in size:
        require_between("each side of --card-size", side, 40.0, 400.0)
    return size


def _offset(given: str | Point) -> Point:
    if isinstance(given, str):
        match = re.fullmatch(f"{_MILLIMETRES},{_MILLIMETRES}", given)
        if match is None:
            raise BadOption(
                f"--back-offset is two millimetre figures such as 1.5,-0.5, not {given}"
            )
        given = float(match[1]), float(match[2])
    for distance in given:
        require_between("each figure of --back-offset", distance, -10.0, 10.0)
    return given
