"""An adventure's charts, as tables."""

from collections.abc import Sequence
from functools import partial

from ...render import Box, Group, Node
from ...rules import listed
from ...rules.skull_tales.adventure import ROLLED, Adventure, Chart, EnemyChart
from ...rules.skull_tales.chart_checks import missed_rolls
from ..kit.column import Column
from ..kit.flow import Strip
from ..kit.table import Cell, table, tickable
from . import icons, phrases

_WIDE_ENOUGH_FOR_DICE = 120


def chart_table(column: Column, chart: Chart, lacking: str = "No row") -> list[Strip]:
    """Results that have no row are shown as such, so that nobody is left looking for them."""
    count = len(chart.columns)
    lines = [(row.label, row.rolls, [cell.text for cell in row.cells]) for row in chart.rows]
    if missed := missed_rolls(chart):
        lines.append((", ".join(map(str, missed)), tuple(missed), [lacking] * count))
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
            *(
                Cell(phrases.capital(text), quiet=text.lower() == "nothing" or text == lacking)
                for text in (texts + [""] * count)[:count]
            ),
        ]
        for (label, _, texts), shown in zip(lines, faces, strict=True)
    ]
    headings = [chart.key, *(each.label for each in chart.columns)]
    return table(column, headings, rows, range(1, count + 1)) + column.remark(chart.remark)


def _dice(box: Box, faces: Sequence[int], size: float) -> Node:
    centers = ((box.x + size / 2 + n * (size + 0.6), box.center[1]) for n in range(len(faces)))
    return Group(*(icons.die(Box.around(c, size), f) for c, f in zip(centers, faces, strict=True)))


def lost_enemy(name: str) -> str:
    return "Roll on the Enemy Chart" if name == ROLLED else name


def enemy_chart(column: Column, story: EnemyChart, from_the_book: bool) -> list[Strip]:
    lacking = "Not in our source" if from_the_book else "No row"
    lost = f". Lost Enemy: {lost_enemy(story.lost_enemy)}" if story.lost_enemy else ""
    cast = (listed(story.enemies, most=60) + lost).removeprefix(". ")
    return column.section(
        f"Enemy Chart: {story.chart.title}" if story.chart.title else "Enemy Chart",
        column.facts([("Objective", story.objective), ("Enemies", cast)]),
        chart_table(column, story.chart, lacking),
        chart_table(column, story.second_die, lacking) if story.second_die else [],
    )


def goal_chart(column: Column, adventure: Adventure) -> list[Strip]:
    rows: list[list[Cell]] = []
    for goal in adventure.goals:
        sort = "NPC" if goal.type == "npc" else goal.type
        rows.append(
            [
                tickable(column, str(goal.number), "bold"),
                Cell(f"{goal.name} ({sort})" if goal.name else phrases.capital(sort)),
                Cell(phrases.reward(goal.fame, goal.coins) or "No reward"),
            ]
        )
    return column.section("Goals", table(column, ("", "", ""), rows, [1]))


def narrative_chart(column: Column, adventure: Adventure) -> list[Strip]:
    rows = [
        [Cell(phrases.condition(t.when, column.style)), Cell(str(t.code), "bold")]
        for t in adventure.narrative
    ]
    return column.section("Narrative Chart", table(column, ("When", "Read"), rows, [0]))


def success_chart(column: Column, adventure: Adventure) -> list[Strip]:
    rows = [
        [Cell(phrases.condition(o.when, column.style)), Cell(phrases.outcome(o))]
        for o in adventure.success
    ]
    return column.section("Success Chart", table(column, ("", ""), rows, [0, 1]))
