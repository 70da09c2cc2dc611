"""A starting map from the options that shape it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...rules import BadOption, Refusal, listed, option_name, phrase, quoted
from ...rules.cartographers import world
from ...rules.cartographers.components import PUBLISHED_MAPS
from ...rules.cartographers.spaces import Extent, Space, regions, space_named
from ...rules.cartographers.world import Map, Terrain, grid_of
from ...rules.option_checks import given_names, joined, require_between, words_of
from .balanced import balanced_features
from .rolling import Features, Plan, require_room, roll_by_hand, roll_by_seed

_HOUSE = ("size", "mountains", "ruins", "wasteland_size")
_SHAPING = (*_HOUSE, "wasteland", "wasteland_at", "balanced", "rolls", "show_rolls")
_CANNOT_GO_WITH = {
    "map": (*_SHAPING, "blank"),
    "blank": _SHAPING,
    "rolls": ("size", "balanced"),
    "show_rolls": ("size", "balanced"),
    "wasteland_at": ("wasteland_size",),
}


class MapOptions(NamedTuple):
    map: str | None = None
    blank: bool = False
    size: str | None = None
    mountains: int | None = None
    ruins: int | None = None
    wasteland: bool = False
    wasteland_size: int | None = None
    wasteland_at: str | Iterable[str] | None = None
    balanced: bool = False
    rolls: str | Iterable[str] | None = None
    show_rolls: bool = False


def make_map(seed: str, options: MapOptions) -> tuple[Map, dict[str, str | None]]:
    """The map, and the plain spelling of the options that were typed."""
    given = set(given_names(options._asdict()))
    for name, others in _CANNOT_GO_WITH.items():
        if name in given and (
            clashes := [option_name(other) for other in others if other in given]
        ):
            raise BadOption(
                phrase(
                    "{option} cannot be used with {others}",
                    option=option_name(name),
                    others=listed(clashes, "or"),
                ),
                name,
            )
    plan = _plan(options)
    require_room(plan)
    features, thrown = _features(plan, seed, options)
    if options.show_rolls and plan.mountains + plan.ruins and not thrown:
        message = phrase("this map is too crowded for the dice, so it has no throws to show")
        raise Refusal(message, "show_rolls")
    chosen = plan.chosen_wasteland
    is_custom = options.blank or given & {*_HOUSE} or len(chosen) not in (0, world.WASTELAND)
    shown = tuple(thrown) if given & {"rolls", "show_rolls"} else ()
    return Map(grid_of(plan.extent, features), not is_custom, (), (), shown, options.blank), {
        "size": options.size and f"{plan.extent.columns}x{plan.extent.rows}",
        "wasteland_at": joined(chosen) or None,
        "rolls": None if options.rolls is None else joined(thrown),
    }


def _plan(options: MapOptions) -> Plan:
    extent = Extent() if options.size is None else _extent(options.size)
    names = options.wasteland_at
    chosen = () if names is None else _chosen_wasteland(joined(names), extent)
    if options.wasteland and options.wasteland_size == 0:
        raise BadOption(
            phrase(
                "{option} contradicts {other}",
                option=option_name("wasteland"),
                other=option_name("wasteland_size", value=0),
            ),
            "wasteland_size",
        )
    usual = world.WASTELAND if options.wasteland else 0
    return Plan(
        extent,
        world.MOUNTAINS if options.mountains is None else options.mountains,
        world.RUINS if options.ruins is None else options.ruins,
        len(chosen) or options.wasteland_size or usual,
        chosen,
    )


def _features(plan: Plan, seed: str, options: MapOptions) -> tuple[Features, list[int]]:
    if options.blank:
        return {}, []
    if options.map:
        layout = PUBLISHED_MAPS[options.map].items()
        return {Terrain(symbol): _spaces(names) for symbol, names in layout}, []
    if options.balanced:
        return balanced_features(plan, seed), []
    if options.rolls is not None:
        return roll_by_hand(plan, _throws(joined(options.rolls)), seed)
    return roll_by_seed(plan, seed)


def _extent(size: str) -> Extent:
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:[x×*]\s*(\d{1,6})\s*)?", size.lower())
    if match is None:
        raise BadOption(
            phrase(
                "{option} is columns x rows, such as 11x14, not {value}",
                option=option_name("size"),
                value=quoted(size),
            ),
            "size",
        )
    extent = Extent(int(match[1]), int(match[2] or match[1]))
    for side in extent:
        require_between(
            "size",
            side,
            world.SMALLEST_SIDE,
            world.LARGEST_SIDE,
            phrase("each side of {option}", option=option_name("size")),
        )
    return extent


def _throws(text: str) -> list[int]:
    words = re.findall(r"[^\W_]+", text)
    for place, word in enumerate(words, 1):
        if not re.fullmatch(r"0?[1-9]|1[012]", word):
            raise BadOption(
                phrase(
                    "{option}: throw {place} is {value}, but a d12 shows 1 to 12",
                    option=option_name("rolls"),
                    place=place,
                    value=quoted(word),
                ),
                "rolls",
            )
    return [int(word) for word in words]


def _spaces(names: str) -> list[Space]:
    spaces: list[Space] = []
    for name in words_of(names.upper()):
        if not re.fullmatch(r"[A-Z][0-9]{1,2}", name):
            raise BadOption(
                phrase(
                    "{name} is not a space; name its row and column, such as D6", name=quoted(name)
                ),
                "wasteland_at",
            )
        spaces.append(space_named(name))
    return spaces


def _chosen_wasteland(names: str, extent: Extent) -> tuple[Space, ...]:
    spaces, option = _spaces(names), option_name("wasteland_at")
    if not spaces:
        raise BadOption(
            phrase("{option} needs spaces, such as D6,E5,E6,F5,F6,F7,G6", option=option),
            "wasteland_at",
        )
    if outside := [space for space in spaces if not extent.holds(space)]:
        raise BadOption(
            phrase(
                "{option}: {spaces} is not on a map of {size}",
                option=option,
                spaces=listed(outside),
                size=str(extent),
            ),
            "wasteland_at",
        )
    if repeated := sorted({space for space in spaces if spaces.count(space) > 1}):
        raise BadOption(
            phrase("{option} names {spaces} twice", option=option, spaces=listed(repeated)),
            "wasteland_at",
        )
    if strays := regions(spaces)[1:]:
        raise Refusal(
            phrase(
                "the wasteland must be one area, but {names} shares no side with it",
                names=listed(strays[0]),
            ),
            "wasteland_at",
        )
    return tuple(sorted(spaces))
