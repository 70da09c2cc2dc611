"""Checks that the story holds together: tiles, codes, moments and goals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ...findings import Finding, Location, error, warning
from ...phrases import phrase, phrase_n
from ...wording import listed
from ..adventure import Adventure
from ..piles import PilePlan
from ..reach import Reach
from ..tiles import in_box_order
from .chart_checks import arrivals


def check_in_play(adventure: Adventure, plan: PilePlan, reach: Reach) -> Iterator[Finding]:
    wanted = [(when.tiles, when.tokens, when.at) for when in adventure.conditions()]
    wanted += [(cell.tiles, (), cell.at) for cell in arrivals(adventure)]
    for chart in adventure.all_charts():
        wanted += [(column.tiles, (), column.at) for column in chart.columns]
        wanted += [((), row.tokens, row.at) for row in chart.rows]
    for tiles, tokens, at in wanted:
        for tile in (tile for tile in tiles if not reach.has("tile", tile)):
            hint = phrase("Start with it, put its token in a pile, or let a moment place it.")
            if reach.has("token", tile):
                hint = phrase(
                    'Its token is in play, but lays no tile. Did you mean "reveal {tile}"?',
                    tile=tile,
                )
            elif tile in plan.aside:
                hint = phrase(
                    'Its token is set aside, and nothing that can happen "adds" it to a pile.'
                )
            yield error(
                "never-in-play", phrase("tile {tile} never enters play", tile=tile), at, hint
            )
        for token in (token for token in tokens if not reach.has("token", token)):
            hint = phrase(
                "A tile and its token are different things. Deal the token in the pile steps."
            )
            yield error(
                "never-in-play", phrase("token {token} never enters play", token=token), at, hint
            )


def check_doubles(adventure: Adventure, plan: PilePlan, reach: Reach) -> Iterator[Finding]:
    """The box has one of each tile and of each token."""
    dealt = plan.dealt()
    explored = {tile for trigger in adventure.narrative for tile in trigger.when.tiles}
    laid = [(tile, ("start", "tiles")) for tile in adventure.start.tiles]
    for effects in adventure.all_effects():
        laid += [(tile, (*effects.at, "places")) for tile in effects.places if tile not in explored]
        for tile in (tile for tile in effects.places if tile in adventure.start.tiles):
            message = phrase(
                "tile {tile} is laid here, and is on the table from the start", tile=tile
            )
            yield warning(
                "tile-twice", message, (*effects.at, "places"), phrase("The box has one.")
            )
        for key, tokens in (("adds", effects.adds), ("lays", effects.lays)):
            for token in in_box_order(dealt.intersection(tokens)):
                message = phrase(
                    "token {token} is used twice: the pile steps deal it too", token=token
                )
                hint = phrase("Set it aside at the start.")
                yield error("token-twice", message, (*effects.at, key), hint)
    for tile, at in laid:
        if reach.has("drawn", tile):
            message = phrase(
                "tile {tile} is laid here, and its token can be drawn to lay it again", tile=tile
            )
            yield warning(
                "tile-twice",
                message,
                at,
                phrase('Write "except {tile}" where it is taken.', tile=tile),
            )


def _links(adventure: Adventure) -> Iterator[tuple[int, Location]]:
    yield from ((trigger.code, (*trigger.at, "read")) for trigger in adventure.narrative)
    yield from adventure.chart_links()
    yield from (link for effects in adventure.all_effects() for link in effects.leads_to)


def check_codes(adventure: Adventure) -> Iterator[Finding]:
    codes: set[int] = set()
    for moment in adventure.moments:
        if moment.code in codes:
            message = phrase("two moments have the code {code}", code=moment.code)
            yield error(
                "duplicate-name", message, (*moment.effects.at, "code"), phrase("Change one.")
            )
        codes.add(moment.code)
    mentions = ((code, when.at) for when in adventure.conditions() for code in when.codes)
    for code, at in (*_links(adventure), *mentions):
        if code not in codes:
            hint = phrase('Add it under "moments", or correct the code.')
            yield error("code-no-moment", phrase("code {code} has no moment", code=code), at, hint)


def check_orphans(adventure: Adventure) -> Iterator[Finding]:
    """Names the head of each loose chain of moments, and not all that hang from it."""
    onward: defaultdict[int, list[int]] = defaultdict(list)
    for moment in adventure.moments:
        onward[moment.code] += [code for code, _ in moment.effects.leads_to]
    found: set[int] = set()

    def follow(codes: Iterable[int]) -> None:
        fresh = list(codes)
        while fresh:
            found.add(code := fresh.pop())
            fresh += onward.pop(code, ())

    follow(code for code, at in _links(adventure) if at[0] != "moments")
    linked = {code for code, _ in _links(adventure)}
    for moment in sorted(adventure.moments, key=lambda moment: moment.code in linked):
        if moment.code not in found:
            hint = phrase(
                'Give it a row under "narrative", or name it in another moment\'s "leads_to".'
            )
            at = (*moment.effects.at, "code")
            yield warning(
                "moment-unreached",
                phrase("nothing leads to moment {code}", code=moment.code),
                at,
                hint,
            )
            follow([moment.code])


def check_goals(adventure: Adventure, reach: Reach, trust_reach: bool) -> Iterator[Finding]:
    givers: defaultdict[int, list[int]] = defaultdict(list)
    for moment in adventure.moments:
        for number in moment.effects.gives:
            givers[number].append(moment.code)
    charted: set[int] = set()
    for goal in adventure.goals:
        if goal.number in charted:
            message = phrase("goal {goal} is in the chart twice", goal=goal.number)
            yield error(
                "duplicate-name", message, goal.at, phrase("Number the goals 1, 2, 3 and so on.")
            )
        elif not reach.has("goal", goal.number) and (trust_reach or not givers[goal.number]):
            message = phrase("nothing gives goal {goal}", goal=goal.number)
            hint = phrase('Write "gives: {goal}" in a moment.', goal=goal.number)
            if codes := givers[goal.number]:
                message = phrase(
                    "nothing gives goal {goal} but moment {codes}, which can never take effect",
                    goal=goal.number,
                    codes=listed(codes, "or", most=4),
                )
                hint = phrase(
                    'See that something leads there, and that what it "needs" can be had first.'
                )
            yield error("goal-never-given", message, goal.at, hint)
        charted.add(goal.number)
    uses = [(when.goals, when.at) for when in adventure.conditions()]
    for effects in adventure.all_effects():
        gives = "goals" if effects is adventure.start.effects else "gives"
        uses += [(effects.gives, (*effects.at, gives)), (effects.needs, (*effects.at, "needs"))]
        told = (*effects.gives, *effects.needs)
        uses += [((goal,), at) for goal, at in effects.goals_named if goal not in told]
    for numbers, at in uses:
        if strays := [number for number in numbers if number not in charted]:
            message = phrase_n(
                "goal {goals} isn't in the Goal Chart",
                "goals {goals} aren't in the Goal Chart",
                len(strays),
                goals=listed(strays),
            )
            hint = phrase('Add a row under "goals", or correct the number.')
            yield error("goal-not-in-chart", message, at, hint)
