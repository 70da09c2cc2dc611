"""The linter: whatever would stop an adventure at the table."""

from collections.abc import Iterator

from ...findings import Finding, Location, error, note, warning
from ...phrases import in_a_row, phrase
from ...wording import did_you_mean, fold, listed, quoted
from ..adventure import Adventure
from ..piles import PilePlan
from ..reach import Reach
from . import chart_checks, story_checks
from .odds import check_odds
from .prose_checks import check_prose

_SOURCE_GAP = phrase("This gap may be in our source and not in the printed book: see yours.")
_EXCUSABLE = {
    "beyond-the-flag", "code-no-moment", "difficulty-no-column", "goal-never-given",
    "goal-not-in-chart", "never-in-play", "roll-missing", "roll-twice",
}  # fmt: skip
"""The errors that still let the tokens be dealt and the pages be drawn."""


def check_adventure(adventure: Adventure) -> Iterator[Finding]:
    slips = set(map(fold, adventure.known_slips))
    met: set[str] = set()
    for finding in _findings(adventure):
        is_excusable = finding.severity == "warning" or finding.code in _EXCUSABLE
        if is_excusable and fold(finding.message) in slips:
            met.add(fold(finding.message))
            hint = _SOURCE_GAP if adventure.book else finding.hint
            finding = finding._replace(severity="warning", hint=hint)
        yield finding
    for index, slip in enumerate(adventure.known_slips):
        if fold(slip) not in met and not adventure.misread:
            message = phrase("the known slip {slip} excuses nothing", slip=quoted(slip))
            hint = phrase("Remove it if it is mended, or copy the whole message.")
            limit = phrase(
                "A fault in the pile steps, or in how a line is written, cannot be kept."
            )
            yield note("slip-not-found", message, ("known_slips", index), in_a_row([hint, limit]))


def _findings(adventure: Adventure) -> Iterator[Finding]:
    plan = PilePlan(adventure)
    reach = Reach(adventure, plan)
    top_difficulty = reach.top_difficulty()
    yield from adventure.misread
    # A step that could not be read takes its tokens with it, and all that follows would mislead.
    steps_are_whole = not any(fault.at[:1] == ("pile",) for fault in adventure.misread)
    if steps_are_whole:
        yield from plan.findings
        yield from _check_piles(adventure, plan, reach)
        yield from story_checks.check_in_play(adventure, plan, reach)
        if not any(finding.severity == "error" for finding in plan.findings):
            yield from check_odds(adventure, reach)
    yield from _check_board(adventure, plan, steps_are_whole)
    for chart in adventure.all_charts():
        yield from chart_checks.check_rows(chart)
    for enemy_chart in adventure.enemy_charts:
        yield from chart_checks.check_columns(enemy_chart.chart, reach, top_difficulty)
    for when in adventure.conditions():
        if when.difficulty > top_difficulty:
            message = phrase("difficulty {difficulty} is never reached", difficulty=when.difficulty)
            yield error(
                "never-in-play",
                message,
                when.at,
                phrase("It can rise to {level}.", level=top_difficulty),
            )
    if not adventure.enemy_charts:
        hint = phrase('Players roll on it when they explore. Add one under "enemy_charts".')
        yield warning("no-enemy-chart", phrase("the adventure has no Enemy Chart"), (), hint)
    yield from chart_checks.check_summary(adventure)
    yield from chart_checks.check_secrets(adventure)
    yield from chart_checks.check_miniatures(adventure)
    yield from story_checks.check_doubles(adventure, plan, reach)
    yield from story_checks.check_codes(adventure)
    yield from story_checks.check_orphans(adventure)
    yield from story_checks.check_goals(adventure, reach, steps_are_whole)
    yield from check_prose(adventure, plan, reach)


def _check_piles(adventure: Adventure, plan: PilePlan, reach: Reach) -> Iterator[Finding]:
    named: list[tuple[str, Location]] = [(when.pile, when.at) for when in adventure.conditions()]
    named += [(event.joins, (*event.effects.at, "joins")) for event in adventure.board]
    for effects in adventure.all_effects():
        named += [(effects.opens, (*effects.at, "opens")), (effects.adds_to, (*effects.at, "adds"))]
    stacked = phrase("The steps stack {piles}.", piles=listed(map(quoted, plan.piles)))
    hint = stacked if plan.piles else phrase("The steps stack no pile.")
    unknown = [(name, at) for name, at in named if name and name not in plan.piles]
    for name, at in unknown[: chart_checks.MOST_SUGGESTIONS]:
        message = phrase(
            "there is no pile {name}{suggestion}",
            name=quoted(name),
            suggestion=did_you_mean(name, plan.piles),
        )
        yield error("unknown-pile", message, at, hint)
    for step in adventure.steps:
        if step.later and step.pile in plan.piles and not reach.has("pile", step.pile):
            hint = phrase('Write "opens: {pile}" in a moment, or drop "for later".', pile=step.pile)
            message = phrase("nothing opens pile {pile}", pile=quoted(step.pile))
            yield warning("pile-never-opened", message, step.at, hint)


def _check_board(adventure: Adventure, plan: PilePlan, with_tokens: bool) -> Iterator[Finding]:
    marked = [(step.spaces, step.at) for step in adventure.steps]
    marked += [(event.spaces, (*event.effects.at, "space")) for event in adventure.board]
    for spaces, at in marked:
        for space in (space for space in spaces if space >= adventure.flag):
            message = phrase(
                "space {space} is beyond the flag's start at {flag}",
                space=space,
                flag=adventure.flag,
            )
            if space == adventure.flag:
                message = phrase(
                    "space {space} is right on the flag's start at {flag}",
                    space=space,
                    flag=adventure.flag,
                )
            hint = phrase("The Pirate Flag counts down, so it never arrives there.")
            yield error("beyond-the-flag", message, at, hint)
    for event in adventure.board if with_tokens else ():
        for space in (space for space in event.spaces if event.joins and space not in plan.board):
            message = phrase("space {space} has no token to join the pile", space=space)
            hint = phrase('Add the step "deal to board {space}".', space=space)
            yield error("deal-mismatch", message, (*event.effects.at, "joins"), hint)
