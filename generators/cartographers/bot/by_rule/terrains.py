"""What a player can draw to give a rule what it names."""

from collections.abc import Iterator
from functools import cache

from .....rules.cartographers.boards import Bits, Board
from .....rules.cartographers.packs.rule import EDGE, TERRAINS, Rule
from .....rules.cartographers.solo_cards import DRAWN_TERRAINS
from ..view import View

Terrains = tuple[str, ...]


@cache
def drawn_as(*names: str) -> Terrains:
    """The terrains that make a space one of these. None make it a mountain, or empty."""
    if "filled" in names or TERRAINS in names:
        return DRAWN_TERRAINS
    return tuple(name for name in DRAWN_TERRAINS if name in names)


@cache
def other_than(terrains: Terrains) -> Terrains:
    return tuple(name for name in DRAWN_TERRAINS if name not in terrains)


def names_in(rule: Rule) -> Iterator[str]:
    yield from (*rule.of, *rule.surrounded_by, rule.via, rule.linked_to, rule.per_touching)
    for name, amount in (*rule.having, *rule.touching):
        yield from (name, amount.same_as)


def forbidden(rule: Rule, board: Board, view: View) -> Bits:
    """The spaces that no group which counts can take in, whatever else is drawn."""
    found: Bits = 0
    for counts, is_beside in ((rule.having, False), (rule.touching, True)):
        for name, amount in counts:
            if amount.most == 0 and name == EDGE:
                found |= board.ring
            elif amount.most == 0 and name not in ("empty", TERRAINS):
                found |= board.beside(view.layers[name]) if is_beside else view.layers[name]
    return found
