"""The options that shape one game's sheet, for every command that sets that game up."""

from functools import partial
from typing import Annotated, Literal

from ...engine.declaring.options import Option, Source, Words
from ...rules import option_name, phrase
from ...rules.cartographers.world import MOUNTAINS, RUINS, WASTELAND
from .packs import PACK, PackOptions

_house_rule = partial(Option, between=(0, 1_000_000), rare=True)
MOST_ROUNDS = 12
TABLE_SCREEN = "table/cartographers"
SIDES = {"a": "Side A", "b": "Side B"}

Side = Annotated[
    Source | None,
    Option(
        "Map",
        "Use a published layout, a map of your own, or the maps of a pack.",
        "a|b|FILE",
        titles=SIDES,
        unset="A new map",
        kinds=("cartographers-map", PACK.name),
    ),
]
Wasteland = Annotated[bool, Option("Wasteland", "Add 7 connected spaces of wasteland.")]
Balanced = Annotated[bool, Option("Balanced", "Spread the features as the published maps do.")]
Ambushes = Annotated[
    Literal["mixed", "new", "base"] | None,
    Option(
        "Ambushes",
        "Draw the four ambush cards.",
        unset="Not drawn",
        titles={
            "mixed": "From all eight",
            "new": "The four new ones",
            "base": "The base game’s four",
        },
    ),
]


class MapShape(PackOptions, total=False):
    map: Side
    size: Annotated[
        str | None,
        Option(
            "Size", "House rule: columns x rows, each 5 to 26.", "CxR", rare=True, unset="11x11"
        ),
    ]
    mountains: Annotated[
        int | None,
        _house_rule("Mountains", "House rule: this many mountains.", unset=str(MOUNTAINS)),
    ]
    ruins: Annotated[
        int | None, _house_rule("Ruins", "House rule: this many ruins.", unset=str(RUINS))
    ]
    wasteland: Wasteland
    wasteland_size: Annotated[
        int | None,
        _house_rule(
            "Wasteland’s size",
            "House rule: this much wasteland.",
            unset=phrase("0, or {n} with {option}", n=WASTELAND, option=option_name("wasteland")),
        ),
    ]
    wasteland_at: Annotated[
        Words | None,
        Option("Wasteland’s spaces", "Choose the wasteland: D6,E5,E6,...", "SPACES", rare=True),
    ]
    balanced: Balanced
    rolls: Annotated[
        Words | None,
        Option("Your own throws", 'Use your own d12 throws: "2,4 3,9 ...".', "THROWS", rare=True),
    ]
    round: Annotated[
        int | None,
        Option(
            "Club night’s round",
            "Set up this round of the club night that has the seed, with its edicts and cards.",
            between=(1, MOST_ROUNDS),
            rare=True,
            unset="No club night",
        ),
    ]


class SheetOptions(MapShape, total=False):
    blank: Annotated[
        bool, Option("Blank", "Print an empty sheet that says how to roll a map.", rare=True)
    ]
    show_rolls: Annotated[
        bool, Option("Show the throws", "List the throws behind the map.", rare=True)
    ]
    edicts: Annotated[bool, Option("Edicts", "Draw the four scoring cards.")]
    ambush: Ambushes
    card_order: Annotated[
        bool,
        Option(
            "Fix the order of the cards",
            "Fix every season's cards, and add a page for their caller.",
        ),
    ]
    solo: Annotated[
        bool, Option("Solo game", "Set up a solo game: edicts, ambushes, card order and rating.")
    ]


CARD_OPTIONS = ("edicts", "ambush", "card_order", "solo")
