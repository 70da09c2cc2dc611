"""An adventure's charts, as tables."""

import re
from collections.abc import Sequence
from functools import partial

from ....render import Box, Group, Node
from ....rules.skull_tales import adventure as model
from ....rules.skull_tales.adventure import ROLLED, Adventure, Chart, EnemyChart, Goal
from ....rules.skull_tales.linter.chart_checks import missed_rolls
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Strip
from ...kit.table import Cell, table, tickable
from ...language import msg
from ...style import Style
from .. import icons, phrases
from ..symbols import rich

_WIDE_ENOUGH_FOR_DICE = 120
_USUAL_HEADINGS = (msg("Enemies"), msg("Effect"), msg("Result"), msg("Token"))
_GOAL_TYPES = {"item": msg("Item"), "achievement": msg("Achievement"), "npc": msg("Person")}


def chart_table(column: Column, chart: Chart | None, job: Job, lacking: str = "") -> list[Strip]:
    """Results that have no row are shown as such, so that nobody is left looking for them."""
    if chart is None:
        return []
    style, count = column.style, len(chart.columns)
    lines = [(row.label, row.rolls, [_entry(c.text, job) for c in row.cells]) for row in chart.rows]
    if missed := missed_rolls(chart):
        gap = Cell(lacking or style.tr("No row"), quiet=True)
        lines.append((", ".join(map(str, missed)), tuple(missed), [gap] * count))
    with_dice = chart.key == "1d6" and column.width > _WIDE_ENOUGH_FOR_DICE
    size = column.leading * 1.02
    faces = [[roll for roll in rolls if roll in chart.faces] for _, rolls, _ in lines]
    room = max(map(len, faces), default=0) * (size + 0.6) + 1.4 if with_dice else 0
    rows = [
        [
            Cell(
                label.replace("-", "–") if chart.faces else label,
                "bold",
                mark=partial(_dice, faces=shown, size=size) if with_dice else None,
                mark_width=room,
            ),
            *(cells + [Cell()] * count)[:count],
        ]
        for (label, _, cells), shown in zip(lines, faces, strict=True)
    ]
    return table(column, headings(chart, style), rows, range(1, count + 1)) + column.remark(
        rich(chart.remark, job)
    )


def _entry(text: str, job: Job) -> Cell:
    return Cell(rich(entry_words(text, job.style), job), quiet=text.lower() == "nothing")


def entry_words(text: str, style: Style) -> str:
    """Our short forms are put into words."""
    if text.lower() == "nothing":
        return style.tr("Nothing")
    if flag := re.fullmatch(r"flag ?\+ ?([0-9]{1,2})(?:,? and |, |; |$)(.*)", text, re.IGNORECASE):
        advance = style.trn(
            "Advance the Pirate Flag {n} space.",
            "Advance the Pirate Flag {n} spaces.",
            int(flag[1]),
        )
        text = f"{advance} {phrases.capital(flag[2])}".rstrip()
    return phrases.capital(text)


def headings(chart: Chart, style: Style) -> list[str]:
    key = style.tr(chart.key) if chart.key in _USUAL_HEADINGS else chart.key
    if dice := re.fullmatch("([0-9]+)d([0-9]+)", chart.key, re.IGNORECASE):
        key = style.tr("{dice}d{sides}", dice=dice[1], sides=dice[2])
    return [key, *(heading(column, style) for column in chart.columns)]


def heading(column: model.Column, style: Style) -> str:
    if column.difficulties:
        return style.tr("Difficulty {level}", level=column.label.partition(" ")[2])
    words = set(re.findall(r"\w+", column.label.lower())) - {"and"}
    if column.terrains and words == set(column.terrains):
        return style.listed(style.tr(phrases.TERRAINS[name]) for name in column.terrains)
    return style.tr(column.label) if column.label in _USUAL_HEADINGS else column.label


def _dice(box: Box, faces: Sequence[int], size: float) -> Node:
    centers = ((box.x + size / 2 + n * (size + 0.6), box.center[1]) for n in range(len(faces)))
    return Group(*(icons.die(Box.around(c, size), f) for c, f in zip(centers, faces, strict=True)))


def cast_facts(enemies: Sequence[str], lost_enemy: str, style: Style) -> list[tuple[str, str]]:
    lost = style.tr("Roll on the Enemy Chart") if lost_enemy == ROLLED else lost_enemy
    return [(style.tr("Enemies"), style.listed(enemies, most=120)), (style.tr("Lost Enemy"), lost)]


def enemy_chart(column: Column, story: EnemyChart, from_the_book: bool, job: Job) -> list[Strip]:
    tr, title = column.style.tr, story.chart.title
    lacking = tr("Not in our source") if from_the_book else ""
    cast = cast_facts(story.enemies, story.lost_enemy, column.style)
    return column.section(
        tr("Enemy Chart: {story}", story=title) if title else tr("Enemy Chart"),
        column.facts([(tr("Objective"), rich(story.objective, job)), *cast]),
        chart_table(column, story.chart, job, lacking),
        chart_table(column, story.second_die, job, lacking),
    )


def goal_chart(column: Column, adventure: Adventure, job: Job) -> list[Strip]:
    style = column.style
    rows = [
        [
            tickable(column, str(goal.number), "bold"),
            _goal(goal, adventure, job),
            Cell(phrases.reward(goal.fame, goal.coins, style) or style.tr("No reward")),
        ]
        for goal in adventure.goals
    ]
    return column.section(style.tr("Goals"), table(column, ("", "", ""), rows, [1]))


def _goal(goal: Goal, adventure: Adventure, job: Job) -> Cell:
    """One without a name is told from the others by where it comes from."""
    style = job.style
    sort = style.tr(_GOAL_TYPES[goal.type])
    if goal.secret and not job.spoilers:
        return Cell(style.tr("A secret, until you find it"), "italic")
    if goal.name:
        return Cell(f"{goal.name} · {sort}")
    if goal.number in adventure.start.effects.gives:
        return Cell(style.tr("{type}, in play from the start", type=sort))
    if codes := [
        moment.code for moment in adventure.moments if goal.number in moment.effects.gives
    ]:
        which = style.listed(sorted(codes), "or", most=4)
        return Cell(style.tr("{type}, from moment {codes}", type=sort, codes=which))
    return Cell(sort)


def narrative_chart(column: Column, adventure: Adventure) -> list[Strip]:
    style, tr = column.style, column.style.tr
    rows = [
        [Cell(phrases.condition(when, style)), Cell(str(code), "bold")]
        for when, code, _ in adventure.narrative
    ]
    return column.section(tr("Narrative Chart"), table(column, (tr("When"), tr("Read")), rows, [0]))


def success_chart(column: Column, adventure: Adventure) -> list[Strip]:
    style = column.style
    rows = [
        [Cell(phrases.condition(row.when, style)), Cell(phrases.outcome(row, adventure, style))]
        for row in adventure.success
    ]
    return column.section(style.tr("Success Chart"), table(column, ("", ""), rows, [0, 1]))
