"""The winning moves, round by round, under a chart of the route that they sail."""

from collections.abc import Sequence
from functools import partial

from ....render import Box, Group, Node, Sheet
from ....rules.adamastor.cards import PlayerDeck
from ....rules.adamastor.game import Event
from ....rules.adamastor.replay import Replay, replay
from ....rules.adamastor.sea import Sea
from ....rules.adamastor.setup import Setup
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Band, Strip, joined
from ...kit.pages import PageKit
from ..charts.hexes import USUAL_RADIUS, grid_height
from ..charts.map_marks import track
from ..charts.voyage_chart import GUTTER, LETTERING, lettered_chart
from .narration import told

_SMALLEST_HEX = 3.6
_OPENING = {"start", "sunrise", "turn", "draw", "swap", "navigate", "wait", "learn", "sunset"}
_EVENTS = {"unrest", "disease", "fatigue"}


def walkthrough(setup: Setup, deck: PlayerDeck, moves: Sequence[str], job: Job) -> Sheet:
    tr = job.style.tr
    page = PageKit(job, "Adamastor", tr("Walkthrough"), tr("Spoilers"))
    story = replay(setup, deck, moves)
    return page.sheet("walkthrough", partial(_content, Sea(setup.cards), story, job))


def _content(sea: Sea, story: Replay, job: Job, wide: Column) -> list[Band]:
    style, column = job.style, wide.divided()
    across, down = (sea.columns - 1) * 1.5, grid_height(sea.rows, 1)
    radius = min(USUAL_RADIUS, (wide.width - GUTTER) / across, wide.width * 0.5 / down)
    steps = [
        (event.facts["space"], number)
        for number, events in enumerate(story.events, 1)
        for event in events
        if event.kind in ("start", "sail")
    ]

    def chart(box: Box) -> Node:
        box = Box.around(box.center, across * radius + GUTTER, box.height)
        charted, drawn = lettered_chart(box, sea, radius, job)
        return Group(
            drawn, track(charted, [space for space, _ in steps], [n for _, n in steps[1:]])
        )

    picture = wide.picture(down * radius + LETTERING, chart)
    picture += wide.remark(style.tr("The figures on the track are the rounds."))
    advice = style.tr(
        "Stack the deck by the setup sheet’s recipe. Move cards between piles one at a time, in "
        "the order given. The space 2-B3 is on card 2, in row B and column 3."
    )
    ending = style.tr("The fleet arrives with {morale} morale left. You win.", morale=story.morale)
    rounds = (_round(column, number, events) for number, events in enumerate(story.events, 1))
    return [
        wide.band(picture if radius >= _SMALLEST_HEX else [], wide.remark(advice)),
        column.band(*rounds, column.paragraph(ending, column.bold)),
    ]


def _round(column: Column, number: int, events: Sequence[Event]) -> list[Strip]:
    """A paragraph for each action, with all that follows from it."""
    paragraphs: list[str] = []
    before = ""
    for event in events:
        sentence = told(event, column.style)
        follows_on = before == "turn" or (before, event.kind) == ("bonus", "draw")
        if event.kind in _OPENING | _EVENTS and not follows_on:
            paragraphs.append(sentence)
        else:
            paragraphs[-1] += f" {sentence}"
        before = event.kind
    title = column.style.tr("Round {number}", number=number)
    return column.section(title, joined(map(column.paragraph, paragraphs)))
