"""What can ever happen in an adventure: with the luckiest deal, or with a given one."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence

from .adventure import Adventure, BoardEvent, Effects
from .facts import AFTER_THE_END, Fact, causes, drawn, facts, results, ways_to_earn
from .linter.deals import TABLE, Place, Placing
from .piles import PilePlan

Inference = tuple[list[Fact], list[Fact]]
"""Once all of the first hold, so do the second."""
WON: Fact = ("won", "")


class Reach:
    def __init__(self, adventure: Adventure, plan: PilePlan) -> None:
        places = list(_places(plan))
        self._inferences = [*_inferences(adventure, plan, places), *_ways_to_win(adventure)]
        self._facts = self.in_deals([frozenset(places)])
        self._adventure = adventure

    def has(self, sort: str, name: str | int) -> bool:
        """The sorts are tile, token, drawn (a tile out of a pile), pile, goal and moment."""
        return (sort, name) in self._facts

    @property
    def can_be_won(self) -> bool:
        """Never, if the adventure does not say where it ends."""
        return WON in self._facts

    def in_deals(self, placings: Sequence[Placing]) -> dict[Fact, int]:
        """What can happen, and in which of these deals: one bit stands for each."""
        dealt = defaultdict[Fact, int](int)
        for bit, placing in enumerate(placings):
            for place, token in placing:
                dealt["dealt", place, token] |= 1 << bit
        return _closure(self._inferences, dealt, (1 << len(placings)) - 1)

    def top_difficulty(self) -> int:
        adventure = self._adventure
        raises = [(rule.effects, 1) for rule in adventure.rules]
        raises += [(m.effects, 1) for m in adventure.moments if self.has("moment", m.code)]
        raises += [(e.effects, sum(s < adventure.flag for s in e.spaces)) for e in adventure.board]
        return 1 + sum(
            effects.harder * times
            for effects, times in raises
            if all(self.has("goal", goal) for goal in effects.needs)
        )


def _places(plan: PilePlan) -> Iterator[tuple[Place, str]]:
    heaps = (*plan.piles.items(), *plan.board.items(), *((TABLE, h) for _, h in plan.scattered))
    return ((place, token) for place, heap in heaps for token in heap.candidates)


def _inferences(
    adventure: Adventure, plan: PilePlan, places: list[tuple[Place, str]]
) -> Iterator[Inference]:
    def follows(cause: list[Fact], effects: Effects, *more: Fact) -> Inference:
        return cause + facts("goal", effects.needs), [*more, *results(effects)]

    yield follows([], adventure.start.effects, *facts("tile", adventure.start.tiles))
    yield from _token_inferences(adventure, plan, places)
    yield [], facts("sent", (code for code, _ in adventure.chart_links()))
    for rule in adventure.rules:
        yield follows([], rule.effects)
    for event in adventure.board:
        if spaces := [space for space in event.spaces if space < adventure.flag]:
            yield follows([], event.effects)
            needs = facts("goal", event.effects.needs)
            for space, token in (entry for entry in places if entry[0] in spaces):
                yield [("dealt", space, token), *needs], [("in", event.joins, token)]
    for trigger in adventure.narrative:
        yield causes(trigger.when), [("sent", trigger.code)]
    for moment in adventure.moments:
        yield follows([("sent", moment.code)], moment.effects, ("moment", moment.code))


def _token_inferences(
    adventure: Adventure, plan: PilePlan, places: list[tuple[Place, str]]
) -> Iterator[Inference]:
    for place, token in places:
        if place in plan.piles:
            yield [("dealt", place, token)], [("in", place, token)]
        elif isinstance(place, str) or place < adventure.flag:
            yield [("dealt", place, token)], [("token", token)]
    newcomers = plan.dealt().union(t for effects in adventure.all_effects() for t in effects.adds)
    for name, pile in plan.piles.items():
        yield [], facts("pile", [] if pile.later else [name])
        for token in newcomers:
            yield [("pile", name), ("in", name, token)], drawn(token, pile.markers)


def _ways_to_win(adventure: Adventure) -> Iterator[Inference]:
    """An ending is a win if the players bring it about: the flag running down is not."""

    def onward(effects: Effects) -> list[Fact]:
        earned = facts("earned", (code for code, _ in effects.leads_to))
        return [*earned, WON] if effects.ends else earned

    yield [], facts("earned", (code for code, _ in adventure.chart_links()))
    events = [e for e in adventure.board if e.effects.needs or not _is_time_up(e)]
    for effects in (part.effects for part in (*adventure.rules, *events)):
        yield facts("goal", effects.needs), onward(effects)
    for when, code, _ in adventure.narrative:
        if when.form not in AFTER_THE_END:
            yield from ((way, facts("earned", [code])) for way in ways_to_earn(when))
    for moment in adventure.moments:
        needs = facts("goal", moment.effects.needs)
        yield [("earned", moment.code), *needs], onward(moment.effects)


def _is_time_up(event: BoardEvent) -> bool:
    return event.effects.ends or max(event.spaces, default=0) <= 1


def _closure(
    inferences: Sequence[Inference], given: Mapping[Fact, int], every_deal: int
) -> dict[Fact, int]:
    """Follows all the deals at once, and returns to an inference only when a cause has grown."""
    waiting = defaultdict[Fact, list[Inference]](list)
    for inference in inferences:
        for cause in inference[0]:
            waiting[cause].append(inference)
    known, due = dict(given), deque(inferences)
    while due:
        needed, following = due.popleft()
        deals = every_deal
        for cause in needed:
            deals &= known.get(cause, 0)
        for result in following:
            if deals & ~known.get(result, 0):
                known[result] = known.get(result, 0) | deals
                due += waiting.get(result, ())
    return known
