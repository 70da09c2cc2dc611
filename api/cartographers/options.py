"""The options that shape one game's sheet, for every command that sets that game up."""

from typing import Annotated, Literal

from ...engine.options import Option, Values, Words
from ...rules.cartographers.world import Map
from ...rules.option_checks import joined


def _house_rule(help: str) -> Option:
    return Option(f"House rule: {help}.", between=(0, 1_000_000), rare=True)


Side = Annotated[Literal["a", "b"] | None, Option("Use a published layout.")]
Size = Annotated[str | None, Option("House rule: columns x rows, each 5 to 26.", "CxR", rare=True)]
Mountains = Annotated[int | None, _house_rule("this many mountains")]
Ruins = Annotated[int | None, _house_rule("this many ruins")]
Wasteland = Annotated[bool, Option("Add 7 connected spaces of wasteland.")]
WastelandSize = Annotated[int | None, _house_rule("this much wasteland")]
WastelandAt = Annotated[
    Words | None, Option("Choose the wasteland: D6,E5,E6,...", "SPACES", rare=True)
]
Balanced = Annotated[bool, Option("Spread the features as the published maps do.")]
Rolls = Annotated[
    Words | None, Option('Use your own d12 throws: "2,4 3,9 ...".', "THROWS", rare=True)
]
ShowRolls = Annotated[bool, Option("List the throws behind the map.", rare=True)]
Edicts = Annotated[bool, Option("Draw the four scoring cards.")]
Ambushes = Annotated[Literal["mixed", "new", "base"] | None, Option("Draw the four ambush cards.")]
CardOrder = Annotated[bool, Option("Fix every season's cards, and add a page for their caller.")]
Solo = Annotated[bool, Option("Set up a solo game: edicts, ambushes, card order and rating.")]


def sheet_model(
    seed: str,
    *,
    map: str | None = None,
    blank: bool = False,
    size: str | None = None,
    mountains: int | None = None,
    ruins: int | None = None,
    wasteland: bool = False,
    wasteland_size: int | None = None,
    wasteland_at: Words | None = None,
    balanced: bool = False,
    rolls: Words | None = None,
    show_rolls: bool = False,
    edicts: bool = False,
    ambush: str | None = None,
    card_order: bool = False,
    solo: bool = False,
) -> tuple[Map, Values]:
    """The sheet that these options give, and those of them that `Made` should record."""
    from ...generators.cartographers.cards import with_cards
    from ...generators.cartographers.maps import MapOptions, make_map

    options = MapOptions(
        map, blank, size, mountains, ruins, wasteland, wasteland_size,
        None if wasteland_at is None else joined(wasteland_at), balanced,
        None if rolls is None else joined(rolls), show_rolls,
    )  # fmt: skip
    world, settled = make_map(seed, options)
    return with_cards(world, seed, edicts, ambush, card_order, solo), settled
