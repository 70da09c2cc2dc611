import sys
from contextlib import ExitStack
from typing import Any

import click

from .. import api
from ..api.wording import counted
from .base import Group
from .messages import answer, answer_json, say
from .options import DPI, PAPER, QUERY_FORMAT, QUIET, THEME, choice, stacked
from .run import Run, draws, progress_bar

_FILE = click.Path(readable=False, allow_dash=True)
_DIFFICULTY = click.option(
    "--difficulty", type=choice("easy", "regular", "hard"),
    help="2, 3 or 4 regular cards before the destination (default regular).",
)  # fmt: skip
_PLAYERS = click.option("--players", type=int, metavar="1|2", help="Deal for one or two.")
_LESS_LUCK = click.option(
    "--less-luck", is_flag=True, help="The variant in which the row's next card lies face up."
)
_HISTORICAL = click.option(
    "--historical", is_flag=True, help="Sail from Lisbon to Calicut: our three cards, or a pack's."
)
_DECK = click.option(
    "--deck", type=_FILE, metavar="FILE", help="Use these player cards in place of our own."
)


@click.group("adamastor", cls=Group, examples=("adamastor setup --difficulty easy",))
def command() -> None:
    """New sea charts, whole setups and playtests for Adamastor."""


@command.command(
    examples=(
        "adamastor setup",
        "adamastor setup --seed monsoon --difficulty hard --players 2 --less-luck",
        "adamastor setup --winnable --with-deck -f pdf,json",
        "adamastor setup --historical --chart --spoilers -f pdf",
        "adamastor setup --pack examples/adamastor/spice-routes.yaml -f pdf",
    )
)
@_DIFFICULTY
@_PLAYERS
@_LESS_LUCK
@_HISTORICAL
@click.option("--pack", type=_FILE, metavar="FILE", help="Draw the map cards from this pack.")
@_DECK
@click.option("--winnable", is_flag=True, help="Keep only a deal that can be won, with its moves.")
@draws("chart", "spoilers", "with_deck", cards=True)
def setup(run: Run, **content: Any) -> None:
    """Chart a voyage, deal the cards, and print both without giving anything away."""
    voyage = run.generate(lambda seed: api.adamastor.setup(seed, **content))
    if voyage and run.drawing.view.spoilers:
        from ..api.adamastor.routes import route_text

        run.tell(route_text(api.adamastor.route(voyage)))


@command.command(
    examples=(
        "adamastor maps --seed atlas -f pdf,yaml",
        "adamastor maps --regular 6 --destinations 2 --backs duplex -f pdf",
        "adamastor maps --blank -f pdf",
    )
)
@click.option("--regular", type=int, default=9, metavar="N", help="Regular cards (default 9).")
@click.option(
    "--destinations", type=int, default=3, metavar="N", help="Destination cards (default 3)."
)
@click.option("--blank", is_flag=True, help="Print empty hexagons, to draw on by hand.")
@draws(cards=True)
def maps(run: Run, **content: Any) -> None:
    """Chart a pack of map cards that join and can be sailed in any order."""
    run.generate(
        lambda seed: api.adamastor.maps(seed, **content), "blank" if content["blank"] else None
    )


@command.command(
    examples=(
        "adamastor route examples/adamastor/first-voyage.yaml",
        "adamastor route examples/adamastor/spice-routes.yaml --storm -f json",
    )
)
@click.argument("file", type=_FILE)
@click.option("--storm", is_flag=True, help="Add 1 to the cost of every space.")
@QUERY_FORMAT
def route(file: str, storm: bool, format: str) -> None:
    """Find the cheapest route over a setup, or over a pack in file order."""
    from ..api.adamastor.routes import route_text

    found = api.adamastor.route(file, storm=storm)
    answer_json(found) if format == "json" else answer(route_text(found))


@command.command(
    examples=(
        "adamastor simulate --games 100 --difficulty hard --seed trial",
        "adamastor simulate examples/adamastor/spice-routes.yaml --games 100 --report report.pdf",
        "adamastor simulate --games 100 --bot greedy -f json",
    )
)
@click.argument("file", type=_FILE, required=False)
@click.option("--games", type=int, default=1000, metavar="N", help="Play N games (default 1,000).")
@click.option("--seed", help="Any text. The same seed gives the same games.")
@stacked(_DIFFICULTY, _HISTORICAL, _PLAYERS, _LESS_LUCK, _DECK)
@click.option(
    "--bot", type=choice("planner", "greedy", "random"), default="planner",
    help="Who plays. The default, planner, is much the best.",
)  # fmt: skip
@click.option("--workers", type=int, metavar="N", help="Use N processes (default: one a core).")
@click.option(
    "--report", type=click.Path(readable=False), metavar="FILE",
    help="Draw the figures and heat maps, as a PDF, SVG or PNG.",
)  # fmt: skip
@stacked(QUERY_FORMAT, QUIET, PAPER, THEME, DPI)
def simulate(
    file: str | None, report: str | None, format: str, quiet: bool,
    paper: str, theme: str, dpi: int, **settings: Any,
) -> None:  # fmt: skip
    """Let a bot play many games: on new voyages, or on the maps of a setup or a pack.

    FILE holds maps. To try your own player cards, give them with --deck.
    """
    from ..api.adamastor.figures import figures, figures_text, report_page
    from ..api.adamastor.playtests import Trial

    page = report_page(report, paper=paper, theme=theme, dpi=dpi)
    trial = Trial(file, **settings)
    if not quiet:
        say(f"Seed: {trial.seed}\nPlaying {counted(trial.games, 'game')}...")
    with ExitStack() as stack:
        shown = sys.stderr.isatty() and not quiet
        bar = stack.enter_context(progress_bar(trial.games)) if shown else None
        playtest = trial.run(bar and bar.update)
    if format == "json":
        answer_json(figures(playtest))
    else:
        answer(figures_text(playtest))
    for path in page(playtest):
        if not quiet:
            say(f"Report: {path}")


@command.command(examples=("adamastor replay examples/adamastor/first-voyage.yaml",))
@click.argument("file", type=_FILE)
@_DECK
@QUERY_FORMAT
def replay(file: str, deck: str | None, format: str) -> None:
    """Play the winning moves that a setup holds, and tell the voyage round by round.

    The exit code is 0 for a win, and 1 for an illegal move or a loss.
    """
    from ..api.adamastor.replays import replay_text

    story = api.adamastor.replay(file, deck=deck)
    answer_json(story) if format == "json" else answer(replay_text(story))
    if not story["won"]:
        raise click.exceptions.Exit(1)
