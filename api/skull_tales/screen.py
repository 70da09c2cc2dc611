"""What the web app's narrator needs to know of Skull Tales."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...engine.declaring.options import Source
from ...engine.laying_out.screens import svg_of
from ...engine.laying_out.styles import style_for
from ...engine.reading.assets import Assets
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...generators.skull_tales.dealing import SeededDealer
from ...rules import Refusal
from ...rules.skull_tales.adventure import Adventure
from ...rules.skull_tales.book import campaign_of
from ...rules.skull_tales.campaign import Campaign
from ...rules.skull_tales.narrator.steps import narrate, take
from ...schemas import Document
from ...schemas.shipped import open_shipped
from ...schemas.skull_tales.book import known_id
from ...templates import Job
from ...templates.skull_tales.narration.cards import Cards
from ...templates.skull_tales.narration.view import view_of
from .kinds import ADVENTURE, worded
from .setups import open_story
from .stories import chapter_number, refuse_chapter


class Story(NamedTuple):
    name: str
    chapters: Sequence[Adventure]
    first: int = 0
    premise: str = ""
    folder: Path | None = None
    icons: Mapping[str, str] = {}


@cache
def _from_the_book(id: str) -> Adventure:
    """A game asks for the same five chapters at every step."""
    return open_shipped(ADVENTURE, "skull-tales", f"book/{id}.yaml")[1]


def story_of(run: Run, source: Source, chapter: int | None = None) -> Story:
    """One of the book's chapters goes on into the rest of its campaign."""
    name = file_name(source)
    if id := known_id(name or ""):
        refuse_chapter(chapter)
        ids = campaign_of(id)
        chapters = [_from_the_book(one) for one in ids]
        place = chapters[0].book
        return Story(
            place.campaign if place and ids[1:] else chapters[0].name, chapters, ids.index(id)
        )
    _, document, model = open_story(run, source)
    story = Story(
        model.name, [], 0, "", Path(name).parent if name else None, document.get("icons", {})
    )
    if not isinstance(model, Campaign):
        refuse_chapter(chapter)
        return story._replace(chapters=[model])
    first = chapter_number(model, chapter or 1) - 1
    return story._replace(chapters=model.chapters, first=first, premise=model.premise)


def narration(run: Run, story: Story, seed: str, steps: Sequence[str], lang: str) -> Document:
    """The screen after these steps. It stops before one that is refused, and says why."""
    job = Job(style_for(run.inputs, "color", lang=lang), Assets(run.inputs, story.folder))
    opening, *later = (worded(chapter, job) for chapter in story.chapters)
    premise = "\n\n".join(filter(None, (story.premise, opening.premise)))
    chapters = [opening._replace(premise=premise), *later]
    narrator = narrate(chapters, SeededDealer(seed), chapter=story.first)
    taken, refusal = 0, ""
    try:
        for step in steps:
            take(narrator, step)
            taken += 1
    except Refusal as fault:
        refusal = fault.message
    job = job._replace(icons=story.icons)
    cards = Cards(narrator, job, svg_of)
    return view_of(narrator, cards) | {"story": story.name, "taken": taken, "refusal": refusal}
