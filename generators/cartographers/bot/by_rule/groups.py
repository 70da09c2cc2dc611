"""A rule that counts clusters, lines or squares: partial credit for each that nearly counts."""

from collections.abc import Iterator
from typing import NamedTuple

from .....rules.cartographers.boards import Bits, Board, squares
from .....rules.cartographers.packs.matching import any_of, candidates, picked, times
from .....rules.cartographers.packs.rule import EDGE, JOINED, LINES, TERRAIN_TYPES, TERRAINS, Rule
from .....rules.cartographers.solo_cards import DRAWN_TERRAINS
from ..view import CRAMPED_WORK, Hint, Measures, View, pair_count
from .lacks import Lack, Survey
from .terrains import drawn_as, other_than

_STEPS = {
    "lack 1": [1],
    "lack 2": [2],
    "lack 3": [3],
    "lack 4": [4],
    "lack 5 or 6": [5, 6],
    "lack 7 or 8": [7, 8],
    "lack 9 to 11": range(9, 12),
    "lack 12 to 16": range(12, 17),
    "lack 17 to 30": range(17, 31),
}
_STEP_OF = {work: name for name, works in _STEPS.items() for work in works}
_SQUARES_A_SIDE, _SIDES = 4, 4


class Prospect(NamedTuple):
    group: Bits
    often: int
    """How often it would earn the rule's points."""
    work: int
    lacks: list[Lack]


