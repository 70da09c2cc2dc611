"""What makes a pack's card unplayable, or other than its designer meant."""

from collections.abc import Iterator, Sequence

from ... import Finding, Location, error, note, phrase, quoted, repeats, warning
from ..boards import Board, placements
from ..edicts import card_key, scoring_card
from ..map_checks import check_map
from ..solo_cards import AMBUSH_CARDS, EXPLORE_CARDS
from ..spaces import Extent, Space, span_of
from ..world import MOUNTAINS, Map
from .pack import Pack, PackMap
from .rule import JOINED, Rule

_NUMBERED = ("row", "column", "row-or-column")


def check_pack(pack: Pack) -> Iterator[Finding]:
    if not (pack.scoring_cards or pack.explore_cards or pack.ambushes or pack.maps):
        hint = phrase('Add "scoring_cards", "explore_cards", "ambushes" or "maps".')
        yield error("empty-pack", phrase("the pack holds nothing"), (), hint)
    yield from _name_faults(pack)
    for at, rule in placed_rules(pack):
        yield from rule_faults(rule, at)
    for index, card in enumerate(pack.explore_cards):
        for shape in card.shapes:
            at = ("explore_cards", index, "coin_shape" if shape.coin else "shape")
            yield from _shape_faults(card.name, shape.spaces, at, pack.maps)
    for index, ambush in enumerate(pack.ambushes):
        at = ("ambushes", index, "shape")
        yield from _shape_faults(ambush.name, ambush.monsters, at, pack.maps)
    for index, one in enumerate(pack.maps):
        for finding in check_map(Map(one.grid)):
            yield finding._replace(at=("maps", index, *finding.at))


def placed_rules(pack: Pack) -> Iterator[tuple[Location, Rule]]:
    for index, card in enumerate(pack.scoring_cards):
        for number, rule in enumerate(card.rules):
            yield ("scoring_cards", index, *(("plus", number - 1) if number else ())), rule


def _name_faults(pack: Pack) -> Iterator[Finding]:
    def named(*keys: str) -> list[tuple[Location, str]]:
        cards = ((key, n, card) for key in keys for n, card in enumerate(getattr(pack, key)))
        return [((key, n, "name"), card.name) for key, n, card in cards]

    # Explore cards and ambushes are shuffled together, so a caller must tell them all apart.
    for group in (named("scoring_cards"), named("explore_cards", "ambushes"), named("maps")):
        for at, name in (group[n] for n in sorted(repeats(card_key(name) for _, name in group))):
            message = phrase("two cards are called {name}", name=quoted(name))
            yield error("duplicate-name", message, at, phrase("Rename one."))
    published = {card_key(card.name): "explore_cards" for card in EXPLORE_CARDS}
    published |= {card_key(name): "ambushes" for c in AMBUSH_CARDS for name in (c.name, c.key)}
    for at, name in named("scoring_cards", "explore_cards", "ambushes"):
        is_scoring = at[0] == "scoring_cards"
        own_list = at[0] if is_scoring and scoring_card(name) else None
        theirs = own_list if is_scoring else published.get(card_key(name))
        message = phrase("the box has a card called {name} too", name=quoted(name))
        if theirs == at[0]:
            yield note("card-replaced", message, at, phrase("Yours is played in its place."))
        elif theirs:
            yield error("duplicate-name", message, at, phrase("Rename yours."))


def rule_faults(rule: Rule, at: Location) -> Iterator[Finding]:
    """Keys that make no sense alone, or together."""

    def unclear(key: str, message: str, hint: str) -> Finding:
        return error("rule-unclear", message, (*at, key), hint)

    if rule.each in JOINED and not rule.of:
        message = phrase("the rule does not say what a {group} is made of", group=rule.each)
        yield unclear("of", message, phrase('Add a terrain, as in "of: forest".'))
    if bool(rule.via) != bool(rule.linked_to):
        message = phrase('a link needs both "linked_to" and "via"')
        hint = phrase('For a forest that leads to a mountain: "linked_to: mountain, via: forest".')
        yield unclear("via" if rule.via else "linked_to", message, hint)
    if rule.per and rule.per_touching:
        message = phrase('a rule takes "per" or "per_touching", not both')
        yield unclear("per_touching", message, phrase('Put the other into a rule under "plus".'))
    if rule.among and rule.each not in _NUMBERED:
        message = phrase('only rows and columns have numbers for "among"')
        yield unclear("among", message, phrase("Leave it out, or count rows or columns."))
    if rule.size and rule.size.same_as:
        message = phrase("a size is a number, not a terrain")
        yield unclear("size", message, phrase("Write 3, 3+ or 2-4."))


def _shape_faults(
    name: str, shape: Sequence[Space], at: Location, maps: Sequence[PackMap]
) -> Iterator[Finding]:
    if not shape:
        message = phrase("{name} has a shape with no spaces", name=quoted(name))
        yield error("empty-shape", message, at, phrase("Mark each of its spaces with X."))
    elif not _fits_somewhere(tuple(shape), maps):
        columns, rows = span_of(shape)
        message = phrase(
            "the shape of {name}, {columns} × {rows}, fits on no map",
            name=quoted(name),
            columns=columns,
            rows=rows,
        )
        hint = phrase("Keep it within 11 × 11, with room for the mountains, or add a larger map.")
        yield warning("shape-fits-no-map", message, at, hint)


def _fits_somewhere(shape: tuple[Space, ...], maps: Sequence[PackMap]) -> bool:
    usual = Extent()
    if all(map(usual.holds, shape)) and len(shape) + MOUNTAINS <= usual.columns * usual.rows:
        return True
    boards = (Board(one.grid) for one in maps)
    return any(
        not at.spaces & ~board.free for board in boards for at in placements(board.extent, shape)
    )
