"""Checks the pictures and the markup of an adventure, or of a campaign and its chapters."""

from collections.abc import Iterator
from typing import Any, cast

from ...engine.declaring.kinds import Context
from ...engine.reading.assets import check_pictures, check_whole_pictures
from ...engine.reading.markup_checks import check_markup
from ...rules import Finding, Location
from ...rules.skull_tales.artwork import COVER, ICON_NAMES, PLATE, portrait
from ...schemas import Document

_PROSE = {
    "premise", "objective", "voyage", "story", "text", "also", "gains", "remark", "rows", "rolls",
    "caption", "abilities", "flavor",
}  # fmt: skip
_NOT_OURS = ("origin", "icons", "miniatures", "chapters")


def check_artwork(document: Document, context: Context) -> Iterator[Finding]:
    yield from _check_one(document, context)
    for index, chapter in enumerate(document.get("chapters", ())):
        shared: Document = document.get("icons", {})
        for finding in _check_one(chapter, context, shared):
            yield finding._replace(at=("chapters", index, *finding.at))


def _check_one(
    document: Document, context: Context, shared: Document | None = None
) -> Iterator[Finding]:
    texts = dict(_texts(document, ()))
    prose = {at: text for at, text in texts.items() if _PROSE.intersection(at[-2:])}
    yield from check_markup(document, context, prose, (*ICON_NAMES, *(shared or ())))
    for at, file in ((at, file) for at, file in texts.items() if at[-1] == "art"):
        focus = texts.get((*at[:-1], "focus"), "")
        window = {"cover": COVER, "own_enemies": portrait(context.files.card_size)}.get(str(at[0]))
        if window or focus:
            yield from check_pictures(
                context, {at: file}, window or PLATE, {at: focus} if focus else {}
            )
        else:
            yield from check_whole_pictures(context, {at: file}, PLATE)


def _texts(value: Any, at: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(value, str):
        yield at, value
    elif isinstance(value, list):
        for index, item in enumerate(cast("list[Any]", value)):
            yield from _texts(item, (*at, index))
    elif isinstance(value, dict):
        for key, item in cast("Document", value).items():
            if key not in _NOT_OURS and not key.startswith("x-"):
                yield from _texts(item, (*at, key))
