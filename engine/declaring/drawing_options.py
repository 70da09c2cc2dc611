"""The options of every drawing: declared, checked, and sorted by who needs them."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal, NamedTuple

from ...render.geometry import Size
from ...render.papers import CARD_SIZES, PAPERS, Backs, Printing
from ...render.services import SERVICE_DPI, SERVICES, ServiceName
from ...rules import BadOption
from ...rules.option_checks import flag_of
from ..laying_out.languages import checked_lang, shipped_codes
from .lengths import Length, length_of, offset_of, size_of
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
_LEAST_PRINTABLE = 50
_paper = partial(Option, group="Paper")
_cards = partial(Option, group="Cards")

BackOffset = Annotated[
    str | Iterable[float],
    _cards("Move duplex backs right and down, in mm; see `tablesetter calibrate`.", "X,Y"),
]


class DrawingOptions(NamedTuple):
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
    back: str = ""
    """The file of a picture for the cards' backs."""
    tts_url: str = ""


def drawing_options(
    *,
    spoilers: Annotated[bool, Option("Show what the game keeps secret.")] = False,
    paper: Annotated[
        str,
        _paper(
            f"{', '.join(PAPERS)}, or a size such as 4x6in or 102x152.",
            "SIZE",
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
            "The pages' language: en, de, es, fr, pt, or a .po catalogue of your own.",
            "CODE",
            suggestions=shipped_codes,
            variable="TABLESETTER_LANG",
        ),
    ] = "en",
    dpi: Annotated[
        int, _paper("The resolution of a PNG.", between=(10, 2400), variable="TABLESETTER_DPI")
    ] = 300,
    copies: Annotated[int, _paper("Print N of each.", between=(1, 1000))] = 1,
    per_page: Annotated[Literal[1, 2, 4], _paper("Put this many sheets on a page.")] = 1,
    margin: Annotated[
        Length | None,
        _paper("Leave this much of the paper's edge blank, if not 6 mm.", "LENGTH", rare=True),
    ] = None,
    only: Annotated[Words, _paper("Draw only these cards or parts.", "ID")] = (),
    font: Annotated[
        Iterable[PathLike], _paper("A TTF, OTF or TTC font for letters that ours lack.")
    ] = (),
    card_size: Annotated[
        str,
        _cards(
            f"{', '.join(CARD_SIZES)}, or WxH in mm, cm or in.", "SIZE", suggestions=CARD_SIZES.keys
        ),
    ] = "poker",
    bleed: Annotated[Length, _cards("Extend the art past the cut, as in 3mm.", "LENGTH")] = 0,
    gap: Annotated[Length, _cards("Leave space between the cards.", "LENGTH", rare=True)] = 0,
    backs: Annotated[
        Backs | None,
        _cards("No backs, backs on the next page, backs beside the fronts, or only the backs."),
    ] = None,
    back: Annotated[PathLike | None, _cards("A PNG, JPEG or WebP picture for the backs.")] = None,
    flip: Annotated[
        Literal["long", "short"], _cards("The edge that your printer turns the leaf on.")
    ] = "long",
    back_offset: BackOffset = "0,0",
    singles: Annotated[bool, _cards("Write one image a card.")] = False,
    service: Annotated[
        ServiceName | None, _cards("Write poker cards as this print service takes them.")
    ] = None,
    tts: Annotated[bool, _cards("Write decks and boards for Tabletop Simulator.")] = False,
    tts_url: Annotated[
        str, _cards("The web folder that you will put the --tts pictures in.", "URL", rare=True)
    ] = "",
) -> DrawingOptions:
    printing = Printing(
        Size(*sorted(size_of("paper", paper, PAPERS, 70, 2000))),
        per_page,
        copies,
        length_of("bleed", bleed, 10),
        backs,
        flip,
        offset_of(back_offset),
        singles,
        tts,
        length_of("gap", gap, 30),
        None if margin is None else length_of("margin", margin, 50),
        SERVICES[service] if service else None,
    )
    size = size_of("card_size", card_size, CARD_SIZES, 40, 400)
    fonts, parts = tuple(map(str, font)), tuple(map(str, only))
    drawing = DrawingOptions(printing, theme, dpi, fonts, parts, size, checked_lang(lang), spoilers)
    return _settled(drawing._replace(back=str(back or ""), tts_url=tts_url))


def _settled(drawing: DrawingOptions) -> DrawingOptions:
    """Refuses options that contradict each other, and lets a service set what it prescribes."""
    printing, service = drawing.printing, drawing.printing.service
    if printing.paper.width - 2 * printing.edge < _LEAST_PRINTABLE:
        raise BadOption("--margin leaves too little of this paper to print on", "margin")
    if drawing.back and printing.backs == "none":
        raise BadOption("--back gives the cards a back, which --backs none leaves out", "back")
    if drawing.tts_url and not printing.tts:
        raise BadOption("--tts-url goes with --tts", "tts_url")
    if printing.backs == "only" and printing.is_paperless:
        message = "--backs only is for paper; --singles, --service and --tts write both sides"
        raise BadOption(message, "backs")
    if service is None:
        return drawing
    clashes = {
        "tts": printing.tts,
        "bleed": printing.bleed and abs(printing.bleed - service.bleed) > 0.01,
        "card_size": math.dist(drawing.card_size, service.card) > 1.5,
    }
    for name in (name for name, clashing in clashes.items() if clashing):
        message = "--service writes poker cards with the service's own size and bleed"
        raise BadOption(f"{message}, so leave out {flag_of(name)}", name)
    return drawing._replace(card_size=service.card, dpi=SERVICE_DPI)


def drawing_of(given: Values, kinds_own: Iterable[Parameter] = ()) -> DrawingOptions:
    """From unchecked values, among which may be those of other options."""
    shared = call_with(drawing_options, given)
    return shared._replace(shown=checked_values(kinds_own, given))
