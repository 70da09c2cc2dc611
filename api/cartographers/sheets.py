"""Generates a map sheet's document."""

import re
from collections.abc import Iterable
from typing import Any

from ...generators.cartographers.balanced import balanced_features
from ...generators.cartographers.cards import draw_ambushes, draw_edicts
from ...generators.cartographers.rolling import (
    Features,
    Plan,
    require_room,
    roll_by_hand,
    roll_by_seed,
)  # fmt: skip
from ...rules import BadOption, Refusal, listed, quoted
from ...rules.cartographers import world
from ...rules.cartographers.components import AMBUSH_POOLS, PUBLISHED_MAPS
from ...rules.cartographers.world import Extent, Map, Space, Terrain, grid_of, regions
from ...schemas import Document
from ...schemas.cartographers.map_codec import map_content
from ..generating import one_of, require_between, seed_or_fresh, with_origin

_HOUSE = ("size", "mountains", "ruins", "wasteland_size")
_SHAPING = (*_HOUSE, "wasteland", "wasteland_at", "balanced", "rolls", "show_rolls")
_CANNOT_GO_WITH = {
    "map": (*_SHAPING, "blank"),
    "blank": _SHAPING,
    "rolls": ("size", "balanced"),
    "show_rolls": ("size", "balanced"),
    "wasteland_at": ("wasteland_size",),
}


def sheet(
    seed: str | None = None,
    *,
    wasteland: bool = False,
    balanced: bool = False,
    edicts: bool = False,
    ambush: str | None = None,
    map: str | None = None,
    blank: bool = False,
    rolls: str | Iterable[int] | None = None,
    show_rolls: bool = False,
    wasteland_at: str | Iterable[str] | None = None,
    size: str | None = None,
    mountains: int | None = None,
    ruins: int | None = None,
    wasteland_size: int | None = None,
) -> Document:
    """A `cartographers-map`. The keywords are the options of `tablesetter cartographers sheet`."""
    seed = seed_or_fresh(seed)
    extent = Extent() if size is None else _extent(size)
    chosen = () if wasteland_at is None else _chosen_wasteland(wasteland_at, extent)
    throws = None if rolls is None else _throws(rolls)
    options: dict[str, Any] = {
        "map": map and one_of("--map", map, PUBLISHED_MAPS),
        "blank": blank,
        "size": size and f"{extent.columns}x{extent.rows}",
        "mountains": mountains,
        "ruins": ruins,
        "wasteland": wasteland,
        "wasteland_size": wasteland_size,
        "wasteland_at": ",".join(str(space) for space in chosen) or None,
        "balanced": balanced,
        "rolls": throws,
        "show_rolls": show_rolls,
        "edicts": edicts,
        "ambush": ambush and one_of("--ambush", ambush, AMBUSH_POOLS),
    }
    given = {name for name, value in options.items() if value is not None and value is not False}
    _refuse_contradictions(given)
    if wasteland and wasteland_size == 0:
        raise BadOption("--wasteland contradicts --wasteland-size 0")
    for name in _HOUSE[1:]:
        require_between(_flag(name), options[name], 0, 1_000_000)
    plan = Plan(
        extent,
        world.MOUNTAINS if mountains is None else mountains,
        world.RUINS if ruins is None else ruins,
        len(chosen) or (world.WASTELAND * wasteland if wasteland_size is None else wasteland_size),
        chosen,
    )
    require_room(plan)
    features, thrown = _features(plan, seed, options)
    if throws is not None:
        options["rolls"] = ",".join(str(throw) for throw in thrown)
    if show_rolls and plan.mountains + plan.ruins and not thrown:
        raise Refusal("this map is too crowded for the dice, so it has no throws to show")
    is_custom = blank or given & {*_HOUSE} or len(chosen) not in (0, world.WASTELAND)
    made = Map(
        grid_of(extent, features),
        not is_custom,
        draw_edicts(seed) if edicts else (),
        draw_ambushes(seed, options["ambush"]) if ambush else (),
        tuple(thrown) if given & {"rolls", "show_rolls"} else (),
        blank,
    )
    named = {"name": f"Side {options['map'].upper()}"} if map else {}
    content = named | map_content(made)
    return with_origin("cartographers-map", seed, "cartographers sheet", options, content)


def _features(plan: Plan, seed: str, options: dict[str, Any]) -> tuple[Features, list[int]]:
    if options["blank"]:
        return {}, []
    if options["map"]:
        layout = PUBLISHED_MAPS[options["map"]].items()
        return {Terrain(symbol): _spaces(names) for symbol, names in layout}, []
    if options["balanced"]:
        return balanced_features(plan, seed), []
    if options["rolls"] is not None:
        return roll_by_hand(plan, options["rolls"], seed)
    return roll_by_seed(plan, seed)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _refuse_contradictions(given: set[str]) -> None:
    for name, others in _CANNOT_GO_WITH.items():
        if name in given and (clashes := [_flag(other) for other in others if other in given]):
            raise BadOption(f"{_flag(name)} cannot be used with {listed(clashes, 'or')}")


def _extent(size: str) -> Extent:
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:[x×*]\s*(\d{1,6})\s*)?", size.lower())
    if match is None:
        raise BadOption(f"--size is columns x rows, such as 11x14, not {quoted(size)}")
    extent = Extent(int(match[1]), int(match[2] or match[1]))
    for side in extent:
        require_between("each side of --size", side, world.SMALLEST_SIDE, world.LARGEST_SIDE)
    return extent


def _throws(rolls: str | Iterable[int]) -> list[int]:
    text = rolls if isinstance(rolls, str) else " ".join(str(throw) for throw in rolls)
    words = re.findall(r"[^\W_]+", text)
    for place, word in enumerate(words, 1):
        if not re.fullmatch(r"0?[1-9]|1[012]", word):
            raise BadOption(f"--rolls: throw {place} is {quoted(word)}, but a d12 shows 1 to 12")
    return [int(word) for word in words]


def _spaces(names: str) -> list[Space]:
    spaces: list[Space] = []
    for name in re.findall(r"[^\s,;]+", names.upper()):
        if not re.fullmatch(r"[A-Z][0-9]{1,2}", name):
            raise BadOption(f"{quoted(name)} is not a space; name its row and column, such as D6")
        spaces.append(Space(ord(name[0]) - ord("A"), int(name[1:]) - 1))
    return spaces


def _chosen_wasteland(names: str | Iterable[str], extent: Extent) -> tuple[Space, ...]:
    spaces = _spaces(names if isinstance(names, str) else ",".join(names))
    if not spaces:
        raise BadOption("--wasteland-at needs spaces, such as D6,E5,E6,F5,F6,F7,G6")
    if outside := [space for space in spaces if not extent.holds(space)]:
        raise BadOption(f"--wasteland-at: {listed(outside)} is not on a map of {extent}")
    if repeated := sorted({space for space in spaces if spaces.count(space) > 1}):
        raise BadOption(f"--wasteland-at names {listed(repeated)} twice")
    if strays := regions(spaces)[1:]:
        raise Refusal(
            f"the wasteland must be one area, but {listed(strays[0])} shares no side with it"
        )
    return tuple(sorted(spaces))
