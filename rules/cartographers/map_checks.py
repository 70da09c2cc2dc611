"""What Tabula Rasa forbids, and what makes any map awkward to play."""

from collections.abc import Iterator, Sequence

from .. import (
    Finding,
    Location,
    error,
    listed,
    msg,
    nearest,
    phrase,
    phrase_n,
    quoted,
    suggested,
    term,
    warning,
)
from .packs.box import box_of
from .spaces import Extent, Space, regions
from .world import MOUNTAINS, RUINS, WASTELAND, Map, Terrain

OR_CUSTOM = phrase('or set "rules: custom"')
"""How the remedies of Tabula Rasa's faults end. An editor has its own way to do that."""


def check_map(world: Map) -> Iterator[Finding]:
    if world.by_the_dice:
        yield from wrong_size(world)
        yield from wrong_counts(world)
        yield from touching_features(world)
        yield from wrong_wasteland(world)
    yield from enclosed_mountains(world)
    yield from walled_off_spaces(world)
    yield from sorted((*misspelt_edicts(world), *same_stack_edicts(world)), key=lambda f: f.at)
    if world.card_order:
        from .calling import check_card_order

        yield from check_card_order(world)


def _at(space: Space) -> Location:
    return ("grid", *space)


def _over(spaces: Sequence[Space], finding: Finding) -> Finding:
    """It is reported at the first space."""
    return finding._replace(at=_at(spaces[0]), also=tuple(map(_at, spaces[1:])))


def _remedy(message: str, **values: object) -> str:
    return phrase(message, or_custom=OR_CUSTOM, **values)


def wrong_size(world: Map) -> Iterator[Finding]:
    if world.extent != Extent():
        message = phrase("the map is {size}", size=str(world.extent))
        hint = msg("A Tabula Rasa map is {size}. Resize it, {or_custom}.")
        yield error("map-size", message, ("grid",), _remedy(hint, size=str(Extent())))


def wrong_counts(world: Map) -> Iterator[Finding]:
    mountains, ruins = world.spaces(Terrain.MOUNTAIN), world.spaces(Terrain.RUINS)
    if len(mountains) != MOUNTAINS and (mountains or not world.blank):
        message = phrase_n(
            "the map has {n} mountain, not {wanted}",
            "the map has {n} mountains, not {wanted}",
            len(mountains),
            wanted=MOUNTAINS,
        )
        yield error("mountain-count", message, *_miscounted(mountains, MOUNTAINS))
    if len(ruins) != RUINS and (ruins or not world.blank):
        message = phrase_n(
            "the map has {n} ruin, not {wanted}",
            "the map has {n} ruins, not {wanted}",
            len(ruins),
            wanted=RUINS,
        )
        yield error("ruins-count", message, *_miscounted(ruins, RUINS))


def _miscounted(spaces: Sequence[Space], wanted: int) -> tuple[Location, str]:
    """Where to point, and the remedy."""
    if len(spaces) > wanted:
        at = _at(spaces[wanted])
        hint = msg("Tabula Rasa has exactly {wanted}. Remove {count}, {or_custom}.")
    else:
        at, hint = ("grid",), msg("Tabula Rasa has exactly {wanted}. Add {count}, {or_custom}.")
    return at, _remedy(hint, wanted=wanted, count=abs(wanted - len(spaces)))


def touching_features(world: Map) -> Iterator[Finding]:
    for first, second in world.adjacent_pairs(Terrain.MOUNTAIN):
        hint = msg("Tabula Rasa allows no two mountains side by side. Move one, {or_custom}.")
        message = phrase("the mountains at {spaces} touch", spaces=listed([first, second]))
        yield _over([second, first], error("mountains-adjacent", message, hint=_remedy(hint)))
    for first, second in world.adjacent_pairs(Terrain.RUINS):
        hint = msg("Tabula Rasa allows no two ruins side by side. Move one, {or_custom}.")
        message = phrase("the ruins at {spaces} touch", spaces=listed([first, second]))
        yield _over([second, first], error("ruins-adjacent", message, hint=_remedy(hint)))


def wrong_wasteland(world: Map) -> Iterator[Finding]:
    spaces = world.spaces(Terrain.WASTELAND)
    rule = phrase("Tabula Rasa has no wasteland, or {n} spaces joined by their sides.", n=WASTELAND)
    if len(spaces) not in (0, WASTELAND):
        message = phrase_n(
            "the wasteland has {n} space, not {wanted}",
            "the wasteland has {n} spaces, not {wanted}",
            len(spaces),
            wanted=WASTELAND,
        )
        hint = _remedy(msg("{rule} Resize it, {or_custom}."), rule=rule)
        yield error("wasteland-size", message, _at(spaces[0]), hint)
    for stray in regions(spaces)[1:]:
        message = phrase("the wasteland at {spaces} does not join the rest", spaces=listed(stray))
        hint = _remedy(msg("{rule} Move it, {or_custom}."), rule=rule)
        yield _over(stray, error("wasteland-split", message, hint=hint))


def enclosed_mountains(world: Map) -> Iterator[Finding]:
    grid = world.grid
    for mountain in world.spaces(Terrain.MOUNTAIN):
        row, column = mountain
        across = grid[row][max(0, column - 1) : column + 2]
        down = "".join([line[column] for line in grid[max(0, row - 1) : row + 2]])
        if not (across + down).strip(Terrain.MOUNTAIN + Terrain.WASTELAND):
            hint = phrase("Nobody can earn its coin by drawing. Clear a space beside it.")
            message = phrase("the mountain at {space} has no free side", space=str(mountain))
            yield warning("mountain-enclosed", message, _at(mountain), hint)


def walled_off_spaces(world: Map) -> Iterator[Finding]:
    if world.is_one_free_area():
        return
    areas = regions(world.free_spaces())
    if not areas:
        message = phrase("there is no space to draw on")
        yield warning("no-free-space", message, ("grid",), phrase("Clear some."))
    for pocket in areas[1:]:
        message = phrase_n(
            "the free space {spaces} is walled off, so most shapes cannot fill it",
            "the free spaces {spaces} are walled off, so most shapes cannot fill them",
            len(pocket),
            spaces=listed(pocket, most=6),
        )
        hint = phrase(
            "The map can still be played, but a row, column or square that runs through there "
            "is hard to complete. Open a side towards the rest of the map."
        )
        yield _over(pocket, warning("walled-off", message, hint=hint))


def misspelt_edicts(world: Map) -> Iterator[Finding]:
    """Names that we do not know are fine: expansions and fans have scoring cards of their own."""
    box = box_of(world.pack)
    for index, name in enumerate(world.edicts):
        if not box.scoring_card(name) and (meant := nearest(name, box.scoring_cards, 0.85)):
            message = phrase(
                "no scoring card is called {name}{guess}", name=quoted(name), guess=suggested(meant)
            )
            yield warning("unknown-edict", message, ("edicts", index))


def same_stack_edicts(world: Map) -> Iterator[Finding]:
    drawn: dict[str, str] = {}
    for index, card in enumerate(map(box_of(world.pack).scoring_card, world.edicts)):
        if card and (stack := card.stack) in drawn:
            message = phrase(
                "{first} and {second} are both from the {stack} stack",
                first=drawn[stack],
                second=card.name,
                stack=term(stack),
            )
            hint = phrase("The game draws one card from each of its four stacks.")
            yield warning("edicts-same-stack", message, ("edicts", index), hint)
        elif card:
            drawn[card.stack] = card.name
