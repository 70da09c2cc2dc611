"""The commands that start a game and print its mat."""

from collections.abc import Iterable
from typing import Annotated

from ...engine.declaring.options import FRESH, Option, Seed, Source, Values
from ...engine.run import Run
from ...rules import BadOption, option_name, phrase_n
from ...schemas import Document
from ...schemas.adania.set_lookup import set_names
from ...schemas.adania.setup_codecs import setup_content
from ..declaring import generates
from .kinds import MAT, SET, SETUP


@generates(
    SETUP,
    title="Start a game",
    stage="prepare",
    examples=[
        "",
        "--sets examples/adania/thornwood.yaml examples/adania/goblins.csv --as-cards",
        "--seed first-blood --sets examples/adania/thornwood.yaml examples/adania/dwarves.xlsx "
        "examples/adania/goblins.csv examples/adania/tidefolk.yaml",
    ],
)
def setup(
    run: Run,
    seed: Seed = FRESH,
    *,
    sets: Annotated[
        Iterable[Source],
        Option(
            "Sets",
            "House rule: two sets play each other whole; four or more are drafted into decks.",
            several=True,
            kinds=(SET.name,),
        ),
    ] = (),
) -> Document:
    """Flip the coins, and print the steps that start a game."""
    from ...generators.adania.drafting import deal_setup

    loaded = [card_set for source in sets for card_set in run.open_all(source, SET)]
    if len(loaded) in (1, 3):
        message = phrase_n(
            "{sets} gives {n} set, but a draft needs 4 or more, and a trial needs 2",
            "{sets} gives {n} sets, but a draft needs 4 or more, and a trial needs 2",
            len(loaded),
            sets=option_name("sets"),
        )
        raise BadOption(message, "sets")
    named = zip(set_names([one.document for one in loaded]), loaded, strict=True)
    return setup_content(deal_setup(seed, {name: one.model.cards for name, one in named}))


def _mat_name(options: Values) -> str:
    return "adania-mat-full-size" if options["full_size"] else "adania-mat"


@generates(
    MAT,
    title="Battlefield mat",
    stage="prepare",
    examples=["", "--full-size --paper letter -f pdf"],
    stem=_mat_name,
)
def mat(run: Run) -> Document:
    """Print the battlefield, with deck places, life tracks and the rules of a turn."""
    return {}
