"""An adventure's charts, as tables."""

from collections.abc import Sequence
from functools import partial

from ...render import Box, Group, Node
from ...rules import listed
from ...rules.skull_tales.adventure import ROLLED, Adventure, Chart, EnemyChart
from ...rules.skull_tales.chart_checks import missed_rolls
from . import icons, wording
from .compositor import Compositor, Entry
from .flow import Strip

_WIDE_ENOUGH_FOR_DICE = 120


def chart_table(setter: Compositor, chart: Chart, lacking: str = "No row") -> list[Strip]:
    """Results that have no row are shown as such, so that nobody is left looking for them."""
    count = len(chart.columns)
    lines = [(row.label, row.rolls, [cell.text for cell in row.cells]) for row in chart.rows]
    if missed := missed_rolls(chart):
        lines.append((", ".join(map(str, missed)), tuple(missed), [lacking] * count))
    with_dice = chart.key == "1d6" and setter.width > _WIDE_ENOUGH_FOR_DICE
    size = setter.leading * 1.02
    faces = [[roll for roll in rolls if roll in chart.faces] for _, rolls, _ in lines]
    room = max(map(len, faces), default=0) * (size + 0.6) + 1.4 if with_dice else 0
    rows = [
        [
            Entry(
                label.replace("-", "–") if chart.faces else label,
                "bold",
                mark=partial(_dice, faces=shown, size=size) if with_dice else None,
                mark_width=room,
            ),
            *(
                Entry(wording.capital(text), quiet=text.lower() == "nothing" or text == lacking)
                for text in (texts + [""] * count)[:count]
            ),
        ]
        for (label, _, texts), shown in zip(lines, faces, strict=True)
    ]
    headings = [chart.key, *(column.label for column in chart.columns)]
    return setter.table(headings, rows, range(1, count + 1)) + setter.remark(chart.remark)


def _dice(box: Box, faces: Sequence[int], size: float) -> Node:
    centers = ((box.x + size / 2 + n * (size + 0.6), box.center[1]) for n in range(len(faces)))
    return Group(*(icons.die(Box.around(c, size), f) for c, f in zip(centers, faces, strict=True)))


def lost_enemy(name: str) -> str:
    return "Roll on the Enemy Chart" if name == ROLLED else name


def enemy_chart(setter: Compositor, story: EnemyChart, from_the_book: bool) -> list[Strip]:
    lacking = "Not in our source" if from_the_book else "No row"
    lost = f". Lost Enemy: {lost_enemy(story.lost_enemy)}" * bool(story.lost_enemy)
    cast = (listed(story.enemies, most=60) + lost).removeprefix(". ")
    return setter.section(
        f"Enemy Chart: {story.chart.title}" if story.chart.title else "Enemy Chart",
        setter.facts([("Objective", story.objective), ("Enemies", cast)]),
        chart_table(setter, story.chart, lacking),
        chart_table(setter, story.second_die, lacking) if story.second_die else [],
    )


def goal_chart(setter: Compositor, adventure: Adventure) -> list[Strip]:
    rows: list[list[Entry]] = []
    for goal in adventure.goals:
        sort = "NPC" if goal.type == "npc" else goal.type
        rows.append(
            [
                setter.tickable(str(goal.number), "bold"),
                Entry(f"{goal.name} ({sort})" if goal.name else wording.capital(sort)),
                Entry(wording.reward(goal.fame, goal.coins) or "No reward"),
            ]
        )
    return setter.section("Goals", setter.table(("", "", ""), rows, [1]))


def narrative_chart(setter: Compositor, adventure: Adventure) -> list[Strip]:
    rows = [[Entry(t.when.words), Entry(str(t.code), "bold")] for t in adventure.narrative]
    return setter.section("Narrative Chart", setter.table(("When", "Read"), rows, [0]))


def success_chart(setter: Compositor, adventure: Adventure) -> list[Strip]:
    rows = [[Entry(o.when.words), Entry(wording.outcome(o))] for o in adventure.success]
    return setter.section("Success Chart", setter.table(("", ""), rows, [0, 1]))
