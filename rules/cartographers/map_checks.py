"""What Tabula Rasa forbids, and what makes any map awkward to play."""

from collections.abc import Iterator

from .. import Finding, Location, counted, error, listed, nearest, phrase, phrase_n, quoted, warning
from .packs.box import box_of
from .world import MOUNTAINS, RUINS, WASTELAND, Extent, Map, Space, Terrain, regions

_OR_CUSTOM = 'or set "rules: custom".'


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


def wrong_size(world: Map) -> Iterator[Finding]:
    if world.extent != Extent():
        hint = f"A Tabula Rasa map is {Extent()}. Resize it, {_OR_CUSTOM}"
        yield error("map-size", f"the map is {world.extent}", ("grid",), hint)


def wrong_counts(world: Map) -> Iterator[Finding]:
    def count(terrain: Terrain, wanted: int, noun: str) -> tuple[str, Location, str] | None:
        spaces = world.spaces(terrain)
        if len(spaces) == wanted or (world.blank and not spaces):
            return None
        change = f"{'Add' if len(spaces) < wanted else 'Remove'} {abs(wanted - len(spaces))}"
        at = _at(spaces[wanted]) if len(spaces) > wanted else ("grid",)
        hint = f"Tabula Rasa has exactly {wanted}. {change}, {_OR_CUSTOM}"
        return f"the map has {counted(len(spaces), noun)}, not {wanted}", at, hint

    if fault := count(Terrain.MOUNTAIN, MOUNTAINS, "mountain"):
        yield error("mountain-count", *fault)
    if fault := count(Terrain.RUINS, RUINS, "ruin"):
        yield error("ruins-count", *fault)


def touching_features(world: Map) -> Iterator[Finding]:
    for first, second in world.adjacent_pairs(Terrain.MOUNTAIN):
        hint = f"Tabula Rasa allows no two mountains side by side. Move one, {_OR_CUSTOM}"
        message = f"the mountains at {first} and {second} touch"
        yield error("mountains-adjacent", message, _at(second), hint)
    for first, second in world.adjacent_pairs(Terrain.RUINS):
        hint = f"Tabula Rasa allows no two ruins side by side. Move one, {_OR_CUSTOM}"
        yield error("ruins-adjacent", f"the ruins at {first} and {second} touch", _at(second), hint)


def wrong_wasteland(world: Map) -> Iterator[Finding]:
    spaces = world.spaces(Terrain.WASTELAND)
    hint = f"Tabula Rasa has no wasteland, or {WASTELAND} spaces joined by their sides. "
    if len(spaces) not in (0, WASTELAND):
        message = f"the wasteland has {counted(len(spaces), 'space')}, not {WASTELAND}"
        yield error("wasteland-size", message, _at(spaces[0]), f"{hint}Resize it, {_OR_CUSTOM}")
    for stray in regions(spaces)[1:]:
        message = f"the wasteland at {listed(stray)} does not join the rest"
        yield error("wasteland-split", message, _at(stray[0]), f"{hint}Move it, {_OR_CUSTOM}")


def enclosed_mountains(world: Map) -> Iterator[Finding]:
    grid = world.grid
    for mountain in world.spaces(Terrain.MOUNTAIN):
        row, column = mountain
        across = grid[row][max(0, column - 1) : column + 2]
        down = "".join([line[column] for line in grid[max(0, row - 1) : row + 2]])
        if not (across + down).strip(Terrain.MOUNTAIN + Terrain.WASTELAND):
            hint = "Nobody can earn its coin by drawing. Clear a space beside it."
            message = f"the mountain at {mountain} has no free side"
            yield warning("mountain-enclosed", message, _at(mountain), hint)


def walled_off_spaces(world: Map) -> Iterator[Finding]:
    if world.is_one_free_area():
        return
    areas = regions(world.free_spaces())
    if not areas:
        yield warning("no-free-space", "there is no space to draw on", ("grid",), "Clear some.")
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
        yield warning("walled-off", message, _at(pocket[0]), hint)


def misspelt_edicts(world: Map) -> Iterator[Finding]:
    """Names that we do not know are fine: expansions and fans have scoring cards of their own."""
    box = box_of(world.pack)
    for index, name in enumerate(world.edicts):
        if not box.scoring_card(name) and (meant := nearest(name, box.scoring_cards, 0.85)):
            message = f'no scoring card is called {quoted(name)}; did you mean "{meant}"?'
            yield warning("unknown-edict", message, ("edicts", index))


def same_stack_edicts(world: Map) -> Iterator[Finding]:
    drawn: dict[str, str] = {}
    for index, card in enumerate(map(box_of(world.pack).scoring_card, world.edicts)):
        if card and (stack := card.stack) in drawn:
            message = f"{drawn[stack]} and {card.name} are both from the {stack} stack"
            hint = "The game draws one card from each of its four stacks."
            yield warning("edicts-same-stack", message, ("edicts", index), hint)
        elif card:
            drawn[card.stack] = card.name
