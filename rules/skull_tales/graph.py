"""An adventure's moments as a graph: what leads to what, and where the story stops."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .adventure import Adventure, BoardEvent, Condition, Effects, Moment, SpecialRule
from .book import LAST_MOMENTS, WAYS_IN
from .facts import AFTER_THE_END, Fact, facts, results, ways_to_earn
from .piles import PilePlan
from .reach import Reach

Fate = Literal["goes on", "ending", "dead end", "never reached", "missing"]


class Scene(NamedTuple):
    code: int
    moment: Moment | None
    """None for a code that is named and has no moment."""
    openers: list[Condition | BoardEvent | SpecialRule | str]
    """What sends the players here, other than a moment. A text is a chart's title."""
    fate: Fate


class Link(NamedTuple):
    source: int
    target: int
    is_direct: bool
    """The source sends the players there. Otherwise it brings what the target waits for."""


class Graph(NamedTuple):
    scenes: dict[int, Scene]
    links: list[Link]


def story_graph(adventure: Adventure) -> Graph:
    """It may have faults: showing them is the point."""
    reach = Reach(adventure, PilePlan(adventure))
    moments = {moment.code: moment for moment in adventure.moments}
    links = list({link[:2]: link for link in _links(adventure)}.values())
    openers = list(_openers(adventure))
    sources = {link.source for link in links}
    closing = {t.code for t in adventure.narrative if t.when.form in AFTER_THE_END}
    closing |= {code for code, moment in moments.items() if moment.effects.ends}
    closing |= LAST_MOMENTS if adventure.book else set[int]()
    for _ in moments:
        closing |= {link.target for link in links if link.source in closing and link.is_direct}

    def fate(code: int) -> Fate:
        if code not in moments:
            return "missing"
        effects = moments[code].effects
        if not reach.has("moment", code):
            return "never reached"
        if effects.ends or (code in closing and code not in sources):
            return "ending"
        # New ground is a way on, even if no moment waits there.
        is_a_way_on = effects.places or effects.opens or effects.adds or effects.lays
        is_of_use = effects.gives or effects.records or is_a_way_on
        return "goes on" if code in sources or is_of_use else "dead end"

    codes = sorted({*moments, *(link.target for link in links), *(code for code, _ in openers)})
    scenes = {
        code: Scene(code, moments.get(code), [by for to, by in openers if to == code], fate(code))
        for code in codes
    }
    return Graph(scenes, links)


def _openers(
    adventure: Adventure,
) -> Iterator[tuple[int, Condition | BoardEvent | SpecialRule | str]]:
    yield from ((trigger.code, trigger.when) for trigger in adventure.narrative)
    for part in (*adventure.board, *adventure.rules):
        yield from ((code, part) for code, _ in part.effects.leads_to)
    for chart in adventure.open_charts():
        codes = dict.fromkeys(code for cell in chart.cells() for code in cell.codes)
        yield from ((code, chart.title) for code in codes)


def _links(adventure: Adventure) -> Iterator[Link]:
    """The direct ones come last."""
    waits = {m.code: set(facts("goal", m.effects.needs)) for m in adventure.moments}
    for when, code, _ in adventure.narrative:
        waits.setdefault(code, set()).update(fact for way in ways_to_earn(when) for fact in way)
    plan = PilePlan(adventure)
    for moment in adventure.moments:
        brought = _brought(moment.effects)
        name = moment.effects.opens or (WAYS_IN.get(moment.code, "") if adventure.book else "")
        if opened := plan.piles.get(name):
            spaces = (n for event in adventure.board if event.joins == name for n in event.spaces)
            joining = (plan.board[space].candidates for space in spaces if space in plan.board)
            tokens = opened.candidates.union(*joining)
            brought.update(facts("tile", tokens), facts("token", tokens))
        for code, wanted in waits.items():
            if code != moment.code and brought & wanted:
                yield Link(moment.code, code, is_direct=False)
    for moment in adventure.moments:
        codes = (code for code, _ in moment.effects.leads_to if code != moment.code)
        yield from (Link(moment.code, code, is_direct=True) for code in codes)


def _brought(effects: Effects) -> set[Fact]:
    return {*results(effects), *facts("tile", effects.adds), *facts("token", effects.adds)}
