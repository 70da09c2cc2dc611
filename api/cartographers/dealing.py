"""One game's sheet from a seed and its options: the map, and then the cards."""

from itertools import islice
from typing import Any, Unpack

from ...engine.declaring.kinds import Kind
from ...engine.declaring.options import Source, Values
from ...engine.run import Run
from ...generators import Dice
from ...generators.seeds import numbered_seeds
from ...rules import BadOption, fold, option_name, phrase, quoted
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.packs.pack import Pack, joined_packs
from ...rules.cartographers.world import Map
from ...rules.option_checks import given_names, refuse_given
from .options import CARD_OPTIONS, SIDES, SheetOptions
from .packs import PACK, pack_of

_NamedMaps = list[tuple[str, Map]]


def side_of(choice: object) -> str | None:
    return fold(choice) if isinstance(choice, str) and fold(choice) in SIDES else None


def pack_to_deal(run: Run | None, source: Source | None, only: bool) -> Pack:
    pack = pack_of(run, source, only)
    if run and only and pack.explore_cards and not box_of(pack).has_own_deck:
        run.tell_once(
            phrase("The pack’s explore cards cannot fill a season, so the box’s stay in the deck.")
        )
    return pack


def sheet_model(
    seed: str,
    run: Run | None = None,
    *,
    deals_pack: bool = True,
    **options: Unpack[SheetOptions],
) -> tuple[Map, Values]:
    """The sheet, and the options that `Made` should record, with the map's `name` among them.

    Without `run`, an option that names a file is refused. A pack's cards are drawn without
    being asked for, unless `deals_pack` is off.
    """
    from ...generators.cartographers.cards import with_cards
    from ...generators.cartographers.events import edicts_by_round

    shape: dict[str, Any] = dict(options)
    cards = {name: shape.pop(name) for name in CARD_OPTIONS if name in shape}
    pack = pack_to_deal(run, shape.pop("pack", None), shape.pop("pack_only", False))
    number, night = shape.pop("round", None), seed
    if number:
        *_, seed = numbered_seeds(night, number)
    world, settled = _map(seed, night, number or 1, run, pack, shape)
    world = world._replace(pack=joined_packs(world.pack, pack))
    if number:
        edicts = next(islice(edicts_by_round(night, world.pack), number - 1, None))
        world = world._replace(edicts=world.edicts or edicts, card_order=())
        cards["card_order"] = True
    if deals_pack:
        cards["edicts"] = cards.get("edicts") or bool(pack.scoring_cards)
        cards["ambush"] = cards.get("ambush") or ("base" if pack.ambushes else None)
        cards["card_order"] = cards.get("card_order") or bool(pack.explore_cards)
    return with_cards(world, seed, **cards), settled


def _map(
    seed: str, night: str, number: int, run: Run | None, pack: Pack, shape: dict[str, Any]
) -> tuple[Map, Values]:
    """Several maps of one's own take turns over a night's rounds."""
    from ...generators.cartographers.maps import MapOptions, make_map

    choice = shape.pop("map", None)
    if side := side_of(choice):
        world, settled = make_map(seed, MapOptions(map=side, **shape))
        return world, {**settled, "map": side, "name": SIDES[side]}
    if choice is not None:
        refuse_given(shape, phrase("the file has its own map"))
        maps = _maps_in(run, choice)
    elif pack.alone and pack.maps and not given_names(shape):
        maps = _maps_of(pack)
    else:
        return make_map(seed, MapOptions(**shape))
    name, world = Dice(night, "own maps").shuffled(maps)[(number - 1) % len(maps)]
    return world, {"name": name}


def _maps_of(pack: Pack) -> _NamedMaps:
    return [(one.name, Map(one.grid, special_rule=one.special_rule)) for one in pack.maps]


def _maps_in(run: Run | None, source: Source) -> _NamedMaps:
    if run is None or (isinstance(source, str) and source != "-" and not run.inputs.exists(source)):
        message = phrase(
            "{option} is a, b or a file, and there is no file called {name}",
            option=option_name("map"),
            name=quoted(source),
        )
        raise BadOption(message, "map")
    kinds: tuple[Kind[Any], ...] = (run.kinds.named("cartographers-map"), PACK)
    maps: _NamedMaps = []
    for kind, document, model, _ in run.open_all(source, *kinds):
        maps += _maps_of(model) if kind is PACK else [(document.get("name", ""), model)]
    if not maps:
        raise BadOption(phrase("this pack has no maps"), "map")
    return maps
