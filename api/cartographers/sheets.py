"""The command that rolls a map."""

from typing import TYPE_CHECKING, Unpack

from ...engine.declaring.commands import Made
from ...engine.declaring.options import FRESH, Seed, Values
from ...engine.run import Run
from ...rules import option_name, phrase
from ...schemas.cartographers.map_codec import map_content
from ..declaring import generates
from ..players import named_players
from .dealing import sheet_model, side_of
from .kinds import MAP
from .options import CARD_OPTIONS, SheetOptions

if TYPE_CHECKING:
    from ...engine.declaring.drawing_options import DrawingOptions


def _a_copy_each(run: Run, drawing: "DrawingOptions") -> "DrawingOptions":
    """Sheets without names are all alike, so the printer's copies serve."""
    shown = dict(drawing.shown)
    if shown["names"]:
        return drawing._replace(shown=shown | {"names": named_players(run, shown["names"])})
    copies = drawing.printing.copies * (shown.pop("players") or 1)
    if copies == 1 < drawing.printing.per_page:
        run.listener.told(
            phrase(
                "One copy of each map is printed; {players} prints more.",
                players=option_name("players", "--players N"),
            )
        )
    return drawing._replace(printing=drawing.printing._replace(copies=copies), shown=shown)


def _name_without_dice(options: Values) -> str | None:
    if any(options[name] for name in (*CARD_OPTIONS, "round", "pack")):
        return None
    if side := side_of(options["map"]):
        return f"side-{side}"
    return "blank" if options["blank"] else None


@generates(
    MAP,
    title="Map sheet",
    stage="prepare",
    examples=[
        "",
        "--seed first-light --wasteland --paper letter",
        "--players 4 --count 10 --per-page 2 --balanced --edicts",
        "--map b --lang de --names Ada,Ben,Cleo",
        "--daily --solo --par",
        "--pack heroes --pack-only",
    ],
    usual_seed=_name_without_dice,
    printing=_a_copy_each,
)
def sheet(run: Run, seed: Seed = FRESH, **options: Unpack[SheetOptions]) -> Made:
    """Roll a Tabula Rasa map and print it as a complete sheet."""
    world, settled = sheet_model(seed, run, **options)
    named = {"name": name} if (name := settled.get("name")) else {}
    return Made(named | map_content(world), settled)
