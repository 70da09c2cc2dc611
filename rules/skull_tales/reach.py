"""What can ever happen in an adventure, given the luckiest play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .adventure import Adventure, Effects
from .piles import PilePlan

Fact = tuple[str, str | int] | tuple[str, str, str]
Inference = tuple[list[Fact], list[Fact]]
"""Once all of the first hold, so do the second."""


class Reach:
    def __init__(self, adventure: Adventure, plan: PilePlan) -> None:
        self._facts = _closure(_inferences(adventure, plan))
        self._adventure = adventure

    def has(self, sort: str, name: str | int) -> bool:
        """The sorts are tile, token, drawn (a tile out of a pile), pile, goal and moment."""
        return (sort, name) in self._facts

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


def _facts(sort: str, names: Iterable[str | int]) -> list[Fact]:
    return [(sort, name) for name in names]


def _inferences(adventure: Adventure, plan: PilePlan) -> Iterator[Inference]:
    def follows(cause: list[Fact], effects: Effects, *more: Fact) -> Inference:
        return cause + _facts("goal", effects.needs), [
            *more,
            *_facts("goal", effects.gives),
            *_facts("tile", effects.places),
            *_facts("token", effects.lays),
            *_facts("pile", [effects.opens]),
            *_facts("sent", (code for code, _ in effects.leads_to)),
            *(("in", effects.adds_to, token) for token in effects.adds),
        ]

    yield follows([], adventure.start.effects, *_facts("tile", adventure.start.tiles))
    yield from _token_inferences(adventure, plan)
    yield [], _facts("sent", (code for code, _ in adventure.chart_links()))
    for rule in adventure.rules:
        yield follows([], rule.effects)
    for event in adventure.board:
        if spaces := [space for space in event.spaces if space < adventure.flag]:
            lying = {
                t for space in spaces if space in plan.board for t in plan.board[space].candidates
            }
            yield follows([], event.effects, *(("in", event.joins, token) for token in lying))
    for trigger in adventure.narrative:
        when = trigger.when
        causes = _facts("tile", when.tiles) + _facts("token", when.tokens)
        causes += _facts("goal", when.goals) if when.waits_for_goals else []
        yield causes, [("sent", trigger.code)]
    for moment in adventure.moments:
        yield follows([("sent", moment.code)], moment.effects, ("moment", moment.code))


def _token_inferences(adventure: Adventure, plan: PilePlan) -> Iterator[Inference]:
    heaps = [heap for space, heap in plan.board.items() if space < adventure.flag]
    for heap in heaps + [heap for _, heap in plan.scattered]:
        yield [], _facts("token", heap.candidates)
    newcomers = plan.dealt().union(t for effects in adventure.all_effects() for t in effects.adds)
    for name, pile in plan.piles.items():
        yield [], [("in", name, token) for token in pile.candidates]
        yield [], _facts("pile", [] if pile.later else [name])
        for token in newcomers:
            sorts = ("token",) if pile.markers else ("token", "tile", "drawn")
            yield [("pile", name), ("in", name, token)], [(sort, token) for sort in sorts]


def _closure(inferences: Iterable[Inference]) -> set[Fact]:
    """Visits each inference once for each of its causes, so long chains stay cheap."""
    waiting: defaultdict[Fact, list[tuple[set[Fact], list[Fact]]]] = defaultdict(list)
    fresh: list[Fact] = []
    for causes, results in inferences:
        lacking = set(causes)
        for cause in lacking:
            waiting[cause].append((lacking, results))
        if not lacking:
            fresh += results
    known: set[Fact] = set()
    while fresh:
        fact = fresh.pop()
        known.add(fact)
        for lacking, results in waiting.pop(fact, ()):
            lacking.remove(fact)
            if not lacking:
                fresh += results
    return known