class GroupRule:
    def __init__(self, rule: Rule) -> None:
        self.rule, self.own = rule, drawn_as(*rule.of)
        self.grows = rule.each in JOINED and bool(self.own)
        self.gains_by_growing = self.grows and bool(rule.per or rule.per_touching)
        self.group = f"rule: {_family(rule)}"
        self._looks_inside = rule.each in LINES and not (
            rule.touching or rule.surrounded_by or rule.via or rule.per_touching
        )
        self._lines: dict[tuple[Bits, ...], Prospect] = {}
        """Most lines are the same after most moves, so they are judged once for each content."""

    def look_ahead(self, board: Board, now: View) -> None:
        """Squares are too many to follow, so those that are most nearly complete are picked."""
        rule = self.rule
        if rule.each != "square" or not self.own:
            return
        made_of = any_of(now.layers, rule.of)
        closed = board.whole & ~(made_of | now.empty)

        def work(square: Bits) -> int:
            cramped = (square & now.cramped).bit_count()
            return (square & now.empty).bit_count() + CRAMPED_WORK * cramped

        reached = len(_corners_by_side(board, made_of)) if rule.only else 0
        sides = [side for side in self._sides(board) if side > reached or rule.size]
        now.outlook.likely[rule] = [
            square
            for side in sides[:_SIDES]
            for square in sorted(
                (
                    one
                    for one in squares(board.extent, side)
                    if one & now.empty and not one & closed
                ),
                key=work,
            )[:_SQUARES_A_SIDE]
        ]

    def _sides(self, board: Board) -> list[int]:
        least, most, _ = self.rule.size or (1, None, "")
        sides = range(1, min(board.extent) + 1)
        return [side for side in sides if least <= side * side <= (most or side * side)]

    def _groups(self, survey: Survey) -> list[Bits]:
        rule, board, view = self.rule, survey.board, survey.view
        if rule.each != "square":
            groups = candidates(rule, board, view.layers)
            if rule.each == "space" and self.own:
                groups += board.singly(view.roomy & ~any_of(view.layers, rule.of))
            return groups
        made_of = any_of(view.layers, rule.of) if rule.of else board.whole
        groups = [one for one in view.outlook.likely.get(rule, ()) if one & ~made_of]
        allowed, counting = self._sides(board), 0
        enough = {"largest": 1, "second-largest": 2}.get(rule.only)
        for side, corners in reversed(list(enumerate(_corners_by_side(board, made_of), 1))):
            if side in allowed:
                whole = [squares(board.extent, side)[0] << at for at in board.indices(corners)]
                groups += whole
                if enough and (counting := counting + _counting(survey, whole)) >= enough:
                    break
        return groups

    def _standing(self, survey: Survey) -> tuple[list[tuple[Bits, int]], list[Prospect]]:
        """The groups that meet the rule, each with how often it would score, and those that may."""
        judged = self._judged_line if self._looks_inside else self._judged
        groups = [judged(survey, group) for group in self._groups(survey)]
        met = [(one.group, one.often) for one in groups if one.work == 0]
        return met, [one for one in groups if one.work in _STEP_OF]

    def _judged(self, survey: Survey, group: Bits) -> Prospect:
        lacks = survey.lacks(group)
        often = times(self.rule, survey.board, survey.layers, group)
        return Prospect(group, often, sum([lack.work for lack in lacks]), lacks)

    def _judged_line(self, survey: Survey, line: Bits) -> Prospect:
        view = survey.view
        content = (
            line, line & view.roomy, line & view.forest, line & view.village,
            line & view.farm, line & view.water, line & view.monster,
        )  # fmt: skip
        if content not in self._lines:
            self._lines[content] = self._judged(survey, line)
        return self._lines[content]

    def _clear(self, survey: Survey) -> Bits:
        """Where a new group may start, apart from the others."""
        if not self.grows:
            return 0
        return survey.room & ~survey.growth(any_of(survey.layers, self.rule.of))

    def _sites(self, survey: Survey) -> Bits:
        """The clear spaces where a new group would have some of what it must have or touch."""
        rule, board, layers = self.rule, survey.board, survey.layers
        sites: Bits = 0
        for counts, is_beside in ((rule.having, False), (rule.touching, True)):
            for name in (name for name, amount in counts if amount.least):
                if name == EDGE:
                    sites |= board.ring
                elif name == TERRAINS:
                    sites |= _near_terrains(board, survey.view, rule.of)
                else:
                    sites |= board.beside(layers[name]) if is_beside else layers[name]
        return sites & self._clear(survey)

    def _harms(self, survey: Survey, group: Bits) -> Iterator[tuple[Bits, tuple[str, ...]]]:
        """Where drawing which terrains would stop the group from counting."""
        rule, board = self.rule, survey.board
        for counts, where in ((rule.having, group), (rule.touching, board.beside(group) & ~group)):
            for name, amount in counts:
                if amount.same_as or amount.most is not None:
                    yield where, drawn_as(name, amount.same_as)
        if self.grows:
            is_full = rule.size and rule.size.most == group.bit_count()
            doors = survey.growth(group)
            yield doors if is_full else doors & survey.forbidden, survey.grows_by(group)
        if "empty" in rule.of:
            yield group, other_than(self.own)

    def measures(self, board: Board, view: View) -> Measures:
        rule, survey = self.rule, Survey(self.rule, board, view)
        met, prospects = self._standing(survey)
        scoring = picked(rule, met)
        points = rule.points * sum([often for _, often in scoring])
        if rule.only:
            return {"points": points, **self._of_one(survey, met, prospects, points)}
        counts = {"points": points, "open to harm": 0, **dict.fromkeys(_STEPS, 0), "nearest": 0}
        for _, often, work, _ in prospects:
            worth = rule.points * often
            counts[_STEP_OF[work]] += worth
            if work < 8 and abs(credit := worth * (8 - work)) > abs(counts["nearest"]):
                counts["nearest"] = credit
        if self._can_be_harmed:
            for group, often in scoring:
                if any(where & view.roomy and by for where, by in self._harms(survey, group)):
                    counts["open to harm"] += rule.points * often
        if self.grows:
            clear = self._clear(survey)
            growing = sum(group for group, _ in scoring) if self.gains_by_growing else 0
            more = {
                "clear spaces, up to 12": min(clear.bit_count(), 12),
                "clear spaces, up to 30": min(clear.bit_count(), 30),
                "clear pairs, up to 16": min(pair_count(board, clear), 16),
                "sites, up to 8": min(self._sites(survey).bit_count(), 8),
                "room to grow, up to 8": min(survey.reach(growing, 2, survey.room).bit_count(), 8),
            }
            counts |= {name: rule.points * count for name, count in more.items()}
        return counts

    @property
    def _can_be_harmed(self) -> bool:
        rule = self.rule
        amounts = [amount for _, amount in (*rule.having, *rule.touching)]
        limited = (one.same_as or one.most is not None for one in (*amounts, rule.size) if one)
        return "empty" in rule.of or any(limited)

    def _rivals(self, survey: Survey, met: list[tuple[Bits, int]]) -> tuple[Bits, Bits, Bits]:
        """The group that scores, any that must stay ahead of it, and where the first may grow."""
        scoring = picked(self.rule, met)
        group = scoring[0][0] if scoring else 0
        ahead = [one for one, _ in met if one != group and self.rule.only == "second-largest"]
        leader = max(ahead, key=int.bit_count, default=0)
        return group, leader, survey.room & ~survey.growth(leader)

    def _of_one(
        self, survey: Survey, met: list[tuple[Bits, int]], prospects: list[Prospect], points: int
    ) -> Measures:
        """Only one group counts, so what matters is how it may grow or be outdone."""
        gains = [(self.rule.points * one.often - points, one.work) for one in prospects]
        counts = {
            f"best gain within {span}": max(
                [0, *(gain * (span - work) for gain, work in gains if gain > 0)]
            )
            for span in (4, 8, 16, 32)
        }
        if not self.gains_by_growing:
            return counts
        group, leader, room = self._rivals(survey, met)
        doors = survey.growth(group) & room if group else room
        near = survey.reach(doors, 1, room) | doors
        far = survey.reach(near, 1, room) | near
        others = [(one, often) for one, often in met if one not in (group, leader)]
        lead = leader.bit_count() - group.bit_count() if leader else 0
        leaders_room = survey.reach(leader, 2, survey.room & ~survey.growth(group))
        more = {
            "any group": 1 if group else 0,
            "doors, up to 3": min(doors.bit_count(), 3),
            "room within 2, up to 6": min(near.bit_count(), 6),
            "room within 3, up to 14": min(far.bit_count(), 14),
            "next door": sum(often for one, often in others if survey.growth(one) & doors),
            "runner-up": max([0, *(n for one, n in others if survey.growth(one) & survey.room)]),
            "lead of the larger, up to 4": min(lead, 4),
            "lead of the larger, up to 8": min(lead, 8),
            "room for the larger, up to 8": min(leaders_room.bit_count(), 8),
        }
        return counts | {name: self.rule.points * count for name, count in more.items()}

    def hints(self, board: Board, view: View) -> Iterator[Hint]:
        rule, survey = self.rule, Survey(self.rule, board, view)
        met, prospects = self._standing(survey)
        scoring = picked(rule, met)
        points = rule.points * sum(often for _, often in scoring) if rule.only else 0
        for group, often, work, lacks in prospects:
            worth = rule.points * often
            if rule.only and abs(worth) <= abs(points):
                continue
            for _, where, terrains in lacks:
                yield Hint(f"helps those that {_STEP_OF[work]}", where, terrains, worth - points)
                if work <= 4:
                    yield Hint("wastes a site", where, other_than(terrains), worth - points)
            for where, terrains in self._harms(survey, group):
                yield Hint("spoils a prospect", where, terrains, worth - points)
        for group, often in scoring:
            for where, terrains in self._harms(survey, group):
                yield Hint("spoils", where, terrains, rule.points * often)
            if rule.per_touching:
                wanted = drawn_as(rule.per_touching)
                yield Hint("scores", board.beside(group), wanted, rule.points)
                yield Hint("wastes a site", board.beside(group), other_than(wanted), rule.points)
        if self.grows:
            yield from self._growing_hints(survey, met)

    def _growing_hints(self, survey: Survey, met: list[tuple[Bits, int]]) -> Iterator[Hint]:
        rule, own, points = self.rule, self.own, self.rule.points
        yield Hint("clear", self._clear(survey), own, points)
        yield Hint("site", self._sites(survey), own, points)
        yield Hint("forbidden", survey.forbidden, own, points)
        _, leader, room = self._rivals(survey, met)
        yield Hint("joins the larger", survey.growth(leader), own, points)
        for group, _ in picked(rule, met):
            doors, terrains = survey.growth(group) & room, survey.grows_by(group)
            if self.gains_by_growing:
                yield Hint("grows", doors, terrains, points)
                yield Hint("grows further", survey.reach(doors, 1, room), terrains, points)
                yield Hint("blocks", doors, other_than(terrains), points)
            else:
                yield Hint("joins", doors, terrains, points)


