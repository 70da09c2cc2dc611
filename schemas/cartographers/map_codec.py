"""The kind `cartographers-map`."""

from collections.abc import Iterator, Sequence

from ...formats.readings import Document
from ...rules import Finding, in_a_row, option_name, phrase, term
from ...rules.cartographers.components import EDICT_LETTERS, SEASON_NAMES
from ...rules.cartographers.map_checks import check_map
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.spaces import SIDE, row_letter
from ...rules.cartographers.world import Map
from ..codec import Codec
from .grids import tidy_grid
from .map_layout import TERRAIN
from .map_tables import MAP_TABLE
from .map_text import MAP_TEXT
from .packs.carried import carried_content, tidy_carried
from .packs.model import pack_model


def map_model(document: Document) -> Map:
    order = document.get("card_order")
    return Map(
        tuple(document["grid"]),
        document.get("rules") == "tabula-rasa",
        tuple(document.get("edicts", ())),
        tuple(document.get("ambushes", ())),
        tuple(document.get("rolls", ())),
        document.get("blank", False),
        tuple(tuple(order[season]) for season in SEASON_NAMES) if order else (),
        document.get("solo", False),
        document.get("special_rule", ""),
        pack_model(document.get("pack", {})),
    )


def map_content(world: Map) -> Document:
    lists = {"edicts": world.edicts, "ambushes": world.ambushes, "rolls": world.rolls}
    order = dict(zip(SEASON_NAMES, map(list, world.card_order), strict=False))
    extras = {
        "blank": world.blank,
        "card_order": order,
        "solo": world.solo,
        "special_rule": world.special_rule,
        "pack": carried_content(world),
    }
    return {
        "rules": "tabula-rasa" if world.by_the_dice else "custom",
        "grid": list(world.grid),
        **{key: list(values) for key, values in lists.items() if values},
        **{key: value for key, value in extras.items() if value},
    }


def _tidy(document: Document) -> Iterator[Finding]:
    yield from tidy_grid(document, ("grid",), TERRAIN)
    yield from tidy_carried(document)


def grid_lines(grid: Sequence[str]) -> list[str]:
    lines = [f"{row_letter(index)}  {'  '.join(row)}" for index, row in enumerate(grid)]
    return [
        *lines,
        " " + "".join(f"{column + 1:>3}" for column in range(len(grid[0]) if grid else 0)),
    ]


def _describe(world: Map) -> str:
    lines = grid_lines(world.grid)
    if world.edicts:
        edicts = zip(EDICT_LETTERS, world.edicts, strict=True)
        names = ", ".join(f"{letter} {name}" for letter, name in edicts)
        lines.append(phrase("Edicts: {names}", names=names))
    if world.ambushes:
        names = ", ".join(map(box_of(world.pack).printed_name, world.ambushes))
        lines.append(phrase("Ambushes: {names}", names=names))
    if world.special_rule:
        lines.append(phrase("Special rule: {special_rule}", special_rule=world.special_rule))
    if world.rolls:
        lines.append(phrase("Throws: {throws}", throws=_in_pairs(world.rolls)))
    return in_a_row(lines, "\n")


def card_order_text(world: Map) -> str:
    printed_name = box_of(world.pack).printed_name
    seasons = zip(SEASON_NAMES, world.card_order, strict=False)
    lines = [
        in_a_row([term(name.capitalize()), ", ".join(map(printed_name, own))], ": ")
        for name, own in seasons
    ]
    return in_a_row(lines, "\n") or phrase(
        "The order of the cards is not fixed; {option} fixes it.", option=option_name("card_order")
    )


def _in_pairs(throws: tuple[int, ...]) -> str:
    """Each row and column together, with any 12s that were thrown on the way."""
    text, kept = "", 0
    for throw in throws:
        kept += throw <= SIDE
        text += f"{throw}{' ' if throw <= SIDE and kept % 2 == 0 else ','}"
    return text.rstrip(" ,")


CODEC = Codec(map_model, check_map, _describe, _tidy, MAP_TABLE, MAP_TEXT, symbol=r"[^\s,|“”]")
