"""Single cards' faces, for the editor to show as they are typed."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ...formats.source import Source
from ...render import Box, Card, DoesNotFit, Group, Node, Page, Picture, Prose, Size
from ...render.svg import svg_bytes
from ...rules import Finding, fold
from ...rules.drafts import NAME_KEYS
from ...schemas import Document
from ...schemas.card_lists import card_lists
from ...schemas.checking import Format, check
from ...templates import Job
from ...templates.job import Icons
from ...templates.kit.edition import with_edition
from ..declaring.kinds import Kind, Loaded
from ..laying_out.batches import result_of
from ..laying_out.layout import Layout

Place = tuple[str, int]
"""A list's key, and an index in it."""
_ICON = Size(5, 5)


class Face(NamedTuple):
    svg: str
    size: Size
    window: Box | None
    """Where its largest picture lies."""
    misprints: list[Finding]


def drawable(kind: Kind[Any], document: Document, folder: Path) -> Loaded[Any] | None:
    """With stand-ins for its faults, and without the time that checking the rules would take."""
    mended, model, _ = check(Source(document), _without_rules(kind))
    return None if model is None else Loaded(kind, mended, model, folder)


@cache
def _without_rules(kind: Kind[Any]) -> Format[Any]:
    format = Format(kind.name, kind.codec._replace(check=_no_findings), None, kind.migrations)
    format.schema = kind.schema
    return format


def _no_findings(_: object) -> list[Finding]:
    return []


def faces_of(layout: Layout, loaded: Loaded[Any], places: Sequence[Place]) -> list[Face | None]:
    """None for an entry that is printed as no card."""
    result = result_of(loaded, "cards")
    job = layout.job(result)
    cards = _by_place(loaded, [card for deck in layout.decks(result, job) for card in deck.cards])
    return [_face(layout, with_edition(cards[at], job)) if at in cards else None for at in places]


def icons_of(layout: Layout, loaded: Loaded[Any]) -> dict[str, str]:
    """The SVG of each icon that the template offers to a card's text."""
    found: dict[str, Callable[[Box], Node]] = {}

    class Listening(Job):
        def rich(self, text: str, icons: Icons = found) -> Prose:
            found.update(icons)
            return super().rich(text, icons)

    result = result_of(loaded, "cards")
    decks = layout.decks(result, Listening(*layout.job(result)))
    for (_, index), card in _by_place(loaded, [c for deck in decks for c in deck.cards]).items():
        if index == 0:
            card.face(card.size.box(), 0)
    room = _ICON.box().inset(0.2)
    return {
        name: svg_bytes(Page(_ICON, Group(draw(room)))).decode() for name, draw in found.items()
    }


def _by_place(loaded: Loaded[Any], cards: list[Card]) -> dict[Place, Card]:
    """A template calls a card by its entry's number or name. Namesakes keep their order."""
    waiting: dict[str, list[Card]] = {}
    for card in cards:
        waiting.setdefault(fold(card.name), []).append(card)
    placed: dict[Place, Card] = {}
    for key in sorted(card_lists(loaded.kind.schema), key=lambda key: key != "cards"):
        for index, entry in enumerate(loaded.document.get(key, ())):
            names = (fold(str(entry[name])) for name in reversed(NAME_KEYS) if name in entry)
            if namesakes := next(filter(None, map(waiting.get, names)), None):
                placed[key, index] = namesakes.pop(0)
    return placed


def _face(layout: Layout, card: Card) -> Face | None:
    try:
        content = Group(card.face(card.size.box(), 0), name=card.name)
    except DoesNotFit:
        return None
    page = Page(card.size, content)
    window = max(_pictures(content), key=lambda box: box.width * box.height, default=None)
    return Face(svg_bytes(page).decode(), card.size, window, layout.proofread(page))


def _pictures(group: Group) -> Iterator[Box]:
    for node in group.children:
        if isinstance(node, Picture):
            yield node.box
        elif isinstance(node, Group) and node.transform is None:
            yield from _pictures(node)