def _family(rule: Rule) -> str:
    """The rules of a family share their weights."""
    if rule.only:
        return "one group"
    if rule.each in JOINED:
        return "clusters" if drawn_as(*rule.of) else "empty clusters"
    if rule.each == "space":
        return "links"
    is_filled = drawn_as(*rule.of) == DRAWN_TERRAINS or any(
        name == "empty" and amount.most is not None for name, amount in rule.having
    )
    return "filled lines" if is_filled else "lines"


def _counting(survey: Survey, groups: list[Bits]) -> int:
    return sum(1 for group in groups if not survey.lacks(group))


def _corners_by_side(board: Board, spaces: Bits) -> list[Bits]:
    """The top left corners of the squares among these spaces, from a side of 1 up."""
    found: list[Bits] = []
    while spaces:
        found.append(spaces)
        spaces &= spaces >> 1
        spaces &= spaces >> board.stride
    return found


def _near_terrains(board: Board, view: View, own: tuple[str, ...]) -> Bits:
    """The spaces within two steps of three or more terrains."""
    one = two = three = 0
    for name in TERRAIN_TYPES:
        if name not in own and (spaces := view.layers[name]):
            near = board.beside(spaces) & view.empty
            near |= board.beside(near)
            one, two, three = one | near, two | one & near, three | two & near
    return three
