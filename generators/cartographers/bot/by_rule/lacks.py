"""What a group of spaces still lacks before a rule counts it, and where that could be drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from .....rules.cartographers.boards import Bits, Board, placements
from .....rules.cartographers.packs.matching import any_of
from .....rules.cartographers.packs.rule import EDGE, JOINED, TERRAIN_TYPES, TERRAINS, Amount, Rule
from .....rules.cartographers.solo_cards import DRAWN_TERRAINS
from ..view import CRAMPED_WORK, View
from .terrains import Terrains, drawn_as, forbidden

_LONGEST_WAY = 6
_MONSTER_WORK = 3
"""Few cards let a player draw a monster."""


class Lack(NamedTuple):
    work: int
    """About how many spaces must be drawn: 1 or more."""
    where: Bits = 0
    terrains: Terrains = ()


HOPELESS = Lack(999)


class Survey:
    """One rule, held against one map. A group counts exactly when it lacks nothing."""

    def __init__(self, rule: Rule, board: Board, view: View) -> None:
        self.rule, self.board, self.view, self.layers = rule, board, view, view.layers
        self.is_joined = rule.each in JOINED
        self.forbidden = forbidden(rule, board, view) if self.is_joined else 0
        self.room = view.roomy & ~self.forbidden
        """Where a group may grow."""
        self._astray = ~any_of(view.layers, rule.of) if rule.of else 0

    def growth(self, group: Bits) -> Bits:
        """The spaces that would join the group, whatever they hold now."""
        if self.rule.each == "horizontal-run":
            return group << 1 | group >> 1
        if self.rule.each == "vertical-run":
            return group << self.board.stride | group >> self.board.stride
        return self.board.beside(group)

    def reach(self, group: Bits, steps: int, room: Bits) -> Bits:
        """The room that the group can grow into in so many steps."""
        reached = group
        for _ in range(steps):
            reached |= self.growth(reached) & room
        return reached ^ group

    def grows_by(self, group: Bits) -> Terrains:
        if not self.is_joined:
            return ()
        return drawn_as(next(name for name in self.rule.of if not group & ~self.layers[name]))

    def lacks(self, group: Bits) -> list[Lack]:
        rule = self.rule
        found: list[Lack | None] = []
        if astray := group & self._astray:
            found.append(self._filling(astray, drawn_as(*rule.of)))
        if rule.size:
            found.append(self._size(group, rule.size))
        for name, amount in rule.having:
            found.append(self._count(group, group, name, amount))
        if rule.touching or rule.surrounded_by or rule.via:
            found += self._around(group, self.board.beside(group) & self.board.whole & ~group)
        if rule.shape:
            found.append(self._shape(group))
        return [lack for lack in found if lack]

    def _around(self, group: Bits, rim: Bits) -> Iterator[Lack | None]:
        rule = self.rule
        for name, amount in rule.touching:
            yield self._count(group, rim, name, amount)
        if rule.surrounded_by and (gaps := rim & ~any_of(self.layers, rule.surrounded_by)):
            yield self._filling(gaps, drawn_as(*rule.surrounded_by))
        if rule.via and rule.linked_to:
            yield self._link(group, rim)

    def _filling(self, spaces: Bits, terrains: Terrains) -> Lack:
        """Each separate piece needs a shape of its own, and so is more work."""
        view = self.view
        if spaces & ~view.empty or not terrains:
            return HOPELESS
        pieces = spaces & ~(spaces << 1 | spaces << self.board.stride)
        work = spaces.bit_count() + pieces.bit_count() - 1
        return Lack(work + CRAMPED_WORK * (spaces & view.cramped).bit_count(), spaces, terrains)

    def _size(self, group: Bits, size: Amount) -> Lack | None:
        count = group.bit_count()
        if (missing := size.least - count) > 0:
            terrains = self.grows_by(group)
            if terrains and self.reach(group, missing, self.room).bit_count() >= missing:
                return Lack(missing, self.reach(group, min(missing, 2), self.room), terrains)
            return HOPELESS
        if size.most is not None and count > size.most:
            is_empty = self.is_joined and group & self.view.empty
            return Lack(count - size.most, group, DRAWN_TERRAINS) if is_empty else HOPELESS
        return None

    def _counted(self, group: Bits, where: Bits, name: str) -> int:
        if name == EDGE:
            return (group & self.board.ring).bit_count()
        if name == TERRAINS:
            return len([terrain for terrain in TERRAIN_TYPES if self.layers[terrain] & where])
        return (self.layers[name] & where).bit_count()

    def _count(self, group: Bits, where: Bits, name: str, amount: Amount) -> Lack | None:
        """`where` is the group itself, or its rim."""
        count = self._counted(group, where, name)
        if amount.same_as:
            other = self._counted(group, where, amount.same_as)
            if count == other:
                return None
            fewer = name if count < other else amount.same_as
            return self._more(group, where, fewer, abs(count - other))
        if count < amount.least:
            return self._more(group, where, name, amount.least - count)
        if amount.most is None or count <= amount.most:
            return None
        if name != "empty":
            return HOPELESS
        if amount.most == 0:
            return self._filling(where & self.view.empty, DRAWN_TERRAINS)
        return Lack(count - amount.most, where, DRAWN_TERRAINS)

    def _more(self, group: Bits, where: Bits, name: str, missing: int) -> Lack:
        terrains, free = drawn_as(name), where & self.view.roomy
        if name == TERRAINS:
            terrains = tuple(one for one in terrains if not self.layers[one] & where)
        if terrains and free.bit_count() >= missing:
            return Lack(missing * _MONSTER_WORK if name == "monster" else missing, free, terrains)
        own = self.grows_by(group)
        if not own or name == TERRAINS:
            return HOPELESS
        goal = self.board.ring if name == EDGE else self.layers[name] & ~where
        if name != EDGE and where != group:
            goal = self.board.beside(goal)
        return self._way(group, goal, own, more=missing - 1)

    def _shape(self, group: Bits) -> Lack | None:
        terrains = self.grows_by(group)
        closed = ~(group | self.room) if terrains else ~group
        gaps = [
            spaces & ~group
            for spaces, _ in placements(self.board.extent, self.rule.shape)
            if spaces & group and not spaces & closed
        ]
        if not gaps:
            return HOPELESS
        least = min(gaps, key=int.bit_count)
        return Lack(least.bit_count(), least, terrains) if least else None

    def _link(self, group: Bits, rim: Bits) -> Lack | None:
        rule, board = self.rule, self.board
        goal = self.layers[rule.linked_to] & ~group
        start = group
        for link in board.clusters(self.layers[rule.via]):
            if link.spaces & rim:
                if link.rim & goal:
                    return None
                start |= link.spaces
        if not (terrains := drawn_as(rule.via)):
            return HOPELESS
        way = self._way(start, board.beside(goal), terrains, passable=self.layers[rule.via])
        free = board.beside(start ^ group) & self.view.roomy
        if way.work > 1 and free and (ends := drawn_as(rule.linked_to)):
            return Lack(1, free, ends)
        return way

    def _way(
        self, start: Bits, goal: Bits, terrains: Terrains, *, passable: Bits = 0, more: int = 0
    ) -> Lack:
        """The shortest chain of new spaces to a goal. What is `passable` is part of it for free."""
        board, reached = self.board, start
        for steps in range(1, _LONGEST_WAY + 1):
            reached |= board.beside(reached) & self.room
            if (touched := board.beside(reached)) & passable & ~reached:
                for cluster in board.clusters(passable):
                    if cluster.spaces & touched:
                        reached |= cluster.spaces
            if way := reached & goal & ~start:
                for _ in range(steps):
                    way |= board.beside(way) & reached
                return Lack(steps + more, way, terrains)
        return HOPELESS
