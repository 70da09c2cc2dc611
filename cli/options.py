"""The options that commands share, declared once."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from .base import Option

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]


def choice(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


def complete_kind(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[CompletionItem]:
    from ..api.registry import all_kinds

    return [CompletionItem(k.name, help=k.summary) for k in all_kinds() if k.name.startswith(typed)]


def complete_from(names: Callable[[], Iterable[str]]) -> Callable[..., list[str]]:
    def complete(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
        return [name for name in names() if name.startswith(typed)]

    return complete


def _option(section: str, *names: str, help: str, **settings: Any) -> Decorator[Any]:
    return click.option(*names, cls=Option, section=section, help=help, **settings)


def _flag(section: str, *names: str, help: str) -> Decorator[Any]:
    return _option(section, *names, help=help, is_flag=True)


SEED = _option("Seed", "--seed", help="Any text. The same seed gives the same result.")
DAILY = _flag("Seed", "--daily", help="Use today's date (UTC) as the seed.")
COUNT = _option(
    "Seed", "--count", type=int, default=1, metavar="N",
    help="Make N results, seeded S, S-2, S-3 and so on.",
)  # fmt: skip
OUTPUT = _option(
    "Output", "-o", "--output", type=click.Path(readable=False, allow_dash=True), metavar="PATH",
    help="A folder (default out/), a file, or - for standard output.",
)  # fmt: skip
FORCE = _flag("Output", "--force", help="Replace a content file that differs.")
QUIET = _flag("Output", "-q", "--quiet", help="Say nothing but errors.")
WRITING = (
    _option(
        "Output", "-f", "--format", "formats", multiple=True, metavar="LIST",
        shell_complete=complete_from("pdf svg png json yaml txt csv xlsx".split),
        help="Any of pdf, svg, png, json, yaml, txt, csv and xlsx, with commas. "
        "Default: the first four; for a batch, one PDF.",
    ),
    OUTPUT,
    _flag("Output", "--open", "open_after", help="Open the result."),
    FORCE,
    QUIET,
)  # fmt: skip
PAPER = _option(
    "Printing", "--paper", envvar="TABLESETTER_PAPER", default="a4", metavar="NAME",
    shell_complete=complete_from("a4 letter legal a3 a5 tabloid".split),
    help="a4 (default), letter, legal, a3, a5 or tabloid.",
)  # fmt: skip
THEME = _option(
    "Printing", "--theme", envvar="TABLESETTER_THEME", default="ink", type=choice("ink", "color"),
    help="Black line art (default), or with light tints.",
)  # fmt: skip
DPI = _option(
    "Printing", "--dpi", envvar="TABLESETTER_DPI", type=int, default=300, metavar="N",
    help="The resolution of a PNG (default 300).",
)  # fmt: skip
PRINTING = (
    PAPER,
    THEME,
    DPI,
    _option("Printing", "--copies", type=int, default=1, metavar="N", help="Print N of each."),
    _option(
        "Printing", "--per-page", type=int, default=1, metavar="1|2|4",
        help="Put this many sheets on a page.",
    ),
    _option(
        "Printing", "--only", multiple=True, metavar="ID", help="Draw only these cards or parts."
    ),
    _option(
        "Printing", "--font", multiple=True, type=click.Path(), metavar="FILE",
        help="A TTF, OTF or TTC font for letters that ours lack.",
    ),
)  # fmt: skip
BACK_OFFSET = _option(
    "Cards", "--back-offset", default="0,0", metavar="X,Y",
    help="Move duplex backs right and down, in mm; see `tablesetter calibrate`.",
)  # fmt: skip
CARDS = (
    _option(
        "Cards", "--card-size", default="poker", metavar="SIZE",
        help="poker (63x88, default), bridge, euro, mini, square, tarot, jumbo, or WxH in mm.",
    ),
    _option(
        "Cards", "--bleed", type=float, default=0, metavar="MM", help="Extend the art past the cut."
    ),
    _option(
        "Cards", "--backs", type=choice("none", "duplex", "fold"),
        help="No backs, backs on the next page, or backs beside the fronts.",
    ),
    _option(
        "Cards", "--flip", type=choice("long", "short"), default="long",
        help="The edge that your printer turns the leaf on (default long).",
    ),
    BACK_OFFSET,
    _flag("Cards", "--singles", help="Write one image a card, for a print service."),
    _flag("Cards", "--tts", help="Write deck sheets for Tabletop Simulator."),
)  # fmt: skip
VIEWS = {
    "lang": _option(
        "Shown", "--lang", envvar="TABLESETTER_LANG", default="en", metavar="CODE",
        help="A map sheet's labels: en (default), de, fr, es, pt, or a labels file.",
    ),
    "spoilers": _flag("Shown", "--spoilers", help="Show what the game keeps secret."),
    "chart": _flag("Shown", "--chart", help="Print a whole voyage open, as one strip."),
    "with_deck": _flag("Shown", "--with-deck", help="Print a voyage's player cards too."),
    "full_size": _flag("Shown", "--full-size", help="Print a tiled mat that holds real cards."),
    "knot_cards": _flag("Shown", "--knot-cards", help="Print the sea as 16 cards to lay out."),
}  # fmt: skip
KIND = click.option(
    "--kind", metavar="KIND", shell_complete=complete_kind,
    help="The kind of the files that do not name theirs.",
)  # fmt: skip
CARD_LIST = click.option(
    "--card-list", type=click.Path(), metavar="FILE",
    help="A list of cards that supplies the traits for an Armadas deck.",
)  # fmt: skip
STRICT = click.option("--strict", is_flag=True, help="Fail on warnings too.")
WATCH = click.option("--watch", is_flag=True, help="Run again each time that a file is saved.")
QUERY_FORMAT = click.option(
    "-f", "--format", "format", type=choice("text", "txt", "json"), default="text",
    metavar="text|json", help="Text for people (default), or JSON for programs.",
)  # fmt: skip


def stacked(*decorators: Decorator[Any]) -> Decorator[Any]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply
