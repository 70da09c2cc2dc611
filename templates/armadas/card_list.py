"""A card list to tick off: the captains, the warships, then the other cards."""

from functools import partial

from ...render import Box, Node, Piece, Sheet
from ...rules import counted
from ...rules.armadas.card_list import KnownCard
from ...rules.armadas.deck import GAMBITS, name_key
from ..job import Job
from .ruled_list import Band, Row, RuledList, gambit_key, list_pages

_SECTIONS = {"captain": "Captains", "warship": "Warships", "card": "Cards"}


def card_list_pieces(cards: tuple[KnownCard, ...], job: Job) -> list[Piece]:
    def key(box: Box, size: float) -> Node:
        return gambit_key(box, {name: name.capitalize() for name in GAMBITS}, job.style, size)

    by_name = sorted(cards, key=lambda card: name_key(card.name))
    rows = [
        Row(card.name, card.gambit, _remark(card), section=section)
        for role, section in _SECTIONS.items()
        for card in by_name
        if card.role == role
    ]
    below = [Band(0.65, key)] if any(card.gambit for card in cards) else []
    listing = RuledList(job.name or "Card list", counted(len(cards), "card"), rows, below=below)
    return [Sheet("list", partial(list_pages, listing=listing, job=job))]


def _remark(card: KnownCard) -> str:
    return ", ".join(card.traits) or (card.warship_type or "").capitalize()
