"""The options of every drawing: declared, checked, and sorted by who needs them."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal, NamedTuple

from ..render.geometry import Point, Size
from ..render.papers import CARD_SIZES, PAPERS, Backs, Printing
from ..rules import BadOption, fold, listed, quoted
from ..rules.option_checks import joined, one_of, require_between
from .options import (
    NO_VALUES,
    Option,
    Parameter,
    PathLike,
    Values,
    Words,
    call_with,
    checked_values,
)

PICTURE_FORMATS = ("pdf", "svg", "png")
CONTENT_FORMATS = ("json", "yaml", "txt", "csv", "xlsx")
FORMATS = PICTURE_FORMATS + CONTENT_FORMATS
_MILLIMETRES = r"\s*([-+]?\d{1,4}(?:\.\d+)?|[-+]?\.\d+)\s*(?:mm)?\s*"
_paper = partial(Option, group="Paper")
_cards = partial(Option, group="Cards")

BackOffset = Annotated[
    str | Iterable[float],
    _cards("Move duplex backs right and down, in mm; see `tablesetter calibrate`.", "X,Y"),
]


class Drawing(NamedTuple):
    printing: Printing
    theme: str
    dpi: int
    fonts: tuple[str, ...]
    only: tuple[str, ...]
    card_size: Size
    lang: str
    spoilers: bool
    shown: Values = NO_VALUES
    """The values of the kinds' own drawing options."""


def drawing_options(
    *,
    spoilers: Annotated[bool, Option("Show what the game keeps secret.")] = False,
    paper: Annotated[
        str,
        _paper(
            f"{listed(PAPERS, 'or')}.",
            "NAME",
            suggestions=PAPERS.keys,
            variable="TABLESETTER_PAPER",
        ),
    ] = "a4",
    theme: Annotated[
        Literal["ink", "color"],
        _paper("Black line art, or with light tints.", variable="TABLESETTER_THEME"),
    ] = "ink",
    lang: Annotated[
        str,
        _paper(
            "A map sheet's labels: en, de, fr, es, pt, or a labels file.",
            "CODE",
            variable="TABLESETTER_LANG",
        ),
    ] = "en",
    dpi: Annotated[
        int, _paper("The resolution of a PNG.", between=(10, 2400), variable="TABLESETTER_DPI")
    ] = 300,
    copies: Annotated[int, _paper("Print N of each.", between=(1, 1000))] = 1,
    per_page: Annotated[Literal[1, 2, 4], _paper("Put this many sheets on a page.")] = 1,
    only: Annotated[Words, _paper("Draw only these cards or parts.", "ID")] = (),
    font: Annotated[
        Iterable[PathLike], _paper("A TTF, OTF or TTC font for letters that ours lack.")
    ] = (),
    card_size: Annotated[
        str, _cards(f"{', '.join(CARD_SIZES)}, or WxH in mm.", "SIZE", suggestions=CARD_SIZES.keys)
    ] = "poker",
    bleed: Annotated[float, _cards("Extend the art past the cut.", "MM", (0, 10))] = 0,
    backs: Annotated[
        Backs | None, _cards("No backs, backs on the next page, or backs beside the fronts.")
    ] = None,
    flip: Annotated[
        Literal["long", "short"], _cards("The edge that your printer turns the leaf on.")
    ] = "long",
    back_offset: BackOffset = "0,0",
    singles: Annotated[bool, _cards("Write one image a card, for a print service.")] = False,
    tts: Annotated[bool, _cards("Write deck sheets for Tabletop Simulator.")] = False,
) -> Drawing:
    size, offset = PAPERS[one_of("paper", paper, PAPERS)], offset_of(back_offset)
    printing = Printing(size, per_page, copies, bleed, backs, flip, offset, singles, tts)
    fonts, parts = tuple(map(str, font)), tuple(map(str, only))
    return Drawing(printing, theme, dpi, fonts, parts, _card_size(card_size), lang, spoilers)


def drawing_of(given: Values, kinds_own: Iterable[Parameter] = ()) -> Drawing:
    """From unchecked values, among which may be those of other options."""
    shared = call_with(drawing_options, given)
    return shared._replace(shown=checked_values(kinds_own, given))


def _card_size(text: str) -> Size:
    match = re.fullmatch(f"{_MILLIMETRES}[x×]{_MILLIMETRES}", text.lower())
    if match is None:
        if fold(text) not in CARD_SIZES:
            names = listed(CARD_SIZES, "or")
            raise BadOption(
                f"--card-size is millimetres such as 63x88, or {names}; not {quoted(text)}",
                "card_size",
            )
        return CARD_SIZES[fold(text)]
    size = Size(*map(float, match.groups()))
    for side in size:
        require_between("card_size", side, 40, 400, "each side of --card-size")
    return size


def offset_of(given: str | Iterable[float]) -> Point:
    match = re.fullmatch(f"{_MILLIMETRES},{_MILLIMETRES}", joined(given))
    if match is None:
        message = f"--back-offset is two millimetre figures such as 1.5,-0.5, not {joined(given)}"
        raise BadOption(message, "back_offset")
    offset = float(match[1]), float(match[2])
    for distance in offset:
        require_between("back_offset", distance, -10, 10, "each figure of --back-offset")
    return offset
