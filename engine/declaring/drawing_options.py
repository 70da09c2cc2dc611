"""The options of every drawing: declared, checked, and sorted by who needs them."""

import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Literal, NamedTuple

from ...render.geometry import Size
from ...render.papers import CARD_SIZES, PAPERS, Backs, Printing
from ...render.services import SERVICE_DPI, SERVICES, ServiceName
from ...rules import BadOption, listed, option_name, phrase, quoted
from ...rules.option_checks import refuse_given
from ..laying_out.languages import checked_lang, language_names
from .lengths import Length, comma_reading, length_of, offset_of, size_of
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
CONTENT_FORMATS = ("json", "yaml", "txt", "csv", "xlsx", "zip")
FORMATS = PICTURE_FORMATS + CONTENT_FORMATS
_LEAST_PRINTABLE = 50
_paper = partial(Option, group="Paper")
_cards = partial(Option, group="Cards")

BackOffset = Annotated[
    str | Iterable[float],
    _cards(
        "Shift the backs",
        "Move the backs right and down, in mm, as the printer check shows.",
        "X,Y",
        terminal_help="See `tablesetter calibrate`.",
    ),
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
    link: str = ""
    """The address of the web app that a footer's QR code leads to."""


def drawing_options(
    *,
    spoilers: Annotated[bool, Option("Spoilers", "Show what the game keeps secret.")] = False,
    paper: Annotated[
        str,
        _paper(
            "Paper",
            "",
            "SIZE",
            titles=lambda: {name: name.title() for name in PAPERS},
            in_view=True,
            terminal_help=f"{', '.join(PAPERS)}, or a size such as 4x6in or 102x152.",
            variable="TABLESETTER_PAPER",
        ),
    ] = "a4",
    theme: Annotated[
        Literal["ink", "color"],
        _paper(
            "Look",
            "Black line art, or with light tints.",
            titles={"ink": "Ink", "color": "Colour"},
            in_view=True,
            variable="TABLESETTER_THEME",
        ),
    ] = "ink",
    lang: Annotated[
        str,
        _paper(
            "Language of the pages",
            "",
            "CODE",
            titles=language_names,
            titled_only=True,
            terminal_help="The pages' language: en, de, es, fr, pt, "
            "or a .po catalogue of your own.",
            variable="TABLESETTER_LANG",
        ),
    ] = "en",
    dpi: Annotated[
        int,
        _paper(
            "Dots per inch",
            "The resolution of a PNG.",
            between=(10, 2400),
            most_on_screen=600,
            variable="TABLESETTER_DPI",
        ),
    ] = 300,
    copies: Annotated[
        int, _paper("Copies", "Print this many of each.", between=(1, 1000), most_on_screen=100)
    ] = 1,
    per_page: Annotated[
        Literal[1, 2, 4], _paper("Sheets on a page", "Put this many sheets on a page.")
    ] = 1,
    margin: Annotated[
        Length | None,
        _paper(
            "Margin",
            "Leave this much of the paper's edge blank.",
            "LENGTH",
            rare=True,
            unset="6 mm",
        ),
    ] = None,
    link: Annotated[
        str,
        _paper(
            "QR code’s site",
            "The web address of Tablesetter. A QR code in the footer opens the game there. "
            "Type none for no code.",
            "URL",
            rare=True,
            variable="TABLESETTER_LINK",
        ),
    ] = "",
    only: Annotated[
        Words, _paper("Only these parts", "Draw only these cards or parts.", "ID")
    ] = (),
    font: Annotated[
        Iterable[PathLike],
        _paper("Extra fonts", "A TTF, OTF or TTC font for letters that ours lack."),
    ] = (),
    card_size: Annotated[
        str,
        _cards(
            "Card size",
            "A usual size, or your own, such as 60x90 or 2.5x3.5in.",
            "SIZE",
            suggestions=CARD_SIZES.keys,
            terminal_help=f"The usual ones: {', '.join(CARD_SIZES)}.",
        ),
    ] = "poker",
    bleed: Annotated[
        Length, _cards("Bleed", "Extend the art past the cut, as in 3mm.", "LENGTH")
    ] = 0,
    gap: Annotated[
        Length, _cards("Gap between cards", "Leave space between the cards.", "LENGTH", rare=True)
    ] = 0,
    backs: Annotated[
        Backs | None,
        _cards(
            "Card backs",
            "No backs, backs on the next page, backs beside the fronts, or only the backs.",
            unset="As each deck needs",
            titles={
                "none": "No backs",
                "duplex": "On the next page",
                "fold": "Beside the fronts, to fold",
                "only": "Only the backs",
            },
        ),
    ] = None,
    back: Annotated[
        PathLike | None,
        _cards("Picture for the backs", "A PNG, JPEG or WebP picture for the backs."),
    ] = None,
    flip: Annotated[
        Literal["long", "short"],
        _cards(
            "Turning edge",
            "The edge that your printer turns the leaf on.",
            titles={"long": "Long", "short": "Short"},
        ),
    ] = "long",
    back_offset: BackOffset = "0,0",
    singles: Annotated[
        bool, _cards("One image a card", "Write each card as a picture of its own.")
    ] = False,
    service: Annotated[
        ServiceName | None,
        _cards(
            "Print service",
            "Write poker cards as this print service takes them.",
            unset="None",
            titles=lambda: {
                "gamecrafter": "The Game Crafter",
                "mpc": "MakePlayingCards",
                "drivethru": "DriveThruCards",
            },
        ),
    ] = None,
    tts: Annotated[
        bool, _cards("Tabletop Simulator", "Write decks and boards for Tabletop Simulator.")
    ] = False,
    tts_url: Annotated[
        str,
        _cards(
            "Web folder for Tabletop Simulator",
            "The web folder that you will put Tabletop Simulator's pictures in.",
            "URL",
            rare=True,
        ),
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
    return _settled(drawing._replace(back=str(back or ""), tts_url=tts_url, link=_site_of(link)))


def _site_of(link: str) -> str:
    if (link := link.strip()).lower() in ("", "none"):
        return ""
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", link, re.IGNORECASE):
        message = phrase(
            "{link} is the address of the app’s first page, such as {example}, not {given}",
            link=option_name("link"),
            example="https://example.org/tablesetter/",
            given=quoted(link),
        )
        raise BadOption(message, "link")
    return link.rstrip("/")


def _settled(drawing: DrawingOptions) -> DrawingOptions:
    """Refuses options that contradict each other, and lets a service set what it prescribes."""
    printing, service = drawing.printing, drawing.printing.service
    if printing.paper.width - 2 * printing.edge < _LEAST_PRINTABLE:
        raise BadOption(
            phrase(
                "{margin} leaves too little of this paper to print on", margin=option_name("margin")
            ),
            "margin",
        )
    if drawing.back and printing.backs == "none":
        raise BadOption(
            phrase(
                "{back} gives the cards a back, which {no_backs} leaves out",
                back=option_name("back"),
                no_backs=option_name("backs", value="none"),
            ),
            "back",
        )
    if drawing.tts_url and not printing.tts:
        raise BadOption(
            phrase(
                "{option} goes with {other}",
                option=option_name("tts_url"),
                other=option_name("tts"),
            ),
            "tts_url",
        )
    if printing.backs == "only" and printing.is_paperless:
        message = phrase(
            "{only_backs} is for paper; {others} write both sides",
            only_backs=option_name("backs", value="only"),
            others=listed(map(option_name, ("singles", "service", "tts"))),
        )
        raise BadOption(message, "backs")
    if service is None:
        return drawing
    clashes = {
        "tts": printing.tts,
        "bleed": printing.bleed and abs(printing.bleed - service.bleed) > 0.01,
        "card_size": math.dist(drawing.card_size, service.card) > 1.5,
    }
    for name in (name for name, clashing in clashes.items() if clashing):
        message = phrase(
            "{service} writes poker cards with the service's own size and bleed",
            service=option_name("service"),
        )
        refuse_given({name: True}, message)
    return drawing._replace(card_size=service.card, dpi=SERVICE_DPI)


def drawing_of(
    given: Values, kinds_own: Iterable[Parameter] = (), tell: Callable[[str], None] | None = None
) -> DrawingOptions:
    """From unchecked values, among which may be those of other options."""
    shared = call_with(drawing_options, given)
    for name in ("paper", "margin", "card_size", "bleed", "gap", "back_offset"):
        if tell and (reading := comma_reading(name, given.get(name))):
            tell(reading)
    return shared._replace(shown=checked_values(kinds_own, given))
