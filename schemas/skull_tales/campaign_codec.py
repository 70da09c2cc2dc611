"""The kind `skull-tales-campaign`: whole adventures, in the order that they are played."""

from collections.abc import Iterator

from ...formats.readings import Document
from ...rules import Finding, in_a_row, listed, phrase
from ...rules.skull_tales.adventure import Adventure, Chapter
from ...rules.skull_tales.campaign import Campaign, check_campaign
from ..catalog import shipped_schema
from ..codec import Codec, entries
from .adventure_codec import checked_within, tidy_pictures
from .adventure_model import adventure_model, artwork
from .notation import WORD


def chapter_content(campaign: Document, number: int) -> Document:
    """One chapter as an adventure of its own, which still knows its place."""
    chapters = campaign["chapters"]
    place = {"name": campaign.get("name", ""), "chapter": number, "chapters": len(chapters)}
    chapter = chapters[number - 1]
    shared = {key: campaign[key] for key in ("author",) if key in campaign}
    if icons := campaign.get("icons", {}) | chapter.get("icons", {}):
        chapter = chapter | {"icons": icons}
    return {**shared, **chapter, "campaign": place}


def _tidy(document: Document) -> Iterator[Finding]:
    tidy_pictures(document)
    most = shipped_schema("skull-tales-campaign")["properties"]["chapters"]["maxItems"]
    chapters = list(entries(document, "chapters"))
    # The schema refuses a longer campaign, and checking each chapter first could take minutes.
    for index, chapter in chapters if len(chapters) <= most else ():
        document["chapters"][index], findings = checked_within(chapter, ("chapters", index))
        yield from findings


def _model(document: Document) -> Campaign:
    name, written = document.get("name", ""), document["chapters"]
    chapters: list[Adventure] = []
    for number, chapter in enumerate(written, 1):
        if chapter:
            place = Chapter(name, number, len(written))
            chapters.append(adventure_model(chapter)._replace(campaign=place))
    cover = artwork(document.get("cover"))
    return Campaign(name, document.get("premise", ""), tuple(chapters), cover)


def _check(campaign: Campaign) -> Iterator[Finding]:
    """A chapter that could not be read takes its watchwords with it."""
    places = [chapter.campaign for chapter in campaign.chapters]
    if all(place and place.length == len(places) for place in places):
        yield from check_campaign(campaign)


def _describe(campaign: Campaign) -> str:
    chapters = (
        phrase(
            "{number}. {name} ({names}; Pirate Flag {flag})",
            number=number,
            name=chapter.name,
            names=listed(chapter.terrain[:1]),
            flag=chapter.flag,
        )
        for number, chapter in enumerate(campaign.chapters, 1)
    )
    return in_a_row(filter(None, (campaign.name, campaign.premise, *chapters)), "\n")


CODEC = Codec(_model, _check, _describe, _tidy, symbol=WORD)
