from collections.abc import Iterable, Sequence
from typing import Any

import click
from click.shell_completion import CompletionItem

from .. import api
from ..api.wording import listed
from . import options
from .base import Group
from .messages import answer, answer_json, say
from .run import Run, draws


def _ids() -> Iterable[str]:
    from ..api.skull_tales.book import adventure_ids

    return adventure_ids()


def _complete_id_or_file(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
    return options.complete_from(_ids)(ctx, param, typed) or [CompletionItem(typed, type="file")]


def _answer_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        answer("  ".join(f"{c!s:{w}}" for c, w in zip(row, widths, strict=True)).rstrip())


@click.group(
    "skull-tales",
    cls=Group,
    examples=("skull-tales setup devils-cauldron-2", "skull-tales adventure --terrain cave"),
)
def command() -> None:
    """Adventures, table aids and duels for Skull Tales: Full Sail!"""


@command.command("list", examples=("skull-tales list", "skull-tales list -f json"))
@options.QUERY_FORMAT
def list_adventures(format: str) -> None:
    """List the book's 26 adventures and their ids."""
    found = api.skull_tales.adventures()
    if format == "json":
        answer_json(found)
        return
    rows = [(a["id"], a["name"], a["flag"], ", ".join(a["terrain"])) for a in found]
    _answer_table([("ID", "NAME", "FLAG", "TILES"), *rows])


@command.command(
    examples=(
        "skull-tales export annex-2 -o shackled.yaml",
        "skull-tales export vanes-curse-4 -f json -o -",
        "skull-tales export devils-cauldron-2 -f pdf",
    )
)
@click.argument("id", shell_complete=options.complete_from(_ids))
@click.option(
    "-f", "--format", "formats", multiple=True, metavar="LIST",
    help="yaml (default) or json; pdf, svg or png for a booklet.",
)  # fmt: skip
@options.stacked(options.OUTPUT, options.FORCE, options.QUIET, options.PAPER, options.THEME)
def export(id: str, **writing: Any) -> None:
    """Write one of the book's adventures as a document to start from."""
    from ..api.skull_tales.book import require_id

    if writing["output"] == "-" and not writing["formats"]:
        writing["formats"] = ("yaml",)
    run = Run(**writing)
    run.destination = run.destination._replace(formats=run.destination.formats or ("yaml",))
    run.write(api.skull_tales.export(id), require_id(id))


@command.command(
    examples=(
        "skull-tales setup devils-cauldron-2",
        "skull-tales setup vanes-curse-4 --seed low-tide --spoilers",
        "skull-tales setup examples/skull-tales/the-salt-bell.yaml --paper letter",
    )
)
@click.argument("adventure", metavar="ID|FILE", shell_complete=_complete_id_or_file)
@draws("spoilers")
def setup(run: Run, adventure: str) -> None:
    """Deal an adventure's Tile Tokens, and print a one-page table aid.

    The order of the pile is secret, and is shown only with --spoilers.
    """
    from ..api.skull_tales.tables import dealer

    dealt = run.generate(dealer(adventure))
    if dealt and run.drawing.view.spoilers:
        for pile in dealt["piles"]:
            run.tell(f"Pile {pile['name']}, top first: {' '.join(pile['tokens'])}")
        for lying in dealt["board"]:
            run.tell(f"Space {lying['space']}: {lying['token']}")
        for tokens in dealt["table"]:
            run.tell(f"Face down, in order: {' '.join(tokens)}")


@command.command(
    examples=(
        "skull-tales adventure",
        "skull-tales adventure --seed low-tide --terrain swamp --threat 2 -f pdf,yaml",
    )
)
@click.option(
    "--terrain",
    type=options.choice("island", "cave", "temple", "village", "swamp"),
    help="Where it is set. Default: the seed decides.",
)
@click.option(
    "--threat", type=int, metavar="1..3", help="How hard it is. Default: the seed decides."
)
@draws()
def adventure(run: Run, terrain: str | None, threat: int | None) -> None:
    """Make a new, unofficial adventure and print it as a booklet."""
    run.generate(lambda seed: api.skull_tales.adventure(seed, terrain=terrain, threat=threat))


@command.command(
    examples=(
        "skull-tales pvp --players 2",
        "skull-tales pvp --players 3 --scenario 2 --party-costs 84,90,77",
        "skull-tales pvp --players 4 --pirates examples/skull-tales/pirates.csv",
    )
)
@click.option("--players", type=int, metavar="2..4", help="How many play.")
@click.option("--scenario", type=int, metavar="1..3", help="Default: the seed decides.")
@click.option("--party-costs", metavar="LIST", help="What each party costs: 84,90,77.")
@click.option("--pirates", type=click.Path(), metavar="FILE", help="Deal the draft from this list.")
@draws()
def pvp(run: Run, **content: Any) -> None:
    """Set up Pillage and Plunder, with its draft and a score sheet."""
    from ..api.skull_tales.duels import duel_maker

    run.generate(duel_maker(**content))


@command.command(examples=("skull-tales annex --played 1,4", "skull-tales annex --crossover"))
@click.option(
    "--played", multiple=True, metavar="LIST", help="The annexes that you have played: 1,4."
)
@click.option("--crossover", is_flag=True, help="Include Annex VI, which needs the EXO parts.")
@options.stacked(options.SEED, options.DAILY, options.QUERY_FORMAT)
def annex(
    played: tuple[str, ...], crossover: bool, seed: str | None, daily: bool, format: str
) -> None:
    """Pick an annex that you have not played yet."""
    from ..api.generating import seeds_for

    pick = api.skull_tales.annex(
        next(seeds_for(seed, daily, 1)), played=played, crossover=crossover
    )
    if format == "json":
        answer_json(pick)
        return
    say(f"Seed: {pick['seed']}")
    if pick["repeat"]:
        say("All have been played, so this one is a repeat.")
    answer(f"{pick['id']}  {pick['name']}")
    say(f"Set it up with: tablesetter skull-tales setup {pick['id']}")


@command.command(
    examples=(
        "skull-tales exchange officer",
        "skull-tales exchange bounty hunter --enemies examples/skull-tales/enemies.csv",
    )
)
@click.argument("enemy", nargs=-1, required=True, metavar="ENEMY")
@click.option("--enemies", type=click.Path(), metavar="FILE", help="More rows for the chart.")
@options.QUERY_FORMAT
def exchange(enemy: tuple[str, ...], enemies: str | None, format: str) -> None:
    """Rank the replacements for an enemy of an Enemy Chart."""
    found = api.skull_tales.exchange(" ".join(enemy), enemies=enemies)
    if format == "json":
        answer_json(found)
        return

    def cells(row: dict[str, Any]) -> list[object]:
        return [row["name"], row["nature"], ", ".join(row["behavior"]), row["threat"]]

    rows: list[list[object]] = [
        ["", "ENEMY", "NATURE", "BEHAVIOR", "THREAT", "THE GAME"],
        ["", *cells(found["enemy"]), "(to be replaced)"],
    ]
    for rank, row in enumerate(found["replacements"], 1):
        verdict = "stays balanced" if row["game"] == "balanced" else f"gets {row['game']}"
        verdict += "; may not suit the story" * (not row["same_nature"])
        verdict += "; may not suit the map" * (not row["same_behavior"])
        rows.append([f"{rank}.", *cells(row), verdict])
    _answer_table(rows)
    if found["not_ranked"]:
        lacking = listed(found["not_ranked"], most=5)
        say(f"Not ranked, since our source lacks their rows: {lacking}. Add them with --enemies.")
