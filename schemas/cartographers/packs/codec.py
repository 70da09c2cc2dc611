"""The kind `cartographers-pack`."""

from collections.abc import Iterator

from ....formats.readings import Document
from ....rules import Finding, error, phrase, quoted
from ....rules.cartographers.packs.box import box_of
from ....rules.cartographers.packs.pack import Pack
from ...codec import Codec, entries
from .model import pack_model
from .spelling import tidy_pack
from .table import PACK_TABLE


def _tidy(document: Document) -> Iterator[Finding]:
    yield from tidy_pack(document)
    for index, card in entries(document, "explore_cards"):
        yield from _explore_faults(card, index)


def _explore_faults(card: Document, index: int) -> Iterator[Finding]:
    """The model takes any card without a shape for ruins, so this is told beforehand."""
    at, name = ("explore_cards", index), quoted(card.get("name", "?"))
    has_shape = "shape" in card or "coin_shape" in card
    if card.get("ruins") is True:
        if has_shape or card.get("terrains"):
            message = phrase("{name} is a ruins card, which has no shape or terrain", name=name)
            yield error("explore-card", message, (*at, "ruins"), phrase("Leave out one or the other."))
        return
    hint = phrase('An explore card needs "time", "terrains" and "shape", or else "ruins: true".')
    needs = {"time": "time" in card, "terrains": card.get("terrains"), "shape": has_shape}
    for key in (key for key, is_met in needs.items() if not is_met):
        message = phrase("{name} has no {key}", name=name, key=quoted(key))
        yield error("explore-card", message, (*at, key), hint)


def _check(pack: Pack) -> Iterator[Finding]:
    from ....rules.cartographers.packs.checks import check_pack

    return check_pack(pack)


def _describe(pack: Pack) -> str:
    lines = [f"{card.name}: {card.reminder}" for card in box_of(pack).own_scoring_cards]
    others = {"Explore cards": pack.explore_cards, "Ambushes": pack.ambushes, "Maps": pack.maps}
    for title, cards in others.items():
        lines += [f"{title}: {', '.join(card.name for card in cards)}"] if cards else []
    return "\n".join(lines)


CODEC = Codec(pack_model, _check, _describe, _tidy, PACK_TABLE, symbol=r"[^\s,|“”]")
