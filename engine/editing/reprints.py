"""`render --since`: only the cards that would look different from an earlier draft's."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ...render import Card, Deck, Group, Page, Piece
from ...render.svg import svg_bytes
from ...rules import Refusal, option_name, phrase
from ...templates import Job
from ..declaring.kinds import Loaded
from ..laying_out.batches import Result, result_of
from ..laying_out.layout import Layout
from .comparing import in_order_of, require_same_kind


def reprint(layout: Layout, old: Loaded[Any], new: Result) -> Result | None:
    """None if no face differs. Neither the edition's mark nor a new order is a difference."""
    assert new.loaded
    require_same_kind(old, new.loaded, "since")
    if not (cards := _cards(layout, new)):
        message = phrase(
            "{since} is for cards, and there are none here", since=option_name("since")
        )
        raise Refusal(message, "since")
    document = in_order_of(old.document, new.document, old.kind.schema)
    old = old._replace(document=document, model=old.kind.codec.to_model(document))
    printed = set(map(_looks, _cards(layout, result_of(old, new.stem))))
    places = {place for place, card in enumerate(cards) if _looks(card) not in printed}
    return new._replace(pieces=partial(_only, places, new.pieces)) if places else None


def _cards(layout: Layout, result: Result) -> list[Card]:
    return [card for deck in layout.decks(result) for card in deck.cards]


def _looks(card: Card) -> bytes:
    sides = (card.face, card.back) if card.keeps_back else (card.face,)
    return svg_bytes(Page(card.size, Group(*(side(card.size.box(), 0) for side in sides))))


def _only(
    places: set[int], pieces: Callable[..., Iterable[Piece]], job: Job, **shown: object
) -> Iterator[Deck]:
    first = 0
    for deck in (piece for piece in pieces(job, **shown) if isinstance(piece, Deck)):
        kept = [card for place, card in enumerate(deck.cards, first) if place in places]
        yield deck._replace(cards=kept, starts_face_up=deck.starts_face_up and first in places)
        first += len(deck.cards)
