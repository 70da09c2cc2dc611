"""The command that rolls a map."""

from typing import TYPE_CHECKING, Annotated, Literal

from ...engine.commands import Made
from ...engine.options import FRESH, Option, Seed, Values, Words
from ...engine.run import Run
from ...rules.option_checks import joined
from ...schemas.cartographers.map_codec import map_content
from ..declaring import generates
from .kinds import MAP

if TYPE_CHECKING:
    from ...engine.drawing_options import Drawing


def _house_rule(help: str) -> Option:
    return Option(f"House rule: {help}.", between=(0, 1_000_000), rare=True)


def _a_copy_each(
    run: Run,
    drawing: "Drawing",
    *,
    players: Annotated[int | None, Option("Print a copy for each.", between=(1, 1000))] = None,
) -> "Drawing":
    copies = drawing.printing.copies * (players or 1)
    if copies == 1 < drawing.printing.per_page:
        run.listener.told("One copy of each map is printed; --players N prints more.")
    return drawing._replace(printing=drawing.printing._replace(copies=copies))


def _name_without_dice(options: Values) -> str | None:
    if options["edicts"] or options["ambush"]:
        return None
    if options["map"]:
        return f"side-{options['map']}"
    return "blank" if options["blank"] else None


@generates(
    MAP,
    examples=[
        "",
        "--seed first-light --wasteland --paper letter",
        "--players 4 --count 10 --per-page 2 --balanced --edicts",
        "--map b --lang de",
    ],
    usual_seed=_name_without_dice,
    printing=_a_copy_each,
)
def sheet(
    run: Run,
    seed: Seed = FRESH,
    *,
    map: Annotated[Literal["a", "b"] | None, Option("Print a published layout.")] = None,
    blank: Annotated[
        bool, Option("Print an empty sheet that says how to roll a map.", rare=True)
    ] = False,
    size: Annotated[
        str | None, Option("House rule: columns x rows, each 5 to 26.", "CxR", rare=True)
    ] = None,
    mountains: Annotated[int | None, _house_rule("this many mountains")] = None,
    ruins: Annotated[int | None, _house_rule("this many ruins")] = None,
    wasteland: Annotated[bool, Option("Add 7 connected spaces of wasteland.")] = False,
    wasteland_size: Annotated[int | None, _house_rule("this much wasteland")] = None,
    wasteland_at: Annotated[
        Words | None, Option("Choose the wasteland: D6,E5,E6,...", "SPACES", rare=True)
    ] = None,
    balanced: Annotated[bool, Option("Spread the features as the published maps do.")] = False,
    rolls: Annotated[
        Words | None, Option('Use your own d12 throws: "2,4 3,9 ...".', "THROWS", rare=True)
    ] = None,
    show_rolls: Annotated[bool, Option("List the throws behind the map.", rare=True)] = False,
    edicts: Annotated[bool, Option("Draw the four scoring cards.")] = False,
    ambush: Annotated[
        Literal["mixed", "new", "base"] | None, Option("Draw the four ambush cards.")
    ] = None,
) -> Made:
    """Roll a Tabula Rasa map and print it as a complete sheet."""
    from ...generators.cartographers.cards import draw_ambushes, draw_edicts
    from ...generators.cartographers.maps import MapOptions, make_map

    options = MapOptions(
        map, blank, size, mountains, ruins, wasteland, wasteland_size,
        None if wasteland_at is None else joined(wasteland_at), balanced,
        None if rolls is None else joined(rolls), show_rolls,
    )  # fmt: skip
    world, settled = make_map(seed, options)
    world = world._replace(
        edicts=draw_edicts(seed) if edicts else (),
        ambushes=draw_ambushes(seed, ambush) if ambush else (),
    )
    named = {"name": f"Side {map.upper()}"} if map else {}
    return Made(named | map_content(world), settled)
